//! The clues that were probably mistyped in a draft with no solution.
//!
//! Each clue is tried at each of its other values, and each rule is left out. If no other value
//! helps, each pair of numbers is left blank, and a solution says what they should be.

use super::amendment::Amendment;
use super::change::{Change, Fix, Number};
use super::likelihood::{Correction, Ranker};
use crate::generate::context::Context;
use crate::generate::swaps::total;
use crate::puzzle::sum_range;
use crate::solver::wrong_total;
use crate::{Puzzle, Result, Verdict};

/// The guesses for each trial. Most are refuted at once, and the rest wait for the next round.
const ROUNDS: [u64; 3] = [100, 5000, 500_000];
const PAIR_GUESSES: u64 = 200;

pub fn find(draft: &Puzzle, ranker: &Ranker, ctx: &mut Context) -> Result<Vec<Correction>> {
    let stated = stated(draft, ranker, ctx)?;
    let mut found = singles(draft, ranker, ctx)?;
    match stated {
        Some(stated) => {
            found.retain(|it| it.fix.changes != stated.fix.changes);
            found.push(stated);
        }
        None if found.iter().all(Correction::removes_a_rule) => {
            found.extend(pairs(draft, ranker, ctx)?)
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
    ctx: &mut Context,
) -> Result<Correction> {
    let is_wrong = |&clue: &Number| clue.value(draft) != Some(total(clue.cells(draft), &solution));
    let changes = Number::all(draft).into_iter().filter(is_wrong).map(Change::State).collect();
    let fix = Fix { changes, solution };
    let verdict = ctx.engine.solve_unique(&fix.apply(draft)?, ctx.meter)?;
    ranker.correction(fix, matches!(verdict, Verdict::Unique(_)))
}

/// The draft's own solution is the best evidence, unless it is plainly that of another puzzle.
fn stated(draft: &Puzzle, ranker: &Ranker, ctx: &mut Context) -> Result<Option<Correction>> {
    let Some(solution) = &draft.description().solution else { return Ok(None) };
    let clues = Number::all(draft);
    let blank = clues.iter().try_fold(draft.clone(), |it, &clue| with_value(&it, clue, None))?;
    if blank.is_solved_by(solution) != Ok(true) {
        return Ok(None);
    }
    let correction = toward(draft, ranker, solution.clone(), ctx)?;
    Ok((2 * correction.fix.changes.len() <= clues.len() + 1).then_some(correction))
}

/// Each change to one clue, with the value to try if it is a number. The rules are few, and go first.
fn single_changes(draft: &Puzzle) -> Vec<(Change, Option<u32>)> {
    let mut changes = Vec::new();
    for rule in 0..draft.rules().len() {
        let amendments = Amendment::all(draft, rule).into_iter().map(Change::Amend);
        changes.extend(amendments.chain([Change::Remove(rule)]).map(|change| (change, None)));
    }
    for clue in Number::all(draft) {
        let has_repeats = matches!(clue, Number::Sum(at) if draft.cages()[at].allows_repeats());
        let values = sum_range(clue.cells(draft).len(), draft.side(), has_repeats).map(Some);
        let others = values.filter(|&value| value != clue.value(draft));
        changes.extend(others.map(|value| (Change::State(clue), value)));
    }
    changes
}

fn singles(draft: &Puzzle, ranker: &Ranker, ctx: &mut Context) -> Result<Vec<Correction>> {
    let (mut found, mut open) = (Vec::new(), single_changes(draft));
    for guesses in ROUNDS {
        for (change, value) in std::mem::take(&mut open) {
            ctx.meter.check()?;
            let changed = match change {
                Change::State(clue) => with_value(draft, clue, value)?,
                _ => Fix { changes: vec![change], solution: Vec::new() }.apply(draft)?,
            };
            if !ctx.has_work_left() || wrong_total(&changed).is_some() {
                continue;
            }
            ctx.charge_grading(draft);
            let (solution, is_unique) = match ctx.verdict(&changed, guesses)? {
                Some(Verdict::Unique(solution)) => (solution, true),
                Some(Verdict::Multiple(solution, _)) => (solution, false),
                Some(Verdict::None(_)) => continue,
                None => {
                    open.push((change, value));
                    continue;
                }
            };
            let fix = Fix { changes: vec![change], solution };
            found.push(ranker.correction(fix, is_unique)?);
        }
    }
    Ok(found)
}

fn pairs(draft: &Puzzle, ranker: &Ranker, ctx: &mut Context) -> Result<Vec<Correction>> {
    let (clues, mut found) = (Number::all(draft), Vec::new());
    for (place, &first) in clues.iter().enumerate() {
        let without_first = with_value(draft, first, None)?;
        for &second in &clues[..place] {
            if !ctx.has_work_left() {
                return Ok(found);
            }
            ctx.work += draft.cell_count() as u64;
            let blank = with_value(&without_first, second, None)?;
            if let Some(Verdict::Unique(solution) | Verdict::Multiple(solution, _)) =
                ctx.verdict(&blank, PAIR_GUESSES)?
            {
                found.push(toward(draft, ranker, solution, ctx)?);
            }
        }
    }
    Ok(found)
}
