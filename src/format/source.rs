//! The text of one puzzle, and errors that point into it.
//!
//! A place in the text is a slice of it, so readers split text in the usual ways and a line and
//! column are worked out only for an error.

use super::error::{Position, ReadError, Result};
use super::limits::MAX_ITEMS;
use crate::{Cage, Error, Puzzle};
use std::fmt::Display;

/// Text, with the place in its file at which it starts.
#[derive(Debug, Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    start: Position,
    /// The text is not in the file as it stands here, so every place in it is its start.
    is_derived: bool,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, start: Position) -> Self {
        Self { text, start, is_derived: false }
    }

    /// Where `at` starts. Text from elsewhere is put at the start.
    fn position(self, at: &str) -> Position {
        let before = self.text.get(..offset_in(self.text, at)).filter(|_| !self.is_derived);
        self.start.after(before.unwrap_or_default())
    }

    /// A slice of this text, as a source of its own.
    pub fn part<'b>(self, text: &'b str) -> Source<'b> {
        Source { text, start: self.position(text), is_derived: self.is_derived }
    }

    /// Text that was unpacked from this, or otherwise rewritten.
    pub fn derive<'b>(self, text: &'b str) -> Source<'b> {
        Source { text, start: self.start, is_derived: self.is_derived || text != self.text }
    }

    fn error(self, at: &str, kind: fn(String) -> Error, cause: impl Display) -> ReadError {
        let position = self.position(at);
        ReadError::new(kind(format!("{position}: {cause}")), position)
    }

    pub fn fault(self, at: &str, cause: impl Display) -> ReadError {
        self.error(at, Error::BadText, cause)
    }

    /// The error for finding `found`, which is empty if the text stopped short.
    pub fn expected(self, found: &str, what: impl Display) -> ReadError {
        let shown = if found.is_empty() { "nothing".into() } else { quote(found) };
        self.fault(found, format!("expected {what}, found {shown}"))
    }

    pub fn unsupported(self, at: &str, cause: impl Display) -> ReadError {
        self.error(at, Error::Unsupported, cause)
    }

    /// The error for a rule that a puzzle cannot hold.
    pub fn unknown_rule(self, at: &str, name: &str) -> ReadError {
        self.unsupported(at, format!("the rule {} is not supported", quote(name)))
    }

    /// Adds a place to an error from building the puzzle.
    pub fn locate(self, at: &str, error: Error) -> ReadError {
        match error {
            Error::BadCage(cause) => self.error(at, Error::BadCage, cause),
            other => self.fault(at, other),
        }
    }

    /// Passes on the result of a step that `at` asked for.
    pub fn check<T>(self, at: &str, result: crate::Result<T>) -> Result<T> {
        result.map_err(|error| self.locate(at, error))
    }

    /// Adds the cage that was read at `at`. A failure to read or to add it names the cage.
    pub fn add_cage(self, at: &str, puzzle: &mut Puzzle, cage: Result<Cage>) -> Result<()> {
        let index = puzzle.cages().len();
        let added = cage.and_then(|cage| self.check(at, puzzle.add_cage(cage)));
        added.map_err(|error| error.in_cage(index))
    }

    /// Keeps the items of a list, unless it is far longer than any puzzle's.
    pub fn gather<'b>(self, mut items: impl Iterator<Item = &'b str>) -> Result<Vec<&'b str>> {
        let kept = items.by_ref().take(MAX_ITEMS).collect();
        items.next().map_or(Ok(kept), |extra| Err(self.too_many(extra)))
    }

    pub fn too_many(self, at: &str) -> ReadError {
        self.fault(at, format!("this list has over {MAX_ITEMS} items, which no puzzle needs"))
    }
}

/// Where a slice of `text` starts in it. For any other text it is past the end.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

/// Someone's text as a message shows it: short, and with control characters escaped.
pub fn quote(text: &str) -> String {
    format!("{:?}", clip(text, 40))
}

pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// White space, and what is as invisible: the soft hyphens and zero-width spaces with which
/// forums break long lines, and the byte order marks of files that were joined.
pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{ad}' | '\u{200b}' | '\u{feff}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// The empty slice at the end of `text`, as a place.
pub fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// Whether a trimmed line is empty, a comment, or the fence of a forum's code block.
pub fn is_ignored(line: &str) -> bool {
    // Three backticks may be arrows, and two slashes Base64, but not with what must follow here.
    let fence = |language: &str| language.bytes().all(|byte| byte.is_ascii_lowercase());
    line.is_empty()
        || line.starts_with('#')
        || line.starts_with("// ")
        || line.strip_prefix("```").is_some_and(fence)
        || ["[code]", "[/code]"].iter().any(|tag| line.eq_ignore_ascii_case(tag))
}

/// The lines that hold more than a comment, without blanks around them.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().map(trim).filter(|line| !is_ignored(line))
}

pub fn without_comment(line: &str) -> &str {
    trim(line.split('#').next().unwrap_or_default())
}

/// Each character but blanks and comments, as a slice.
pub fn symbols(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).map(without_comment).flat_map(|line| line.matches(|symbol| !is_blank(symbol)))
}

/// The character of a slice from [`symbols`].
pub fn char_of(symbol: &str) -> char {
    symbol.chars().next().unwrap_or_default()
}

/// The words of a line, whichever way they are separated.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let separates = |symbol| is_blank(symbol) || ",;:=+|\"()".contains(symbol);
    without_comment(line).split(separates).filter(|word| !word.is_empty())
}

/// `text` without `prefix`, in either letter case.
pub fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// A whole number with no sign.
pub fn number<T: std::str::FromStr>(word: &str) -> Option<T> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// Each run of digits.
pub fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|run| !run.is_empty())
}

pub fn width(line: &str) -> usize {
    line.chars().count()
}
