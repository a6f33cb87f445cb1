//! The table of formats that can be read.

use super::source;
use super::spec::{Code, Spec};
use super::syntax::*;
use crate::puzzle::wording;
use crate::{Error, Result};
use std::fmt;
use std::str::FromStr;

/// The first that claims a text reads it, so the more particular come first.
static KNOWN: &[&Spec] = &[
    &sudokumaker::SPEC,
    &fpuzzles::SPEC,
    &sudokupad::SPEC,
    &dailykiller::SPEC,
    &json::SPEC,
    &forum::SPEC,
    &sumocue::SPEC,
    &solo::SPEC,
    &iss::SPEC,
    &sudokuwiki::SPEC,
    &classic::SPEC,
    &arrows::SPEC,
    &letter_map::SPEC,
    &plain::SPEC,
    &table::SPEC,
    &letter_map::LAYOUT,
];

/// The reader for a text: the one that the caller named, or that its link implies, or that claims it.
/// A layout may be in any format, and differs only in how a letter map is read.
pub(super) fn choose<'a>(
    named: Option<InputFormat>,
    implied: Option<&'a Spec>,
    text: &str,
) -> Option<&'a Spec> {
    let found = || implied.or_else(|| recognise(text));
    match named {
        None => found(),
        Some(format) if format.name() != letter_map::LAYOUT.name => Some(format.0),
        Some(layout) => {
            let is_other = |spec: &&Spec| spec.name != letter_map::SPEC.name;
            found().filter(is_other).filter(|_| !letter_map::is_square(text)).or(Some(layout.0))
        }
    }
}

pub(super) fn recognise(text: &str) -> Option<&'static Spec> {
    KNOWN.iter().copied().find(|spec| (spec.claims)(text))
}

pub(super) fn codes() -> impl Iterator<Item = Code> {
    KNOWN.iter().filter_map(|spec| spec.code)
}

/// A format that can be read. It displays as its name, and parses from it in any letter case. The
/// name of each [`Format`](super::Format) that can be written is among them.
#[derive(Clone, Copy)]
pub struct InputFormat(&'static Spec);

impl InputFormat {
    /// Every format. Later versions may add to it.
    pub fn all() -> impl Iterator<Item = Self> {
        KNOWN.iter().copied().map(Self)
    }

    /// The name, such as `json` or `table`.
    pub fn name(self) -> &'static str {
        self.0.name
    }
}

impl fmt::Display for InputFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for InputFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("InputFormat").field(&self.name()).finish()
    }
}

impl FromStr for InputFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::all().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let (name, known) = (source::quote(name), wording::join(Self::all(), "or"));
            Error::BadArgument(format!("{name} is not a format that can be read; choose {known}"))
        })
    }
}
