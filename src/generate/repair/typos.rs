//! The clues that were probably mistyped in a draft with no solution.
//!
//! Each clue is tried at each of its other values, and each rule is left out. If no other value
//! helps, two numbers change places. Failing that, each pair is left blank, and a solution says what
//! they should be.

use super::amendment::Amendment;
use super::change::{Change, Fix, Number};
use super::likelihood::{Correction, Ranker};
use super::trials::Trials;
use crate::generate::swaps::total;
use crate::puzzle::sum_range;
use crate::solver::WrongTotal;
use crate::{Puzzle, Result, Verdict};
use std::mem::discriminant;

/// The guesses for each trial. Most are refuted at once, and the rest wait for the next round.
const ROUNDS: [u64; 3] = [100, 2000, u64::MAX];
/// The guesses for a trial with blanks, and for all trials.
const BLANK_GUESSES: u64 = 200;
const ALL_GUESSES: u64 = 34_000;

pub fn find(draft: &Puzzle, ranker: &Ranker, trials: &mut Trials) -> Result<Vec<Correction>> {
    trials.begin_stage(ALL_GUESSES);
    let stated = stated(draft, ranker, trials)?;
    let singles = single_changes(draft, trials)?;
    let mut found = try_all(draft, singles, ranker, trials)?;
    match stated {
        Some(stated) => {
            found.retain(|it| it.fix.changes != stated.fix.changes);
            found.push(stated);
        }
        None if found.iter().all(Correction::removes_a_rule) => {
            found.extend(try_all(draft, swaps(draft), ranker, trials)?);
            if found.iter().all(Correction::removes_a_rule) {
                found.extend(pairs(draft, ranker, trials)?);
            }
        }
        None => {}
    }
    Ok(found)
}

/// The draft with a clue at another value, or blank.
fn with_value(draft: &Puzzle, clue: Number, value: Option<u32>) -> Result<Puzzle> {
    let mut changed = draft.clone();
    match clue {
        Number::Sum(index) => changed.set_sum(index, value)?,
        Number::Given(cell) => changed.set_given(cell, value.unwrap_or(0) as u8)?,
    }
    Ok(changed)
}

/// Changes the clues that a grid disagrees with. The grid must keep the draft's other rules.
fn toward(
    draft: &Puzzle,
    ranker: &Ranker,
    solution: Vec<u8>,
    trials: &mut Trials,
) -> Result<Option<Correction>> {
    let is_wrong = |&clue: &Number| clue.value(draft) != Some(total(clue.cells(draft), &solution));
    let changes = Number::all(draft).into_iter().filter(is_wrong).map(Change::State).collect();
    let fix = Fix { changes, solution };
    let verdict = trials.verdict(&fix.apply(draft)?, u64::MAX)?;
    trials.is_cut_short |= verdict.is_none();
    verdict.map(|it| ranker.correction(fix, matches!(it, Verdict::Unique(_)))).transpose()
}

/// The draft's own solution is the best evidence, unless it is plainly that of another puzzle.
fn stated(draft: &Puzzle, ranker: &Ranker, trials: &mut Trials) -> Result<Option<Correction>> {
    let Some(solution) = &draft.description().solution else { return Ok(None) };
    let clues = Number::all(draft);
    let blank = clues.iter().try_fold(draft.clone(), |it, &clue| with_value(&it, clue, None))?;
    if blank.is_solved_by(solution) != Ok(true) {
        return Ok(None);
    }
    let correction = toward(draft, ranker, solution.clone(), trials)?;
    Ok(correction.filter(|it| 2 * it.fix.changes.len() <= clues.len() + 1))
}

/// A change to try.
#[derive(Clone, Copy)]
enum Edit {
    Rule(Change),
    Value(Number, u32),
    Swap(Number, Number),
}

impl Edit {
    fn changes(self) -> Vec<Change> {
        match self {
            Self::Rule(change) => vec![change],
            Self::Value(clue, _) => vec![Change::State(clue)],
            Self::Swap(first, second) => vec![Change::State(first), Change::State(second)],
        }
    }

    fn apply(self, draft: &Puzzle) -> Result<Puzzle> {
        match self {
            Self::Rule(_) => Fix { changes: self.changes(), solution: Vec::new() }.apply(draft),
            Self::Value(clue, value) => with_value(draft, clue, Some(value)),
            Self::Swap(first, second) => {
                let halfway = with_value(draft, first, second.value(draft))?;
                with_value(&halfway, second, first.value(draft))
            }
        }
    }
}

/// Each change to one clue that might help. The rules are few, and go first, and then near numbers.
fn single_changes(draft: &Puzzle, trials: &mut Trials) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    for rule in 0..draft.rules().len() {
        let amendments = Amendment::all(draft, rule).into_iter().map(Change::Amend);
        edits.extend(amendments.chain([Change::Remove(rule)]).map(|it| (0, Edit::Rule(it))));
    }
    // With a wrong total, at most one other value of a sum needs a search.
    let has_wrong_total = WrongTotal::of(draft).is_some();
    for clue in Number::all(draft) {
        let blank = with_value(draft, clue, None)?;
        if !has_wrong_total && matches!(trials.verdict(&blank, 0)?, Some(Verdict::None(_))) {
            continue;
        }
        let has_repeats = matches!(clue, Number::Sum(at) if draft.cages()[at].allows_repeats());
        let values = sum_range(clue.cells(draft).len(), draft.side(), has_repeats);
        let distance = |value: u32| value.abs_diff(clue.value(draft).unwrap_or(0));
        let others = values.filter(|&value| distance(value) > 0);
        edits.extend(others.map(|it| (distance(it), Edit::Value(clue, it))));
    }
    edits.sort_by_key(|&(distance, _)| distance);
    Ok(edits.into_iter().map(|(_, edit)| edit).collect())
}

/// Two different sums, or two different givens, in each other's places.
fn swaps(draft: &Puzzle) -> Vec<Edit> {
    let (clues, mut edits) = (Number::all(draft), Vec::new());
    for (place, &second) in clues.iter().enumerate() {
        let can_swap = |first: &&Number| {
            discriminant(*first) == discriminant(&second)
                && first.value(draft) != second.value(draft)
        };
        edits.extend(clues[..place].iter().filter(can_swap).map(|&it| Edit::Swap(it, second)));
    }
    edits
}

fn try_all(
    draft: &Puzzle,
    mut open: Vec<Edit>,
    ranker: &Ranker,
    trials: &mut Trials,
) -> Result<Vec<Correction>> {
    let mut found = Vec::new();
    for guesses in ROUNDS {
        for edit in std::mem::take(&mut open) {
            trials.ctx.meter.check()?;
            // A cage may be unable to make the sum of another.
            let changed = edit.apply(draft).ok().filter(|it| WrongTotal::of(it).is_none());
            let Some(changed) = changed else { continue };
            if trials.allowance.is_spent() {
                trials.is_cut_short = true;
                return Ok(found);
            }
            let (solution, is_unique) = match trials.verdict(&changed, guesses)? {
                Some(Verdict::Unique(solution)) => (solution, true),
                Some(Verdict::Multiple(solution, _)) => (solution, false),
                Some(Verdict::None(_)) => continue,
                None => {
                    open.push(edit);
                    continue;
                }
            };
            let fix = Fix { changes: edit.changes(), solution };
            found.push(ranker.correction(fix, is_unique)?);
        }
    }
    trials.is_cut_short |= !open.is_empty();
    Ok(found)
}

fn pairs(draft: &Puzzle, ranker: &Ranker, trials: &mut Trials) -> Result<Vec<Correction>> {
    let (clues, mut found) = (Number::all(draft), Vec::new());
    let guesses = trials.scaled(BLANK_GUESSES);
    for (place, &first) in clues.iter().enumerate() {
        let without_first = with_value(draft, first, None)?;
        for &second in &clues[..place] {
            if trials.allowance.is_spent() {
                trials.is_cut_short = true;
                return Ok(found);
            }
            match trials.verdict(&with_value(&without_first, second, None)?, guesses)? {
                Some(Verdict::Unique(solution) | Verdict::Multiple(solution, _)) => {
                    found.extend(toward(draft, ranker, solution, trials)?);
                }
                Some(Verdict::None(_)) => {}
                None => trials.is_cut_short = true,
            }
        }
    }
    Ok(found)
}
