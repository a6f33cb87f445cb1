//! Estimates the number of solutions: counts them if that is cheap, and samples them otherwise.
//!
//! `descent` makes one unbiased guess at the number, and `average` turns many into an estimate
//! with an error.

mod average;
mod descent;

use super::tally::Tally;
use super::{Engine, Solver, threads};
use crate::limits::Meter;
use crate::{Error, Puzzle, Result};
use average::Average;
use descent::Descent;

/// Fewer solutions than this are counted at any cost, since samples would seldom meet one.
const ALWAYS_COUNTED: u64 = 1000;
/// The guesses per sample for a first count, which takes about half as long as sampling.
const FIRST_COUNT: u64 = 8;
/// The same for a second, made if the estimate is under half of its guesses. An estimate that is
/// far off is nearly always too low, so this catches those too.
const SECOND_COUNT: u64 = 32;

/// The most paths of one descent, which bounds its memory.
const WIDEST: u64 = 64;
/// The spread of fewer descents says too little about their error.
const FEWEST_DESCENTS: u64 = 16;
/// Descents that meet no solution are made up for, until there are this many times as many.
const MOST_DESCENTS_FACTOR: u64 = 4;

/// An estimate of the number of solutions.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The estimate. It is never below the number of solutions that were counted on the way.
    pub count: f64,
    /// Its standard error, widened to allow for skew and few samples. It is 0 if and only if the
    /// solutions were counted. It is infinite if no sample met one, in which case `count` is only
    /// a lower bound.
    pub standard_error: f64,
}

impl Solver {
    /// Estimates the number of solutions from about `samples` random paths through the search.
    /// `samples` is at least 2, and more paths are taken if they are too few to judge the error.
    /// The same seed gives the same estimate, and four times the samples about halve the error.
    ///
    /// The solutions are counted instead if there are fewer than 1,000, or if that costs little
    /// more than sampling.
    pub fn estimate_solutions(
        &mut self,
        puzzle: &Puzzle,
        samples: u64,
        seed: u64,
    ) -> Result<Estimate> {
        if samples < 2 {
            return Err(Error::BadArgument(format!(
                "an estimate needs at least 2 samples, not {samples}"
            )));
        }
        self.run(|engine, meter| engine.estimate(puzzle, samples, seed, meter))
    }
}

impl Estimate {
    fn counted(count: u64) -> Self {
        Self { count: count as f64, standard_error: 0.0 }
    }
}

enum Counted {
    All(u64),
    AtLeast(u64),
}

impl Engine {
    fn estimate(
        &mut self,
        puzzle: &Puzzle,
        samples: u64,
        seed: u64,
        meter: &mut Meter,
    ) -> Result<Estimate> {
        // A larger grid has a deeper tree, in which a narrow descent strays further.
        let samples = samples.max(FEWEST_DESCENTS * puzzle.side() as u64);
        let mut seen = match self.count_first(puzzle, samples.saturating_mul(FIRST_COUNT), meter)? {
            Counted::All(count) => return Ok(Estimate::counted(count)),
            Counted::AtLeast(seen) => seen,
        };
        let average = self.sample(puzzle, samples, seed, meter)?;
        let guesses = samples.saturating_mul(SECOND_COUNT);
        if average.count_and_error(seen as f64).0 < (guesses / 2) as f64 {
            match self.count_within(puzzle, guesses, meter)? {
                Counted::All(count) => return Ok(Estimate::counted(count)),
                Counted::AtLeast(count) => seen = seen.max(count),
            }
        }
        let (count, standard_error) = average.count_and_error(seen as f64);
        Ok(Estimate { count, standard_error })
    }

    /// Counts on one thread, since more would change how far the `guesses` go.
    fn count_within(
        &mut self,
        puzzle: &Puzzle,
        guesses: u64,
        meter: &mut Meter,
    ) -> Result<Counted> {
        let mut tally = Tally::up_to(u64::MAX);
        self.walk.start(puzzle, meter)?;
        Ok(match meter.within(guesses, |meter| self.walk.tally(puzzle, &mut tally, meter))? {
            Some(()) => Counted::All(tally.count),
            None => Counted::AtLeast(tally.count),
        })
    }

    /// Counts for so many `guesses`, and then on to [`ALWAYS_COUNTED`] with all the threads.
    fn count_first(&mut self, puzzle: &Puzzle, guesses: u64, meter: &mut Meter) -> Result<Counted> {
        let tally = match self.count_within(puzzle, guesses, meter)? {
            Counted::AtLeast(count) if count < ALWAYS_COUNTED => {
                Tally::counted(count, ALWAYS_COUNTED)
            }
            enough => return Ok(enough),
        };
        let threads = self.extras.threads.map_or(1, |(threads, _)| threads);
        let count = threads::finish(&mut self.walk, puzzle, tally, threads, meter)?.count;
        Ok(if count < ALWAYS_COUNTED { Counted::All(count) } else { Counted::AtLeast(count) })
    }

    /// Shares the samples among descents: wide ones are steadier, and many show the error better.
    fn sample(
        &mut self,
        puzzle: &Puzzle,
        samples: u64,
        seed: u64,
        meter: &mut Meter,
    ) -> Result<Average> {
        let width = samples.isqrt().min(samples / FEWEST_DESCENTS).min(WIDEST);
        let planned = samples.div_ceil(width);
        self.walk.start(puzzle, meter)?;
        // This derives the far sums, which show dead ends sooner.
        self.walk.restart(puzzle)?;
        let mut descent = Descent::new(&mut self.walk.search.pruner.model, puzzle, width, seed);
        let mut average = Average::default();
        for _ in 0..planned * MOST_DESCENTS_FACTOR {
            average.add(descent.run(meter)?);
            if average.successes() == planned {
                break;
            }
        }
        Ok(average)
    }
}
