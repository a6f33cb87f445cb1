//! What hints, mistakes and conflicts say, as data that an app can put in its own words.
//!
//! A [`Message`] is one clause: a key with typed arguments. Keys and the names of their arguments
//! never change, but later versions may add keys, so fall back on [`Message::sentence`].
//!
//! ```
//! use killer::Puzzle;
//! use killer::message::{Argument, Language};
//!
//! let puzzle: Puzzle = "size: 4\n3: r1c1 r1c2".parse()?;
//! let mut entries = [0; 16];
//! entries[0] = 4;
//! let cause = &puzzle.violations(&entries)?[0].cause;
//! assert_eq!(cause.key(), "sum_exceeded");
//! assert_eq!(cause.argument("total"), Some(&Argument::Totals(vec![4])));
//! assert_eq!(cause.sentence(&puzzle, Language::English), "The 3-cage at r1c1 already totals 4.");
//! # Ok::<(), killer::Error>(())
//! ```

// The constants of `Key` are named and matched as the variants of an enum are.
#![allow(non_upper_case_globals)]

mod argument;
mod catalogue;
mod caveat;
mod language;
mod names;
mod po;
mod reasoning;
mod translation;
mod voice;

pub use argument::{Argument, Term};
pub(crate) use catalogue::Key;
pub(crate) use caveat::caveat;
pub use language::Language;
pub use translation::Translation;
pub(crate) use voice::Voice;

use crate::Puzzle;
use crate::puzzle::CellSet;

/// One clause of an explanation. `src/message/catalogues/killer.pot` lists every key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    key: Key,
    arguments: Vec<Argument>,
}

impl Message {
    /// The arguments come in the order in which the catalogue names them.
    pub(crate) fn new<const COUNT: usize>(key: Key, arguments: [Argument; COUNT]) -> Self {
        debug_assert_eq!(COUNT, key.arguments().count(), "the arguments of {key:?}");
        Self { key, arguments: arguments.into() }
    }

    pub(crate) fn is(&self, key: Key) -> bool {
        self.key == key
    }

    /// Whether it says that digits are used up in a house or a cage.
    pub(crate) fn is_taken(&self) -> bool {
        matches!(self.key, Key::TakenInHouse | Key::TakenInCage)
    }

    /// Whether it says where the digits of the message before it are.
    pub(crate) fn is_aside(&self) -> bool {
        matches!(
            self.key,
            Key::AlreadyIn | Key::AlreadyInCage | Key::HouseHas | Key::CageHas | Key::PeersHave
        )
    }

    /// The same, with another value for one of its arguments.
    pub(crate) fn with(mut self, name: &str, value: Argument) -> Self {
        if let Some(index) = self.key.arguments().position(|own| own == name) {
            self.arguments[index] = value;
        }
        self
    }

    /// Its argument `cells`, if it has one.
    pub(crate) fn cells(&self) -> Option<CellSet> {
        let Argument::Cells(cells) = self.argument("cells")? else { return None };
        Some(cells.iter().copied().collect())
    }

    /// The conclusion of a link, without its "so".
    fn as_answer(&self) -> Option<Self> {
        let key = match self.key {
            Key::ThenIs => Key::DigitIs,
            Key::ThenMustBe => Key::MustBe,
            Key::ThenCannotBe => Key::CannotBe,
            _ => return None,
        };
        Some(Self { key, arguments: self.arguments.clone() })
    }

    /// What it says, such as `cannot_be`.
    pub fn key(&self) -> &'static str {
        self.key.name()
    }

    /// Each argument with its name.
    pub fn arguments(&self) -> impl Iterator<Item = (&'static str, &Argument)> {
        self.key.arguments().zip(&self.arguments)
    }

    /// The argument with this name.
    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments().find(|(own, _)| *own == name).map(|(_, argument)| argument)
    }

    /// The message as a whole sentence, in a [`Language`] or a [`Translation`]. `puzzle` is the one
    /// that it is about.
    pub fn sentence(&self, puzzle: &Puzzle, language: impl AsRef<Translation>) -> String {
        let voice = Voice::new(puzzle, language.as_ref()).for_clause(self);
        voice.sentence(&voice.clause(self))
    }

    /// The number that chooses its plural form.
    fn count(&self) -> usize {
        self.arguments.first().map_or(1, Argument::count)
    }
}
