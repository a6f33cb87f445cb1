//! Finds which of many sets of cells have a changed cell, eight sets at a time, one per vector lane.

use super::candidates::LANES;
use crate::memory::Table;
use crate::puzzle::CellSet;
use fearless_simd::prelude::*;
use fearless_simd::u32x8;
use std::collections::TryReserveError;

const SETS: usize = 8;
const WORDS: usize = 8;

/// The first 32 cells of each of eight sets, then the next 32, and so on.
#[derive(Debug, Clone, Default)]
#[repr(align(32))]
struct Batch([[u32; SETS]; WORDS]);

#[derive(Debug, Clone, Default)]
pub struct CellSets {
    batches: Table<Batch>,
    len: usize,
}

impl CellSets {
    /// Forgets the sets, and makes room for `expected` new ones.
    pub fn reset(&mut self, expected: usize) -> Result<(), TryReserveError> {
        self.len = 0;
        self.batches.reset(expected.div_ceil(SETS))
    }

    pub fn refill(
        &mut self,
        mut sets: impl ExactSizeIterator<Item = CellSet>,
    ) -> Result<(), TryReserveError> {
        self.reset(sets.len())?;
        sets.try_for_each(|cells| self.push(cells))
    }

    #[inline(always)]
    pub fn push(&mut self, cells: CellSet) -> Result<(), TryReserveError> {
        self.batches.pad(self.len / SETS + 1, Batch::default())?;
        for (lanes, word) in self.batches[self.len / SETS].0.iter_mut().zip(words(cells)) {
            lanes[self.len % SETS] = word;
        }
        self.len += 1;
        Ok(())
    }

    /// The places of those that meet `cells`, on a grid of `V` vectors.
    #[inline(always)]
    pub fn meeting<S: Simd, const V: usize>(&self, simd: S, cells: CellSet) -> Meeting<'_, S, V> {
        Meeting { simd, words: words(cells), rest: &self.batches, found: 0, end: 0 }
    }
}

#[inline(always)]
fn words(cells: CellSet) -> [u32; WORDS] {
    std::array::from_fn(|word| (cells.0[word / 2] >> (word % 2 * 32)) as u32)
}

pub struct Meeting<'a, S, const V: usize> {
    simd: S,
    words: [u32; WORDS],
    rest: &'a [Batch],
    /// A bit for each of the 64 places before `end` that is still to be given.
    found: u64,
    end: usize,
}

impl<S: Simd, const V: usize> Iterator for Meeting<'_, S, V> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.found == 0 {
            if self.rest.is_empty() {
                return None;
            }
            let (batches, rest) = self.rest.split_at(self.rest.len().min(64 / SETS));
            for batch in batches.iter().rev() {
                let mut shared = u32x8::splat(self.simd, 0);
                for (lanes, &word) in batch.0.iter().zip(&self.words[..(V * LANES).div_ceil(32)]) {
                    shared |= u32x8::load_array_ref(self.simd, lanes) & word;
                }
                self.found = self.found << SETS | shared.simd_ne(0).to_bitmask();
            }
            (self.rest, self.end) = (rest, self.end + 64);
        }
        let place = self.end - 64 + self.found.trailing_zeros() as usize;
        self.found &= self.found - 1;
        Some(place)
    }
}
