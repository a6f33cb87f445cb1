//! A digit that a house can hold only within one cage is in that cage's set.

use super::cages::Cages;
use super::candidates::{Candidates, LANES, open_cells};
use super::geometry::Geometry;
use crate::puzzle::{CellSet, DigitSet};
use fearless_simd::prelude::*;
use std::ops::Range;

/// Where a cage and a house share two open cells or more.
#[derive(Debug, Clone)]
struct Part {
    cells: CellSet,
    /// The other cells of the house, over and over, so that every part has as many.
    others: [u8; LANES],
    blocks: Range<usize>,
}

#[derive(Debug, Clone, Default)]
pub struct Confined {
    parts: Vec<Part>,
    /// Scratch: the parts to look at, queued without a branch.
    queue: Vec<u16>,
}

impl Confined {
    #[inline(always)]
    pub fn load(&mut self, geometry: &Geometry, cages: &Cages, open: CellSet) {
        self.parts.clear();
        for cage in cages.list.iter().filter(|cage| !cage.blocks.is_empty()) {
            for house in &geometry.houses {
                let cells = house.cells & cage.unit.cells & open;
                if cells.len() >= 2 && !house.cells.is_subset(cage.unit.cells) {
                    let mut rest = (house.cells - cage.unit.cells).iter().cycle();
                    let others = std::array::from_fn(|_| rest.next().unwrap_or(0) as u8);
                    self.parts.push(Part { cells, others, blocks: cage.blocks.clone() });
                }
            }
        }
        self.queue.resize(self.parts.len(), 0);
    }

    /// Drops the sets that lack such a digit, and returns cells of the cages that lost some.
    #[inline(always)]
    pub fn filter<S: Simd, const V: usize>(
        &mut self,
        simd: S,
        side: usize,
        cages: &Cages,
        candidates: &Candidates,
        live: &mut [u16],
    ) -> CellSet {
        let open = open_cells(simd, &candidates[..V * LANES]);
        let (queue, mut queued) = (&mut self.queue[..], 0);
        for (index, part) in self.parts.iter().enumerate() {
            // If a cage's last set lacks the digit, so do its cells, and the house fails anyway.
            let sets = live[part.blocks.start];
            let has_choice = (sets & sets.wrapping_sub(1) != 0) | (part.blocks.len() > 1);
            queue[queued] = index as u16;
            queued += usize::from(has_choice & part.cells.meets_among(open, V * LANES));
        }
        let (no_digits, mut narrowed) = (!DigitSet::all(side).0, CellSet::EMPTY);
        for part in queue[..queued].iter().map(|&index| &self.parts[usize::from(index)]) {
            // A house of the largest side for `V`, less the two or more cells of the part.
            let others = part.others[..const { (V * LANES).isqrt() - 2 }].iter();
            let elsewhere =
                others.fold(no_digits, |all, &cell| all | candidates[usize::from(cell)]);
            for block in part.blocks.clone() {
                let lacking = (cages.blocks[block].load(simd) | elsewhere).simd_ne(!0).to_bitmask();
                if live[block] & lacking as u16 != 0 {
                    live[block] &= !lacking as u16;
                    narrowed |= part.cells;
                }
            }
        }
        narrowed
    }
}
