//! Walks the formats in which white space means nothing, so that a line may be wrapped anywhere.

use super::error::{ReadError, Result};
use super::source::{self, Source, char_of};
use std::collections::VecDeque;

/// More than the longest word that is looked for.
const LOOK_AHEAD: usize = 16;

pub struct Scanner<'a> {
    pub source: Source<'a>,
    ahead: VecDeque<&'a str>,
    later: Box<dyn Iterator<Item = &'a str> + 'a>,
    last: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(source: Source<'a>) -> Self {
        let mut later = Box::new(source::symbols(source.text).fuse());
        Self { source, ahead: later.by_ref().take(LOOK_AHEAD).collect(), later, last: source.text }
    }

    /// The next symbol as a place, which is empty at the end.
    pub fn here(&self) -> &'a str {
        self.ahead.front().copied().unwrap_or_else(|| source::end_of(self.last))
    }

    pub fn is_done(&self) -> bool {
        self.ahead.is_empty()
    }

    fn advance(&mut self) {
        self.last = self.ahead.pop_front().unwrap_or(self.last);
        self.ahead.extend(self.later.next());
    }

    /// Takes the next symbol if `read` makes something of it.
    pub fn take<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let value = read(char_of(self.ahead.front()?))?;
        self.advance();
        Some(value)
    }

    pub fn take_while(&mut self, test: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| self.take(|symbol| test(symbol).then_some(symbol))).collect()
    }

    /// Whether `word` comes next, in either letter case.
    pub fn is_at(&self, word: &str) -> bool {
        let same = |(found, wanted): (&&str, char)| char_of(found).eq_ignore_ascii_case(&wanted);
        self.ahead.len() >= word.len() && self.ahead.iter().zip(word.chars()).all(same)
    }

    /// Takes `word` if it comes next.
    pub fn eat(&mut self, word: &str) -> bool {
        let found = self.is_at(word);
        if found {
            (0..word.len()).for_each(|_| self.advance());
        }
        found
    }

    pub fn expect(&mut self, word: &str) -> Result<()> {
        if self.eat(word) { Ok(()) } else { Err(self.expected(source::quote(word))) }
    }

    /// A decimal number, which `what` describes for the error.
    pub fn number<T: std::str::FromStr>(&mut self, what: &str) -> Result<T> {
        let at = self.here();
        let digits = self.take_while(|symbol| symbol.is_ascii_digit());
        if digits.is_empty() {
            return Err(self.expected(what));
        }
        let too_large = || format!("{} is too large for {what}", source::quote(&digits));
        digits.parse().map_err(|_| self.source.fault(at, too_large()))
    }

    pub fn finish(&self) -> Result<()> {
        if self.is_done() { Ok(()) } else { Err(self.expected("the end of the puzzle")) }
    }

    pub fn expected(&self, what: impl std::fmt::Display) -> ReadError {
        self.source.expected(self.here(), what)
    }
}
