//! Some whole lines of the input. Comments are blank in them, so that every place holds.

use crate::format::error::{Position, line_breaks};
use crate::format::limits::MAX_TEXT;
use std::iter::repeat_n;

#[derive(Debug, Clone, Default)]
pub struct Passage {
    pub start: Position,
    pub text: String,
    /// The text is then only some of the lines.
    pub is_too_long: bool,
    /// The number of the last line, or 0 before the first is added.
    last_line: usize,
}

impl Passage {
    /// `text` is `None` if it is too long to keep.
    pub fn new(start: Position, text: Option<&str>) -> Self {
        let kept = text.filter(|text| text.len() <= MAX_TEXT);
        let text = kept.unwrap_or("\0");
        Self {
            start,
            text: text.into(),
            is_too_long: kept.is_none(),
            last_line: start.line.saturating_add(line_breaks(text)),
        }
    }

    pub fn is_one_line(&self) -> bool {
        self.last_line == self.start.line
    }

    /// Adds a passage that starts on a later line, and returns where that is in the text.
    pub fn append(&mut self, other: Self) -> usize {
        if self.last_line == 0 {
            *self = other;
            return 0;
        }
        let (breaks, indent) = (other.start.line - self.last_line, other.start.column - 1);
        let offset = self.text.len() + breaks + indent;
        self.last_line = other.last_line;
        self.is_too_long |= other.is_too_long || offset + other.text.len() > MAX_TEXT;
        if self.is_too_long {
            return self.text.len();
        }
        self.text.extend(repeat_n('\n', breaks).chain(repeat_n(' ', indent)));
        self.text += &other.text;
        offset
    }

    /// Takes off and returns the lines before `offset`, where a later line starts.
    pub fn take_before(&mut self, offset: usize) -> Self {
        let (before, after) = self.text.split_at(offset);
        let taken = Self::new(self.start, Some(before.trim_end()));
        (self.start, self.text) = (self.start.after(before), after.into());
        taken
    }
}
