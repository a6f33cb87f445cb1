//! Ways to make a sum that would leave a house no place for a digit, or a cell no candidate.

use super::sum::Sum;
use crate::logic::board::{Board, Combination, Effect, Memo};
use crate::puzzle::CellSet;

#[derive(Debug, Clone, Copy)]
pub enum Need {
    Place { house: usize, digit: u8 },
    Candidate { cell: usize },
}

impl Need {
    /// Whether it can still be met when `cells` are filled in this way.
    pub fn survives(self, board: &Board, cells: CellSet, way: &Combination) -> bool {
        let common_peers = |digit| match way.digits.contains(digit) {
            true => board.common_peers(way.holders(cells, digit), digit),
            false => CellSet::EMPTY,
        };
        match self {
            Self::Place { house, digit } => {
                let places = board.places(digit) & board.layout.houses[house].cells;
                way.holders(cells, digit).meets(places)
                    || !(places - cells).is_subset(common_peers(digit))
            }
            Self::Candidate { cell } => {
                board.candidates(cell).iter().any(|digit| !common_peers(digit).contains(cell))
            }
        }
    }
}

#[derive(Debug, Clone)]
pub struct Blocked {
    pub sum: Sum,
    pub need: Need,
}

impl Blocked {
    pub fn rule_out(&self, board: &Board, memo: &mut Memo, effect: &mut Effect) -> Option<()> {
        let all = self.sum.combinations(board, memo)?;
        let orders = all.in_every_order();
        let ways = orders.as_ref().unwrap_or(all);
        let survives = |way: &Combination| self.need.survives(board, ways.cells, way);
        // If no way is blocked, whatever the cells lose is not for this reason.
        (!ways.list.iter().all(survives)).then(|| ways.summary(survives).narrow(board, effect))
    }
}
