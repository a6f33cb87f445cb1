//! Which cells must differ.

use super::{CellSet, Primitives, Puzzle};
use std::ops::Deref;

/// For each cell, the others that share a house or a cage without repeats with it, or that a rule
/// keeps from having its digit.
#[derive(Debug, Clone, Default)]
pub(crate) struct Peers(Vec<CellSet>);

impl Peers {
    /// `houses` are the puzzle's own, which every caller has at hand already.
    #[inline(always)]
    pub fn new(puzzle: &Puzzle, houses: impl Iterator<Item = CellSet>) -> Self {
        let mut peers = vec![CellSet::EMPTY; puzzle.cell_count()];
        let Primitives { moves, set_cages, .. } = puzzle.primitives();
        for moves in moves {
            peers.iter_mut().zip(&moves.reached).for_each(|(own, &more)| *own |= more);
        }
        for house in houses.chain(set_cages.iter().map(|cage| cage.cells)) {
            house.iter().for_each(|cell| peers[cell] |= house);
        }
        for cage in puzzle.cages().iter().filter(|cage| !cage.allows_repeats()) {
            let cells = cage.cell_set();
            cage.cells().iter().for_each(|&cell| peers[cell] |= cells);
        }
        peers.iter_mut().enumerate().for_each(|(cell, seen)| seen.remove(cell));
        Self(peers)
    }

    /// Whether no two of the cells can hold the same digit.
    #[inline(always)]
    pub fn all_differ(&self, cells: CellSet) -> bool {
        let strangers = cells.iter().map(|cell| (cells - self[cell]).len()).sum::<usize>();
        // No cell is its own peer.
        strangers == cells.len()
    }

    /// The cells of `among` that see every one of `cells`.
    pub fn seeing_all(&self, cells: CellSet, among: CellSet) -> CellSet {
        cells.iter().fold(among, |seeing, cell| seeing & self[cell])
    }

    /// A large subset of `cells` that all differ, found greedily.
    #[inline(always)]
    pub fn clique(&self, mut cells: CellSet) -> CellSet {
        let mut clique = CellSet::EMPTY;
        while !cells.is_empty() {
            // The count is in the high bits, so one maximum carries the cell along.
            let mut best = 0;
            for cell in cells {
                best = best.max((cells & self[cell]).len() * Puzzle::MAX_CELLS + cell);
            }
            clique.insert(best % Puzzle::MAX_CELLS);
            cells &= self[best % Puzzle::MAX_CELLS];
        }
        clique
    }
}

impl Deref for Peers {
    type Target = [CellSet];

    #[inline(always)]
    fn deref(&self) -> &[CellSet] {
        &self.0
    }
}
