//! What is left when no rung of the ladder has a step: a chain, a trial, or the solution itself.
//! Past the bound on work, only the last is used.

use super::implications::Rules;
use super::prelude::*;
use super::{chain, trial};
use crate::limits::Stop;
use crate::logic::board::Effect;
use crate::logic::reason::Deduction;
use crate::logic::technique::Technique;

pub fn effort_of_last_resort(technique: Technique) -> u32 {
    match technique {
        Technique::Chain => 160,
        Technique::Trial => 200,
        _ => 1000,
    }
}

pub fn chain_step(
    board: &Board,
    memo: &mut Memo,
    solution: &[u8],
) -> Result<Option<Deduction>, Stop> {
    let rules = Rules::new(board, memo);
    chain::find(board, memo, &rules, solution)
}

/// `None` only if the grid is full.
pub fn last_resort(
    board: &Board,
    memo: &mut Memo,
    solution: &[u8],
) -> Result<Option<Deduction>, Stop> {
    if !board.layout.work.allows_supposing() {
        return Ok(search(board, solution));
    }
    let rules = Rules::new(board, memo);
    let mut step = chain::find(board, memo, &rules, solution)?;
    if step.is_none() {
        step = trial_by(rules, board, memo, solution)?;
    }
    Ok(step.or_else(|| search(board, solution)))
}

pub fn trial_step(
    board: &Board,
    memo: &mut Memo,
    solution: &[u8],
) -> Result<Option<Deduction>, Stop> {
    trial_by(Rules::new(board, memo), board, memo, solution)
}

fn trial_by(
    mut rules: Rules,
    board: &Board,
    memo: &mut Memo,
    solution: &[u8],
) -> Result<Option<Deduction>, Stop> {
    if let Some(step) = trial::find(board, memo, &rules, solution)? {
        return Ok(Some(step));
    }
    rules.widen(board, memo);
    trial::find(board, memo, &rules, solution)
}

/// The true digit of a cell with the fewest candidates.
pub fn search(board: &Board, solution: &[u8]) -> Option<Deduction> {
    let rank = |&cell: &usize| (board.candidates(cell).len(), board.layout.salts[cell]);
    let (cell, digit) = board.open().iter().min_by_key(rank).map(|cell| (cell, solution[cell]))?;
    let (reason, effect) = (Reason::Search(cell, digit), Effect::placing(cell, digit));
    Some(Deduction { technique: Technique::Search, reason, effect })
}
