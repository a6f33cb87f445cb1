//! A cell with one candidate.

use super::prelude::*;
use crate::logic::board::sole_digit;

pub fn find(board: &Board, _: &mut Memo, cell: usize, found: &mut Findings) {
    if let Some(digit) = sole_digit(board.candidates(cell)) {
        found.place(cell, digit);
        found.conclude(board, || Reason::Pattern(Pattern::Cell(cell)));
    }
}
