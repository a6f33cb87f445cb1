//! The reasons that need no arithmetic.

use crate::DigitSet;
use crate::logic::board::{Board, Effect, Layout, bits, sole_cell};
use crate::puzzle::CellSet;

/// Cells that all differ, by their index in the layout.
#[derive(Debug, Clone, Copy)]
pub enum Area {
    House(usize),
    Cage(usize),
}

/// A house is its index in the layout, and several are a bit each.
#[derive(Debug, Clone, Copy)]
pub enum Pattern {
    /// A cell has one of its candidates.
    Cell(usize),
    /// A digit is in one of its places in a house.
    Places { house: usize, digit: u8 },
    /// The cells have no candidates but as many digits.
    NakedSubset { area: Area, cells: CellSet, digits: DigitSet },
    /// The digits have no places in the house but as many cells.
    HiddenSubset { house: usize, cells: CellSet, digits: DigitSet },
    /// The digit's places in the `base` lines lie in as many `cover` lines.
    Fish { digit: u8, base: u64, cover: u64 },
    /// Either candidate of the first cell leaves `digit` to one of the other two.
    Wing { cells: [usize; 3], candidates: [DigitSet; 3], digit: u8 },
}

fn cells_of(layout: &Layout, houses: u64) -> CellSet {
    bits(houses).fold(CellSet::EMPTY, |all, house| all | layout.houses[house].cells)
}

impl Pattern {
    /// Cells, each with the digits whose absence there may matter.
    pub fn basis(&self, layout: &Layout) -> Vec<(CellSet, DigitSet)> {
        let all = layout.digits();
        match *self {
            Self::Cell(cell) => vec![(CellSet::only(cell), all)],
            Self::Places { house, digit } => {
                vec![(layout.houses[house].cells, DigitSet::only(digit))]
            }
            Self::NakedSubset { cells, .. } => vec![(cells, all)],
            Self::HiddenSubset { house, cells, digits } => {
                vec![(layout.houses[house].cells - cells, digits)]
            }
            Self::Fish { digit, base, cover } => {
                vec![(cells_of(layout, base) - cells_of(layout, cover), DigitSet::only(digit))]
            }
            Self::Wing { cells, candidates, .. } => cells
                .into_iter()
                .zip(candidates)
                .map(|(cell, own)| (CellSet::only(cell), all - own))
                .collect(),
        }
    }

    pub fn rule_out(&self, board: &Board, effect: &mut Effect) {
        let layout = board.layout;
        let holds = || {
            let is_absent =
                |(cells, digits)| (board.candidates_in(cells) & digits) == DigitSet::EMPTY;
            self.basis(layout).into_iter().all(is_absent)
        };
        match *self {
            Self::Places { house, digit } => lock(board, layout.houses[house].cells, digit, effect),
            Self::NakedSubset { area, cells, digits } if board.candidates_in(cells) == digits => {
                match area {
                    Area::House(house) => {
                        board.rule_out(layout.houses[house].cells - cells, digits, effect)
                    }
                    Area::Cage(_) => digits
                        .iter()
                        .for_each(|digit| remove_from_peers(board, cells, digit, effect)),
                }
            }
            Self::HiddenSubset { cells, digits, .. } if holds() => {
                board.rule_out(cells, layout.digits() - digits, effect);
            }
            Self::Fish { digit, base, cover } if holds() => {
                let losers = cells_of(layout, cover) - cells_of(layout, base);
                board.rule_out(losers, DigitSet::only(digit), effect);
            }
            Self::Wing { cells: [_, first, second], digit, .. } if holds() => {
                let losers = layout.peers[first] & layout.peers[second];
                board.rule_out(losers, DigitSet::only(digit), effect);
            }
            _ => {}
        }
    }

    /// Whether the cell has no candidate, or the digit no place.
    pub fn fails(&self, board: &Board) -> bool {
        match *self {
            Self::Cell(cell) => board.candidates(cell).is_empty(),
            Self::Places { house, digit } => {
                !board.places(digit).meets(board.layout.houses[house].cells)
            }
            _ => false,
        }
    }
}

/// What follows if `digit` is somewhere among the cells.
fn lock(board: &Board, cells: CellSet, digit: u8, effect: &mut Effect) {
    if let Some(cell) = sole_cell(cells & board.places(digit)) {
        effect.remove(cell, board.candidates(cell) - DigitSet::only(digit));
    }
    remove_from_peers(board, cells, digit, effect);
}

/// Takes `digit` from the cells that see all its places among `cells`.
fn remove_from_peers(board: &Board, cells: CellSet, digit: u8, effect: &mut Effect) {
    let places = cells & board.places(digit);
    if !places.is_empty() {
        board.rule_out_peers(places, digit, effect);
    }
}
