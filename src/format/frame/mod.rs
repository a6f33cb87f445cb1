//! Cuts a stream into the texts of its puzzles, by their look and without parsing them.
//!
//! A puzzle is a JSON value, a code that is pasted as one line, a grid of 81 cells, or else a block
//! of typed lines. Words between puzzles go with the one that they stand directly above, and
//! otherwise with the one before. `docs/formats.md` has the rules in full.

mod ahead;
mod block;
mod codes;
mod decoder;
mod draft;
mod input;
mod lines;
mod values;

pub use decoder::NOT_TEXT;
pub use draft::Frame;

use super::error::Position;
use super::source::{self, is_blank};
use super::spec::Code;
use super::syntax::classic;
use super::{grid, prose, settings};
use ahead::{GRIDS_OF_A_KILLER, is_size};
use draft::{Draft, Flaw};
use lines::Lines;
use std::io::{self, BufRead};
use std::ops::Range;

pub struct Framer<R> {
    lines: Lines<R>,
    /// Where the JSON array that is being read began.
    array: Option<Position>,
    /// Whether the input opens with JSON. A program wrote it, so a line of words is a mistake.
    is_data: Option<bool>,
    /// The input is no stream of lines that each await an answer: the caller says so, or typed
    /// cages have shown it.
    pub looks_ahead: bool,
}

impl<R: BufRead> Framer<R> {
    pub fn new(stream: R) -> Self {
        Self { lines: Lines::new(stream), array: None, is_data: None, looks_ahead: false }
    }

    pub fn next_frame(&mut self) -> io::Result<Option<Frame>> {
        let mut draft = Draft::default();
        self.lines.waits = true;
        if self.is_data.is_none()
            && let Some(cause) = self.lines.input.refuse_binary()?
        {
            return Ok(Some(Frame::flawed(Position::START, Flaw::Binary(cause))));
        }
        loop {
            if let Some(start) = self.array {
                match self.next_in_array()? {
                    Some(']') => self.array = None,
                    Some(_) => return self.take_json(draft).map(Some),
                    None => {
                        self.array = None;
                        return Ok(Some(Frame::flawed(start, Flaw::UnclosedArray)));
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
        let is_table = draft.text()[body.clone()].starts_with('[');
        if self.array.is_some() || self.is_data == Some(true) && !is_table {
            return Ok(draft.finish(Some(body)));
        }
        self.lines.waits = self.looks_ahead;
        self.take_below(draft, body)
    }

    /// Takes the puzzle that starts after so many lines of `words`.
    fn take_lines(&mut self, mut draft: Draft, words: usize) -> io::Result<Frame> {
        let above = self.end_of_solution_above(words)?.unwrap_or(words);
        if let Some((offset, code)) = self.lines.peek(above)?.and_then(codes::find) {
            self.take(&mut draft, above + 1);
            let start = (draft.last_offset() + offset).min(draft.text().len());
            return self.take_code(draft, start, code);
        }
        // A program that sends a line and waits for its answer must get one.
        self.lines.waits = self.looks_ahead || !self.lines.is(words, codes::is_grid_line)?;
        if let Some(end) = self.end_of_grid_above_array(words)? {
            self.take(&mut draft, end);
            return self.take_json(draft);
        }
        let Some(end) = self.lines.end_of_lone_grid(words)? else {
            self.lines.waits = true;
            self.looks_ahead |=
                block::take(&mut self.lines, &mut draft, self.is_data == Some(true))?;
            return Ok(draft.finish(None));
        };
        self.take(&mut draft, words + 1);
        let start = draft.last_offset();
        self.take(&mut draft, end - words - 1);
        let body = start..draft.text().len();
        self.take_below(draft, body)
    }

    /// Where the code is, in a post that gives the solution first.
    fn end_of_solution_above(&mut self, words: usize) -> io::Result<Option<usize>> {
        if words == 0 || !self.lines.is(words - 1, |line| has_key(line, "solution"))? {
            return Ok(None);
        }
        let Some(grid) = self.lines.grid_at(words)?.filter(|grid| grid.is_full) else {
            return Ok(None);
        };
        let end = self.lines.end_of_words(grid.end, prose::is_remark)?;
        Ok(self.lines.peek(end)?.and_then(codes::find).map(|_| end))
    }

    /// The end of a grid at `index`, and of any words under it, if a JSON array of cages is next.
    fn end_of_grid_above_array(&mut self, index: usize) -> io::Result<Option<usize>> {
        let Some(grid) = self.lines.grid_at(index)? else { return Ok(None) };
        let end = self.lines.end_of_words(grid.end, prose::is_remark)?;
        let is_at_array =
            self.lines.peek(end)?.is_none() && self.lines.input.text().starts_with('[');
        Ok((is_at_array && !values::is_array_of_puzzles(&mut self.lines.input)?).then_some(end))
    }

    fn take_code(&mut self, mut draft: Draft, start: usize, code: Code) -> io::Result<Frame> {
        while self.lines.is(0, |line| codes::continues(code, &draft.text()[start..], line))? {
            self.take(&mut draft, 1);
        }
        let body = start..draft.text().len();
        self.take_below(draft, body)
    }

    /// Takes what a post has after its puzzle: words, and perhaps grids and a walkthrough.
    fn take_below(&mut self, mut draft: Draft, body: Range<usize>) -> io::Result<Frame> {
        for _ in 0..GRIDS_OF_A_KILLER {
            let end = self.end_of_grid_below(&draft.text()[body.clone()])?;
            self.take(&mut draft, end.unwrap_or(0));
        }
        let mut words = self.lines.end_of_words(0, prose::is_remark)?;
        if self.lines.is(words, prose::is_step)?
            && self.lines.peek(words)?.and_then(codes::find).is_none()
        {
            words = self.take_walkthrough(&mut draft, &body)?;
        }
        let is_last = self.lines.peek(words)?.is_none() && !self.lines.is_at_json();
        let kept = if is_last { words } else { self.lines.before_last_paragraph(words) };
        self.take(&mut draft, kept);
        Ok(draft.finish(Some(body)))
    }

    /// The end of the next grid, if it belongs to `body`. One with blanks could be a puzzle itself.
    fn end_of_grid_below(&mut self, body: &str) -> io::Result<Option<usize>> {
        let words = self.lines.end_of_words(0, prose::is_remark)?;
        let has_heading =
            self.lines.is(words, |line| settings::key_of(line) == Some(("givens", "")))?;
        let is_givens = self.lines.is(words, |line| has_key(line, "givens"))?;
        let is_solution =
            words > 0 && self.lines.is(words - 1, |line| has_key(line, "solution"))?;
        if classic::fits(body) && !is_solution {
            return Ok(None);
        }
        let grid = self.lines.grid_at(words + usize::from(has_heading))?;
        Ok(grid
            .filter(|grid| grid.is_full || is_givens || body.starts_with('['))
            .map(|grid| grid.end))
    }

    /// Takes lines up to the words above the next puzzle, and returns how many lines those are.
    fn take_walkthrough(&mut self, draft: &mut Draft, body: &Range<usize>) -> io::Result<usize> {
        let starts_puzzle = |line: &str| {
            codes::find(line).is_some()
                || codes::is_grid_line(line)
                || is_size(line)
                || is_bare_cage(line)
        };
        loop {
            let words = self.lines.end_of_words(0, prose::is_remark)?;
            if self.lines.peek(words)?.is_none_or(starts_puzzle) {
                return Ok(words);
            }
            let mut end = Some(words.max(1));
            if self.lines.is(words, |line| has_key(line, "givens"))? {
                end = self.end_of_grid_below(&draft.text()[body.clone()])?;
            }
            let Some(end) = end else { return Ok(words) };
            self.take(draft, end);
        }
    }
}

/// Whether a line is a sum, a colon and cells, with no word of a walkthrough's.
fn is_bare_cage(line: &str) -> bool {
    line.split_once(':').is_some_and(|(sum, cells)| {
        let mut cells = source::words(cells).peekable();
        source::number::<u32>(sum.trim()).is_some()
            && cells.peek().is_some()
            && cells.all(grid::is_cell_name)
    })
}

fn has_key(line: &str, wanted: &str) -> bool {
    settings::key_of(line).is_some_and(|(key, _)| key == wanted)
}
