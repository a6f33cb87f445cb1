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

use super::candidates::{
    Block, Candidates, LANES, SMALL_GRID, at_most_one, lowest, union_of_lanes,
};
use super::cell_sets::CellSets;
use super::geometry::Unit;
use super::insertion;
use crate::memory::Table;
use crate::puzzle::{CellSet, DigitSet, SignedSum};
use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};
use std::collections::TryReserveError;
use std::ops::Range;

const SMALL_SIDE: usize = 9;
/// The blocks of the largest cage: eight cells of a 16x16 total 68 in 526 ways.
pub const MAX_CAGE_BLOCKS: usize = 33;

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
    pub list: Table<SumCage>,
    pub blocks: Table<Block>,
    /// Some cell is in two of the cages.
    pub overlap: bool,
    /// The cells that are in any.
    pub covered: CellSet,
    /// The cells of each cage in the list.
    cells: CellSets,
    /// Scratch: the cages with digits to lock. Queueing takes no branch, where deciding cage by
    /// cage would often be mispredicted.
    queue: Table<(u16, u16)>,
}

impl Cages {
    /// Forgets the cages, and makes room for `expected` new ones.
    pub fn reset(&mut self, expected: usize) -> Result<(), TryReserveError> {
        (self.overlap, self.covered) = (false, CellSet::EMPTY);
        self.list.reset(expected)?;
        self.cells.reset(expected)?;
        self.blocks.reset(expected)?;
        self.queue.pad(expected, (0, 0))
    }

    /// Adds a cage on a grid of this `side`, with the sets that its cells' candidates may allow.
    #[inline(always)]
    pub fn add(
        &mut self,
        unit: Unit,
        sum: i32,
        side: usize,
        candidates: &Candidates,
    ) -> Result<(), TryReserveError> {
        let (first, sum) = (self.blocks.len(), sum.max(0) as u32);
        if side > SMALL_SIDE {
            self.add_sets(&unit.list, sum, candidates)?;
        } else if let Some(&sets) = SMALL_SETS[unit.list.len()].get(sum as usize) {
            self.blocks.try_push(sets)?;
        }
        self.close(unit, first)
    }

    /// The same for a sum that is exact, plain, and of cells that all differ.
    #[inline(always)]
    pub fn add_sum(
        &mut self,
        sum: SignedSum,
        side: usize,
        candidates: &Candidates,
    ) -> Result<(), TryReserveError> {
        self.add(Unit::new(sum.plus), sum.total, side, candidates)
    }

    /// Adds a cage with at most one block of sets of its own.
    pub fn add_with_sets(
        &mut self,
        cells: CellSet,
        sets: &[DigitSet],
    ) -> Result<(), TryReserveError> {
        let mut block = Block::default();
        block.0.iter_mut().zip(sets).for_each(|(lane, set)| *lane = set.0);
        self.blocks.try_push(block)?;
        self.close(Unit::new(cells), self.blocks.len() - 1)
    }

    /// Lists the cage whose blocks are those from `first` on.
    #[inline(always)]
    fn close(&mut self, unit: Unit, first: usize) -> Result<(), TryReserveError> {
        self.overlap |= self.covered.meets(unit.cells);
        self.covered |= unit.cells;
        self.queue.pad(self.list.len() + 1, (0, 0))?;
        self.list.make_room(1)?;
        self.cells.push(unit.cells)?;
        self.list.push(SumCage { unit, blocks: first..self.blocks.len() });
        Ok(())
    }

    /// Cages of one size then run together, which the CPU predicts far better.
    pub fn sort_by_size(&mut self) -> Result<(), TryReserveError> {
        insertion::sort_by_key(&mut self.list, |cage| cage.unit.list.len());
        self.cells.refill(self.list.iter().map(|cage| cage.unit.cells))
    }

    fn add_sets(
        &mut self,
        cells: &[u8],
        sum: u32,
        candidates: &Candidates,
    ) -> Result<(), TryReserveError> {
        let digits = cells.iter().fold(0, |all, &cell| all | candidates[usize::from(cell)]);
        let (first, mut count) = (self.blocks.len(), 0);
        self.blocks.make_room(MAX_CAGE_BLOCKS)?;
        DigitSet(digits).for_each_subset(cells.len(), sum, |set| {
            if count % LANES == 0 {
                self.blocks.push(Block::default());
            }
            self.blocks[first + count / LANES].0[count % LANES] = set.0;
            count += 1;
        });
        Ok(())
    }

    /// Filters the cages that have a `changed` cell, or returns the cells of one that fails.
    /// `live` has a mask of the remaining lanes for each block, or is empty if none are kept.
    #[inline(always)]
    pub fn filter<S: Simd, const V: usize>(
        &mut self,
        round: &mut Round<S, V>,
        changed: CellSet,
        live: &mut [u16],
    ) -> Result<(), CellSet> {
        let (queue, mut locking) = (&mut self.queue[..], 0);
        for index in self.cells.meeting::<S, V>(round.simd, changed) {
            let cage = &self.list[index];
            let blocks = &self.blocks[cage.blocks.clone()];
            let live = live.get_mut(cage.blocks.clone()).unwrap_or_default();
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
            queue[locking] = (index as u16, required);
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

    /// Filters one cage of at most `N` cells, and returns the digits that every remaining set
    /// has, or `None` if no set remains.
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
        let (mut anywhere, mut twice) = (none, none);
        for &mask in &masks[..count] {
            twice |= anywhere & mask;
            anywhere |= mask;
        }
        // A digit with one holder is not worth locking, since that cell is then solved.
        let mut optional = !twice;
        for (index, block) in blocks.iter().enumerate() {
            let mut every = !0;
            let live = live.get_mut(index).unwrap_or(&mut every);
            if blocks.len() > 1 && *live == 0 {
                continue;
            }
            let (sets, mut choices) = (block.load(simd), [none; N]);
            let fits = fit(sets, twice, &masks[..count], &mut choices[..count])
                & mask16x16::from_bitmask(simd, u64::from(*live));
            *live = fits.to_bitmask() as u16;
            for (support, &choice) in support.iter_mut().zip(&choices[..count]) {
                *support |= fits.select(choice, none);
            }
            optional |= fits.select(!sets, none);
        }
        let mut last = 0;
        for (&cell, &support) in cells.iter().zip(&support) {
            last = union_of_lanes(support);
            self.candidates[usize::from(cell)] = last;
        }
        (last != 0).then_some(!union_of_lanes(optional))
    }

    /// Pointing, claiming and their kin.
    #[inline(always)]
    pub fn lock_house(&mut self, cells: &[u8]) {
        match cells.len() {
            // This copy has its loop unrolled.
            SMALL_SIDE if V == SMALL_GRID => self.lock(&cells[..SMALL_SIDE], !0),
            _ => self.lock(cells, !0),
        }
    }

    /// A digit that the cells must hold leaves every cell that sees all of its holders.
    #[inline(always)]
    fn lock(&mut self, cells: &[u8], required: u16) {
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

/// Tries each lane's set in cells with these `masks`, by hidden and then naked singles. `twice` has
/// the digits of several cells. Returns the lanes that survive, and in `choices` what each cell
/// can hold under each set.
#[inline(always)]
fn fit<S: Simd>(
    sets: u16x16<S>,
    twice: u16x16<S>,
    masks: &[u16],
    choices: &mut [u16x16<S>],
) -> mask16x16<S> {
    let none = u16x16::splat(sets.simd, 0);
    // The two differ if a digit is fixed in two cells.
    let (mut fixed, mut fixed_total) = (none, none);
    for (choice, &mask) in choices.iter_mut().zip(masks) {
        // A cell with two hidden singles keeps one, and so leaves the other uncovered.
        let hidden = lowest(sets & mask & !twice);
        *choice = hidden.simd_eq(0).select(sets & mask, hidden);
        let single = at_most_one(*choice).select(*choice, none);
        fixed |= single;
        fixed_total += single;
    }
    let (mut covered, mut least) = (none, !none);
    for choice in choices {
        *choice &= !at_most_one(*choice).select(none, fixed);
        covered |= *choice;
        least = least.min(*choice);
    }
    ((fixed ^ fixed_total) | (covered ^ sets)).simd_eq(0) & least.simd_ne(0)
}
