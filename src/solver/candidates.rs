//! True candidates: the digits that occur in some solution.

use super::walk::Walk;
use super::{Engine, Solver};
use crate::limits::Meter;
use crate::{DigitSet, Error, Puzzle, Result};

/// One search that lists a handful of solutions costs less than refuting each other candidate.
const SOLUTIONS_TO_LIST: usize = 8;

impl Solver {
    /// For each cell, exactly the digits that occur in some solution, or [`Error::NoSolution`].
    pub fn candidates(&mut self, puzzle: &Puzzle) -> Result<Vec<DigitSet>> {
        self.run(|engine, meter| engine.candidates(puzzle, meter))
    }
}

impl Engine {
    pub fn candidates(&mut self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Vec<DigitSet>> {
        let mut seen = vec![DigitSet::EMPTY; puzzle.cell_count()];
        find(&mut self.walk, puzzle, &mut seen, |digits| digits, meter)?;
        if seen[0].is_empty() {
            return Err(Error::NoSolution(self.no_solution(puzzle)));
        }
        Ok(seen)
    }

    /// Adds to the digits `seen` in solutions until each cell that can differ has several. It may be
    /// stopped, and they are then true so far.
    pub fn find_differing(
        &mut self,
        puzzle: &Puzzle,
        seen: &mut [DigitSet],
        meter: &mut Meter,
    ) -> Result<()> {
        let widen = |digits: DigitSet| if digits.len() > 1 { DigitSet::EVERY } else { digits };
        find(&mut self.walk, puzzle, seen, widen, meter)
    }
}

/// Assumes one unseen candidate after another. Each is either refuted, which narrows all later
/// searches, or yields a solution, which the search has steered through other unseen ones.
/// `widen` adds to a cell's seen digits those that are then of no interest.
fn find(
    walk: &mut Walk,
    puzzle: &Puzzle,
    seen: &mut [DigitSet],
    widen: fn(DigitSet) -> DigitSet,
    meter: &mut Meter,
) -> Result<()> {
    walk.start(puzzle, meter)?;
    for _ in 0..SOLUTIONS_TO_LIST {
        if !walk.advance(puzzle, meter)? {
            return Ok(());
        }
        note(walk, seen, widen);
    }
    walk.restart(puzzle)?;
    while !walk.search.is_finished() {
        let Some(option) = walk.search.pruner.choose_unseen(&walk.search.links) else {
            // A cell that is no longer open may still hold an unseen digit.
            let masks = walk.search.pruner.model.candidates();
            let unseen = masks.iter().zip(&*seen).any(|(&mask, seen)| mask & !seen.0 != 0);
            if unseen && walk.advance(puzzle, meter)? {
                note(walk, seen, widen);
            }
            break;
        };
        meter.guess()?;
        walk.search.assume(option);
        let found = walk.advance(puzzle, meter)?;
        if found {
            note(walk, seen, widen);
        }
        walk.search.retract(!found);
    }
    Ok(())
}

fn note(walk: &mut Walk, seen: &mut [DigitSet], widen: fn(DigitSet) -> DigitSet) {
    let pruner = &mut walk.search.pruner;
    for (seen, &mask) in seen.iter_mut().zip(pruner.model.candidates()) {
        *seen = widen(*seen | DigitSet(mask));
    }
    pruner.steer_away_from(seen);
}
