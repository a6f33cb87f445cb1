//! The lines of the input that hold something. A JSON value counts as one line.

use super::input::Input;
use super::json::{self, Value};
use super::passage::Passage;
use crate::format::error::Position;
use crate::format::limits::MAX_TEXT;
use crate::format::prose;
use crate::format::source::{is_blank, is_ignored, trim};
use std::collections::VecDeque;
use std::io::{self, BufRead};

pub struct Lines<R> {
    pub input: Input<R>,
    /// Each with whether it is JSON.
    ahead: VecDeque<(Passage, bool)>,
    /// Where the JSON array that is being read began.
    pub array: Option<Position>,
    /// The last line left a list in source code open, so that a brace starts one of its items.
    is_in_list: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(stream: R) -> Self {
        Self { input: Input::new(stream), ahead: VecDeque::new(), array: None, is_in_list: false }
    }

    /// A coming line, trimmed, unless it is JSON or the input ends first.
    pub fn peek(&mut self, index: usize) -> io::Result<Option<&str>> {
        while self.ahead.len() <= index
            && let Some(line) = self.read()?
        {
            self.ahead.push_back(line);
        }
        Ok(self.ahead.get(index).filter(|(_, is_json)| !is_json).map(|(line, _)| &*line.text))
    }

    /// Whether [`peek`](Self::peek) gives a line that passes `test`.
    pub fn is(&mut self, index: usize, test: impl FnOnce(&str) -> bool) -> io::Result<bool> {
        Ok(self.peek(index)?.is_some_and(test))
    }

    /// The lines that have been peeked at.
    pub fn seen(&self) -> impl Iterator<Item = &str> + Clone {
        self.ahead.iter().map(|(line, _)| &*line.text)
    }

    /// Takes the first line that has been peeked at, unless the input has ended.
    pub fn take(&mut self) -> Option<Passage> {
        self.ahead.pop_front().map(|(line, _)| line)
    }

    fn read(&mut self) -> io::Result<Option<(Passage, bool)>> {
        loop {
            let (input, in_array) = (&mut self.input, self.array.is_some());
            let value = match input.pass_while(|it| is_blank(it) || in_array && it == ',')? {
                None => return Ok(None),
                Some(']') if in_array => {
                    input.pass(1);
                    self.array = None;
                    continue;
                }
                Some('#') => None,
                Some(_) if in_array => Some(Value::Puzzle(json::end_of_value(input, 0)?)),
                Some(_) if self.is_in_list && !json::is_at_puzzle(input)? => None,
                Some(_) => json::value_ahead(input)?,
            };
            match value {
                Some(Value::Puzzle(length)) => {
                    return Ok(Some((json::take(input, length, in_array)?, true)));
                }
                Some(Value::ArrayOfPuzzles) => {
                    self.array = Some(input.position());
                    input.pass(1);
                }
                None => match self.read_text()? {
                    Some(line) => return Ok(Some((line, false))),
                    None => continue,
                },
            }
        }
    }

    fn read_text(&mut self) -> io::Result<Option<Passage>> {
        let (start, end) = (self.input.position(), self.input.line_end(0)?);
        let text = trim(&self.input.text()[..end]);
        let line = (!is_ignored(text)).then(|| {
            self.is_in_list = text.ends_with(['[', '(', '{']) && !text.contains(':')
                || text.ends_with(',') && text.contains(['[', '{']) && !prose::is_remark(text);
            Passage::new(start, (end <= MAX_TEXT + 1).then_some(text))
        });
        self.input.pass_line()?;
        Ok(line)
    }
}
