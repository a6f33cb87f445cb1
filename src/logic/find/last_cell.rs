//! A cage with one empty cell: the sum gives its digit.
//!
//! A 10-cage covers r1c1 and r1c2, and r1c1 is 3.
//! So r1c2 is 10 - 3 = 7.

use super::prelude::*;
use crate::logic::board::sole_cell;

pub fn find(board: &Board, _: &mut Memo, cage: usize, found: &mut Findings) {
    if let Some(cell) = sole_cell(board.layout.cages[cage].cells & board.open())
        && let Some((_, rest)) = board.remainder(cage)
    {
        found.place(cell, rest as u8);
        found.conclude(board, || Reason::Sum(Sum::of_cage(board, cage), Inference::Inside));
    }
}
