//! A cell with one candidate.
//!
//! If r1c1 sees a 1, 2, 3, 5, 6, 7, 8 and 9 in its row, column, box and cage, its only candidate
//! is 4. So r1c1 is 4.

use super::prelude::*;
use crate::logic::board::sole_digit;

pub fn find(board: &Board, _: &mut Memo, cell: usize, found: &mut Findings) {
    if let Some(digit) = sole_digit(board.candidates(cell)) {
        found.place(cell, digit);
        found.conclude(board, || Reason::Pattern(Pattern::Cell(cell)));
    }
}
