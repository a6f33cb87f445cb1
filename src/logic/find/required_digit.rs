//! A digit that a cage must hold leaves every cell that sees all its places in the cage.
//!
//! An 8-cage on r1c1, r1c2 and r1c3 is 1+2+5 or 1+3+4. Both have a 1, so no other cell of row 1 or
//! of box 1 can be 1.

use super::prelude::*;
use crate::logic::reason::Area;

/// The easiest case: only one combination is left, so all its digits are required.
pub fn find_one_combination(board: &Board, memo: &mut Memo, cage: usize, found: &mut Findings) {
    if board.layout.cages[cage].sum.is_none() {
        find_without_sum(board, cage, found);
    } else if memo.has_one_combination(board, cage) {
        find(board, memo, cage, found);
    }
}

pub fn find(board: &Board, memo: &mut Memo, cage: usize, found: &mut Findings) {
    if let Some(combinations) = memo.combinations(board, cage) {
        combinations.summary(|_| true).exclude_required(board, &mut found.effect);
        found.conclude(board, || Reason::Sum(Sum::of_cage(board, cage), Inference::Outside));
    }
}

/// A cage with no more candidates than empty cells needs them all.
fn find_without_sum(board: &Board, cage: usize, found: &mut Findings) {
    let cells = board.layout.cages[cage].cells & board.open();
    let digits = board.candidates_in(cells);
    if digits.len() == cells.len() && board.layout.peers.all_differ(cells) {
        let pattern = Pattern::NakedSubset { area: Area::Cage(cage), cells, digits };
        pattern.rule_out(board, &mut found.effect);
        found.conclude(board, || Reason::Pattern(pattern));
    }
}
