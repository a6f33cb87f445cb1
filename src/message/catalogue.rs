//! The keys and their words, which the build script makes from the files in `catalogues`.

use super::Language;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl Key {
    pub fn name(self) -> &'static str {
        self.line(0)
    }

    /// The names of its arguments, in the order in which they are given.
    pub fn arguments(self) -> impl Iterator<Item = &'static str> {
        self.line(1).split_terminator('\t')
    }

    /// Its words, when the first argument has `count` items.
    pub fn template(self, language: Language, count: usize) -> &'static str {
        let forms = self.line(2 + language as usize).split('\t');
        forms.take(language.plural_form(count) + 1).last().unwrap_or_default()
    }

    fn line(self, index: usize) -> &'static str {
        ENTRIES[self as usize].split('\n').nth(index).unwrap_or_default()
    }
}
