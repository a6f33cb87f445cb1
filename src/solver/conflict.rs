//! Why a puzzle has no solution: a minimal set of its clues that cannot hold together.
//!
//! Clues are left out one at a time, for good if the rest still fail. To end with a small set,
//! that starts from the smallest part of the grid that fails on its own.

use super::plain_cause::wrong_total;
use super::{Engine, Solver};
use crate::limits::Meter;
use crate::message::{Argument, Key, Message, Voice};
use crate::puzzle::{CellSet, Clue};
use crate::{Error, Puzzle, Result};

/// The guesses spent on a set of clues while only a quick answer is of use.
const QUICK_GUESSES: u64 = 8;
/// How many failing parts of the grid compete to give the smallest set.
const PARTS_TRIED: usize = 4;

/// Cages and givens that cannot hold together.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The cages, by index.
    pub cages: Vec<usize>,
    /// The cells of the givens.
    pub givens: Vec<usize>,
    /// Whether the rest can hold without any one of them. It is false if a limit ended the work.
    pub minimal: bool,
    /// The same, in the solver's [language](Solver::set_language).
    pub message: String,
    /// The same, as data.
    pub causes: Vec<Message>,
}

impl Solver {
    /// Why the puzzle has no solution, or `None` if it has one.
    ///
    /// Once it is proven that there is none, reaching a limit gives the set so far, not marked
    /// [`minimal`](Conflict::minimal).
    pub fn conflict(&mut self, puzzle: &Puzzle) -> Result<Option<Conflict>> {
        let voice = Voice { puzzle, language: self.language() };
        self.run(|engine, meter| {
            if engine.tally(puzzle, 1, meter)?.count > 0 {
                return Ok(None);
            }
            let mut shrinker = Shrinker { puzzle, engine, meter, smallest: puzzle.clues() };
            let minimal = match shrinker.shrink() {
                Err(Error::Stopped(_)) => false,
                outcome => outcome.map(|()| true)?,
            };
            describe(voice, &shrinker.smallest, minimal).map(Some)
        })
    }
}

struct Shrinker<'a> {
    puzzle: &'a Puzzle,
    engine: &'a mut Engine,
    meter: &'a mut Meter,
    /// The smallest set known to fail.
    smallest: Vec<Clue>,
}

impl Shrinker<'_> {
    fn shrink(&mut self) -> Result<()> {
        let mut tried = 0;
        for clues in local_sets(self.puzzle, self.meter)? {
            if tried < PARTS_TRIED && self.fails(&clues, 0)? {
                self.thin_out(clues, 0)?;
                tried += 1;
            }
        }
        // Quick passes come first because they keep the proof easy; only the last is sure.
        for guesses in [0, QUICK_GUESSES, u64::MAX] {
            self.thin_out(self.smallest.clone(), guesses)?;
        }
        Ok(())
    }

    /// Leaves out each clue that the failure can be shown, within `guesses`, not to need.
    fn thin_out(&mut self, mut clues: Vec<Clue>, guesses: u64) -> Result<()> {
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            if !self.fails(&clues, guesses)? {
                clues.insert(index, clue);
            }
        }
        Ok(())
    }

    /// Whether `guesses` are enough to prove that the clues have no solution.
    fn fails(&mut self, clues: &[Clue], guesses: u64) -> Result<bool> {
        self.meter.check()?;
        let part = self.puzzle.with_only(clues)?;
        let tally = self.meter.within(guesses, |meter| self.engine.tally(&part, 1, meter))?;
        let fails = tally.is_some_and(|tally| tally.count == 0);
        if fails && clues.len() < self.smallest.len() {
            self.smallest = clues.to_vec();
        }
        Ok(fails)
    }
}

/// The clues that touch each house, and each run of up to half the houses of a kind, fewest first.
fn local_sets(puzzle: &Puzzle, meter: &Meter) -> Result<Vec<Vec<Clue>>> {
    let clues: Vec<_> = puzzle.clues().into_iter().map(|clue| (clue, clue.cells(puzzle))).collect();
    let mut sets: Vec<Vec<Clue>> = Vec::new();
    for kind in puzzle.house_sets().chunks(puzzle.side()) {
        for run in (1..=puzzle.side() / 2).flat_map(|length| kind.windows(length)) {
            meter.check()?;
            let region = run.iter().fold(CellSet::EMPTY, |region, &(_, cells)| region | cells);
            let touching = clues.iter().filter(|(_, cells)| cells.meets(region));
            sets.push(touching.map(|&(clue, _)| clue).collect());
        }
    }
    sets.sort_by_key(Vec::len);
    sets.dedup();
    Ok(sets)
}

fn describe(voice: Voice, clues: &[Clue], minimal: bool) -> Result<Conflict> {
    let (cages, givens) = Clue::by_kind(clues);
    let mut causes = vec![name_clues(voice.puzzle, &cages, &givens)];
    causes.extend(wrong_total(&voice.puzzle.with_only(clues)?));
    causes.extend((!minimal).then(|| Message::new(Key::NotMinimal, [])));
    Ok(Conflict { cages, givens, minimal, message: voice.clauses(&causes), causes })
}

fn name_clues(puzzle: &Puzzle, cages: &[usize], givens: &[usize]) -> Message {
    let digits = Argument::Placements(givens.iter().map(|&it| (it, puzzle.givens()[it])).collect());
    match (cages, givens) {
        ([], []) => Message::new(Key::ConflictOfHouses, []),
        (_, []) => Message::new(Key::ConflictOfCages, [Argument::Cages(cages.into())]),
        ([], _) => Message::new(Key::ConflictOfGivens, [digits]),
        _ => Message::new(Key::ConflictOfBoth, [digits, Argument::Cages(cages.into())]),
    }
}
