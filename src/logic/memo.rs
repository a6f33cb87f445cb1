//! Work that several techniques share. Each part checks for itself whether it is out of date, so
//! one memo serves any board of its puzzle.

use super::board::Board;
use super::combinations::Combinations;
use super::regions::Border;
use crate::limits::Meter;

pub struct Memo<'a> {
    pub meter: &'a Meter,
    cages: Vec<Combinations>,
    borders: Vec<Border>,
    /// Room for the combinations of a virtual cage.
    pub spare: Combinations,
}

impl<'a> Memo<'a> {
    pub fn new(board: &Board, meter: &'a Meter) -> Self {
        Self {
            meter,
            cages: vec![Combinations::default(); board.layout.cages.len()],
            borders: vec![Border::default(); board.layout.regions.list.len()],
            spare: Combinations::default(),
        }
    }

    /// The combinations for a cage's empty cells. `None` if it has none of those, if they may
    /// repeat a digit, or if it has no sum and more candidates than cells.
    pub fn combinations(&mut self, board: &Board, index: usize) -> Option<&Combinations> {
        let cage = &board.layout.cages[index];
        let open = cage.cells & board.open();
        if open.is_empty() || !cage.distinct && !board.layout.peers.all_differ(open) {
            return None;
        }
        let sum = board.remainder(index).map(|(_, sum)| sum);
        if sum.is_none() && board.candidates_in(open).len() > open.len() {
            return None;
        }
        Some(self.cages[index].update(board, open, sum))
    }

    /// Whether a cage has exactly one combination left.
    pub fn is_settled(&mut self, board: &Board, cage: usize) -> bool {
        self.combinations(board, cage).is_some_and(|all| all.list.len() == 1)
    }

    /// What [`combinations`](Self::combinations) last gave, for holding several at once.
    pub fn last_combinations(&self, index: usize) -> &Combinations {
        &self.cages[index]
    }

    #[inline]
    pub fn border(&mut self, board: &Board, region: usize) -> Border {
        *self.borders[region].update(board, region)
    }
}
