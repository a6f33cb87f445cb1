//! A cage with one empty cell: the sum gives its digit.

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
