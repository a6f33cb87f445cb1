//! Why a puzzle has no solution: a minimal set of its clues that cannot hold together.
//!
//! Clues are left out one at a time, for good if the rest still fail. To end with a small set,
//! that starts from the smallest part of the grid that fails on its own.

use super::plain_cause::wrong_total;
use super::pruner::Reach;
use super::{Engine, Solver};
use crate::limits::Meter;
use crate::message::{Argument, Key, Message, Voice, caveat};
use crate::puzzle::{CellSet, Clue, Clues};
use crate::{Error, Puzzle, Result};

/// The guesses for each clue in the first round: enough for the search to combine sums.
const FIRST_GUESSES: u64 = 400;
const GUESS_GROWTH: u64 = 4;
/// The guesses, times the cells of the grid, spent on shrinking what a wrong total explains. On a
/// large grid, to prove that each clue is needed means filling a sparse puzzle for each.
const WORK_ON_A_TOTAL: u64 = 2_200_000;
/// How many failing parts of the grid compete to give the smallest set.
const PARTS_TRIED: usize = 4;

/// Cages, givens and rules that cannot hold together.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The cages, by index.
    pub cages: Vec<usize>,
    /// The cells of the givens.
    pub givens: Vec<usize>,
    /// The [rules](Puzzle::rules), by index. A sign's two cages are among the cages.
    pub rules: Vec<usize>,
    /// Whether the rest can hold without any one of them. It is false if the work was cut short.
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
    /// [`minimal`](Conflict::minimal). So does a long search when a wrong total of the grid or of a
    /// house is already known to be the cause, unless a guess budget is set.
    pub fn conflict(&mut self, puzzle: &Puzzle) -> Result<Option<Conflict>> {
        let translation = self.translation().clone();
        let voice = Voice::new(puzzle, &translation);
        let guesses = match self.limits.guesses {
            None if wrong_total(puzzle).is_some() => WORK_ON_A_TOTAL / puzzle.cell_count() as u64,
            _ => u64::MAX,
        };
        self.run(|engine, meter| {
            if engine.tally(puzzle, 1, meter)?.count > 0 {
                return Ok(None);
            }
            let mut shrinker = Shrinker { puzzle, engine, smallest: puzzle.clues() };
            let minimal = match meter.within(guesses, |meter| shrinker.shrink(meter)) {
                Err(Error::Stopped(_)) => false,
                outcome => outcome?.is_some(),
            };
            Ok(Some(describe(voice, &shrinker.smallest, minimal)))
        })
    }
}

struct Shrinker<'a> {
    puzzle: &'a Puzzle,
    engine: &'a mut Engine,
    /// The smallest set known to fail.
    smallest: Vec<Clue>,
}

impl Shrinker<'_> {
    /// Pruning comes first, because it is quick and keeps the proof easy. Only searching is sure.
    fn shrink(&mut self, meter: &mut Meter) -> Result<()> {
        let mut tried = 0;
        for clues in local_sets(self.puzzle, meter)? {
            if tried < PARTS_TRIED && self.plainly_fails(&clues, meter)? {
                self.thin_by_pruning(clues, meter)?;
                tried += 1;
            }
        }
        if tried == 0 {
            // Large cages say least, and are slowest to search under, so they are left out first.
            self.smallest.sort_by_key(|clue| clue.cells(self.puzzle).len());
            self.thin_by_pruning(self.smallest.clone(), meter)?;
        }
        self.thin_by_searching(meter)
    }

    /// Leaves out each clue that pruning does not need, the last first.
    fn thin_by_pruning(&mut self, mut clues: Vec<Clue>, meter: &Meter) -> Result<()> {
        for clue in clues.clone().into_iter().rev() {
            let rest = Clue::without(&clues, clue);
            if self.plainly_fails(&rest, meter)? {
                clues = rest;
            }
        }
        Ok(())
    }

    fn plainly_fails(&mut self, clues: &[Clue], meter: &Meter) -> Result<bool> {
        meter.check()?;
        let (part, reaches) =
            (self.puzzle.with_only(clues), [Reach::Near, Reach::Middle, Reach::Far]);
        let fails = !self.engine.walk.prune_alone(&part, &reaches, meter)?;
        if fails && clues.len() < self.smallest.len() {
            self.smallest = clues.to_vec();
        }
        Ok(fails)
    }

    /// Settles each clue, in rounds of more and more guesses. A clue that is hard to settle often
    /// becomes easy once others have gone, and one that is needed stays so.
    fn thin_by_searching(&mut self, meter: &mut Meter) -> Result<()> {
        let (mut doubtful, mut guesses) = (self.smallest.clone(), FIRST_GUESSES);
        while !doubtful.is_empty() {
            for clue in std::mem::take(&mut doubtful).into_iter().rev() {
                meter.check()?;
                let rest = Clue::without(&self.smallest, clue);
                let part = self.puzzle.with_only(&rest);
                match meter.within(guesses, |meter| self.engine.tally(&part, 1, meter))? {
                    None => doubtful.push(clue),
                    Some(tally) if tally.count == 0 => self.smallest = rest,
                    Some(_) => {}
                }
            }
            guesses = guesses.saturating_mul(GUESS_GROWTH);
        }
        Ok(())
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

fn describe(voice: Voice, clues: &[Clue], minimal: bool) -> Conflict {
    let standing = clues.iter().copied().filter(|clue| clue.stands_among(clues, voice.puzzle));
    let all = Clues::of(&standing.collect::<Vec<_>>());
    let mut causes = vec![name_clues(voice.puzzle, &all)];
    let of_the_whole = || wrong_total(voice.puzzle).filter(|_| !minimal);
    causes.extend(wrong_total(&voice.puzzle.with_only(clues)).or_else(of_the_whole));
    causes.extend((!minimal).then(|| Message::new(Key::NotMinimal, [])));
    causes.extend(caveat(voice.puzzle));
    let Clues { cages, givens, rules } = all;
    Conflict { cages, givens, rules, minimal, message: voice.clauses(&causes), causes }
}

fn name_clues(puzzle: &Puzzle, clues: &Clues) -> Message {
    let digits = clues.givens.iter().map(|&cell| (cell, puzzle.givens()[cell]));
    let digits = Argument::Placements(digits.collect());
    let (cages, rules) =
        (Argument::Cages(clues.cages.clone()), Argument::Rules(clues.rules.clone()));
    match (&clues.rules[..], &clues.cages[..], &clues.givens[..]) {
        ([], [], []) => Message::new(Key::ConflictOfHouses, []),
        ([], _, []) => Message::new(Key::ConflictOfCages, [cages]),
        ([], [], _) => Message::new(Key::ConflictOfGivens, [digits]),
        ([], _, _) => Message::new(Key::ConflictOfBoth, [digits, cages]),
        (_, [], []) => Message::new(Key::ConflictOfRules, [rules]),
        (_, _, []) => Message::new(Key::ConflictOfRulesAndCages, [rules, cages]),
        (_, [], _) => Message::new(Key::ConflictOfRulesAndGivens, [digits, rules]),
        _ => Message::new(Key::ConflictOfAllKinds, [digits, rules, cages]),
    }
}
