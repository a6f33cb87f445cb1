//! Cages in one house, taken together: two of which one is virtual or has many combinations, or
//! any three. A cell with few candidates may stand in for one.

use super::contest::{Entrant, Who, cages_in, settle, tight_cells_in};
use super::prelude::*;
use crate::logic::reason::Rival;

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
        let mut entrants = cages_in(board, memo, house, found);
        for entry @ (sum, _) in sums.iter().filter(|(sum, _)| (sum.plus & own.cells).len() > 1) {
            let rival = Rival::of_sum(memo.spare.update(board, sum.plus, sum.total), own.cells);
            entrants.extend(rival.map(|rival| Entrant { who: Who::Virtual(entry), rival }));
        }
        entrants.extend(tight_cells_in(board, house));
        combine(board, memo, house, &entrants, found);
    }
}

fn combine(
    board: &Board,
    memo: &mut Memo,
    house: usize,
    entrants: &[Entrant],
    found: &mut Findings,
) {
    let stake = (house, DigitSet::EMPTY);
    for (index, first) in entrants.iter().enumerate().filter(|(_, it)| !it.is_cell()) {
        let apart =
            entrants[index + 1..].iter().filter(|it| !it.rival.cells.meets(first.rival.cells));
        let apart: Vec<&Entrant> = apart.collect();
        for (index, &second) in apart.iter().enumerate() {
            if first.competes_with(second) {
                settle(board, memo, stake, [first, second], found);
            }
            for &third in
                apart[index + 1..].iter().filter(|it| !it.rival.cells.meets(second.rival.cells))
            {
                let pairs = [(first, second), (first, third), (second, third)];
                let is_linked =
                    pairs.iter().filter(|(one, other)| one.competes_with(other)).count() > 1;
                if is_linked
                    && first.rival.count + second.rival.count + third.rival.count <= MAX_IN_ALL
                {
                    settle(board, memo, stake, [first, second, third], found);
                }
            }
        }
    }
}
