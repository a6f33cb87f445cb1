//! Work that several techniques share. Each part checks for itself whether it is out of date, so
//! one memo serves any board of its puzzle.

use super::borders::{Border, RegionSum};
use super::combinations::Combinations;
use super::state::Board;
use crate::limits::Meter;
use crate::puzzle::SignedSum;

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
    /// repeat a digit, or if it has no sum.
    pub fn combinations(&mut self, board: &Board, index: usize) -> Option<&Combinations> {
        let (open, sum) = board.remainder(index)?;
        let is_distinct = board.layout.cages[index].distinct || board.layout.peers.all_differ(open);
        if open.is_empty() || !is_distinct {
            return None;
        }
        Some(self.cages[index].update(board, open, sum))
    }

    /// Whether a cage has exactly one combination left.
    pub fn has_one_combination(&mut self, board: &Board, cage: usize) -> bool {
        self.combinations(board, cage).is_some_and(|all| all.list.len() == 1)
    }

    /// What [`combinations`](Self::combinations) last gave, for holding several at once.
    pub fn last_combinations(&self, index: usize) -> &Combinations {
        &self.cages[index]
    }

    /// Each different sum of innies or of outies that has at most `size` cells.
    pub fn sums(&mut self, board: &Board, size: usize) -> Vec<(SignedSum, RegionSum)> {
        let mut sums: Vec<(SignedSum, RegionSum)> = Vec::new();
        for region in 0..self.borders.len() {
            for region_sum in self.border(board, region).sums(|cells| cells <= size) {
                let sum = region_sum.equation(board);
                if sums.iter().all(|(other, _)| other.plus != sum.plus) {
                    sums.push((sum, region_sum));
                }
            }
        }
        sums
    }

    #[inline]
    pub fn border(&mut self, board: &Board, region: usize) -> Border {
        *self.borders[region].update(board, region)
    }
}
