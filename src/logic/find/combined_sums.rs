//! The sum of a clue, taken together with a cage, another clue or the rule of 45.
//!
//! Cages that total 32 cover r1c4 to r1c9, which leaves 13 for r1c1 to r1c3. A sign makes the cage
//! on r1c1 and r1c2 less than a 6-cage, so at most 5. Then r1c3 is at least 8.

use super::clue_sum::use_sum;
use super::prelude::*;
use crate::logic::board::{CombinedSum, Start};

/// For the sums whose [`intricacy`] is from `LEAST` to `MOST`.
pub fn find<const LEAST: usize, const MOST: usize>(
    board: &Board,
    memo: &mut Memo,
    _: usize,
    found: &mut Findings,
) {
    let all = memo.combined_sums(board);
    for combined in all.iter().filter(|it| (LEAST..=MOST).contains(&intricacy(board, it))) {
        if memo.meter.check().is_err() {
            return;
        }
        use_sum(board, memo, combined.sum, found, || Sum::of_combined(board, combined));
    }
}

/// One for each cell, two for each clue after the first, and one if it starts from several houses.
pub fn intricacy(board: &Board, combined: &CombinedSum) -> usize {
    let is_wide =
        matches!(combined.start, Start::Region(it) if it.region() >= board.layout.houses.len());
    combined.sum.len() + 2 * (combined.stages.len() - 1) + usize::from(is_wide)
}
