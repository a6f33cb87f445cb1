//! The cells' digit masks, and vector operations on sixteen masks at a time.

use crate::puzzle::{CellSet, Puzzle};
use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16, u64x2};

pub const LANES: usize = 16;

/// The vectors that hold a grid up to 9x9, up to 12x12, and any other. The hot loops are compiled
/// for each.
pub const SMALL_GRID: usize = 6;
pub const MIDDLE_GRID: usize = 9;
pub const LARGE_GRID: usize = 16;

/// A digit mask per cell. Any `u8` is a valid index, so lookups need no bounds check.
pub type Candidates = [u16; Puzzle::MAX_CELLS];

/// Up to a house's worth of cells, stored in line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CellList {
    pub cells: [u8; Puzzle::MAX_SIDE],
    len: u8,
}

impl CellList {
    #[inline(always)]
    pub fn new(cells: impl IntoIterator<Item = usize>) -> Self {
        let (mut list, mut len) = ([0; Puzzle::MAX_SIDE], 0);
        for (slot, cell) in list.iter_mut().zip(cells) {
            *slot = cell as u8;
            len += 1;
        }
        Self { cells: list, len }
    }

    /// As `new`, for a constant.
    pub const fn of(set: CellSet) -> Self {
        let (mut cells, mut len, mut cell) = ([0; Puzzle::MAX_SIDE], 0, 0);
        while cell < Puzzle::MAX_CELLS {
            if set.contains(cell) {
                cells[len as usize] = cell as u8;
                len += 1;
            }
            cell += 1;
        }
        Self { cells, len }
    }
}

impl std::ops::Deref for CellList {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.cells[..usize::from(self.len).min(Puzzle::MAX_SIDE)]
    }
}

/// One mask per lane of a vector. It is aligned so that loading it never straddles cache lines.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(32))]
pub struct Block(pub [u16; LANES]);

impl Block {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u16x16<S> {
        u16x16::load_array_ref(simd, &self.0)
    }
}

/// Masks in line, aligned as a [`Block`] is.
#[derive(Debug, Clone)]
#[repr(align(32))]
pub struct Masks<const N: usize>(pub [u16; N]);

impl<const N: usize> Default for Masks<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

/// How the candidates differ from an earlier copy.
pub struct Changes {
    pub changed: CellSet,
    /// The changed cells that have one candidate or none.
    pub settled: CellSet,
}

/// Compares the first `V` vectors of `now` with `seen`, and brings `seen` up to date.
#[inline(always)]
pub fn catch_up<S: Simd, const V: usize>(
    simd: S,
    now: &Candidates,
    seen: &mut Candidates,
) -> Changes {
    let mut changes = Changes { changed: CellSet::EMPTY, settled: CellSet::EMPTY };
    let (now, seen) = (now.as_chunks::<LANES>().0, seen.as_chunks_mut::<LANES>().0);
    for index in 0..V {
        let masks = u16x16::load_array_ref(simd, &now[index]);
        let same = masks.simd_eq(u16x16::load_array_ref(simd, &seen[index]));
        let (word, shift) = (index / 4, index % 4 * LANES);
        changes.changed.0[word] |= (!same).to_bitmask() << shift;
        changes.settled.0[word] |= (at_most_one(masks) & !same).to_bitmask() << shift;
        masks.store_array(&mut seen[index]);
    }
    changes
}

/// The cells with more than one candidate, given their masks in whole vectors.
#[inline(always)]
pub fn open_cells<S: Simd>(simd: S, masks: &[u16]) -> CellSet {
    let mut open = CellSet::EMPTY;
    for (index, masks) in masks.as_chunks().0.iter().enumerate() {
        let several = !at_most_one(u16x16::load_array_ref(simd, masks));
        open.0[index / 4] |= several.to_bitmask() << (index % 4 * LANES);
    }
    open
}

/// Whether no cell has more than one candidate, on a grid of `V` vectors.
#[inline(always)]
pub fn is_full<S: Simd, const V: usize>(simd: S, candidates: &Candidates) -> bool {
    let mut further = u16x16::splat(simd, 0);
    for masks in &candidates.as_chunks().0[..V] {
        let masks = u16x16::load_array_ref(simd, masks);
        further |= masks & (masks - 1);
    }
    further.simd_eq(0).all_true()
}

/// The masks of sixteen cells.
#[inline(always)]
pub fn gather<S: Simd>(simd: S, candidates: &Candidates, cells: &[u8; LANES]) -> u16x16<S> {
    let mut masks = [0; LANES];
    for (mask, &cell) in masks.iter_mut().zip(cells) {
        *mask = candidates[usize::from(cell)];
    }
    u16x16::load_array(simd, masks)
}

/// The lanes with one bit set, or none.
#[inline(always)]
pub fn at_most_one<S: Simd>(masks: u16x16<S>) -> mask16x16<S> {
    (masks & (masks - 1)).simd_eq(0)
}

/// The lowest bit of each lane.
#[inline(always)]
pub fn lowest<S: Simd>(masks: u16x16<S>) -> u16x16<S> {
    masks & !(masks - 1)
}

/// The bits set in any lane.
#[inline(always)]
pub fn union_of_lanes<S: Simd>(masks: u16x16<S>) -> u16 {
    let (low, high) = masks.split();
    let [low, high] = (low | high).bitcast::<u64x2<S>>().to_array();
    let four = low | high;
    let two = four | four >> 32;
    (two | two >> 16) as u16
}

/// Each set bit, alone, from the lowest.
#[inline(always)]
pub fn each_bit(mut mask: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let bit = mask & mask.wrapping_neg();
        mask ^= bit;
        (bit != 0).then_some(bit)
    })
}
