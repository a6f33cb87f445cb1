//! Why a text could not be read, and where.

use crate::Error;
use std::fmt;

/// The result of a step of reading.
pub type Result<T> = std::result::Result<T, ReadError>;

/// Why a text could not be read, with its place as data. It displays as its [`error`](Self::error).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct ReadError {
    /// The kind of error and its message, which gives the place in words.
    pub error: Error,
    /// The line of the input, from 1. A fault inside packed text is put where that text starts.
    pub line: usize,
    /// The column, from 1, in characters.
    pub column: usize,
    /// The cage at fault, by its place among the puzzle's cages, from 0.
    pub cage: Option<usize>,
}

impl ReadError {
    pub(super) fn new(error: Error, Position { line, column }: Position) -> Self {
        Self { error, line, column, cage: None }
    }

    pub(super) fn in_cage(self, cage: usize) -> Self {
        Self { cage: Some(cage), ..self }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        error.error
    }
}

/// A place in a file. Both parts count from 1, and columns count characters.
#[derive(Debug, Clone, Copy)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1 };

    /// The place that follows `text`, if it starts here.
    pub fn after(self, text: &str) -> Self {
        let breaks = line_breaks(text);
        let (column, last_line) = match breaks {
            0 => (self.column, text),
            _ => (1, text.rsplit('\n').next().unwrap_or_default()),
        };
        Self {
            line: self.line.saturating_add(breaks),
            column: column.saturating_add(last_line.chars().count()),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Counting in bytes, a few at a time, runs on vectors.
pub fn line_breaks(text: &str) -> usize {
    let count = |some: &[u8]| some.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.as_bytes().chunks(128).map(|some| usize::from(count(some))).sum()
}
