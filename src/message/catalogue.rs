//! The keys and their words, which the build script makes from the files in `catalogues`.

use super::Language;
use std::fmt;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message of the catalogue. `Key::OnlyPlace` is the one that it calls `only_place`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(&'static Entry);

#[derive(PartialEq, Eq)]
struct Entry {
    index: usize,
    /// The key's name, its arguments, and its forms in each language, with tabs between the items of
    /// a line. Nested slices would take three times the room, since the loader must patch every pointer.
    lines: &'static str,
}

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        ALL.iter().copied().find(|key| key.name() == name)
    }

    pub(super) fn count() -> usize {
        ALL.len()
    }

    pub(super) fn index(self) -> usize {
        self.0.index
    }

    pub fn name(self) -> &'static str {
        self.line(0)
    }

    /// The names of its arguments, in the order in which they are given.
    pub fn arguments(self) -> impl Iterator<Item = &'static str> {
        self.line(1).split_terminator('\t')
    }

    /// Its words, when the first argument has `count` items.
    pub(super) fn template(self, language: Language, count: usize) -> &'static str {
        let forms = self.line(2 + language as usize).split('\t');
        forms.take(language.plural_form(count) + 1).last().unwrap_or_default()
    }

    fn line(self, index: usize) -> &'static str {
        self.0.lines.split('\n').nth(index).unwrap_or_default()
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
