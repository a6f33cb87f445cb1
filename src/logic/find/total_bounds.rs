//! The rule of 45 where it leaves too many cells to match, as the whole grid does when its cages
//! leave gaps. The least and the greatest totals of the others still bound each cell.
//!
//! A 17-cage on r1c1 and r1c2 leaves 28 for the seven other cells of row 1. Any six of them total
//! at least 1+2+3+4+5+6 = 21, so none is above 7.

use super::prelude::*;
use crate::logic::board::RegionSum;

pub fn find(board: &Board, memo: &mut Memo, region: usize, found: &mut Findings) {
    let border = memo.border(board, region);
    let outies = border.sums(|_| true).filter(|region_sum| region_sum.counts_a_cage());
    for region_sum in [RegionSum::of_innies(region)].into_iter().chain(outies) {
        let equation = region_sum.equation(board);
        if !equation.is_short() {
            found.watched |= equation.cells();
            equation.for_each_range(board, |cell, digits| found.narrow(board, cell, digits));
            found.conclude_narrowing(board, || {
                Reason::Sum(Sum::of_region(board, &region_sum), Inference::Bounds)
            });
        }
    }
}
