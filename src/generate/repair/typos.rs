//! The clues that were probably mistyped.
//!
//! In a draft with no solution, each clue is tried at each of its other values, and each rule is left
//! out. If no other value helps, two numbers change places. Failing that, each pair is left blank, and
//! a solution says what they should be.

use super::amendment::Amendment;
use super::change::{Change, Fix, Number};
use super::edits::{self, Edit, Order, with_value};
use super::likelihood::{Correction, Ranker};
use super::trials::Trials;
use crate::puzzle::sum_range;
use crate::solver::WrongTotal;
use crate::{Puzzle, Result, Verdict};
use std::mem::discriminant;

/// The guesses for all trials.
const ALL_GUESSES: u64 = 34_000;

pub fn find(draft: &Puzzle, ranker: &Ranker, trials: &mut Trials) -> Result<Vec<Correction>> {
    trials.begin_stage(ALL_GUESSES);
    let stated = stated(draft)?.map_or(Ok(None), |fix| edits::decide(fix, ranker, trials))?;
    let singles = single_changes(draft, trials)?;
    let mut found = edits::try_all(&mut singles.into_iter(), Order::Any, ranker, trials)?;
    if let Some(stated) = stated {
        found.retain(|it| it.fix.changes != stated.fix.changes);
        found.push(stated);
        return Ok(found);
    }
    for further in [&mut swaps(draft) as &mut dyn Iterator<Item = Edit>, &mut blanks(draft)] {
        if found.iter().all(Correction::removes_a_rule) {
            found.extend(edits::try_all(further, Order::Any, ranker, trials)?);
        }
    }
    Ok(found)
}

/// The draft's own solution is the best evidence, unless it is plainly that of another puzzle.
pub fn stated(draft: &Puzzle) -> Result<Option<Fix>> {
    let Some(solution) = &draft.description().solution else { return Ok(None) };
    let clues = Number::all(draft);
    let blank = clues.iter().try_fold(draft.clone(), |it, &clue| with_value(&it, clue, None))?;
    if blank.is_solved_by(solution) != Ok(true) {
        return Ok(None);
    }
    let fix = Fix::toward(solution.clone(), draft);
    Ok((2 * fix.changes.len() <= clues.len() + 1).then_some(fix))
}

/// Each change to one rule that makes a grid a solution of the draft.
pub fn amended(draft: &Puzzle, grid: &[u8]) -> Vec<Fix> {
    let broken = draft.violations(grid).ok().and_then(|all| all.first()?.rule);
    let amendments = broken.into_iter().flat_map(|rule| Amendment::all(draft, rule));
    let fixes =
        amendments.map(|it| Fix { changes: vec![Change::Amend(it)], solution: grid.into() });
    fixes.filter(|fix| fix.apply(draft).and_then(|it| it.is_solved_by(grid)) == Ok(true)).collect()
}

/// Each change to one clue that might help. The rules are few, and go first, and then near numbers.
fn single_changes(draft: &Puzzle, trials: &mut Trials) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    for rule in 0..draft.rules().len() {
        let amendments = Amendment::all(draft, rule).into_iter().map(Change::Amend);
        let changes = amendments.chain([Change::Remove(rule)]);
        edits.extend(changes.map(|it| (0, Edit::Changes(vec![it]))));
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
fn swaps(draft: &Puzzle) -> impl Iterator<Item = Edit> {
    let can_swap = |(first, second): &(Number, Number)| {
        discriminant(first) == discriminant(second) && first.value(draft) != second.value(draft)
    };
    pairs(draft).filter(can_swap).map(|(first, second)| Edit::Swap(first, second))
}

fn blanks(draft: &Puzzle) -> impl Iterator<Item = Edit> {
    pairs(draft).map(|(first, second)| Edit::Blank(first, second))
}

fn pairs(draft: &Puzzle) -> impl Iterator<Item = (Number, Number)> {
    let clues = Number::all(draft);
    let places = (0..clues.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    places.map(move |(first, second)| (clues[first], clues[second]))
}
