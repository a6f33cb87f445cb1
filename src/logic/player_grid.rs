//! A player's position: the digits entered so far, and the pencil marks.

use super::board::{Board, Effect, Layout};
use crate::puzzle::wording;
use crate::{DigitSet, Error, Puzzle, Result};

/// A player's entries and pencil marks, of the right size for their puzzle.
pub struct PlayerGrid<'a> {
    pub puzzle: &'a Puzzle,
    pub entries: &'a [u8],
    /// The entries with the givens laid over them.
    pub grid: Vec<u8>,
    pub marks: &'a [DigitSet],
    /// The marks are notes, which need not list every candidate.
    pub is_partial: bool,
}

impl<'a> PlayerGrid<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        entries: &'a [u8],
        marks: Option<&'a [DigitSet]>,
        is_partial: bool,
    ) -> Result<Self> {
        let grid = puzzle.with_givens(entries)?;
        marks.map(|marks| check_marks(puzzle, marks)).transpose()?;
        Ok(Self { puzzle, entries, grid, marks: marks.unwrap_or_default(), is_partial })
    }

    /// The position with all its candidates.
    pub fn board<'b>(&self, layout: &'b Layout<'b>) -> Board<'b> {
        let mut board = Board::new(layout, &self.grid);
        self.full_marks()
            .for_each(|(cell, marks)| board.remove(cell, board.candidates(cell) - marks));
        board
    }

    /// The empty cells whose marks list all their candidates, with those marks.
    pub fn full_marks(&self) -> impl Iterator<Item = (usize, DigitSet)> {
        let marks = self.marks.iter().copied().enumerate().take_while(|_| !self.is_partial);
        marks.filter(|&(cell, marks)| self.grid[cell] == 0 && !marks.is_empty())
    }

    pub fn marks_in(&self, cell: usize) -> DigitSet {
        self.marks.get(cell).copied().unwrap_or(DigitSet::EMPTY)
    }

    /// With partial marks, a step that neither places a digit nor erases a note changes nothing, so
    /// the player who asks again would get the same step for ever.
    pub fn is_changed_by(&self, effect: &Effect) -> bool {
        let changes = |&(cell, lost): &(usize, DigitSet)| {
            !self.is_partial || !(self.marks_in(cell) & lost).is_empty()
        };
        effect.placement.is_some() || effect.removals.iter().any(changes)
    }
}

fn check_marks(puzzle: &Puzzle, marks: &[DigitSet]) -> Result<()> {
    let side = puzzle.side();
    if marks.len() != puzzle.cell_count() {
        return Err(wording::wrong_length("the list of pencil marks", marks.len(), side));
    }
    match marks.iter().position(|&set| !(set - DigitSet::all(side)).is_empty()) {
        Some(cell) => Err(Error::BadArgument(format!(
            "the pencil marks of {} have a digit above {side}",
            wording::cell_name(cell, side)
        ))),
        None => Ok(()),
    }
}
