//! A digit that a house can hold only within one cage is in that cage's set.

use super::cages::Cages;
use super::candidates::{Candidates, LANES, SMALL_GRID};
use super::cell_sets::CellSets;
use super::geometry::Geometry;
use crate::memory::Table;
use crate::puzzle::{CellSet, DigitSet, Puzzle};
use fearless_simd::prelude::*;
use std::collections::TryReserveError;
use std::ops::Range;

/// Where a cage and a house share two open cells or more.
#[derive(Debug, Clone)]
struct Part {
    /// One of those cells.
    cell: u8,
    /// The other cells of the house, over and over, so that every part has as many.
    others: [u8; Puzzle::MAX_SIDE - 2],
    blocks: Range<u16>,
}

#[derive(Debug, Clone, Default)]
pub struct Confined {
    parts: Table<Part>,
    /// The other cells of each part's house.
    others: CellSets,
}

impl Confined {
    #[inline(always)]
    pub fn load(
        &mut self,
        geometry: &Geometry,
        cages: &Cages,
        open: CellSet,
    ) -> Result<(), TryReserveError> {
        self.parts.clear();
        self.others.reset(0)?;
        for cage in cages.list.iter().filter(|cage| !cage.blocks.is_empty()) {
            for house in geometry.houses.iter() {
                let (cells, rest) =
                    (house.cells & cage.unit.cells & open, house.cells - cage.unit.cells);
                if let Some(cell) = cells.first().filter(|_| cells.len() >= 2 && !rest.is_empty()) {
                    let mut cycle = rest.iter().cycle();
                    let others = std::array::from_fn(|_| cycle.next().unwrap_or(0) as u8);
                    let blocks = cage.blocks.start as u16..cage.blocks.end as u16;
                    self.parts.try_push(Part { cell: cell as u8, others, blocks })?;
                    self.others.push(rest)?;
                }
            }
        }
        Ok(())
    }

    /// Drops the sets that lack such a digit, and returns a cell of each cage that lost some.
    #[inline(always)]
    pub fn filter<S: Simd, const V: usize>(
        &self,
        simd: S,
        side: usize,
        changed: CellSet,
        cages: &Cages,
        candidates: &Candidates,
        live: &mut [u16],
    ) -> CellSet {
        let (no_digits, mut narrowed) = (!DigitSet::all(side).0, CellSet::EMPTY);
        for index in self.others.meeting::<S, V>(simd, changed) {
            let part = &self.parts[index];
            // A house of the largest side for `V`, less the two or more cells of the part.
            let others = part.others[..const { (V * LANES).isqrt() - 2 }].iter();
            let elsewhere =
                others.fold(no_digits, |all, &cell| all | candidates[usize::from(cell)]);
            // A small grid has one block to a cage.
            let end = if V == SMALL_GRID { part.blocks.start + 1 } else { part.blocks.end };
            for block in (part.blocks.start..end).map(usize::from) {
                let lacking = (cages.blocks[block].load(simd) | elsewhere).simd_ne(!0).to_bitmask();
                if live[block] & lacking as u16 != 0 {
                    live[block] &= !lacking as u16;
                    narrowed |= CellSet::only(part.cell.into());
                }
            }
        }
        narrowed
    }
}
