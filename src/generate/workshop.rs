//! What every job here works with, and the count of its work.

use super::dice::Dice;
use crate::limits::Meter;
use crate::solver::Engine;
use crate::{Puzzle, Result, Solver, Verdict};

/// The work that one call may do, in steps of the tiler.
const MAX_WORK: u64 = 8_000_000;
const WORK_PER_GUESS: u64 = 20;
/// What grading costs for each cell and digit, without chains and trials and with them.
const WORK_PER_CANDIDATE: u64 = 2;
const WORK_PER_CANDIDATE_WITH_LAST_RESORTS: u64 = 8;

pub struct Workshop<'a> {
    pub dice: Dice,
    pub engine: &'a mut Engine,
    pub meter: &'a mut Meter,
    /// Besides the meter's guesses.
    pub work: u64,
}

impl Workshop<'_> {
    /// Runs a call on one thread, since only then do the counts of guesses repeat.
    pub fn open<T>(
        solver: &mut Solver,
        dice: Dice,
        job: impl FnOnce(&mut Workshop) -> Result<T>,
    ) -> Result<T> {
        solver.run(|engine, meter| {
            let threads = std::mem::replace(&mut engine.threads, 1);
            let result = job(&mut Workshop { dice, engine, meter, work: 0 });
            engine.threads = threads;
            result
        })
    }

    /// Whether a job that may never succeed has work left. It is the same on every machine.
    pub fn may_go_on(&self) -> bool {
        self.spent() < MAX_WORK
    }

    /// Whether most of the work is left, so that there is time to be choosy.
    pub fn is_fresh(&self) -> bool {
        self.spent() < MAX_WORK / 3
    }

    fn spent(&self) -> u64 {
        self.work + self.meter.guesses() * WORK_PER_GUESS
    }

    pub fn charge_grading(&mut self, puzzle: &Puzzle) {
        self.work += WORK_PER_CANDIDATE * (puzzle.cell_count() * puzzle.side()) as u64;
    }

    pub fn charge_last_resorts(&mut self, puzzle: &Puzzle) {
        self.work +=
            WORK_PER_CANDIDATE_WITH_LAST_RESORTS * (puzzle.cell_count() * puzzle.side()) as u64;
    }

    /// The verdict, unless it takes more than so many guesses.
    pub fn verdict(&mut self, puzzle: &Puzzle, guesses: u64) -> Result<Option<Verdict>> {
        self.meter.within(guesses, |meter| self.engine.solve_unique(puzzle, meter))
    }
}
