//! Two cages in one house, or a cage and a cell, cannot take the same digit there.
//!
//! A combination is ruled out if it clashes with every choice of its rival. And digits that the
//! two use between them, whatever they choose, leave the rest of the house (a "killer pair").

use super::contest::{cages_in, settle, tight_cells_in};
use super::prelude::*;
use crate::logic::board::MAX_WAYS;

pub fn find(board: &Board, memo: &mut Memo, house: usize, found: &mut Findings) {
    let mut entrants = cages_in(board, memo, house, found);
    entrants.retain(|cage| cage.rival.count <= MAX_WAYS);
    let cages = entrants.len();
    entrants.extend(tight_cells_in(board, house));
    for (index, first) in entrants[..cages].iter().enumerate() {
        for second in entrants[index + 1..].iter().filter(|second| first.competes_with(second)) {
            settle(board, memo, (house, DigitSet::EMPTY), [first, second], found);
        }
    }
}
