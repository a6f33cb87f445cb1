//! A digit must be in one of its places in a house, so it leaves any cell that sees them all.
//! Pointing and claiming are the cases in which one other house holds them all.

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
    let house = &board.layout.houses[house];
    for digit in board.candidates_in(house.iter()).iter() {
        let places = board.places(digit) & house.cells;
        let losers = board.layout.peers.seeing_all(places, board.places(digit));
        if losers.is_empty() {
            continue;
        }
        for other in board.layout.houses.iter().filter(|other| places.is_subset(other.cells)) {
            found.remove_from(board, losers & other.cells, DigitSet::only(digit));
            found.conclude(board, |_| {
                let (own, shared) = (house.name, other.name);
                let cells = phrases::cells(board, places, "or");
                let lead = format!("the {digit} of {own} must be in {cells}, in {shared}, so");
                Reason::new(lead, places).in_houses([own, shared])
            });
        }
    }
}

/// The cases in which the places are seen through several houses, or through a cage.
pub fn find_common_peer(board: &Board, _: &mut Memo, house: usize, found: &mut Findings) {
    let house = &board.layout.houses[house];
    for digit in board.candidates_in(house.iter()).iter() {
        let places = board.places(digit) & house.cells;
        let losers = board.layout.peers.seeing_all(places, board.places(digit));
        found.remove_from(board, losers, DigitSet::only(digit));
        found.conclude(board, |_| {
            let lead = format!(
                "the {digit} of {} must be in {}. Each of those shares a house or cage with {}, so",
                house.name,
                phrases::cells(board, places, "or"),
                phrases::cells(board, losers, "and"),
            );
            let cages = board.layout.cages.iter().enumerate();
            let links = cages.filter(|(_, cage)| {
                cage.distinct && cage.cells.meets(places) && cage.cells.meets(losers)
            });
            Reason::new(lead, places).in_houses([house.name]).in_cages(links.map(|(i, _)| i))
        });
    }
}
