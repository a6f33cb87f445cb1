//! The rule of 45 with innies and outies at once: each side bounds the other.
//!
//! Cages that total 39 cover r1c1 to r1c8 and the outie r2c1. Row 1 totals 45, so the innie r1c9 is
//! 6 more than r2c1. Then r1c9 is 7, 8 or 9, and r2c1 is 1, 2 or 3.

use super::prelude::*;

pub fn find<const N: usize>(board: &Board, memo: &mut Memo, region: usize, found: &mut Findings) {
    for region_sum in memo.border(board, region).differences(N) {
        let equation = region_sum.equation(board);
        found.watched |= equation.cells();
        equation.for_each_support(board, |cell, digits| found.narrow(board, cell, digits));
        found.conclude_narrowing(board, || {
            Reason::Sum(Sum::of_region(board, &region_sum), Inference::Inside)
        });
    }
}
