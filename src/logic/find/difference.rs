//! The rule of 45 with innies and outies at once: each side bounds the other.

use super::prelude::*;

pub fn find<const SIZE: usize>(
    board: &Board,
    memo: &mut Memo,
    region: usize,
    found: &mut Findings,
) {
    for region_sum in memo.border(board, region).differences(SIZE) {
        let equation = region_sum.equation(board);
        found.watched |= equation.cells();
        equation.for_each_support(board, |cell, digits| found.narrow(board, cell, digits));
        found.conclude_narrowing(board, || {
            Reason::Sum(Sum::of_region(board, &region_sum), Inference::Inside)
        });
    }
}
