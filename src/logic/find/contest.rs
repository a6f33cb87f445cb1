//! What the techniques for [sums that share a house](Share) have in common.

use super::prelude::*;
use super::virtual_cage::draw_from;
use crate::logic::board::{Balance, Equation};
use crate::logic::reason::{Party, Rival, Share, Truce};

/// A party, before anything is spent on its reason.
#[derive(Clone, Copy)]
pub enum Who<'a> {
    Cell(usize),
    Cage(usize),
    Virtual(&'a (Equation, Balance)),
}

#[derive(Clone, Copy)]
pub struct Entrant<'a> {
    pub who: Who<'a>,
    pub rival: Rival,
}

impl Entrant<'_> {
    pub fn of_cell(board: &Board, cell: usize) -> Option<Self> {
        Some(Self { who: Who::Cell(cell), rival: Rival::of_cell(board, cell)? })
    }

    pub fn is_cell(&self) -> bool {
        matches!(self.who, Who::Cell(_))
    }

    /// Whether the two are apart, and yet want some of the same digits.
    pub fn competes_with(&self, other: &Self) -> bool {
        !self.rival.cells.meets(other.rival.cells)
            && !(self.rival.wanted & other.rival.wanted).is_empty()
    }

    fn party(&self, board: &Board) -> Party {
        match self.who {
            Who::Cell(cell) => Party::Cell(cell),
            Who::Cage(cage) => Party::Sum(Sum::of_cage(board, cage)),
            Who::Virtual((_, balance)) => Party::Sum(Sum::of_region(board, balance)),
        }
    }
}

/// The cages that have two or more empty cells in a house.
pub fn cages_in<'a>(
    board: &Board,
    memo: &mut Memo,
    house: usize,
    found: &mut Findings,
) -> Vec<Entrant<'a>> {
    let open = board.layout.houses[house].cells & board.open();
    let cages = board
        .layout
        .tiles_meeting(open)
        .filter(|&(_, cells)| (cells & open).iter().nth(1).is_some());
    let entrant = |(cage, cells)| {
        found.watched |= cells;
        Some(Entrant {
            who: Who::Cage(cage),
            rival: Rival::of_sum(memo.combinations(board, cage)?, open)?,
        })
    };
    cages.filter_map(entrant).collect()
}

/// The cells of a house that have few enough candidates to be in anyone's way.
pub fn tight_cells_in<'a>(board: &Board, house: usize) -> impl Iterator<Item = Entrant<'a>> {
    const MAX_CANDIDATES: usize = 3;
    let cells = board.layout.houses[house].cells & board.open();
    let tight = cells.iter().filter(|&cell| board.candidates(cell).len() <= MAX_CANDIDATES);
    tight.filter_map(|cell| Entrant::of_cell(board, cell))
}

/// Reports all that follows for the entrants, and for the rest of the house.
pub fn settle<const COUNT: usize>(
    board: &Board,
    memo: &mut Memo,
    (house, confined): (usize, DigitSet),
    entrants: [&Entrant; COUNT],
    found: &mut Findings,
) {
    let truce = Truce::new(&entrants.map(|it| &it.rival), confined);
    let reason = |subject| {
        let parties = entrants.iter().map(|it| it.party(board)).collect();
        Reason::Share(Share { house, parties, confined, subject })
    };
    for (index, entrant) in
        entrants.iter().enumerate().filter(|(i, it)| !truce.keeps_all(*i, &it.rival))
    {
        let combinations = match entrant.who {
            Who::Cell(cell) => {
                truce.narrow_cell(index, board, cell, &mut found.draft);
                found.conclude_narrowing(board, || reason(Some((index, Aim::Inside))));
                continue;
            }
            Who::Cage(cage) => memo.last_combinations(cage),
            Who::Virtual((sum, _)) => memo.spare.update(board, sum.plus, sum.total),
        };
        draw_from(&truce.summary(index, combinations), board, found, |aim| {
            reason(Some((index, aim)))
        });
    }
    if COUNT > 1 && !truce.always.is_empty() {
        let open = board.layout.houses[house].cells & board.open();
        found.remove(
            board,
            entrants.iter().fold(open, |rest, it| rest - it.rival.cells),
            truce.always,
        );
        found.conclude(board, || reason(None));
    }
}
