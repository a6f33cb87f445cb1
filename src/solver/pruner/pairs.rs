//! Tables over two cells: a digit stays if the other cell has a partner for it.
//!
//! A table has a digit in each vector lane, and there the mask of its partners. For two cells that
//! differ by 1, the second of which has the candidates `25`:
//!
//! ```text
//! digit       1   2   3   4   5   6
//! partners    2   13  24  35  46  57
//! among 25    2   -   2   5   -   5     so the first cell keeps 1, 3, 4 and 6
//! ```

use super::candidates::{Block, Candidates, LANES};
use crate::memory::Table;
use crate::puzzle::{CellSet, DigitSet, Pair, Peers, Puzzle};
use fearless_simd::prelude::*;
use std::collections::TryReserveError;

/// What one cell allows another.
#[derive(Debug, Clone)]
struct Arc {
    other: u8,
    /// For each digit of the other cell, its partners in this one.
    partners: Block,
}

#[derive(Debug, Clone, Default)]
pub struct Pairs {
    /// The cells that are in any.
    pub cells: CellSet,
    /// The arcs out of each cell. Several relations between two cells make one arc.
    arcs: Table<Table<Arc>>,
}

impl Pairs {
    pub fn load(&mut self, puzzle: &Puzzle, peers: &Peers) -> Result<(), TryReserveError> {
        let stale = std::mem::take(&mut self.cells);
        stale.iter().for_each(|cell| self.arcs[cell].clear());
        for pair in puzzle.primitives().pairs.iter().filter(|pair| !pair.is_implied) {
            self.arcs.pad(Puzzle::MAX_CELLS, Table::default())?;
            let [first, second] = pair.cells;
            let [forward, backward] = tables(pair, puzzle.side(), peers[first].contains(second));
            self.add(second, first, forward)?;
            self.add(first, second, backward)?;
        }
        Ok(())
    }

    fn add(&mut self, cell: usize, other: usize, partners: Block) -> Result<(), TryReserveError> {
        self.cells.insert(cell);
        let arcs = &mut self.arcs[cell];
        match arcs.iter_mut().find(|arc| usize::from(arc.other) == other) {
            Some(arc) => arc.partners.0.iter_mut().zip(partners.0).for_each(|(all, it)| *all &= it),
            None => arcs.try_push(Arc { other: other as u8, partners })?,
        }
        Ok(())
    }

    /// Follows the `changed` cells until the pairs have no more to say, or returns one that fails.
    #[inline(always)]
    pub fn filter<S: Simd>(
        &self,
        simd: S,
        changed: CellSet,
        candidates: &mut Candidates,
    ) -> Result<(), CellSet> {
        let mut due = changed & self.cells;
        while let Some(cell) = due.first() {
            due.remove(cell);
            for arc in self.arcs[cell].iter() {
                let other = usize::from(arc.other);
                let supported =
                    (arc.partners.load(simd) & candidates[cell]).simd_ne(0).to_bitmask();
                let kept = candidates[other] & supported as u16;
                if kept == 0 {
                    return Err(CellSet::from_iter([cell, other]));
                }
                if std::mem::replace(&mut candidates[other], kept) != kept {
                    due.insert(other);
                }
            }
        }
        Ok(())
    }
}

/// The partners of each digit of the first cell, and of each digit of the second.
fn tables(pair: &Pair, side: usize, must_differ: bool) -> [Block; 2] {
    let [mut forward, mut backward] = [Block::default(); 2];
    for first in DigitSet::all(side) {
        let mut seconds = pair.relation.seconds(first) & DigitSet::all(side);
        if must_differ {
            seconds.remove(first);
        }
        forward.0[usize::from(first - 1) % LANES] = seconds.0;
        for second in seconds {
            backward.0[usize::from(second - 1) % LANES] |= DigitSet::only(first).0;
        }
    }
    [forward, backward]
}
