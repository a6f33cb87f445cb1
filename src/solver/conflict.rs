//! Why a puzzle has no solution: a minimal set of its clues that cannot hold together.
//!
//! Clues are left out one at a time, for good if the rest still fail. To end with a small set,
//! that starts from the smallest part of the grid that fails on its own.

use super::allowance::unless_stopped;
use super::plain_cause::WrongTotal;
use super::pruner::Reach;
use super::{Allowance, Engine, Solver, typo};
use crate::limits::Meter;
use crate::message::{Argument, Key, Message, Voice, caveat};
use crate::puzzle::{CellSet, Clue, Clues};
use crate::{Puzzle, Result};

/// The guesses for each clue in the first round: enough for the search to combine sums.
const FIRST_GUESSES: u64 = 400;
const GUESS_GROWTH: u64 = 4;
/// The guesses, times the cells of the grid, for shrinking the set. To prove that each clue is needed
/// means filling a sparse puzzle for each, which can take hours.
const WORK: u64 = 2_200_000;
/// The guesses for finding a typo.
const TYPO_GUESSES: u64 = 8000;
/// Pruning with the far sums takes about as long as this many guesses.
const PRUNING: u64 = 16;
/// After a wrong total, a longer list of cages than this would bury the cause.
const MOST_CAGES_NAMED: usize = 12;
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
    /// Once it is proven that there is none, the call does a fixed amount of work, or as much as a
    /// larger guess budget allows. If that or a limit ends it, the result is the set so far, not
    /// marked [`minimal`](Conflict::minimal).
    pub fn conflict(&mut self, puzzle: &Puzzle) -> Result<Option<Conflict>> {
        let translation = self.translation().clone();
        let guesses = self.limits.guesses.unwrap_or(0).max(WORK / puzzle.cell_count() as u64);
        self.run(|engine, meter| {
            if engine.tally(puzzle, 1, meter)?.count > 0 {
                return Ok(None);
            }
            let typo = match WrongTotal::of(puzzle) {
                Some(wrong) => {
                    let allowance = &mut Allowance::new(TYPO_GUESSES.max(guesses / 4));
                    typo::likeliest(puzzle, wrong, engine, allowance, meter)?
                }
                None => None,
            };
            let allowance = Allowance::new(guesses);
            let mut shrinker = Shrinker { puzzle, engine, allowance, smallest: puzzle.clues() };
            let minimal = unless_stopped(shrinker.shrink(meter))?;
            let voice = Voice::new(puzzle, &translation);
            Ok(Some(describe(voice, &shrinker.smallest, minimal, typo)))
        })
    }
}

struct Shrinker<'a> {
    puzzle: &'a Puzzle,
    engine: &'a mut Engine,
    allowance: Allowance,
    /// The smallest set known to fail.
    smallest: Vec<Clue>,
}

impl Shrinker<'_> {
    /// Pruning comes first, because it is quick and keeps the proof easy. Only searching is sure.
    /// Returns whether the set is minimal.
    fn shrink(&mut self, meter: &mut Meter) -> Result<bool> {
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
        if self.allowance.is_spent() {
            return Ok(false);
        }
        self.allowance.charge(PRUNING);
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
    fn thin_by_searching(&mut self, meter: &mut Meter) -> Result<bool> {
        let (mut doubtful, mut guesses) = (self.smallest.clone(), FIRST_GUESSES);
        while !doubtful.is_empty() {
            for clue in std::mem::take(&mut doubtful).into_iter().rev() {
                if self.allowance.is_spent() {
                    return Ok(false);
                }
                let rest = Clue::without(&self.smallest, clue);
                let part = self.puzzle.with_only(&rest);
                let count = |meter: &mut Meter| Ok(self.engine.tally(&part, 1, meter)?.count);
                match self.allowance.search(guesses, meter, count)? {
                    None => doubtful.push(clue),
                    Some(0) => self.smallest = rest,
                    Some(_) => {}
                }
            }
            guesses = guesses.saturating_mul(GUESS_GROWTH);
        }
        Ok(true)
    }
}

/// The clues that touch each house, and each run of up to half the houses of a kind, fewest first.
fn local_sets(puzzle: &Puzzle, meter: &Meter) -> Result<Vec<Vec<Clue>>> {
    let clues: Vec<_> = puzzle.clues().into_iter().map(|clue| (clue, clue.cells(puzzle))).collect();
    let mut sets: Vec<Vec<Clue>> = Vec::new();
    for kind in Vec::from_iter(puzzle.house_sets()).chunks(puzzle.side()) {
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

/// A wrong total and its likeliest typo come first, since they say where to look.
fn describe(voice: Voice, clues: &[Clue], minimal: bool, typo: Option<Message>) -> Conflict {
    let standing = clues.iter().copied().filter(|clue| clue.stands_among(clues, voice.puzzle));
    let all = Clues::of(&standing.collect::<Vec<_>>());
    let wrong = WrongTotal::of(&voice.puzzle.with_only(clues)).or(WrongTotal::of(voice.puzzle));
    let mut causes = Vec::from_iter(wrong.map(WrongTotal::message));
    causes.extend(typo);
    let has_only_cages = all.givens.is_empty() && all.rules.is_empty();
    causes.push(if wrong.is_some() && has_only_cages && all.cages.len() > MOST_CAGES_NAMED {
        Message::new(Key::ConflictOfManyCages, [Argument::Totals(vec![all.cages.len() as u32])])
    } else {
        name_clues(voice.puzzle, &all)
    });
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
