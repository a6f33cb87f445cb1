//! The text of one puzzle, as it is gathered and when it is done.

use crate::format::error::Position;
use crate::format::limits::{MAX_TEXT, too_long};
use std::fmt;
use std::iter::repeat_n;
use std::ops::Range;

/// The text of one puzzle, with the words around it. Comments are blank, so that places hold.
#[derive(Debug, Clone)]
pub struct Frame {
    pub start: Position,
    pub text: String,
    /// The code or the JSON in the text. Typed lines have no marked edges.
    pub body: Option<Range<usize>>,
    pub flaw: Option<Flaw>,
}

impl Frame {
    pub fn flawed(start: Position, flaw: Flaw) -> Self {
        Self { start, text: String::new(), body: None, flaw: Some(flaw) }
    }
}

/// Why a frame holds no puzzle, whatever its format.
#[derive(Debug, Clone, Copy)]
pub enum Flaw {
    TooLong,
    UnclosedArray,
    /// The whole file is not text, for this reason.
    Binary(&'static str),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => f.write_str(&too_long()),
            Self::UnclosedArray => f.write_str("expected a ] to close this array"),
            Self::Binary(cause) => f.write_str(cause),
        }
    }
}

#[derive(Default)]
pub struct Draft {
    start: Option<Position>,
    text: String,
    last_line: usize,
    /// Where the last piece starts in the text.
    last_offset: usize,
    is_too_long: bool,
}

impl Draft {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn last_offset(&self) -> usize {
        self.last_offset
    }

    /// Adds a piece of the input that starts on a new line. It has no text if it is too long.
    pub fn push(&mut self, (start, piece): (Position, Option<String>)) {
        let is_first = self.start.is_none();
        self.start.get_or_insert(start);
        let (breaks, indent) =
            if is_first { (0, 0) } else { (start.line - self.last_line, start.column - 1) };
        let fits = |piece: &String| self.text.len() + breaks + indent + piece.len() <= MAX_TEXT;
        let Some(piece) = piece.filter(|piece| !self.is_too_long && fits(piece)) else {
            (self.is_too_long, self.last_line) = (true, start.line);
            return;
        };
        self.last_line = start.after(&piece).line;
        if is_first {
            self.text = piece;
            return;
        }
        self.text.extend(repeat_n('\n', breaks).chain(repeat_n(' ', indent)));
        self.last_offset = self.text.len();
        self.text += &piece;
    }

    pub fn finish(self, body: Option<Range<usize>>) -> Frame {
        let (start, flaw) =
            (self.start.unwrap_or(Position::START), self.is_too_long.then_some(Flaw::TooLong));
        Frame { start, text: self.text, body, flaw }
    }
}
