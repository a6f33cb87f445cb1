//! The clues that were probably mistyped in a draft with no solution.
//!
//! Each clue is tried at each of its other values. If none helps, each pair is left blank, and a
//! solution says what they should be.

use super::change::{Change, Fix};
use super::likelihood::{Correction, Ranker};
use crate::generate::context::Context;
use crate::generate::swaps::total;
use crate::puzzle::{Clue, sum_range};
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
        None if found.is_empty() => found = pairs(draft, ranker, ctx)?,
        None => {}
    }
    Ok(found)
}

/// The draft with a clue at another value, or blank.
fn with_value(draft: &Puzzle, clue: Clue, value: Option<u32>) -> Result<Puzzle> {
    let mut changed = draft.clone();
    match clue {
        Clue::Cage(index) => changed.set_sum(index, value)?,
        Clue::Given(cell) => changed.set_given(cell, value.unwrap_or(0) as u8)?,
        Clue::Rule(_) => unreachable!(),
    }
    Ok(changed)
}

fn numbered_clues(draft: &Puzzle) -> Vec<Clue> {
    draft.clues().into_iter().filter(|&clue| clue.value(draft).is_some()).collect()
}

/// Changes the clues that a grid disagrees with. The grid must keep the draft's other rules.
fn toward(
    draft: &Puzzle,
    ranker: &Ranker,
    solution: Vec<u8>,
    ctx: &mut Context,
) -> Result<Correction> {
    let is_wrong = |&clue: &Clue| clue.value(draft) != Some(total(clue.cells(draft), &solution));
    let changes = numbered_clues(draft).into_iter().filter(is_wrong).map(Change::State).collect();
    let fix = Fix { changes, solution };
    let verdict = ctx.engine.solve_unique(&fix.apply(draft)?, ctx.meter)?;
    ranker.correction(fix, matches!(verdict, Verdict::Unique(_)))
}

/// The draft's own solution is the best evidence, unless it is plainly that of another puzzle.
fn stated(draft: &Puzzle, ranker: &Ranker, ctx: &mut Context) -> Result<Option<Correction>> {
    let Some(solution) = &draft.description().solution else { return Ok(None) };
    let clues = numbered_clues(draft);
    let blank = clues.iter().try_fold(draft.clone(), |it, &clue| with_value(&it, clue, None))?;
    if blank.is_solved_by(solution) != Ok(true) {
        return Ok(None);
    }
    let correction = toward(draft, ranker, solution.clone(), ctx)?;
    Ok((2 * correction.fix.changes.len() <= clues.len() + 1).then_some(correction))
}

fn singles(draft: &Puzzle, ranker: &Ranker, ctx: &mut Context) -> Result<Vec<Correction>> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for clue in numbered_clues(draft) {
        let has_repeats = matches!(clue, Clue::Cage(at) if draft.cages()[at].allows_repeats());
        let values = sum_range(clue.cells(draft).len(), draft.side(), has_repeats);
        open.extend(values.filter(|&it| Some(it) != clue.value(draft)).map(|it| (clue, it)));
    }
    for guesses in ROUNDS {
        for (clue, value) in std::mem::take(&mut open) {
            ctx.meter.check()?;
            let changed = with_value(draft, clue, Some(value))?;
            if !ctx.has_work_left() || wrong_total(&changed).is_some() {
                continue;
            }
            ctx.charge_grading(draft);
            let (solution, is_unique) = match ctx.verdict(&changed, guesses)? {
                Some(Verdict::Unique(solution)) => (solution, true),
                Some(Verdict::Multiple(solution, _)) => (solution, false),
                Some(Verdict::None(_)) => continue,
                None => {
                    open.push((clue, value));
                    continue;
                }
            };
            let fix = Fix { changes: vec![Change::State(clue)], solution };
            found.push(ranker.correction(fix, is_unique)?);
        }
    }
    Ok(found)
}

fn pairs(draft: &Puzzle, ranker: &Ranker, ctx: &mut Context) -> Result<Vec<Correction>> {
    let (clues, mut found) = (numbered_clues(draft), Vec::new());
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
