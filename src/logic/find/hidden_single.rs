//! A digit with one place in a house.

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
