//! Which cells must differ.

use super::{CellSet, Primitives, Puzzle, USUAL_HOUSES};
use std::collections::TryReserveError;
use std::ops::Deref;

/// For each cell, the others that share a house or a cage without repeats with it, or that a rule
/// keeps from having its digit.
#[derive(Debug, Clone, Default)]
pub(crate) struct Peers(Vec<CellSet>);

/// For each cell, the cells of those of the usual houses that it is in.
static USUAL_PEERS: [CellSet; 81] = {
    let (mut peers, mut entry) = ([CellSet::EMPTY; 81], 0);
    while entry < 81 * 27 {
        let (cell, house) = (entry / 27, USUAL_HOUSES[entry % 27]);
        if house.contains(cell) {
            peers[cell].0[0] |= house.0[0];
            peers[cell].0[1] |= house.0[1];
        }
        entry += 1;
    }
    peers
};

impl Peers {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut peers = Self::default();
        peers.fill(puzzle);
        peers
    }

    /// As `new`, in the memory that it has, or in more if that is granted.
    #[inline(always)]
    pub fn load(&mut self, puzzle: &Puzzle) -> Result<(), TryReserveError> {
        self.0.clear();
        self.0.try_reserve(puzzle.cell_count())?;
        self.fill(puzzle);
        Ok(())
    }

    #[inline(always)]
    fn fill(&mut self, puzzle: &Puzzle) {
        let (peers, is_usual) = (&mut self.0, puzzle.has_usual_houses());
        peers.extend_from_slice(if is_usual { &USUAL_PEERS } else { &[] });
        peers.resize(puzzle.cell_count(), CellSet::EMPTY);
        let Primitives { moves, set_cages, .. } = puzzle.primitives();
        for moves in moves {
            peers.iter_mut().zip(&moves.reached).for_each(|(own, &more)| *own |= more);
        }
        let houses = puzzle.house_sets_from(if is_usual { USUAL_HOUSES.len() } else { 0 });
        for house in houses.map(|(_, cells)| cells).chain(set_cages.iter().map(|cage| cage.cells)) {
            house.iter().for_each(|cell| peers[cell] |= house);
        }
        for cage in puzzle.cages().iter().filter(|cage| !cage.allows_repeats()) {
            let cells = cage.cell_set();
            cage.cells().iter().for_each(|&cell| peers[cell] |= cells);
        }
        peers.iter_mut().enumerate().for_each(|(cell, seen)| seen.remove(cell));
    }

    /// Whether no two of the cells can hold the same digit.
    #[inline(always)]
    pub fn all_differ(&self, cells: CellSet) -> bool {
        // No cell is its own peer, so each is unseen once.
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for unseen in cells.iter().map(|cell| cells - self[cell]) {
            twice |= once & unseen;
            once |= unseen;
        }
        twice.is_empty()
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
