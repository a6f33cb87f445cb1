//! The formats that can be written, and how a writer refuses a rule that its format cannot hold.

use super::source;
use crate::puzzle::wording;
use crate::{Cage, Error, Puzzle, Result, Rule};
use std::fmt::{self, Display};
use std::str::FromStr;

/// A format that can be written. More can be read: see [`InputFormat`](super::InputFormat).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// This project's JSON, on one line. It holds everything.
    Json,
    /// The plain form for typing by hand, one cage a line. It holds everything.
    Text,
    /// The `3x3::k:` line of the killer forums.
    ThreeByThreeK,
    /// The constraint text of the Interactive Sudoku Solver.
    Iss,
    /// A link that opens in f-puzzles.
    FPuzzles,
    /// A link that opens in SudokuPad.
    SudokuPad,
}

impl Format {
    /// Every format. Later versions may add to it.
    pub const ALL: &[Self] =
        &[Self::Json, Self::Text, Self::ThreeByThreeK, Self::Iss, Self::FPuzzles, Self::SudokuPad];

    /// The name that [`FromStr`] takes, such as `json`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Text => "text",
            Self::ThreeByThreeK => "3x3k",
            Self::Iss => "iss",
            Self::FPuzzles => "fpuzzles",
            Self::SudokuPad => "sudokupad",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let format = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        format.copied().ok_or_else(|| {
            let (name, known) = (source::quote(name), wording::join(Self::ALL, "or"));
            Error::BadArgument(format!("{name} is not a format; choose {known}"))
        })
    }
}

impl Format {
    pub(super) fn cannot_hold(self, what: impl Display) -> Error {
        Error::Unsupported(format!("the {self} format cannot hold {what}"))
    }

    /// `why` follows the rule's name.
    pub(super) fn cannot_hold_rule(self, puzzle: &Puzzle, index: usize, why: &str) -> Error {
        self.cannot_hold(puzzle.rules()[index].describe(index, puzzle.side()) + why)
    }

    /// Refuses the first rule that passes `test`.
    pub(super) fn refuse_rules(
        self,
        puzzle: &Puzzle,
        why: &str,
        test: impl FnMut(&Rule) -> bool,
    ) -> Result<()> {
        let found = puzzle.rules().iter().position(test);
        found.map_or(Ok(()), |index| Err(self.cannot_hold_rule(puzzle, index, why)))
    }

    /// Refuses the first cage that passes `test`, which `kind` describes.
    pub(super) fn refuse_cages(
        self,
        puzzle: &Puzzle,
        kind: &str,
        test: impl FnMut(&Cage) -> bool,
    ) -> Result<()> {
        puzzle.cages().iter().position(test).map_or(Ok(()), |index| {
            let name = puzzle.cages()[index].describe(index, puzzle.side());
            Err(self.cannot_hold(format!("{kind}: {name}")))
        })
    }
}
