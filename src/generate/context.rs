//! The random numbers, solver and work budget of one call to the generator.

use super::random::Random;
use crate::limits::Meter;
use crate::solver::Engine;
use crate::{Puzzle, Result, Solver, Verdict};

/// The work that one call may do, or one stage of it, in steps of the tiler.
const MAX_WORK: u64 = 8_000_000;
/// The work of a stage that has another to fall back on.
const BRIEF_WORK: u64 = MAX_WORK / 8;
const WORK_PER_GUESS: u64 = 20;
/// What grading costs for each cell and digit, without chains and trials and with them.
const WORK_PER_CANDIDATE: u64 = 2;
const WORK_PER_CANDIDATE_WITH_LAST_RESORTS: u64 = 8;

pub struct Context<'a> {
    pub rng: Random,
    pub engine: &'a mut Engine,
    pub meter: &'a mut Meter,
    /// The work done so far, not counting the meter's guesses.
    pub work: u64,
    /// All the work that was done before this stage.
    earlier_work: u64,
}

impl Context<'_> {
    /// Runs a call on one thread, since only then do the counts of guesses repeat.
    pub fn run<T>(
        solver: &mut Solver,
        rng: Random,
        job: impl FnOnce(&mut Context) -> Result<T>,
    ) -> Result<T> {
        solver.run(|engine, meter| {
            let threads = engine.extras.threads.take();
            let result = job(&mut Context { rng, engine, meter, work: 0, earlier_work: 0 });
            engine.extras.threads = threads;
            result
        })
    }

    /// Renews the budget of work, for another way to meet the same wish.
    pub fn begin_stage(&mut self) {
        self.earlier_work += self.work_done();
    }

    /// Whether a brief stage would be over.
    pub fn is_out_of_patience(&self) -> bool {
        self.work_done() >= BRIEF_WORK
    }

    /// Whether a job that may never succeed has work left. It is the same on every machine.
    pub fn has_work_left(&self) -> bool {
        self.work_done() < MAX_WORK
    }

    /// Whether most of the work is left, so that there is time to be choosy.
    pub fn has_most_work_left(&self) -> bool {
        self.work_done() < MAX_WORK / 3
    }

    /// The share of the work that is done, in hundredths.
    pub fn percent_done(&self) -> usize {
        (100 * self.work_done() / MAX_WORK) as usize
    }

    fn work_done(&self) -> u64 {
        self.work + self.meter.guesses() * WORK_PER_GUESS - self.earlier_work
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
