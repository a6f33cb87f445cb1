//! A digit must be in one of its places in a house, so it leaves any cell that sees them all.
//!
//! - Pointing: if the 5 of box 1 must be in row 1, then r1c4 to r1c9 cannot be 5.
//! - Claiming: if the 5 of row 1 must be in box 1, then r2c1 to r3c3 cannot be 5.
//! - Common peer: the 5 of row 1 is in r1c3 or r1c4. If r2c3 is in r1c4's cage, it cannot be 5.

use super::prelude::*;
use crate::House;

pub fn find_pointing(board: &Board, _: &mut Memo, house: usize, found: &mut Findings) {
    if matches!(board.layout.houses[house].name, House::Box(_)) {
        find_in_other_house(board, house, found);
    }
}

pub fn find_claiming(board: &Board, _: &mut Memo, house: usize, found: &mut Findings) {
    if !matches!(board.layout.houses[house].name, House::Box(_)) {
        find_in_other_house(board, house, found);
    }
}

fn find_in_other_house(board: &Board, house: usize, found: &mut Findings) {
    for (digit, places, losers) in locks(board, house) {
        for other in board.layout.houses.iter().filter(|other| places.is_subset(other.cells)) {
            found.remove(board, losers & other.cells, DigitSet::only(digit));
            found.conclude(board, || Reason::Pattern(Pattern::Places { house, digit }));
        }
    }
}

/// The cases in which the places are seen through several houses, or through a cage.
pub fn find_common_peer(board: &Board, _: &mut Memo, house: usize, found: &mut Findings) {
    for (digit, _, losers) in locks(board, house) {
        found.remove(board, losers, DigitSet::only(digit));
        found.conclude(board, || Reason::Pattern(Pattern::Places { house, digit }));
    }
}

/// Each digit that some cells lose, with its places in the house and those cells.
fn locks(board: &Board, house: usize) -> impl Iterator<Item = (u8, CellSet, CellSet)> {
    let house = &board.layout.houses[house];
    board.candidates_in(house.iter()).iter().filter_map(|digit| {
        let places = board.places(digit) & house.cells;
        let losers = board.common_peers(places, digit);
        (!losers.is_empty()).then_some((digit, places, losers))
    })
}
