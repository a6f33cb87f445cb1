//! The lines of the input that hold something, with a look ahead that stops where JSON starts.

use super::input::Input;
use super::values;
use crate::format::error::Position;
use crate::format::limits::MAX_TEXT;
use crate::format::source::{is_blank, is_ignored, trim};
use std::collections::VecDeque;
use std::io::{self, BufRead};

/// The most lines that are held to decide on the first: four grids with rulings, and some words.
const LOOK_AHEAD: usize = 128;

/// What a line looks like if it is too long or too far ahead: like nothing in particular.
pub const UNSEEN: &str = "\0";

pub struct Lines<R> {
    pub input: Input<R>,
    ahead: VecDeque<(Position, Option<String>)>,
    /// A list in source code is open, so that a brace starts one of its items.
    pub in_brackets: bool,
    /// If not, the lines seem to end with the last that has begun to arrive.
    pub waits: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(stream: R) -> Self {
        Self { input: Input::new(stream), ahead: VecDeque::new(), in_brackets: false, waits: true }
    }

    /// A coming line, trimmed, unless JSON or the end comes first.
    pub fn peek(&mut self, index: usize) -> io::Result<Option<&str>> {
        // The first line too far ahead is read too, since it may be taken if it is there.
        let held = index.min(LOOK_AHEAD);
        while self.ahead.len() <= held && self.read()? {}
        let line = self.ahead.get(held);
        Ok(line.map(|(_, text)| text.as_deref().filter(|_| held < LOOK_AHEAD).unwrap_or(UNSEEN)))
    }

    /// Whether the coming line at `index` is there and passes `test`.
    pub fn is(&mut self, index: usize, test: impl FnOnce(&str) -> bool) -> io::Result<bool> {
        Ok(self.peek(index)?.is_some_and(test))
    }

    /// Up to `count` coming lines from `index`.
    pub fn window(
        &mut self,
        index: usize,
        count: usize,
    ) -> io::Result<impl Iterator<Item = &str> + Clone> {
        self.peek((index + count).min(LOOK_AHEAD) - 1)?;
        Ok(self.ahead.iter().skip(index).take(count).map_while(|(_, text)| text.as_deref()))
    }

    /// Of `count` coming lines, how many stand before the last run that has no gap in it.
    pub fn before_last_paragraph(&self, count: usize) -> usize {
        let number = |index: usize| self.ahead[index].0.line;
        (1..count).rfind(|&index| number(index) > number(index - 1) + 1).unwrap_or(0)
    }

    /// After a `peek` that gave nothing: whether that was because JSON comes next.
    pub fn is_at_json(&self) -> bool {
        self.input.text().starts_with(['{', '['])
    }

    /// Takes a line that has been peeked at: its start, and its text unless that is too long.
    pub fn take(&mut self) -> (Position, Option<String>) {
        self.ahead.pop_front().expect("a line is peeked at before it is taken")
    }

    fn read(&mut self) -> io::Result<bool> {
        loop {
            if !self.waits && self.input.text().chars().all(is_blank) {
                return Ok(false);
            }
            let Some(first) = self.input.pass_while(is_blank)? else {
                return Ok(false);
            };
            if first == '#' {
                self.input.pass_line()?;
                continue;
            }
            if values::is_next(&mut self.input, self.in_brackets)? {
                return Ok(false);
            }
            let (start, end) = (self.input.position(), self.input.line_end(0)?.unwrap_or(0));
            let line = trim(&self.input.text()[..end]);
            let is_kept = !is_ignored(line);
            if is_kept {
                self.ahead.push_back((
                    start,
                    (end <= MAX_TEXT + 1 && line.len() <= MAX_TEXT).then(|| line.into()),
                ));
            }
            self.input.pass_line()?;
            if is_kept {
                return Ok(true);
            }
        }
    }
}
