//! From a player's position to explained steps.

use super::board::Board;
use super::findings::Findings;
use super::layout::Layout;
use super::walk::{FoundStep, LadderWalk};
use super::{Extent, Step, mistakes, phrases};
use crate::limits::{Meter, Stop};
use crate::puzzle::wording;
use crate::{DigitSet, Error, Puzzle, Result};

/// A player's entries and pencil marks, of the right size for their puzzle.
pub struct Position<'a> {
    pub puzzle: &'a Puzzle,
    pub entries: &'a [u8],
    /// The entries with the givens laid over them.
    pub grid: Vec<u8>,
    marks: &'a [DigitSet],
}

impl<'a> Position<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        entries: &'a [u8],
        marks: Option<&'a [DigitSet]>,
    ) -> Result<Self> {
        let grid = puzzle.with_givens(entries)?;
        marks.map(|marks| check_marks(puzzle, marks)).transpose()?;
        Ok(Self { puzzle, entries, grid, marks: marks.unwrap_or_default() })
    }

    /// The empty cells that have pencil marks, with those marks.
    pub fn marked(&self) -> impl Iterator<Item = (usize, DigitSet)> {
        let marks = self.marks.iter().copied().enumerate();
        marks.filter(|&(cell, marks)| self.grid[cell] == 0 && !marks.is_empty())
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

pub fn steps(
    position: &Position,
    solution: &[u8],
    extent: Extent,
    meter: &Meter,
) -> Result<Vec<Step>> {
    let most = if extent == Extent::Step { 1 } else { usize::MAX };
    let mut steps = mistakes::find(position, solution)?;
    if !steps.is_empty() {
        steps.truncate(most);
        return Ok(steps);
    }
    let layout = Layout::new(position.puzzle);
    let mut board = Board::new(&layout, &position.grid);
    position.marked().for_each(|(cell, marks)| board.remove(cell, board.candidates(cell) - marks));
    let mut walk = LadderWalk::new(board, meter);
    if extent == Extent::Placement {
        for step in moves_to_placement(&mut walk, solution)? {
            steps.push(take(&mut walk, step)?);
        }
        return Ok(steps);
    }
    while steps.len() < most
        && let Some(step) = walk.next(solution)?
    {
        steps.push(take(&mut walk, step)?);
    }
    Ok(steps)
}

/// Makes a move and puts it into words.
pub fn take(walk: &mut LadderWalk, step: FoundStep) -> Result<Step, Stop> {
    let Findings { best, reason, .. } = walk.work_out(step, true)?;
    let (mut effect, mut reason) = (best.clone(), reason.clone());
    effect.removals.sort_unstable();
    reason.cages.sort_unstable();
    reason.cages.dedup();
    reason.houses.sort_unstable();
    reason.houses.dedup();
    let result = phrases::effect(&walk.board, &effect, reason.cells);
    walk.apply();
    Ok(Step {
        technique: step.rung.technique,
        message: format!("{} {result}.", phrases::capital(&reason.lead)),
        cells: reason.cells.iter().collect(),
        cages: reason.cages,
        houses: reason.houses,
        placements: effect.placement.into_iter().collect(),
        eliminations: effect.removals,
    })
}

/// The moves up to the next placement, without those that it can do without. The walk is left
/// with the board that it had.
///
/// Each move in turn, last first, is dropped if the later ones still reach a placement. They are
/// worked out afresh, so every one that is kept is true of the board that the player will have.
fn moves_to_placement(walk: &mut LadderWalk, solution: &[u8]) -> Result<Vec<FoundStep>, Stop> {
    let mut earlier = Vec::new();
    let mut needed = Vec::new();
    let start = walk.board.clone();
    while let Some(step) = walk.next(solution)? {
        if walk.work_out(step, false)?.best.placement.is_some() {
            needed.push(step);
            break;
        }
        earlier.push((walk.board.clone(), step));
        walk.apply();
    }
    for (board, step) in earlier.into_iter().rev() {
        walk.board = board;
        match replay(walk, &needed)? {
            Some(shorter) => needed = shorter,
            None => needed.insert(0, step),
        }
    }
    walk.board = start;
    Ok(needed)
}

/// Those of the moves that do something, if they end in a placement.
fn replay(walk: &mut LadderWalk, moves: &[FoundStep]) -> Result<Option<Vec<FoundStep>>, Stop> {
    let mut useful = Vec::with_capacity(moves.len());
    for &step in moves {
        let findings = walk.work_out(step, false)?;
        if findings.count > 0 {
            useful.push(step);
        }
        if findings.best.placement.is_some() {
            return Ok(Some(useful));
        }
        walk.apply();
    }
    Ok(None)
}
