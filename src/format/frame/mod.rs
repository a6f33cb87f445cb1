//! Cuts a stream into the texts of its puzzles, by their look and without parsing them.
//!
//! A puzzle is a JSON value, a code that is pasted as one line, a grid of 81 cells, or else a block
//! of typed lines. Words between puzzles go with the one that they stand directly above, and
//! otherwise with the one before. `docs/formats.md` has the rules in full.

mod ahead;
mod block;
mod codes;
mod draft;
mod input;
mod lines;
mod values;

pub use draft::Frame;
pub use input::NOT_TEXT;

use super::error::Position;
use super::source::is_blank;
use super::spec::Code;
use super::syntax::classic;
use super::{prose, repair, settings};
use draft::Draft;
use lines::Lines;
use std::io::{self, BufRead};
use std::ops::Range;

pub struct Framer<R> {
    lines: Lines<R>,
    /// Where the JSON array that is being read began.
    array: Option<Position>,
    /// Whether the input opens with JSON. A program wrote it, so a line of words is a mistake.
    is_data: Option<bool>,
    /// A block has been seen, so the input is no stream of lines that each await an answer.
    has_blocks: bool,
}

impl<R: BufRead> Framer<R> {
    pub fn new(stream: R) -> Self {
        Self { lines: Lines::new(stream), array: None, is_data: None, has_blocks: false }
    }

    pub fn next_frame(&mut self) -> io::Result<Option<Frame>> {
        let mut draft = Draft::default();
        loop {
            if let Some(start) = self.array {
                match self.next_in_array()? {
                    Some(']') => self.array = None,
                    Some(_) => return self.take_json(draft).map(Some),
                    None => {
                        self.array = None;
                        return Ok(Some(Frame::unclosed_array(start)));
                    }
                }
            }
            let opens_with_json = self.lines.peek(0)?.is_none();
            let is_data = *self.is_data.get_or_insert(opens_with_json);
            let words = self.lines.end_of_words(0, prose::is_remark)?;
            if self.lines.peek(words)?.is_some() {
                return self.take_lines(draft, words).map(Some);
            }
            if words > 0 && (is_data || !self.lines.is_at_json()) {
                self.take(&mut draft, if is_data { 1 } else { words });
                return Ok(Some(draft.finish(None)));
            }
            if !self.lines.is_at_json() {
                return Ok((!draft.text().is_empty()).then(|| draft.finish(None)));
            }
            self.take(&mut draft, words);
            if !values::is_array_of_puzzles(&mut self.lines.input)? {
                return self.take_json(draft).map(Some);
            }
            self.array = Some(self.lines.input.position());
            self.lines.input.pass(1);
        }
    }

    /// What follows the commas and comments in an array. The closing bracket is passed.
    fn next_in_array(&mut self) -> io::Result<Option<char>> {
        let input = &mut self.lines.input;
        loop {
            match input.pass_while(|next| is_blank(next) || next == ',')? {
                Some('#') => input.pass_line()?,
                next => {
                    input.pass(usize::from(next == Some(']')));
                    return Ok(next);
                }
            }
        }
    }

    fn take(&mut self, draft: &mut Draft, count: usize) {
        (0..count).for_each(|_| draft.push(self.lines.take()));
    }

    fn take_json(&mut self, mut draft: Draft) -> io::Result<Frame> {
        draft.push(values::take(&mut self.lines.input, self.array.is_some())?);
        let body = draft.last_offset()..draft.text().len();
        match self.array.is_none() && self.is_data == Some(false) {
            true => self.take_below(draft, body),
            false => Ok(draft.finish(Some(body))),
        }
    }

    /// Takes the puzzle that starts after so many lines of `words`.
    fn take_lines(&mut self, mut draft: Draft, words: usize) -> io::Result<Frame> {
        if let Some((offset, code)) = self.lines.peek(words)?.and_then(codes::find) {
            self.take(&mut draft, words + 1);
            let start = (draft.last_offset() + offset).min(draft.text().len());
            return self.take_code(draft, start, code);
        }
        let Some(end) = self.lines.end_of_lone_grid(words, self.has_blocks)? else {
            self.has_blocks = true;
            block::take(&mut self.lines, &mut draft, self.is_data == Some(true))?;
            return Ok(draft.finish(None));
        };
        self.take(&mut draft, words + 1);
        let start = draft.last_offset();
        self.take(&mut draft, end - words - 1);
        let body = start..draft.text().len();
        // A program that sends a line and waits for its answer must get one.
        match end > words + 1 || self.lines.has_arrived(0) {
            true => self.take_below(draft, body),
            false => Ok(draft.finish(Some(body))),
        }
    }

    fn take_code(&mut self, mut draft: Draft, start: usize, code: Code) -> io::Result<Frame> {
        while self.lines.is(0, |line| {
            let is_new = codes::at_start(line).is_some() && !line.starts_with('.');
            let taken = &draft.text()[start..];
            let has_ended = repair::without_sequel(taken).len() < taken.len();
            !is_new && !has_ended && (code.continues)(taken, repair::unclosed(line))
        })? {
            self.take(&mut draft, 1);
        }
        let body = start..draft.text().len();
        self.take_below(draft, body)
    }

    /// Takes what a post has after its puzzle: words, and perhaps the solution.
    fn take_below(&mut self, mut draft: Draft, body: Range<usize>) -> io::Result<Frame> {
        let mut words = self.lines.end_of_words(0, prose::is_remark)?;
        let is_classic = classic::fits(&draft.text()[body.clone()]);
        if (!is_classic || words > 0 && self.lines.is(words - 1, names_solution)?)
            && let Some(end) = self.lines.end_of_solution(words)?
        {
            self.take(&mut draft, end);
            words = self.lines.end_of_words(0, prose::is_remark)?;
        }
        let is_last = self.lines.peek(words)?.is_none() && !self.lines.is_at_json();
        let kept = if is_last { words } else { self.lines.before_last_paragraph(words) };
        self.take(&mut draft, kept);
        Ok(draft.finish(Some(body)))
    }
}

fn names_solution(line: &str) -> bool {
    matches!(settings::key_of(line), Some(("solution", _)))
}
