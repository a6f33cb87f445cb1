//! The keys and their words, which the build script makes from the files in `catalogues`.

use super::Language;

struct Entry {
    name: &'static str,
    arguments: &'static [&'static str],
    /// For each language, its plural forms.
    forms: &'static [&'static [&'static str]],
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl Key {
    pub fn name(self) -> &'static str {
        ENTRIES[self as usize].name
    }

    /// The names of its arguments, in the order in which they are given.
    pub fn arguments(self) -> &'static [&'static str] {
        ENTRIES[self as usize].arguments
    }

    /// Its words, when the first argument has `count` items.
    pub fn template(self, language: Language, count: usize) -> &'static str {
        let forms = ENTRIES[self as usize].forms[language as usize];
        forms[language.plural_form(count).min(forms.len() - 1)]
    }
}
