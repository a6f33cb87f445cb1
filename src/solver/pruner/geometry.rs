//! A puzzle's houses and peers, laid out for vectors.

use super::candidates::{Block, CellList, LANES, LARGE_GRID, MIDDLE_GRID, SMALL_GRID};
use super::cell_sets::CellSets;
use super::vector_level::has_middle_grid;
use crate::memory::Table;
use crate::puzzle::{CellSet, Peers, Puzzle, USUAL_HOUSES};
use fearless_simd::prelude::*;
use fearless_simd::u16x16;
use std::collections::TryReserveError;

/// Cells that must all differ.
#[derive(Debug, Clone, Copy)]
pub struct Unit {
    pub cells: CellSet,
    pub list: CellList,
}

impl Unit {
    #[inline(always)]
    pub fn new(cells: CellSet) -> Self {
        Self { cells, list: CellList::new(cells) }
    }
}

/// The usual houses of a 9x9, and their lanes. An easy solve would notice laying them out.
static USUAL: ([Unit; 27], [[u8; LANES]; 18]) = {
    let none = Unit { cells: CellSet::EMPTY, list: CellList::of(CellSet::EMPTY) };
    let (mut houses, mut lanes, mut entry) = ([none; 27], [[0; LANES]; 18], 0);
    while entry < 27 * 9 {
        let (index, place) = (entry / 9, entry % 9);
        houses[index] =
            Unit { cells: USUAL_HOUSES[index], list: CellList::of(USUAL_HOUSES[index]) };
        lanes[index / LANES * 9 + place][index % LANES] = houses[index].list.cells[place];
        entry += 1;
    }
    (houses, lanes)
};

#[derive(Debug, Clone, Default)]
pub struct Geometry {
    pub side: usize,
    /// The vectors that hold one mask per cell.
    pub vectors: usize,
    /// Rows, then columns, boxes and the others.
    pub houses: Table<Unit>,
    /// Their cells, which are loaded only once houses lock digits.
    pub house_cells: CellSets,
    /// For each sixteen houses, their first cells, then their second cells, and so on.
    pub house_lanes: Table<[u8; LANES]>,
    pub peers: Peers,
    /// The peers as `vectors` vectors per cell: all ones in the lanes of the cells it cannot see.
    unseen: Table<Block>,
}

impl Geometry {
    #[inline(always)]
    pub fn load<S: Simd>(&mut self, simd: S, puzzle: &Puzzle) -> Result<(), TryReserveError> {
        self.side = puzzle.side();
        self.vectors = match puzzle.cell_count().div_ceil(LANES) {
            needed if needed <= SMALL_GRID => SMALL_GRID,
            needed if needed <= MIDDLE_GRID && has_middle_grid(simd) => MIDDLE_GRID,
            _ => LARGE_GRID,
        };
        self.load_houses(puzzle)?;
        self.peers.load(puzzle)?;
        self.unseen.reset(self.peers.len() * self.vectors)?;
        match self.vectors {
            SMALL_GRID => self.spread_peers::<S, SMALL_GRID>(simd),
            MIDDLE_GRID if has_middle_grid(simd) => self.spread_peers::<S, MIDDLE_GRID>(simd),
            _ => self.spread_peers::<S, LARGE_GRID>(simd),
        }
        Ok(())
    }

    #[inline(never)]
    fn load_houses(&mut self, puzzle: &Puzzle) -> Result<(), TryReserveError> {
        let count = puzzle.house_count();
        let lanes = count.div_ceil(LANES) * self.side;
        self.houses.reset(count)?;
        self.house_lanes.reset(lanes)?;
        if puzzle.has_usual_houses() {
            self.houses.extend(&USUAL.0);
            self.house_lanes.extend(&USUAL.1);
        }
        self.house_lanes.pad(lanes, [0; LANES])?;
        for (_, cells) in puzzle.house_sets_from(self.houses.len()) {
            let index = self.houses.len();
            self.houses.push(Unit::new(cells));
            let lanes = &mut self.house_lanes[index / LANES * self.side..];
            lanes.iter_mut().zip(cells).for_each(|(lanes, cell)| lanes[index % LANES] = cell as u8);
        }
        Ok(())
    }

    #[inline(always)]
    fn spread_peers<S: Simd, const V: usize>(&mut self, simd: S) {
        let bits = u16x16::load_array(simd, std::array::from_fn(|lane| 1 << lane));
        for peers in self.peers.iter() {
            let mut unseen = [Block::default(); V];
            for (index, lanes) in unseen.iter_mut().enumerate() {
                let seen = bits & (peers.0[index / 4] >> (index % 4 * LANES)) as u16;
                let (all, none) = (u16x16::splat(simd, !0), u16x16::splat(simd, 0));
                seen.simd_eq(0).select(all, none).store_array(&mut lanes.0);
            }
            self.unseen.extend(&unseen);
        }
    }

    #[inline(always)]
    pub fn cell_count(&self) -> usize {
        self.peers.len()
    }

    #[inline(always)]
    pub fn unseen<const V: usize>(&self) -> &[[Block; V]] {
        self.unseen.as_chunks().0
    }
}
