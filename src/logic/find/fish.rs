//! X-wing and swordfish: where a digit's places in `N` rows lie in `N` columns, it leaves the rest
//! of those columns; and the same with rows and columns exchanged.
//!
//! In rows 1 and 5, 5 fits only in columns 1 and 4. It is in r1c1 and r5c4, or in r1c4 and r5c1.
//! Either way, no other cell of those two columns can be 5.

use super::prelude::*;
use super::subsets::for_each_tight_group;
use crate::Puzzle;

pub fn find<const N: usize>(board: &Board, _: &mut Memo, _: usize, found: &mut Findings) {
    let side = board.layout.side;
    for digit in 1..=side as u8 {
        let (mut by_row, mut by_column) = ([0_u16; Puzzle::MAX_SIDE], [0_u16; Puzzle::MAX_SIDE]);
        for cell in board.places(digit) {
            by_row[cell / side] |= 1 << (cell % side);
            by_column[cell % side] |= 1 << (cell / side);
        }
        for_each_tight_group(by_row.into_iter(), N, |rows, columns| {
            conclude(board, digit, rows.into(), u64::from(columns) << side, found);
        });
        for_each_tight_group(by_column.into_iter(), N, |columns, rows| {
            conclude(board, digit, u64::from(columns) << side, rows.into(), found);
        });
    }
}

/// `base` and `cover` have a bit for each of their houses.
fn conclude(board: &Board, digit: u8, base: u64, cover: u64, found: &mut Findings) {
    let pattern = Pattern::Fish { digit, base, cover };
    pattern.rule_out(board, &mut found.effect);
    found.conclude(board, || Reason::Pattern(pattern));
}
