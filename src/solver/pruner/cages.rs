//! The cage filter: a digit set stays if the cells can hold it, and a candidate if a set uses it.
//!
//! A cage's sets lie sixteen to a block, one per vector lane, and are tested all at once. No 9x9
//! cage has more than twelve.
//!
//! For three cells that total 10, with the candidates `12`, `123` and `3567`:
//!
//! ```text
//! lane's set    a    b    c
//! 127           12   12   7     only c can hold the 7
//! 136           1    3    6     only c can hold the 6; a must be 1, which leaves b the 3
//! 145           -    -    -     no cell can hold the 4, so the set goes
//! 235           2    3    5
//! support       12   123  567   the union down each column: c loses its 3
//! ```
//!
//! A digit that all the remaining sets had would be locked in the cage. Here there is none.

use super::candidates::{Block, Candidates, LANES, SMALL_GRID, at_most_one, union_of_lanes};
use super::geometry::Unit;
use crate::puzzle::{CellSet, DigitSet};
use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};
use std::ops::Range;

const SMALL_SIDE: usize = 9;

/// The sets of the digits 1 to 9, by size and sum. An easy solve would notice listing them.
static SMALL_SETS: [[Block; 46]; SMALL_SIDE + 1] = {
    let mut table = [[Block([0; LANES]); 46]; SMALL_SIDE + 1];
    let mut set: u16 = 1;
    while set < 1 << SMALL_SIDE {
        let block = &mut table[set.count_ones() as usize][DigitSet(set).sum() as usize].0;
        let mut lane = 0;
        while block[lane] != 0 {
            lane += 1;
        }
        block[lane] = set;
        set += 1;
    }
    table
};

#[derive(Debug, Clone)]
pub struct SumCage {
    pub unit: Unit,
    pub blocks: Range<usize>,
}

/// Cages with their digit sets. Unused lanes hold the empty set, which fits no cage.
#[derive(Debug, Clone, Default)]
pub struct Cages {
    pub list: Vec<SumCage>,
    pub blocks: Vec<Block>,
    /// Some cell is in two of the cages.
    pub overlap: bool,
    covered: CellSet,
    /// Scratch: the cages to filter in this round, and then those with digits to lock. Queueing
    /// takes no branch, where deciding cage by cage would often be mispredicted.
    queue: Vec<(u16, u16)>,
}

impl Cages {
    /// Forgets the cages, and makes room for `expected` new ones.
    pub fn reset(&mut self, expected: usize) {
        self.list.clear();
        self.list.reserve(expected);
        self.blocks.clear();
        self.blocks.reserve(expected);
        self.queue.clear();
        self.queue.reserve(expected);
        (self.overlap, self.covered) = (false, CellSet::EMPTY);
    }

    /// Adds a cage with the sets that its cells' candidates allow.
    #[inline(always)]
    pub fn add(&mut self, cells: CellSet, sum: u32, candidates: &Candidates) {
        let unit = Unit::new(cells);
        let digits = unit.list.iter().fold(0, |all, &cell| all | candidates[usize::from(cell)]);
        let first = self.blocks.len();
        if digits < 1 << SMALL_SIDE {
            self.blocks
                .extend(SMALL_SETS.get(unit.list.len()).and_then(|sets| sets.get(sum as usize)));
        } else {
            self.add_sets(DigitSet(digits), unit.list.len(), sum);
        }
        self.close(unit, first);
    }

    /// Adds a cage with at most one block of sets of its own.
    pub fn add_with_sets(&mut self, cells: CellSet, sets: &[DigitSet]) {
        let mut block = Block::default();
        block.0.iter_mut().zip(sets).for_each(|(lane, set)| *lane = set.0);
        self.blocks.push(block);
        self.close(Unit::new(cells), self.blocks.len() - 1);
    }

    /// Lists the cage whose blocks are those from `first` on.
    #[inline(always)]
    fn close(&mut self, unit: Unit, first: usize) {
        self.list.push(SumCage { unit, blocks: first..self.blocks.len() });
        self.queue.push((0, 0));
        self.overlap |= self.covered.meets(unit.cells);
        self.covered |= unit.cells;
    }

    /// Cages of one size then run together, which the CPU predicts far better.
    pub fn sort_by_size(&mut self) {
        self.list.sort_by_key(|cage| cage.unit.list.len());
    }

    fn add_sets(&mut self, digits: DigitSet, size: usize, sum: u32) {
        let (first, mut count) = (self.blocks.len(), 0);
        digits.for_each_subset(size, sum, |set| {
            if count % LANES == 0 {
                self.blocks.push(Block::default());
            }
            self.blocks[first + count / LANES].0[count % LANES] = set.0;
            count += 1;
        });
    }

    /// Filters the cages that have a `changed` cell, or returns the cells of one that fails.
    /// `live` has a mask of the remaining lanes for each block.
    #[inline(always)]
    pub fn filter<S: Simd, const V: usize>(
        &mut self,
        round: &mut Round<S, V>,
        changed: CellSet,
        live: &mut [u16],
    ) -> Result<(), CellSet> {
        let queue = &mut self.queue[..];
        let mut queued = 0;
        for (index, cage) in self.list.iter().enumerate() {
            queue[queued].0 = index as u16;
            queued += usize::from(cage.unit.cells.meets_among(changed, V * LANES));
        }
        let mut locking = 0;
        for position in 0..queued {
            let index = queue[position].0;
            let cage = &self.list[usize::from(index)];
            let (blocks, live) =
                (&self.blocks[cage.blocks.clone()], &mut live[cage.blocks.clone()]);
            // The arms are alike, but each is compiled with its loops unrolled.
            let required = match (&*cage.unit.list, blocks) {
                (cells @ [_, _], [_]) => round.filter::<2>(cells, blocks, live),
                (cells @ [_, _, _], [_]) => round.filter::<3>(cells, blocks, live),
                (cells @ [_, _, _, _], [_]) => round.filter::<4>(cells, blocks, live),
                (cells @ [_, _, _, _, _], [_]) => round.filter::<5>(cells, blocks, live),
                (cells @ [_, _, _, _, _, _], [_]) => round.filter::<6>(cells, blocks, live),
                // Only on a larger grid can a small cage have several blocks.
                (cells @ [_, _, _], _) if V > SMALL_GRID => round.filter::<3>(cells, blocks, live),
                (cells @ [_, _, _, _], _) if V > SMALL_GRID => {
                    round.filter::<4>(cells, blocks, live)
                }
                (cells @ [_, _, _, _, _], _) if V > SMALL_GRID => {
                    round.filter::<5>(cells, blocks, live)
                }
                (cells @ [_, _, _, _, _, _], _) if V > SMALL_GRID => {
                    round.filter::<6>(cells, blocks, live)
                }
                (cells, _) => round.filter::<LANES>(cells, blocks, live),
            };
            let required = required.ok_or(cage.unit.cells)?;
            queue[locking] = (index, required);
            locking += usize::from(required != 0);
        }
        for &(index, required) in &queue[..locking] {
            round.lock(&self.list[usize::from(index)].unit.list, required);
        }
        Ok(())
    }
}

/// What one round of the filter works on.
pub struct Round<'a, S: Simd, const V: usize> {
    simd: S,
    unseen: &'a [[Block; V]],
    pub candidates: &'a mut Candidates,
    /// The digits that no cage has locked away from each cell. They are applied after the round,
    /// since writing them at once would make each cage wait for the last.
    pub spared: [u16x16<S>; V],
}

impl<'a, S: Simd, const V: usize> Round<'a, S, V> {
    #[inline(always)]
    pub fn new(simd: S, unseen: &'a [[Block; V]], candidates: &'a mut Candidates) -> Self {
        Self { simd, unseen, candidates, spared: [u16x16::splat(simd, !0); V] }
    }

    /// Filters one cage of at most `N` cells, and returns the open digits that every remaining
    /// set has, or `None` if no set remains.
    #[inline(always)]
    fn filter<const N: usize>(
        &mut self,
        cells: &[u8],
        blocks: &[Block],
        live: &mut [u16],
    ) -> Option<u16> {
        let (simd, count) = (self.simd, cells.len().min(N));
        let none = u16x16::splat(simd, 0);
        let (mut masks, mut support) = ([0; N], [none; N]);
        for (mask, &cell) in masks.iter_mut().zip(cells) {
            *mask = self.candidates[usize::from(cell)];
        }
        let mut optional = none;
        for (block, live) in blocks.iter().zip(live) {
            if blocks.len() > 1 && *live == 0 {
                continue;
            }
            let (sets, mut choices) = (block.load(simd), [none; N]);
            let fits = fit(sets, &masks[..count], &mut choices[..count])
                & mask16x16::from_bitmask(simd, u64::from(*live));
            *live = fits.to_bitmask() as u16;
            for (support, &choice) in support.iter_mut().zip(&choices[..count]) {
                *support |= fits.select(choice, none);
            }
            optional |= fits.select(!sets, none);
        }
        let (mut open, mut last) = (0, 0);
        for (&cell, &support) in cells.iter().zip(&support) {
            last = union_of_lanes(support);
            self.candidates[usize::from(cell)] = last;
            open |= if last & last.wrapping_sub(1) == 0 { 0 } else { last };
        }
        (last != 0).then_some(open & !union_of_lanes(optional))
    }

    /// A digit that the cells must hold leaves every cell that sees all of its holders. For a
    /// house, that is pointing, claiming and their kin.
    #[inline(always)]
    pub fn lock(&mut self, cells: &[u8], required: u16) {
        let mut spared = [u16x16::splat(self.simd, !required); V];
        for &cell in cells {
            let mask = self.candidates[usize::from(cell)];
            for (spared, unseen) in spared.iter_mut().zip(&self.unseen[usize::from(cell)]) {
                *spared |= unseen.load(self.simd) & mask;
            }
        }
        for (all, one) in self.spared.iter_mut().zip(spared) {
            *all &= one;
        }
    }
}

/// Tries each lane's set in cells with these `masks`, by hidden and then naked singles. Returns
/// the lanes that survive, and in `choices` what each cell can hold under each set.
#[inline(always)]
fn fit<S: Simd>(sets: u16x16<S>, masks: &[u16], choices: &mut [u16x16<S>]) -> mask16x16<S> {
    let none = u16x16::splat(sets.simd, 0);
    let (mut anywhere, mut twice) = (none, none);
    for &mask in masks {
        twice |= anywhere & mask;
        anywhere |= mask;
    }
    let (mut fixed, mut faults) = (none, none);
    for (choice, &mask) in choices.iter_mut().zip(masks) {
        let hidden = sets & mask & !twice;
        *choice = hidden.simd_eq(0).select(sets & mask, hidden);
        let single = at_most_one(*choice).select(*choice, none);
        faults |= (hidden & (hidden - 1)) | (fixed & single);
        fixed |= single;
    }
    let (mut covered, mut starved) = (none, mask16x16::splat(sets.simd, false));
    for choice in choices {
        *choice &= !at_most_one(*choice).select(none, fixed);
        starved |= choice.simd_eq(0);
        covered |= *choice;
    }
    (faults | (covered ^ sets)).simd_eq(0) & !starved
}
