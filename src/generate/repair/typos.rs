//! The clues that were probably mistyped in a draft with no solution.
//!
//! Each clue is tried at each of its other values. If none helps, each pair is left blank, and a
//! solution says what they should be.

use super::change::{Change, Fix};
use super::likelihood::{Correction, Judge};
use crate::generate::swaps::total;
use crate::generate::workshop::Workshop;
use crate::puzzle::{Clue, sum_range};
use crate::solver::wrong_total;
use crate::{Puzzle, Result, Verdict};

/// The guesses for each trial. Most are refuted at once, and the rest wait for the next round.
const ROUNDS: [u64; 3] = [100, 5000, 500_000];
const PAIR_GUESSES: u64 = 200;

pub fn find(draft: &Puzzle, judge: &Judge, shop: &mut Workshop) -> Result<Vec<Correction>> {
    let stated = stated(draft, judge, shop)?;
    let mut found = singles(draft, judge, shop)?;
    match stated {
        Some(stated) => {
            found.retain(|it| it.fix.changes != stated.fix.changes);
            found.push(stated);
        }
        None if found.is_empty() => found = pairs(draft, judge, shop)?,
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
    }
    Ok(changed)
}

fn numbered_clues(draft: &Puzzle) -> Vec<Clue> {
    draft.clues().into_iter().filter(|&clue| clue.value(draft).is_some()).collect()
}

/// Changes the clues that a grid disagrees with. The grid must keep the draft's other rules.
fn toward(
    draft: &Puzzle,
    judge: &Judge,
    solution: Vec<u8>,
    shop: &mut Workshop,
) -> Result<Correction> {
    let is_wrong = |&clue: &Clue| clue.value(draft) != Some(total(clue.cells(draft), &solution));
    let changes = numbered_clues(draft).into_iter().filter(is_wrong).map(Change::State).collect();
    let fix = Fix { changes, solution };
    let verdict = shop.engine.solve_unique(&fix.apply(draft)?, shop.meter)?;
    judge.correction(fix, matches!(verdict, Verdict::Unique(_)))
}

/// The draft's own solution is the best witness, unless it is plainly that of another puzzle.
fn stated(draft: &Puzzle, judge: &Judge, shop: &mut Workshop) -> Result<Option<Correction>> {
    let Some(solution) = &draft.description().solution else { return Ok(None) };
    let clues = numbered_clues(draft);
    let blank = clues.iter().try_fold(draft.clone(), |it, &clue| with_value(&it, clue, None))?;
    if blank.is_solved_by(solution) != Ok(true) {
        return Ok(None);
    }
    let correction = toward(draft, judge, solution.clone(), shop)?;
    Ok((2 * correction.fix.changes.len() <= clues.len() + 1).then_some(correction))
}

fn singles(draft: &Puzzle, judge: &Judge, shop: &mut Workshop) -> Result<Vec<Correction>> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for clue in numbered_clues(draft) {
        let has_repeats = matches!(clue, Clue::Cage(at) if draft.cages()[at].allows_repeats());
        let values = sum_range(clue.cells(draft).len(), draft.side(), has_repeats);
        open.extend(values.filter(|&it| Some(it) != clue.value(draft)).map(|it| (clue, it)));
    }
    for guesses in ROUNDS {
        for (clue, value) in std::mem::take(&mut open) {
            shop.meter.check()?;
            let changed = with_value(draft, clue, Some(value))?;
            if !shop.may_go_on() || wrong_total(&changed).is_some() {
                continue;
            }
            shop.charge_grading(draft);
            let (solution, is_unique) = match shop.verdict(&changed, guesses)? {
                Some(Verdict::Unique(solution)) => (solution, true),
                Some(Verdict::Multiple(solution, _)) => (solution, false),
                Some(Verdict::None(_)) => continue,
                None => {
                    open.push((clue, value));
                    continue;
                }
            };
            let fix = Fix { changes: vec![Change::State(clue)], solution };
            found.push(judge.correction(fix, is_unique)?);
        }
    }
    Ok(found)
}

fn pairs(draft: &Puzzle, judge: &Judge, shop: &mut Workshop) -> Result<Vec<Correction>> {
    let (clues, mut found) = (numbered_clues(draft), Vec::new());
    for (place, &first) in clues.iter().enumerate() {
        let without_first = with_value(draft, first, None)?;
        for &second in &clues[..place] {
            if !shop.may_go_on() {
                return Ok(found);
            }
            shop.work += draft.cell_count() as u64;
            let blank = with_value(&without_first, second, None)?;
            if let Some(Verdict::Unique(solution) | Verdict::Multiple(solution, _)) =
                shop.verdict(&blank, PAIR_GUESSES)?
            {
                found.push(toward(draft, judge, solution, shop)?);
            }
        }
    }
    Ok(found)
}
