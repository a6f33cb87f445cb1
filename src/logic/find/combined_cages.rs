//! Cages in one house, taken together: two of which one is virtual or has many combinations, or
//! any three. A cell with few candidates may stand in for one.
//!
//! A 5-cage on r1c1 and r1c2 is 1+4 or 2+3, a 7-cage on r1c4 and r1c5 is 1+6 or 2+5, and r1c7 is 3
//! or 5. Only (1+4, 2+5, 3) and (2+3, 1+6, 5) repeat no digit, so r1c9 cannot be 1, 2, 3 or 5.

use super::participants::{Choices, ParticipantId, cages_in, compare_choices, tight_cells_in};
use super::prelude::*;

/// The most cells in a virtual cage that takes part.
const MAX_VIRTUAL: usize = 4;
/// The most combinations that three cages may have between them.
const MAX_IN_ALL: usize = 14;

pub fn find(board: &Board, memo: &mut Memo, _: usize, found: &mut Findings) {
    let mut sums = memo.sums(board, MAX_VIRTUAL);
    sums.retain(|(sum, _)| board.layout.peers.all_differ(sum.plus));
    for (house, own) in board.layout.houses.iter().enumerate() {
        if memo.meter.check().is_err() {
            return;
        }
        let mut all = cages_in(board, memo, house, found);
        for entry @ (sum, _) in sums.iter().filter(|(sum, _)| (sum.plus & own.cells).len() > 1) {
            let combinations = memo.spare.update(board, sum.plus, sum.total);
            all.extend(Choices::of_sum(ParticipantId::Virtual(entry), combinations, own.cells));
        }
        all.extend(tight_cells_in(board, house));
        combine(board, memo, house, &all, found);
    }
}

fn combine(board: &Board, memo: &mut Memo, house: usize, all: &[Choices], found: &mut Findings) {
    let unconfined = (house, DigitSet::EMPTY);
    for (index, first) in all.iter().enumerate().filter(|(_, it)| !it.id.is_cell()) {
        let apart = all[index + 1..].iter().filter(|it| !it.cells.meets(first.cells));
        let apart: Vec<&Choices> = apart.collect();
        for (index, &second) in apart.iter().enumerate() {
            if first.competes_with(second) {
                compare_choices(board, memo, unconfined, [first, second], found);
            }
            for &third in apart[index + 1..].iter().filter(|it| !it.cells.meets(second.cells)) {
                let pairs = [(first, second), (first, third), (second, third)];
                let is_linked =
                    pairs.iter().filter(|(one, other)| one.competes_with(other)).count() > 1;
                if is_linked && first.count + second.count + third.count <= MAX_IN_ALL {
                    compare_choices(board, memo, unconfined, [first, second, third], found);
                }
            }
        }
    }
}
