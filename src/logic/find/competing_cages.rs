//! Two cages in one house, or a cage and a cell, cannot take the same digit there.
//!
//! A combination is ruled out if it clashes with every choice of its rival. And digits that the
//! two use between them, whatever they choose, leave the rest of the house (a "killer pair").

use super::participants::{cages_in, compare_choices, tight_cells_in};
use super::prelude::*;
use crate::logic::board::MAX_WAYS;

pub fn find(board: &Board, memo: &mut Memo, house: usize, found: &mut Findings) {
    let mut all = cages_in(board, memo, house, found);
    all.retain(|cage| cage.count <= MAX_WAYS);
    let cages = all.len();
    all.extend(tight_cells_in(board, house));
    for (index, first) in all[..cages].iter().enumerate() {
        for second in all[index + 1..].iter().filter(|second| first.competes_with(second)) {
            compare_choices(board, memo, (house, DigitSet::EMPTY), [first, second], found);
        }
    }
}
