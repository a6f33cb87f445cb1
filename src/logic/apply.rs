//! Carries out a step on a player's entries and pencil marks.

use super::player_grid::PlayerGrid;
use super::step::Step;
use crate::puzzle::{Peers, wording};
use crate::{DigitSet, Error, Puzzle, Result};
use std::cell::LazyCell;

/// One thing that a step does to a cell.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    Erase,
    Eliminate(u8),
    Place(u8),
}

impl Step {
    pub(crate) fn changes(&self) -> Vec<(usize, Change)> {
        let each = |&(cell, digits): &(usize, DigitSet)| {
            digits.iter().map(move |digit| (cell, Change::Eliminate(digit)))
        };
        let erased = self.erasures.iter().map(|&cell| (cell, Change::Erase));
        let placed = self.placements.iter().map(|&(cell, digit)| (cell, Change::Place(digit)));
        erased.chain(self.eliminations.iter().flat_map(each)).chain(placed).collect()
    }
}

impl Puzzle {
    /// Carries out a step of a hint. `marks` has a set per cell, empty where the player has made none.
    ///
    /// A placed digit leaves the marks of the cells that see it. A cell with no marks that loses a
    /// candidate gets its other [`pencil_marks`](Self::pencil_marks). A mistake's
    /// [`erasures`](Step::erasures) are cleared. So asking for a hint and applying its steps, again and
    /// again, finishes any game. On an error nothing changes.
    ///
    /// ```
    /// use killer::{DigitSet, Puzzle, Solver, logic::Extent};
    ///
    /// let puzzle: Puzzle = std::fs::read_to_string("examples/puzzle.txt")?.parse()?;
    /// let (mut entries, mut marks) = ([0; 81], [DigitSet::EMPTY; 81]);
    /// let mut solver = Solver::new();
    /// while !puzzle.is_solved_by(&entries)? {
    ///     for step in solver.hint(&puzzle, &entries, Some(&marks), Extent::Step)? {
    ///         puzzle.apply_step(&step, &mut entries, &mut marks)?;
    ///     }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply_step(
        &self,
        step: &Step,
        entries: &mut [u8],
        marks: &mut [DigitSet],
    ) -> Result<()> {
        self.apply_changes(&step.changes(), entries, marks)
    }

    pub(crate) fn apply_changes(
        &self,
        changes: &[(usize, Change)],
        entries: &mut [u8],
        marks: &mut [DigitSet],
    ) -> Result<()> {
        PlayerGrid::new(self, entries, Some(marks), false)?;
        changes.iter().try_for_each(|&change| self.check_change(change))?;
        let peers = LazyCell::new(|| Peers::new(self));
        let mut candidates = marks.to_vec();
        if changes
            .iter()
            .any(|&(cell, it)| matches!(it, Change::Eliminate(_)) && marks[cell].is_empty())
        {
            let cells = candidates.iter_mut().zip(self.pencil_marks(entries)?);
            cells.filter(|(own, _)| own.is_empty()).for_each(|(own, all)| *own = all);
        }
        for &(cell, change) in changes {
            match change {
                Change::Erase => {
                    (entries[cell], marks[cell]) = (self.givens()[cell], DigitSet::EMPTY)
                }
                Change::Eliminate(digit) => {
                    candidates[cell] -= DigitSet::only(digit);
                    marks[cell] = candidates[cell];
                }
                Change::Place(digit) => {
                    (entries[cell], marks[cell]) = (digit, DigitSet::EMPTY);
                    peers[cell].iter().for_each(|peer| marks[peer] -= DigitSet::only(digit));
                }
            }
        }
        Ok(())
    }

    fn check_change(&self, (cell, change): (usize, Change)) -> Result<()> {
        let side = self.side();
        let cause = match change {
            _ if cell >= self.cell_count() => wording::off_grid(cell, side).to_string(),
            Change::Eliminate(digit) | Change::Place(digit)
                if !(1..=side).contains(&digit.into()) =>
            {
                format!("its digits are from 1 to {side}, not {digit}")
            }
            _ => return Ok(()),
        };
        Err(Error::BadArgument(format!("the step is not for this puzzle: {cause}")))
    }
}
