//! Digits whose places in a house all lie in one cage must be in that cage's combination.
//!
//! A 10-cage covers r1c1 and r1c2, and no other cell of row 1 can be 1. The cage must hold the 1,
//! so it is 1+9.

use super::participants::{cages_in, compare_choices};
use super::prelude::*;

pub fn find(board: &Board, memo: &mut Memo, house: usize, found: &mut Findings) {
    let open = board.layout.houses[house].cells & board.open();
    for cage in cages_in(board, memo, house, found) {
        let cells = cage.cells;
        let confined = board.candidates_in(cells) - board.candidates_in(open - cells);
        if !confined.is_empty() {
            compare_choices(board, memo, (house, confined), [&cage], found);
        }
    }
}
