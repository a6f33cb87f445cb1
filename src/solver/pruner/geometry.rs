//! A puzzle's houses and peers, laid out for vectors.

use super::candidates::{Block, CellList, LANES, LARGE_GRID, MIDDLE_GRID, SMALL_GRID};
use super::vector_level::has_middle_grid;
use crate::puzzle::{CellSet, Peers, Puzzle};
use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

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

#[derive(Debug, Clone, Default)]
pub struct Geometry {
    pub side: usize,
    /// The vectors that hold one mask per cell.
    pub vectors: usize,
    /// Rows, then columns, boxes and the others.
    pub houses: Vec<Unit>,
    /// For each sixteen houses, their first cells, then their second cells, and so on.
    pub house_lanes: Vec<[u8; LANES]>,
    pub peers: Peers,
    /// The peers as `vectors` vectors per cell: all ones in the lanes of the cells it cannot see.
    unseen: Vec<Block>,
}

impl Geometry {
    #[inline(always)]
    pub fn load<S: Simd>(&mut self, simd: S, puzzle: &Puzzle) {
        self.side = puzzle.side();
        self.vectors = match puzzle.cell_count().div_ceil(LANES) {
            needed if needed <= SMALL_GRID => SMALL_GRID,
            needed if needed <= MIDDLE_GRID && has_middle_grid(simd) => MIDDLE_GRID,
            _ => LARGE_GRID,
        };
        self.houses.clear();
        self.houses.extend(puzzle.house_sets().into_iter().map(|(_, cells)| Unit::new(cells)));
        self.peers = Peers::new(puzzle, self.houses.iter().map(|house| house.cells));
        self.house_lanes.clear();
        self.house_lanes.resize(self.houses.len().div_ceil(LANES) * self.side, [0; LANES]);
        for (index, house) in self.houses.iter().enumerate() {
            let lanes = &mut self.house_lanes[index / LANES * self.side..];
            for (lanes, &cell) in lanes.iter_mut().zip(house.list.iter()) {
                lanes[index % LANES] = cell;
            }
        }
        match self.vectors {
            SMALL_GRID => self.spread_peers::<S, SMALL_GRID>(simd),
            MIDDLE_GRID if has_middle_grid(simd) => self.spread_peers::<S, MIDDLE_GRID>(simd),
            _ => self.spread_peers::<S, LARGE_GRID>(simd),
        }
    }

    #[inline(always)]
    fn spread_peers<S: Simd, const V: usize>(&mut self, simd: S) {
        self.unseen.clear();
        self.unseen.reserve(self.peers.len() * V);
        for peers in self.peers.iter() {
            let mut unseen = [Block::default(); V];
            for (index, lanes) in unseen.iter_mut().enumerate() {
                let seen = mask16x16::from_bitmask(simd, peers.0[index / 4] >> (index % 4 * LANES));
                seen.select(u16x16::splat(simd, 0), u16x16::splat(simd, !0))
                    .store_array(&mut lanes.0);
            }
            self.unseen.extend(unseen);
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
