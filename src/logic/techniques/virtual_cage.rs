//! Several innies, or several outies, have a known sum and so act as a cage.

use super::prelude::*;
use crate::logic::board::sole_cell;
use crate::logic::totals::Equation;

pub fn find<const SIZE: usize>(
    board: &Board,
    memo: &mut Memo,
    region: usize,
    found: &mut Findings,
) {
    for balance in memo.border(board, region).sums(|size| size == SIZE) {
        use_as_cage(board, memo, balance.equation(board), found, || balance.reason_for_sum(board));
    }
}

/// Draws what follows from a sum. `origin` gives a reason that ends by stating it.
pub fn use_as_cage(
    board: &Board,
    memo: &mut Memo,
    sum: Equation,
    found: &mut Findings,
    origin: impl Fn() -> Reason,
) {
    found.watched |= sum.plus;
    if let Some(cell) = sole_cell(sum.plus) {
        found.keep(board, cell, DigitSet::only(sum.total as u8));
        found.conclude(board, |_| origin().then(", so"));
    } else if board.layout.peers.all_differ(sum.plus) {
        let combinations = memo.spare.update(board, sum.plus, Some(sum.total));
        let reason = |rest| origin().then(&format!(". That sum {rest}"));
        combinations.conclude(board, |_| true, found, reason);
    } else {
        sum.for_each_share(board, |cell, digits| found.keep(board, cell, digits));
        found.conclude(board, |effect| origin().then(&format!(". {}", sum.explain(board, effect))));
    }
}
