//! What a format tells the reader about itself.

use super::error::Result;
use super::notes::Notes;
use super::prose;
use super::source::{self, Source};
use crate::Puzzle;

#[derive(Debug)]
pub struct Spec {
    /// For callers who name the format.
    pub name: &'static str,
    /// Whether a text looks like this format. It is a quick test, and parses nothing.
    pub claims: fn(&str) -> bool,
    pub read: fn(Source, &mut Notes) -> Result<Puzzle>,
    /// For a format that is pasted as one line, which then marks where a puzzle starts.
    pub code: Option<Code>,
}

/// How to find a puzzle that is one line, though it may have been wrapped.
#[derive(Debug, Clone, Copy)]
pub struct Code {
    /// Whether a line opens with such a code.
    pub starts: fn(&str) -> bool,
    /// Whether a line is more of the code that has been taken so far.
    pub continues: fn(taken: &str, line: &str) -> bool,
}

/// Whether the last two lines taken are as wide as each other, as only a wrapped code's are.
pub fn is_wrapped(taken: &str) -> bool {
    let mut widths = source::lines(taken).rev().map(source::width);
    widths.next().is_some_and(|last| widths.next() == Some(last))
}

/// Whether a line is more of a code that has no mark at its end, and is made of `symbols`.
///
/// A word or a row of digits could be the end of the code or could stand alone. It belongs to the
/// code only if the widths of the lines show that they were wrapped.
pub fn continues_unmarked(taken: &str, line: &str, is_symbol: fn(char) -> bool) -> bool {
    let mut widths = source::lines(taken).rev().map(source::width);
    let (last, earlier) = (widths.next().unwrap_or(0), widths.next().unwrap_or(0));
    let has_ended = 2 * last < earlier;
    if has_ended || !source::symbols(line).map(source::char_of).all(is_symbol) {
        return false;
    }
    // A link that went through a form has spaces for its plus signs.
    let has_stray_space = line.contains(' ') && !taken.contains(' ');
    source::width(line) == last || !has_stray_space && (last == earlier || !stands_alone(line))
}

fn stands_alone(line: &str) -> bool {
    let word = line.trim_end_matches(['.', ':', ',', '?']);
    let is_word = word.len() > 2
        && word.starts_with(char::is_alphabetic)
        && word.chars().skip(1).all(|symbol| symbol.is_lowercase() || symbol == ' ');
    let is_digits = line.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    is_word
        || prose::is_ruling(line) && line.len() > 2
        || is_digits && [9, 81].contains(&line.len())
}
