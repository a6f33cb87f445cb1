//! The choice of cages whose sums may be added up, because no two share a cell.

use super::{CellSet, Puzzle};

/// A cage with a sum, chosen by [`Puzzle::for_each_tile`].
pub(crate) struct Tile {
    /// The cage, by index.
    pub cage: usize,
    pub sum: u32,
    /// Its cells, without the solved ones.
    pub cells: CellSet,
}

impl Puzzle {
    /// Lays cages within `region` and returns the cells left bare. Ordinary cages come first, then
    /// any overlapping ones that fit between them. `solved` cells count as no part of any cage.
    #[inline(always)]
    pub(crate) fn for_each_tile(
        &self,
        region: CellSet,
        solved: CellSet,
        mut laid: impl FnMut(Tile),
    ) -> CellSet {
        let mut bare = region - solved;
        for overlaps in [false, true] {
            for (index, cage) in self.cages().iter().enumerate() {
                let Some(sum) = cage.sum().filter(|_| cage.allows_overlaps() == overlaps) else {
                    continue;
                };
                let cells = cage.cell_set() - solved;
                if !cells.is_empty() && cells.is_subset(bare) {
                    bare -= cells;
                    laid(Tile { cage: index, sum, cells });
                }
            }
        }
        bare
    }
}
