//! The data in a message.

use crate::puzzle::CellSet;
use crate::{DigitSet, House};

/// A value in a [`Message`](super::Message). Its name in the message always has the same type.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// Cells, in reading order.
    Cells(Vec<usize>),
    /// Indexes into [`Puzzle::cages`](crate::Puzzle::cages).
    Cages(Vec<usize>),
    /// Houses.
    Houses(Vec<House>),
    /// Digits.
    Digits(Vec<u8>),
    /// Sums or differences, which are never negative.
    Totals(Vec<u32>),
    /// Ways to make a sum, each as its digits.
    Combinations(Vec<Vec<u8>>),
    /// Cells, each with a digit.
    Placements(Vec<(usize, u8)>),
    /// The name of a technique.
    Technique(Term),
    /// Indexes into [`Puzzle::rules`](crate::Puzzle::rules).
    Rules(Vec<usize>),
}

/// A word of the catalogue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Term(pub(crate) super::Key);

impl Term {
    /// Its key, which is the technique's [`name`](crate::logic::Technique::name).
    pub fn key(self) -> &'static str {
        self.0.name()
    }
}

impl Argument {
    pub(crate) fn cell(cell: usize) -> Self {
        Self::Cells(vec![cell])
    }

    pub(crate) fn cage(cage: usize) -> Self {
        Self::Cages(vec![cage])
    }

    pub(crate) fn rule(rule: usize) -> Self {
        Self::Rules(vec![rule])
    }

    pub(crate) fn digit(digit: u8) -> Self {
        Self::Digits(vec![digit])
    }

    pub(crate) fn total(total: i32) -> Self {
        Self::Totals(vec![total.unsigned_abs()])
    }

    pub(crate) fn sets(sets: impl IntoIterator<Item = DigitSet>) -> Self {
        Self::Combinations(sets.into_iter().map(|set| set.iter().collect()).collect())
    }

    /// How many things it lists.
    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Cells(items) | Self::Cages(items) | Self::Rules(items) => items.len(),
            Self::Houses(items) => items.len(),
            Self::Digits(items) => items.len(),
            Self::Totals(items) => items.len(),
            Self::Combinations(items) => items.len(),
            Self::Placements(items) => items.len(),
            Self::Technique(_) => 1,
        }
    }
}

impl From<CellSet> for Argument {
    fn from(cells: CellSet) -> Self {
        Self::Cells(cells.iter().collect())
    }
}

impl From<DigitSet> for Argument {
    fn from(digits: DigitSet) -> Self {
        Self::Digits(digits.iter().collect())
    }
}

impl From<House> for Argument {
    fn from(house: House) -> Self {
        Self::Houses(vec![house])
    }
}
