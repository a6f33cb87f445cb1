//! What a reader saw and did not use as a rule.

use super::source;
use crate::puzzle::wording;
use std::fmt;

/// The most characters of someone's text that a note quotes.
const LONGEST_QUOTE: usize = 2000;

/// Something in the text that was not used as a rule. If a puzzle has no solution or several, its
/// notes may say why. It displays as its message.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What was seen.
    pub kind: NoteKind,
    /// A sentence on one line, which quotes any words that were seen.
    pub message: String,
}

/// What a [`Note`] is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// The title, which may name a variant. One on a `title:` line gets no note.
    Title,
    /// Rules in words.
    Rules,
    /// Other text around the puzzle or in it.
    Text,
    /// Lines, shapes, colours or cages that are only drawn.
    Drawing,
    /// Digits that are not marked as given, such as a player's.
    Entries,
    /// A solution that breaks the rules as they were read.
    Solution,
    /// How the text was understood, where it could be read in more than one way.
    Layout,
}

impl NoteKind {
    /// `title`, `rules`, `text`, `drawing`, `entries`, `solution` or `layout`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Rules => "rules",
            Self::Text => "text",
            Self::Drawing => "drawing",
            Self::Entries => "entries",
            Self::Solution => "solution",
            Self::Layout => "layout",
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

#[derive(Default)]
pub(super) struct Notes {
    list: Vec<Note>,
    /// All the passed-over text, which makes one note.
    text: String,
}

impl Notes {
    pub fn add(&mut self, kind: NoteKind, message: impl Into<String>) {
        self.list.push(Note { kind, message: message.into() });
    }

    /// Adds a note of `lead` and then someone's words.
    pub fn quote(&mut self, kind: NoteKind, lead: &str, words: &str) {
        let line = source::clip(words, LONGEST_QUOTE).replace(char::is_whitespace, " ");
        self.add(kind, format!("{lead}: {line:?}"));
    }

    pub fn text(&mut self, words: &str) {
        if self.text.len() < 4 * LONGEST_QUOTE && words.contains(char::is_alphanumeric) {
            self.text += if self.text.is_empty() { "" } else { " / " };
            self.text += &source::clip(source::trim(words), LONGEST_QUOTE);
        }
    }

    /// `kinds` are the format's own names for them.
    pub fn drawings(&mut self, kinds: &[String]) {
        if !kinds.is_empty() {
            let kinds = wording::join(kinds.iter().map(|kind| source::quote(kind)), "and");
            self.add(NoteKind::Drawing, format!("drawings were not used as rules: {kinds}"));
        }
    }

    pub fn entries(&mut self, cells: &[usize], side: usize) {
        if !cells.is_empty() {
            let cells = wording::cell_list(cells.iter().copied(), side);
            let lead = "a player's digits, which are not marked as given, were left out";
            self.add(NoteKind::Entries, format!("{lead}: {cells}"));
        }
    }

    pub fn finish(mut self) -> Vec<Note> {
        let text = std::mem::take(&mut self.text);
        if !text.is_empty() {
            self.quote(NoteKind::Text, "this text was not used as a rule", &text);
        }
        self.list
    }
}
