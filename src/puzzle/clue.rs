//! The parts of a puzzle that can be left out one by one.

use super::{CellSet, Puzzle};
use crate::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clue {
    /// By index.
    Cage(usize),
    /// By cell.
    Given(usize),
}

impl Clue {
    pub fn cells(self, puzzle: &Puzzle) -> CellSet {
        match self {
            Self::Cage(index) => puzzle.cages[index].cell_set(),
            Self::Given(cell) => CellSet::only(cell),
        }
    }

    /// The sum, if the cage has one, or the digit.
    pub fn value(self, puzzle: &Puzzle) -> Option<u32> {
        match self {
            Self::Cage(index) => puzzle.cages[index].sum(),
            Self::Given(cell) => Some(puzzle.givens[cell].into()),
        }
    }

    pub fn without(clues: &[Self], left_out: Self) -> Vec<Self> {
        clues.iter().copied().filter(|&clue| clue != left_out).collect()
    }

    /// The indices of the cages, and the cells of the givens.
    pub fn by_kind(clues: &[Self]) -> (Vec<usize>, Vec<usize>) {
        let (mut cages, mut givens) = (Vec::new(), Vec::new());
        for &clue in clues {
            match clue {
                Self::Cage(index) => cages.push(index),
                Self::Given(cell) => givens.push(cell),
            }
        }
        (cages, givens)
    }
}

impl Puzzle {
    pub(crate) fn clues(&self) -> Vec<Clue> {
        let givens = (0..self.cell_count()).filter(|&cell| self.givens[cell] != 0);
        (0..self.cages.len()).map(Clue::Cage).chain(givens.map(Clue::Given)).collect()
    }

    pub(crate) fn uncaged(&self) -> CellSet {
        self.cages.iter().fold(CellSet::all(self.cell_count()), |rest, cage| rest - cage.cell_set())
    }

    /// The same houses, with no other clues than these and no description.
    pub(crate) fn with_only(&self, clues: &[Clue]) -> Result<Self> {
        let mut part = self.blank();
        for &clue in clues {
            match clue {
                Clue::Cage(index) => part.add_cage(self.cages[index].clone())?,
                Clue::Given(cell) => part.set_given(cell, self.givens[cell])?,
            }
        }
        Ok(part)
    }
}
