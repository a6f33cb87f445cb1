//! The deductions of a hint or a walkthrough, each cut down to what is needed of it.

use super::{Walk, cheapest, detours};
use crate::limits::Stop;
use crate::logic::board::{Board, Effect, Memo, sole_digit};
use crate::logic::reason::{Deduction, prune};
use crate::puzzle::CellSet;

#[derive(Clone, Copy)]
pub enum Goal {
    AnyCell,
    Cell(usize),
    EveryCell,
}

pub fn plan(
    start: &Board,
    memo: &mut Memo,
    solution: &[u8],
    goal: Goal,
) -> Result<Vec<Deduction>, Stop> {
    let (cells, selected) = match goal {
        Goal::AnyCell => (CellSet::EMPTY, None),
        Goal::Cell(cell) => (CellSet::only(cell), Some(cell)),
        Goal::EveryCell => (start.open(), None),
    };
    let (mut board, mut hints) = (start.clone(), Vec::new());
    while hints.is_empty() || board.open().meets(cells) {
        let hint = match cheapest::explain(&board, memo, solution, selected)? {
            Some(found) => tighten(&board, memo, found)?,
            None => Walk::new(board.clone(), memo.meter).path_to(cells, solution)?,
        };
        hint.iter().for_each(|step| board.apply(&step.effect));
        hints.push(hint);
    }
    let steps = match goal {
        Goal::EveryCell => detours::skip(start, memo, hints)?,
        _ => hints.concat(),
    };
    prune(start, memo, steps, cells)
}

/// The search credits each elimination to one step. With all that each step gives, some of the
/// others may be spared.
fn tighten(board: &Board, memo: &mut Memo, steps: Vec<Deduction>) -> Result<Vec<Deduction>, Stop> {
    let Some((goal, _)) = steps.last().and_then(|last| last.effect.placement) else {
        return Ok(steps);
    };
    let mut best = replay(board, memo, goal, steps.iter()).unwrap_or(steps);
    for spare in (0..best.len() - 1).rev().take_while(|_| board.layout.work.allows_shortening()) {
        memo.meter.check()?;
        let others = best.iter().enumerate().filter(|&(index, _)| index != spare);
        best = replay(board, memo, goal, others.map(|(_, step)| step)).unwrap_or(best);
    }
    Ok(best)
}

/// Those of the steps that do something, with their whole effects, if they fill `goal`.
fn replay<'a>(
    board: &Board,
    memo: &mut Memo,
    goal: usize,
    steps: impl Iterator<Item = &'a Deduction>,
) -> Option<Vec<Deduction>> {
    let (mut board, mut useful) = (board.clone(), Vec::new());
    for step in steps {
        let mut effect = step.redrawn(&board, memo);
        if let Some(digit) = sole_digit(board.candidates(goal) - effect.removed_from(goal))
            && step.reason.narrows_cells()
            && effect.cells().contains(goal)
        {
            effect = Effect::placing(goal, digit);
        }
        if !effect.is_empty() {
            board.apply(&effect);
            useful.push(Deduction { effect, reason: step.reason.clone(), ..*step });
        }
        if !board.open().contains(goal) {
            return Some(useful);
        }
    }
    None
}
