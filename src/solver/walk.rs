//! Steps through a puzzle's solutions, and spends more on sums as the search proves longer.

use super::pruner::{Due, Reach, SumPruner};
use super::tally::Tally;
use crate::dlx::Search;
use crate::limits::Meter;
use crate::puzzle::SignedSum;
use crate::{Puzzle, Result};

/// The guesses without a solution before the first restart, and their growth after each.
const FIRST_INTERVAL: u64 = 8;
const INTERVAL_GROWTH: u64 = 3;
/// Such a puzzle has fewer cages, so the far sums that a restart brings are worth less.
const FIRST_INTERVAL_WITH_RULES: u64 = 72;
/// Combining sums costs about as much as this many guesses.
const INTERVAL_TO_COMBINE: u64 = 200;
/// A search that has got this far would lose more by restarting than better guesses could save.
const PROGRESS_WORTH_KEEPING: f32 = 0.4;

#[derive(Debug, Default)]
pub struct Walk {
    pub search: Search<SumPruner>,
    has_far_sums: bool,
    has_combined: bool,
    /// The guesses allowed between solutions before a restart, and how many of them are left.
    interval: u64,
    interval_left: u64,
}

impl Walk {
    /// Prunes as far as cheap sums go, and links what is left. Most published puzzles are solved
    /// by then, and their matrix is empty.
    pub fn start(&mut self, puzzle: &Puzzle, meter: &Meter) -> Result<()> {
        (self.has_far_sums, self.has_combined) = (false, false);
        let first =
            if puzzle.rules().is_empty() { FIRST_INTERVAL } else { FIRST_INTERVAL_WITH_RULES };
        (self.interval, self.interval_left) = (first, first);
        if !self.prune_alone(puzzle, &[Reach::Near, Reach::Middle], meter)? {
            self.search.give_up();
            return Ok(());
        }
        let model = &self.search.pruner.model;
        let open = model.open_cells();
        self.search.pruner.link(open, &mut self.search.links)?;
        Ok(self.search.begin()?)
    }

    /// Whether the puzzle survives pruning with the sums of each reach in turn. It links nothing.
    pub fn prune_alone(
        &mut self,
        puzzle: &Puzzle,
        reaches: &[Reach],
        meter: &Meter,
    ) -> Result<bool> {
        let model = &mut self.search.pruner.model;
        model.load(puzzle, meter)?;
        let mut outcome = model.prune(Due::default());
        for &reach in reaches {
            if outcome.is_ok() && !model.open_cells().is_empty() {
                meter.check()?;
                model.derive_sums(puzzle, reach, &[])?;
                outcome = model.prune_with_new_sums();
            }
        }
        Ok(outcome.is_ok())
    }

    /// Moves on to the next solution, if there is one. After a stop, calling again carries on.
    pub fn advance(&mut self, puzzle: &Puzzle, meter: &mut Meter) -> Result<bool> {
        loop {
            let before = meter.guesses();
            let found =
                meter.within(self.interval_left, |meter| Ok(self.search.next_cover(meter)?));
            self.interval_left -= meter.guesses() - before;
            match found? {
                Some(found) => {
                    self.interval_left = self.interval;
                    debug_assert!(
                        !found
                            || puzzle.rules().is_empty()
                            || puzzle.is_solved_by(&self.solution()) == Ok(true),
                        "a solution breaks the rules as they were stated"
                    );
                    return Ok(found);
                }
                None => self.end_interval(puzzle, meter)?,
            }
        }
    }

    /// The first guesses were made knowing nothing, and may have led to a branch with no solution.
    fn end_interval(&mut self, puzzle: &Puzzle, meter: &Meter) -> Result<()> {
        if self.interval >= INTERVAL_TO_COMBINE && !self.has_combined && self.search.is_whole() {
            self.combine(puzzle, meter)?;
        } else if !self.has_far_sums || self.search.progress() < PROGRESS_WORTH_KEEPING {
            self.restart(puzzle)?;
        }
        self.interval = self.interval.saturating_mul(INTERVAL_GROWTH);
        self.interval_left = self.interval;
        Ok(())
    }

    /// Restarts with the sums from any combination of cages and houses. A stop forgoes them, or a
    /// caller who allows less time than they take would never get past them.
    fn combine(&mut self, puzzle: &Puzzle, meter: &Meter) -> Result<()> {
        self.has_combined = true;
        self.restart(puzzle)?;
        if !self.search.is_exhausted() {
            let sums = self.search.pruner.combine(puzzle, meter)?;
            self.add_far_sums(puzzle, &sums)?;
        }
        Ok(())
    }

    /// Undoes the guesses. The first time, it also derives the far sums. Those leave out solved
    /// cells, so that must come before any assumption that will be retracted.
    pub fn restart(&mut self, puzzle: &Puzzle) -> Result<()> {
        self.search.restart()?;
        if !std::mem::replace(&mut self.has_far_sums, true) && !self.search.is_exhausted() {
            self.add_far_sums(puzzle, &[])?;
        }
        Ok(())
    }

    fn add_far_sums(&mut self, puzzle: &Puzzle, others: &[SignedSum]) -> Result<()> {
        self.search.pruner.model.derive_sums(puzzle, Reach::Far, others)?;
        self.search.prune(SumPruner::prune_with_new_sums);
        Ok(())
    }

    /// Gives away the largest branch still to come. A walk takes 4 KiB, so it is passed around in a
    /// box, or its copies would fill a small stack.
    pub fn split(&mut self) -> Option<Box<Self>> {
        // Finishing the first branch may rule out the others.
        if self.search.pruner.digits_are_alike {
            return None;
        }
        Some(Box::new(Self { search: self.search.split()?, ..*self }))
    }

    /// The solution that the walk has just reached.
    pub fn solution(&self) -> Vec<u8> {
        self.digits().collect()
    }

    fn digits(&self) -> impl Iterator<Item = u8> {
        self.search.pruner.model.candidates().iter().map(|mask| mask.trailing_zeros() as u8 + 1)
    }

    /// Adds solutions to `tally` until it is full or there are no more.
    pub fn tally(&mut self, puzzle: &Puzzle, tally: &mut Tally, meter: &mut Meter) -> Result<()> {
        while !tally.is_full() && self.advance(puzzle, meter)? {
            tally.count += 1;
            tally.add_sample(self.digits());
        }
        Ok(())
    }
}
