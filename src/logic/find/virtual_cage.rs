//! Several innies, or several outies, have a known sum and so act as a cage.
//!
//! A 20-cage covers r1c1 to r1c4, and a 21-cage r1c5 to r1c7. That leaves 45 - 41 = 4 for r1c8 and
//! r1c9, which must be 1+3.

use super::findings::Keep;
use super::prelude::*;
use crate::logic::board::Summary;

pub fn find<const N: usize>(board: &Board, memo: &mut Memo, region: usize, found: &mut Findings) {
    for region_sum in memo.border(board, region).sums(|size| size == N) {
        use_as_cage(board, memo, region_sum.equation(board), found, || {
            Sum::of_region(board, &region_sum)
        });
    }
}

/// Draws what follows from a sum: for its own cells if anything does, or else for those around.
pub fn use_as_cage(
    board: &Board,
    memo: &mut Memo,
    equation: SignedSum,
    found: &mut Findings,
    sum: impl Fn() -> Sum,
) {
    found.watched |= equation.cells();
    if let Some(ways) = memo.ways(board, &equation) {
        draw_from(&ways.summary(|_| true), board, found, |inference| Reason::Sum(sum(), inference));
    } else {
        equation.for_each_support(board, |cell, digits| found.narrow(board, cell, digits));
        found.conclude_narrowing(board, || Reason::Sum(sum(), Inference::Inside));
    }
}

/// The same for what some combinations have in common.
pub fn draw_from(
    summary: &Summary,
    board: &Board,
    found: &mut Findings,
    reason: impl Fn(Inference) -> Reason,
) {
    summary.narrow(board, &mut found.effect);
    if !found.conclude_narrowing(board, || reason(Inference::Inside)) || found.keep == Keep::All {
        summary.exclude_required(board, &mut found.effect);
        found.conclude(board, || reason(Inference::Outside));
    }
}
