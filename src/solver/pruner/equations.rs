//! Bounds on signed sums, sixteen equations at a time, one per vector lane.
//!
//! An equation's cells are split into groups that must differ. The least that a group can total
//! is found by parking: each cell in turn takes the first free digit at or above its lowest
//! candidate. What is left of the total is slack, and no cell can rise by more than that.
//!
//! For three cells of a row that total 8, whose lowest candidates are 1, 1 and 2:
//!
//! ```text
//! cell            a  b  c
//! lowest          1  1  2
//! parks at        1  2  3    the least total is 6, so the slack is 2
//! ```
//!
//! A cell that rises lets the others move down, and so frees the top of its run of places, here 3.
//! It can then be at most 3 + 2, and all three cells lose the digits from 6 up.
//!
//! A cell that counts twice is a term in two groups. Each term is bounded as if the other stood
//! still, which prunes less than it might, but is exact once the cells are solved.
//!
//! Reversing a mask turns digit `d` into `17 - d`. That makes a subtracted cell an added one, and
//! the greatest total a least one, so one routine serves both signs and both bounds.

use super::candidates::{Block, Candidates, LANES, each_bit, gather, lowest};
use crate::memory::Table;
use crate::puzzle::{CellSet, Comparison, Peers, SignedSum};
use fearless_simd::prelude::*;
use fearless_simd::{i16x16, mask16x16, u16x16};
use std::collections::TryReserveError;

/// More than all the cells of a grid can total, and yet safe to add to in sixteen bits.
const NO_BOUND: i32 = 8192;

/// The `n`th term of each of sixteen equations. The masks have a bit per lane.
#[derive(Debug, Clone, Copy, Default)]
struct Terms {
    cells: [u8; LANES],
    present: u16,
    subtracted: u16,
    /// The term is in the same group as the one before.
    joined: u16,
    /// Scratch from the forward pass, for each bound.
    masks: [Block; 2],
    parked: [Block; 2],
}

#[derive(Debug, Clone, Default)]
struct Batch {
    cells: CellSet,
    terms: std::ops::Range<usize>,
    /// For each bound, the total of the terms' bit positions.
    totals: [[i16; LANES]; 2],
}

#[derive(Debug, Clone, Default)]
pub struct Equations {
    /// The cells of the equation in each lane.
    lanes: Table<CellSet>,
    batches: Table<Batch>,
    terms: Table<Terms>,
}

impl Equations {
    pub fn len(&self) -> usize {
        self.lanes.len()
    }

    /// Ends the present batch, so that `truncate` can come back to this point.
    pub fn seal(&mut self) -> Result<usize, TryReserveError> {
        self.lanes.pad(self.batches.len() * LANES, CellSet::EMPTY)?;
        Ok(self.len())
    }

    pub fn truncate(&mut self, sealed: usize) {
        self.lanes.truncate(sealed);
        self.batches.truncate(sealed / LANES);
        self.terms.truncate(self.batches.last().map_or(0, |batch| batch.terms.end));
    }

    #[inline(always)]
    pub fn add(&mut self, sum: SignedSum, peers: &Peers) -> Result<(), TryReserveError> {
        self.add_layers(sum, &[], peers)
    }

    /// One copy of the code serves the sums of all rules, which are few.
    #[inline(never)]
    pub fn add_for_rule(
        &mut self,
        sum: SignedSum,
        layers: &[CellSet],
        peers: &Peers,
    ) -> Result<(), TryReserveError> {
        self.add_layers(sum, layers, peers)
    }

    /// Each of `layers` has cells of `sum` that are added once more.
    #[inline(always)]
    fn add_layers(
        &mut self,
        sum: SignedSum,
        layers: &[CellSet],
        peers: &Peers,
    ) -> Result<(), TryReserveError> {
        let repeats: usize = layers.iter().map(|layer| layer.len()).sum();
        let lane = self.len() % LANES;
        // Room comes first, so that a refusal leaves no batch half made.
        self.terms.make_room(sum.len() + repeats)?;
        if lane == 0 {
            self.lanes.make_room(LANES)?;
            let start = self.terms.len();
            self.batches.try_push(Batch { terms: start..start, ..Batch::default() })?;
        }
        let batch = &mut self.batches[self.lanes.len() / LANES];
        batch.cells |= sum.cells();
        batch.terms.end = batch.terms.end.max(batch.terms.start + sum.len() + repeats);
        self.terms.pad(batch.terms.end, Terms::default())?;
        // A digit is one more than its bit's position, or 16 less that position once reversed.
        let (added, subtracted) = ((sum.plus.len() + repeats) as i32, sum.minus.len() as i32);
        let most = if sum.comparison == Comparison::AtLeast { NO_BOUND } else { sum.total };
        let least = if sum.comparison == Comparison::AtMost { -NO_BOUND } else { sum.total };
        batch.totals[0][lane] = (most - added + 16 * subtracted) as i16;
        batch.totals[1][lane] = (-least - subtracted + 16 * added) as i16;

        let mut position = batch.terms.start;
        let layers = layers.iter().map(|&layer| (layer, false));
        for (mut cells, subtracted) in
            [(sum.plus, false), (sum.minus, true)].into_iter().chain(layers)
        {
            while !cells.is_empty() {
                let group = peers.clique(cells);
                cells -= group;
                for (index, cell) in group.iter().enumerate() {
                    let terms = &mut self.terms[position];
                    terms.cells[lane] = cell as u8;
                    terms.present |= 1 << lane;
                    terms.subtracted |= u16::from(subtracted) << lane;
                    terms.joined |= u16::from(index > 0) << lane;
                    position += 1;
                }
            }
        }
        self.lanes.push(sum.cells());
        Ok(())
    }

    /// Bounds the equations that have a `changed` cell, or returns the cells of one that fails.
    #[inline(always)]
    pub fn filter<S: Simd>(
        &mut self,
        simd: S,
        changed: CellSet,
        candidates: &mut Candidates,
    ) -> Result<(), CellSet> {
        for (index, batch) in self.batches.iter().enumerate() {
            if batch.cells.meets(changed) {
                let terms = &mut self.terms[batch.terms.clone()];
                let slack = park(simd, terms, &batch.totals, candidates);
                let failed = slack[0].min(slack[1]).simd_lt(0).to_bitmask();
                if failed != 0 {
                    return Err(self.lanes[index * LANES + failed.trailing_zeros() as usize]);
                }
                cap(simd, terms, slack, candidates);
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn lanes<S: Simd>(simd: S, mask: u16) -> mask16x16<S> {
    mask16x16::from_bitmask(simd, u64::from(mask))
}

/// Parks every term, and returns the slack at each bound. A group that overflows cannot be filled,
/// so whatever it yields is sound.
#[inline(always)]
fn park<S: Simd>(
    simd: S,
    terms: &mut [Terms],
    totals: &[[i16; LANES]; 2],
    candidates: &Candidates,
) -> [i16x16<S>; 2] {
    let none = u16x16::splat(simd, 0);
    let mut slack = [i16x16::load_array(simd, totals[0]), i16x16::load_array(simd, totals[1])];
    let mut parked = [none; 2];
    for terms in terms {
        let plain = gather(simd, candidates, &terms.cells);
        let (reversed, subtracted) = (plain.reverse_bits(), lanes(simd, terms.subtracted));
        let views = [subtracted.select(reversed, plain), subtracted.select(plain, reversed)];
        for bound in 0..2 {
            // An absent term stands on bit 0, which adds nothing.
            let masks = lanes(simd, terms.present).select(views[bound], u16x16::splat(simd, 1));
            let before = lanes(simd, terms.joined).select(parked[bound], none);
            let place = (before + lowest(masks)) & !before;
            parked[bound] = before | place;
            slack[bound] -= (place - 1).count_ones().bitcast::<i16x16<S>>();
            masks.store_array(&mut terms.masks[bound].0);
            parked[bound].store_array(&mut terms.parked[bound].0);
        }
    }
    slack
}

/// Removes the candidates that would use more than the slack.
#[inline(always)]
fn cap<S: Simd>(simd: S, terms: &[Terms], slack: [i16x16<S>; 2], candidates: &mut Candidates) {
    let (none, one) = (u16x16::splat(simd, 0), u16x16::splat(simd, 1));
    let mut rise = [none; 2];
    for bound in 0..2 {
        rise[bound] = one << slack[bound].min(15).bitcast::<u16x16<S>>();
    }
    let (mut group, mut same_group) = ([none; 2], lanes(simd, 0));
    for terms in terms.iter().rev() {
        let mut excess = [none; 2];
        for bound in 0..2 {
            let masks = terms.masks[bound].load(simd);
            let parked = terms.parked[bound].load(simd);
            group[bound] = same_group.select(group[bound], parked);
            // A cell that leaves frees, at best, the top of the run of places that it parked in.
            let above_run = (group[bound] + lowest(masks)) & !group[bound];
            excess[bound] = masks & !(above_run * rise[bound] - 1);
        }
        same_group = lanes(simd, terms.joined);
        let pruning = (excess[0] | excess[1]).simd_ne(0).to_bitmask() as u16;
        for lane in each_bit(pruning) {
            let index = lane.trailing_zeros() as usize % LANES;
            let flipped = usize::from(terms.subtracted & lane != 0);
            let digits = excess[flipped][index] | excess[1 - flipped][index].reverse_bits();
            candidates[usize::from(terms.cells[index])] &= !digits;
        }
    }
}
