//! A digit with one place in a house.
//!
//! If none of r1c2 to r1c9 can be 5, row 1 has only r1c1 left for it. So r1c1 is 5, whatever other
//! candidates it has.

use super::prelude::*;
use crate::logic::board::any_and_once;

pub fn find(board: &Board, _: &mut Memo, house: usize, found: &mut Findings) {
    let own = &board.layout.houses[house];
    let (_, once) = any_and_once(own.iter().map(|cell| board.candidates(cell)));
    for digit in once.iter() {
        (board.places(digit) & own.cells).iter().for_each(|cell| found.place(cell, digit));
        found.conclude(board, || Reason::Pattern(Pattern::Places { house, digit }));
    }
}
