//! Solving and counting, for callers inside the crate that share one meter among many searches.

use super::plain_cause::plain_cause;
use super::proof::Proof;
use super::tally::Tally;
use super::threads;
use super::walk::Walk;
use crate::limits::Meter;
use crate::message::Voice;
use crate::{Error, Puzzle, Result};

/// A search this short ends before threads could help it. The tests of threads repeat this number.
const GUESSES_BEFORE_THREADS: u64 = 1000;

/// Whether a puzzle has no solution, one or several.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// There is none. The sentence gives the cause if that is plain.
    None(String),
    /// This is the only solution.
    Unique(Vec<u8>),
    /// These are two of the solutions.
    Multiple(Vec<u8>, Vec<u8>),
}

impl Verdict {
    /// The only solution, or else [`Error::NoSolution`] or [`Error::MultipleSolutions`].
    pub fn into_unique(self) -> Result<Vec<u8>> {
        match self {
            Self::None(cause) => Err(Error::NoSolution(cause)),
            Self::Unique(solution) => Ok(solution),
            Self::Multiple(..) => Err(Error::MultipleSolutions),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Engine {
    pub(super) walk: Walk,
    pub extras: Extras,
    pub(super) proof: Option<Box<Proof>>,
}

/// Large parts that most programs never use. Each is reached only through a pointer here, so the
/// linker leaves it out of a program that never sets the pointer.
#[derive(Debug, Default, Clone, Copy)]
pub(crate) struct Extras {
    /// How many threads share a search, if there are several, and what starts them.
    pub threads: Option<(usize, threads::Finish)>,
    /// Finding a puzzle's caveat takes a JSON parser.
    pub caveat: Option<fn(&Puzzle) -> Option<String>>,
}

impl Engine {
    /// The message for a puzzle that is known to have no solution.
    pub(super) fn no_solution(&self, puzzle: &Puzzle) -> String {
        let caveat = self.caveat(puzzle).map(|caveat| format!("; {caveat}"));
        plain_cause(Voice::english(puzzle)) + &caveat.unwrap_or_default()
    }

    pub(super) fn caveat(&self, puzzle: &Puzzle) -> Option<String> {
        self.extras.caveat?(puzzle)
    }

    pub fn solve(&mut self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Vec<u8>> {
        let solution = self.tally(puzzle, 1, meter)?.samples().next().map(<[u8]>::to_vec);
        solution.ok_or_else(|| Error::NoSolution(self.no_solution(puzzle)))
    }

    pub fn solve_unique(&mut self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Verdict> {
        let tally = self.tally(puzzle, 2, meter)?;
        let mut solutions = tally.samples().map(<[u8]>::to_vec);
        Ok(match (solutions.next(), solutions.next()) {
            (Some(first), Some(second)) => Verdict::Multiple(first, second),
            (Some(only), None) => Verdict::Unique(only),
            (None, _) => Verdict::None(self.no_solution(puzzle)),
        })
    }

    /// Lists up to `most` solutions in `found`. Two are sought at any cost, so a list of one proves it
    /// the only one. The others are those that come within `guesses` more.
    pub fn list_solutions(
        &mut self,
        puzzle: &Puzzle,
        most: usize,
        guesses: u64,
        found: &mut Vec<Vec<u8>>,
        meter: &mut Meter,
    ) -> Result<()> {
        self.walk.start(puzzle, meter)?;
        let mut gather = |count: usize, meter: &mut Meter| {
            while found.len() < count && self.walk.advance(puzzle, meter)? {
                found.push(self.walk.solution());
            }
            Ok(found.len())
        };
        if gather(2, meter)? == 2 {
            meter.within(guesses, |meter| gather(most, meter))?;
        }
        Ok(())
    }

    pub(super) fn tally(
        &mut self,
        puzzle: &Puzzle,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<Tally> {
        let mut tally = Tally::up_to(limit);
        self.walk.start(puzzle, meter)?;
        let mut alone = |meter: &mut Meter| self.walk.tally(puzzle, &mut tally, meter);
        let Some((threads, finish)) = self.extras.threads else {
            return alone(meter).map(|_| tally);
        };
        if meter.within(GUESSES_BEFORE_THREADS, alone)?.is_none() {
            return finish(&mut self.walk, puzzle, tally, threads, meter);
        }
        Ok(tally)
    }
}
