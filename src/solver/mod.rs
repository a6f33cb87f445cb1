//! The questions that can be asked of a puzzle, all answered by one search.
//!
//! `pruner` turns a puzzle into a matrix and reasons about its sums, `walk` steps through the
//! solutions, and each other file builds one question on that.

mod allowance;
mod candidates;
mod conflict;
mod engine;
mod estimate;
mod plain_cause;
mod proof;
mod pruner;
mod solutions;
mod tally;
#[cfg(test)]
mod tests;
mod threads;
mod typo;
mod walk;

pub(crate) use allowance::Allowance;
pub use conflict::Conflict;
pub(crate) use engine::Engine;
pub use engine::Verdict;
pub use estimate::Estimate;
pub(crate) use plain_cause::{WrongTotal, plain_cause};
pub use solutions::Solutions;
pub(crate) use tally::Tally;
pub(crate) use typo::differ_in_a_figure;

use crate::limits::{Limits, Meter, Stats};
use crate::message::{Language, Translation};
use crate::{Error, Puzzle, Result};

/// Answers questions about puzzles. It keeps its working memory from one call to the next, but no
/// call affects the answer of a later one.
///
/// A call that reaches one of its [`Limits`] returns [`Error::Stopped`].
#[derive(Debug)]
pub struct Solver {
    limits: Limits,
    stats: Stats,
    engine: Engine,
    translation: Translation,
    pub(crate) has_partial_marks: bool,
}

impl Default for Solver {
    fn default() -> Self {
        let mut solver = Self::without_caveats();
        solver.give_caveats();
        solver
    }
}

/// A clone has the same settings and its own working memory.
impl Clone for Solver {
    fn clone(&self) -> Self {
        let engine = Engine { extras: self.engine.extras, ..Engine::default() };
        let (limits, translation) = (self.limits.clone(), self.translation.clone());
        Self { limits, stats: Stats::default(), engine, translation, ..*self }
    }
}

impl Solver {
    /// The most threads that one call may use.
    pub const MAX_THREADS: usize = 256;

    /// A solver with no limits, on one thread.
    pub fn new() -> Self {
        Self::default()
    }

    /// For puzzles that have no `meta`. A program that makes no other is much smaller.
    pub(crate) fn without_caveats() -> Self {
        let (limits, stats, engine, translation) = Default::default();
        Self { limits, stats, engine, translation, has_partial_marks: false }
    }

    pub(crate) fn give_caveats(&mut self) {
        self.engine.extras.caveat = Some(|puzzle| puzzle.caveat(Language::English));
    }

    pub(crate) fn caveat(&self, puzzle: &Puzzle) -> Option<String> {
        self.engine.caveat(puzzle)
    }

    pub(crate) fn no_solution(&self, puzzle: &Puzzle) -> String {
        self.engine.no_solution(puzzle)
    }

    /// The bounds on each call.
    pub fn limits_mut(&mut self) -> &mut Limits {
        &mut self.limits
    }

    /// Lets a long search or count use this many threads, the caller's included. Verdicts, counts
    /// and unique solutions stay the same; which of several solutions is found may not. Fewer
    /// threads are used if the process is short of them, or of memory.
    pub fn set_threads(&mut self, threads: usize) -> Result<()> {
        if !(1..=Self::MAX_THREADS).contains(&threads) {
            let most = Self::MAX_THREADS;
            return Err(Error::BadArgument(format!(
                "a call can use 1 to {most} threads, not {threads}"
            )));
        }
        self.engine.extras.threads = (threads > 1).then_some((threads, threads::finish));
        Ok(())
    }

    /// The language of hints, conflicts and repairs, or of what their
    /// [`translation`](Self::translation) lacks. Errors are always in English.
    pub fn language(&self) -> Language {
        self.translation.language()
    }

    /// Chooses the [`language`](Self::language), which is English at first.
    pub fn set_language(&mut self, language: Language) {
        self.set_translation(language);
    }

    /// The words of hints, conflicts and repairs: those of the language or translation last set.
    pub fn translation(&self) -> &Translation {
        &self.translation
    }

    /// Chooses the words of hints, conflicts and repairs, in the place of a language.
    pub fn set_translation(&mut self, translation: impl AsRef<Translation>) {
        self.translation = translation.as_ref().clone();
    }

    /// What the last call cost.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The first solution found, or [`Error::NoSolution`].
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Vec<u8>> {
        self.run(|engine, meter| engine.solve(puzzle, meter))
    }

    /// Solves the puzzle, and proves whether there is another solution.
    pub fn solve_unique(&mut self, puzzle: &Puzzle) -> Result<Verdict> {
        self.run(|engine, meter| engine.solve_unique(puzzle, meter))
    }

    /// The number of solutions, counting no further than `limit`.
    pub fn count_solutions(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64> {
        Ok(self.tally(puzzle, limit)?.count)
    }

    /// On one thread, refused memory is an error here and never an abort.
    pub(crate) fn tally(&mut self, puzzle: &Puzzle, limit: u64) -> Result<Tally> {
        self.run(|engine, meter| engine.tally(puzzle, limit, meter))
    }

    /// The cells whose `entries` are in no [violation](Puzzle::violations) and yet differ from
    /// the solution. The puzzle must have exactly one.
    pub fn wrong_entries(&mut self, puzzle: &Puzzle, entries: &[u8]) -> Result<Vec<usize>> {
        let violations = puzzle.violations(entries)?;
        let solution = self.run(|engine, meter| engine.only_solution(puzzle, meter))?;
        let breaks_rule = |cell| violations.iter().any(|violation| violation.cells.contains(&cell));
        let differs = |cell: usize| entries[cell] != 0 && entries[cell] != solution[cell];
        Ok((0..entries.len()).filter(|&cell| differs(cell) && !breaks_rule(cell)).collect())
    }

    /// Runs one public call under the limits.
    pub(crate) fn run<T>(
        &mut self,
        call: impl FnOnce(&mut Engine, &mut Meter) -> Result<T>,
    ) -> Result<T> {
        Meter::measure(&self.limits, &mut self.stats, |meter| call(&mut self.engine, meter))
    }
}
