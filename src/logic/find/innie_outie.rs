//! The rule of 45, where it leaves one cell.
//!
//! A 20-cage covers r1c1 to r1c4, and an 18-cage r1c5 to r1c8. Row 1 totals 45, so the innie r1c9
//! is 45 - 20 - 18 = 7.

use super::prelude::*;

pub fn find(board: &Board, memo: &mut Memo, region: usize, found: &mut Findings) {
    for region_sum in memo.border(board, region).sums(|size| size == 1) {
        let equation = region_sum.equation(board);
        equation.plus.iter().for_each(|cell| found.place(cell, equation.total as u8));
        found
            .conclude(board, || Reason::Sum(Sum::of_region(board, &region_sum), Inference::Inside));
    }
}
