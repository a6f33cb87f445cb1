//! Work that several techniques share. Each part checks for itself whether it is out of date, so
//! one memo serves any board of its puzzle.

use super::borders::{Border, RegionSum};
use super::bounds::Limit;
use super::combinations::Combinations;
use super::combined::{self, CombinedSum};
use super::state::Board;
use crate::limits::Meter;
use crate::puzzle::{CellSet, Comparison, SignedSum};
use std::rc::Rc;

/// A sum that is only a bound has its combinations listed if they are as few as this.
const MAX_WAYS_OF_A_BOUND: usize = 4;

pub struct Memo<'a> {
    pub meter: &'a Meter,
    cages: Vec<Combinations>,
    borders: Vec<Border>,
    /// Room for the combinations of a virtual cage.
    pub spare: Combinations,
    /// With the empty cells for which they were worked out.
    combined: (CellSet, Rc<[CombinedSum]>),
}

impl<'a> Memo<'a> {
    pub fn new(board: &Board, meter: &'a Meter) -> Self {
        Self {
            meter,
            cages: vec![Combinations::default(); board.layout.cages.len()],
            borders: vec![Border::default(); board.layout.regions.list.len()],
            spare: Combinations::default(),
            combined: Default::default(),
        }
    }

    /// The combinations for a cage's empty cells. `None` if it has none of those, if they may
    /// repeat a digit, or if it has no sum.
    ///
    /// Only tiles are compared with each other. The long list of any other cage is
    /// [abridged](Combinations::abridge), since hundreds of those would take over 16 MiB.
    pub fn combinations(&mut self, board: &Board, index: usize) -> Option<&Combinations> {
        let (open, sum) = board.remainder(index)?;
        let is_distinct = board.layout.cages[index].distinct || board.layout.peers.all_differ(open);
        if open.is_empty() || !is_distinct {
            return None;
        }
        let all = &mut self.cages[index];
        if all.update(board, open, sum).is_long() && !board.layout.tiles.contains(&index) {
            all.abridge();
        }
        Some(all)
    }

    /// The combinations of a plain sum of cells that all differ.
    pub fn ways(&mut self, board: &Board, sum: &SignedSum) -> Option<&Combinations> {
        if !sum.minus.is_empty() || !board.layout.peers.all_differ(sum.plus) {
            return None;
        }
        let totals = match sum.comparison {
            Comparison::Exactly => return Some(self.spare.update(board, sum.plus, sum.total)),
            Comparison::AtLeast => sum.total..=Limit::new(board, sum.plus, false).total,
            Comparison::AtMost => Limit::new(board, sum.plus, true).total..=sum.total,
        };
        let is_narrow = sum.len() > 1 && totals.end() - totals.start() < MAX_WAYS_OF_A_BOUND as i32;
        let all = is_narrow.then(|| self.spare.update_within(board, sum.plus, totals))?;
        (all.list.len() <= MAX_WAYS_OF_A_BOUND).then_some(all)
    }

    /// The short sums that the rules give together with others.
    pub fn combined_sums(&mut self, board: &Board) -> Rc<[CombinedSum]> {
        if self.combined.0 != board.open() && !board.layout.puzzle.primitives().sums.is_empty() {
            let regions =
                (0..self.borders.len()).map(|region| (region, self.border(board, region)));
            self.combined = (board.open(), combined::list(board, regions).into());
        }
        self.combined.1.clone()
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
