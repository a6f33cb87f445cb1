//! Two cages in one house, or a cage and a cell, cannot take the same digit there.
//!
//! A 5-cage on r1c1 and r1c2 is 1+4 or 2+3. A 7-cage on r1c4 and r1c5 cannot be 3+4, which clashes
//! with both. Or let r1c5 have the candidates `12`: it and the 5-cage then use up 1 and 2, which
//! leave the rest of row 1 (a "killer pair").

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
