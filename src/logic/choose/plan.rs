//! The deductions of a hint or a walkthrough, each cut down to what is needed of it.

use super::{EasiestPath, cheapest, detours};
use crate::limits::Stop;
use crate::logic::board::{Board, Effect, Memo, sole_digit};
use crate::logic::reason::{Deduction, prune};
use crate::puzzle::CellSet;

#[derive(Clone, Copy)]
pub enum CellsToFill {
    AnyCell,
    Cell(usize),
    EveryCell,
}

pub fn plan(
    start: &Board,
    memo: &mut Memo,
    solution: &[u8],
    to_fill: CellsToFill,
) -> Result<Vec<Deduction>, Stop> {
    let (cells, selected) = match to_fill {
        CellsToFill::AnyCell => (CellSet::EMPTY, None),
        CellsToFill::Cell(cell) => (CellSet::only(cell), Some(cell)),
        CellsToFill::EveryCell => (start.open(), None),
    };
    let (mut board, mut hints) = (start.clone(), Vec::new());
    while hints.is_empty() || board.open().meets(cells) {
        let hint = match cheapest::explain(&board, memo, solution, selected)? {
            Some(found) => tighten(&board, memo, found)?,
            None => EasiestPath::new(board.clone(), memo.meter).path_to(cells, solution)?,
        };
        hint.iter().for_each(|step| board.apply(&step.effect));
        hints.push(hint);
    }
    let steps = match to_fill {
        CellsToFill::EveryCell => detours::skip(start, memo, hints)?,
        _ => hints.concat(),
    };
    prune(start, memo, steps, cells)
}

/// The plan for any cell, if it takes little work to find.
pub fn plan_at_once(start: &Board, memo: &mut Memo) -> Result<Option<Vec<Deduction>>, Stop> {
    let Some(found) = cheapest::explain_at_once(start, memo)? else { return Ok(None) };
    let steps = tighten(start, memo, found)?;
    prune(start, memo, steps, CellSet::EMPTY).map(Some)
}

/// The easiest steps to the cells, or to any one if there are none, without those not needed.
pub fn plan_easiest(
    start: &Board,
    memo: &mut Memo,
    solution: &[u8],
    cells: CellSet,
) -> Result<Vec<Deduction>, Stop> {
    let steps = EasiestPath::new(start.clone(), memo.meter).path_to(cells, solution)?;
    prune(start, memo, steps, cells)
}

/// The search credits each elimination to one step. With all that each step gives, some of the
/// others may be spared.
fn tighten(board: &Board, memo: &mut Memo, steps: Vec<Deduction>) -> Result<Vec<Deduction>, Stop> {
    let Some((target, _)) = steps.last().and_then(|last| last.effect.placement) else {
        return Ok(steps);
    };
    let mut best = replay(board, memo, target, steps.iter()).unwrap_or(steps);
    for spare in (0..best.len() - 1).rev().take_while(|_| board.layout.work.allows_shortening()) {
        memo.meter.check()?;
        let others = best.iter().enumerate().filter(|&(index, _)| index != spare);
        best = replay(board, memo, target, others.map(|(_, step)| step)).unwrap_or(best);
    }
    Ok(best)
}

/// Those of the steps that do something, with their whole effects, if they fill `target`.
fn replay<'a>(
    board: &Board,
    memo: &mut Memo,
    target: usize,
    steps: impl Iterator<Item = &'a Deduction>,
) -> Option<Vec<Deduction>> {
    let (mut board, mut useful) = (board.clone(), Vec::new());
    for step in steps {
        let mut effect = step.redrawn(&board, memo);
        if let Some(digit) = sole_digit(board.candidates(target) - effect.removed_from(target))
            && step.reason.narrows_cells()
            && effect.cells().contains(target)
        {
            effect = Effect::placing(target, digit);
        }
        if !effect.is_empty() {
            board.apply(&effect);
            useful.push(Deduction { effect, reason: step.reason.clone(), ..*step });
        }
        if !board.open().contains(target) {
            return Some(useful);
        }
    }
    None
}
