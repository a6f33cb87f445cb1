//! The changes that can be made to a draft. New sums and givens come from a solution.

use super::amendment::Amendment;
use crate::generate::swaps::total;
use crate::puzzle::{CellSet, Clue};
use crate::{Cage, Puzzle, Result};

/// The total of some cells, which a draft may state.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Number {
    /// Of a cage, by index.
    Sum(usize),
    /// By cell.
    Given(usize),
}

impl Number {
    /// Those that the draft states.
    pub fn all(draft: &Puzzle) -> Vec<Self> {
        let sums = (0..draft.cages().len()).map(Self::Sum);
        let numbers = sums.chain((0..draft.cell_count()).map(Self::Given));
        numbers.filter(|number| number.value(draft).is_some()).collect()
    }

    pub fn cells(self, draft: &Puzzle) -> CellSet {
        match self {
            Self::Sum(cage) => draft.cages()[cage].cell_set(),
            Self::Given(cell) => CellSet::only(cell),
        }
    }

    pub fn value(self, draft: &Puzzle) -> Option<u32> {
        match self {
            Self::Sum(cage) => draft.cages()[cage].sum(),
            Self::Given(cell) => Some(draft.givens()[cell].into()).filter(|&digit| digit != 0),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change {
    /// Gives a cage a sum or a cell a digit, in the place of any that it has.
    State(Number),
    /// Makes a part of a cage a cage of its own.
    Split {
        cage: usize,
        part: CellSet,
    },
    /// Adds a cage on cells that are in none.
    Enclose(CellSet),
    Move(Move),
    Amend(Amendment),
    /// Takes away a rule, by index.
    Remove(usize),
}

/// Cells leave a cage, join one, or both. The cages keep their sums.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub cells: CellSet,
    pub from: Option<usize>,
    pub to: Option<usize>,
}

impl Change {
    /// The cells whose total it states, that it moves, or whose rule it changes.
    pub fn cells(self, draft: &Puzzle) -> CellSet {
        match self {
            Self::State(number) => number.cells(draft),
            Self::Split { part: cells, .. } | Self::Enclose(cells) => cells,
            Self::Move(moved) => moved.cells,
            Self::Amend(Amendment { rule, .. }) | Self::Remove(rule) => {
                Clue::Rule(rule).cells(draft)
            }
        }
    }

    /// The cells that look different afterwards.
    pub fn footprint(self, draft: &Puzzle) -> CellSet {
        match self {
            Self::Split { cage, .. } => draft.cages()[cage].cell_set(),
            Self::Move(Move { cells, from, to }) => {
                from.into_iter().chain(to).fold(cells, |all, at| all | draft.cages()[at].cell_set())
            }
            _ => self.cells(draft),
        }
    }
}

/// Changes, and the grid from which they take their numbers.
#[derive(Clone)]
pub struct Fix {
    pub changes: Vec<Change>,
    pub solution: Vec<u8>,
}

impl Fix {
    /// Changes the clues that a grid disagrees with. The grid must keep the draft's other rules.
    pub fn toward(solution: Vec<u8>, draft: &Puzzle) -> Self {
        let is_wrong =
            |clue: &Number| clue.value(draft) != Some(total(clue.cells(draft), &solution));
        let changes = Number::all(draft).into_iter().filter(is_wrong).map(Change::State).collect();
        Self { changes, solution }
    }

    /// The draft with only some of the changes.
    pub fn apply_only(&self, is_made: fn(&Change) -> bool, draft: &Puzzle) -> Result<Puzzle> {
        let changes = self.changes.iter().copied().filter(is_made).collect();
        Self { changes, solution: self.solution.clone() }.apply(draft)
    }

    /// The cages keep their places, and new ones come after them. The rules keep their order.
    pub fn apply(&self, draft: &Puzzle) -> Result<Puzzle> {
        let (mut cages, mut givens) = (draft.cages().to_vec(), draft.givens().to_vec());
        let mut rules: Vec<_> = draft.rules().iter().cloned().map(Some).collect();
        let over = |cells: CellSet| Cage::new(cells, total(cells, &self.solution));
        let like = |old: &Cage, new: Cage| {
            new.with_repeats(old.allows_repeats()).with_overlaps(old.allows_overlaps())
        };
        let reshaped = |old: &Cage, cells: CellSet| {
            like(old, old.sum().map_or_else(|| Cage::sumless(cells), |sum| Cage::new(cells, sum)))
        };
        for &change in &self.changes {
            match change {
                Change::State(Number::Given(cell)) => givens[cell] = self.solution[cell],
                Change::State(Number::Sum(at)) => {
                    cages[at] = like(&cages[at], over(cages[at].cell_set()))
                }
                Change::Split { cage, part } => {
                    cages.push(like(&cages[cage], over(part)));
                    cages[cage] = like(&cages[cage], over(cages[cage].cell_set() - part));
                }
                Change::Amend(amendment) => rules[amendment.rule] = Some(amendment.apply(draft)),
                Change::Remove(rule) => rules[rule] = None,
                Change::Enclose(cells) => cages.push(over(cells)),
                Change::Move(Move { cells, from, to }) => {
                    if let Some(at) = from {
                        cages[at] = reshaped(&cages[at], cages[at].cell_set() - cells);
                    }
                    if let Some(at) = to {
                        cages[at] = reshaped(&cages[at], cages[at].cell_set() | cells);
                    }
                }
            }
        }
        let mut puzzle = draft.bare();
        cages.into_iter().try_for_each(|cage| puzzle.add_cage(cage))?;
        (0..).zip(givens).try_for_each(|(cell, digit)| puzzle.set_given(cell, digit))?;
        rules.into_iter().flatten().try_for_each(|rule| puzzle.add_rule(rule))?;
        puzzle.description_mut().clone_from(draft.description());
        Ok(puzzle)
    }
}
