//! Runs the filters to a fixed point, the cheapest first.
//!
//! A filter only narrows masks. What it changed is found afterwards by comparing whole vectors,
//! so no filter has to record its changes.

use super::cages::Round;
use super::candidates::{Block, Candidates, LANES, LARGE_GRID, MIDDLE_GRID, SMALL_GRID, catch_up};
use super::derive::Reach;
use super::geometry::Unit;
use super::houses;
use super::model::Model;
use super::vector_level::{has_middle_grid, vectorized};
use crate::puzzle::{CellSet, DigitSet, Puzzle, SignedSum};
use fearless_simd::prelude::*;
use fearless_simd::u16x16;
use std::mem::take;

/// The cells that have changed since each filter last ran.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pending {
    pub cages: CellSet,
    pub pairs: CellSet,
    pub houses: CellSet,
    pub derived: CellSet,
    pub endgames: CellSet,
    pub locks: CellSet,
    pub equations: CellSet,
    pub leftovers: CellSet,
}

impl Pending {
    #[inline(always)]
    fn wake_all_but_cages(&mut self, changed: CellSet) {
        self.pairs |= changed;
        self.houses |= changed;
        self.derived |= changed;
        self.endgames |= changed;
        self.locks |= changed;
        self.equations |= changed;
        self.leftovers |= changed;
    }
}

impl Model {
    /// Prunes until nothing changes, or returns the cells of the rule that failed.
    pub fn prune(&mut self, pending: Pending) -> Result<(), CellSet> {
        match self.geometry.vectors {
            SMALL_GRID => {
                vectorized!(self.level, simd => self.propagate::<_, SMALL_GRID>(simd, pending))
            }
            MIDDLE_GRID => vectorized!(self.level, simd => {
                assert!(has_middle_grid(simd));
                self.propagate::<_, MIDDLE_GRID>(simd, pending)
            }),
            _ => vectorized!(self.level, simd => self.propagate::<_, LARGE_GRID>(simd, pending)),
        }
    }

    /// Goes back to a copy of the masks that was made when nothing was left to prune.
    pub fn return_to(&mut self, masks: &[u16]) {
        self.masks.copy_from_slice(masks);
        self.seen.0.copy_from_slice(&masks[..Puzzle::MAX_CELLS]);
    }

    /// As `return_to`, and leaves the present masks in the place of the copy.
    pub fn exchange(&mut self, masks: &mut [u16]) {
        self.seen.0.copy_from_slice(&masks[..Puzzle::MAX_CELLS]);
        vectorized!(self.level, _simd => self.masks.swap_with_slice(masks));
    }

    /// Solves a cell with one of its candidates, and prunes. The links are not changed.
    pub fn place_digit(&mut self, cell: usize, digit: u8) -> Result<(), CellSet> {
        self.masks[cell] = DigitSet::only(digit).0;
        self.prune(Pending::default())
    }

    /// Replaces the derived sums with `others` and those within `reach`, and prunes with them.
    pub fn derive_sums(
        &mut self,
        puzzle: &Puzzle,
        reach: Reach,
        others: &[SignedSum],
    ) -> Result<(), CellSet> {
        vectorized!(self.level, _simd => self.add_derived(puzzle, reach, others))?;
        let all = CellSet::all(self.geometry.cell_count());
        self.prune(Pending {
            derived: all,
            endgames: all,
            locks: all,
            equations: all,
            leftovers: all,
            ..Pending::default()
        })
    }

    /// As `prune`, for a grid of `V` vectors.
    #[inline(always)]
    fn propagate<S: Simd, const V: usize>(
        &mut self,
        simd: S,
        mut pending: Pending,
    ) -> Result<(), CellSet> {
        let Self { geometry, stated, derived, .. } = self;
        let ((candidates, live), seen) = (self.masks.split(), &mut self.seen.0);
        let unseen = geometry.unseen::<V>();
        loop {
            let changes = catch_up::<S, V>(simd, candidates, seen);
            pending.cages |= changes.changed;
            pending.wake_all_but_cages(changes.changed);
            if !changes.settled.is_empty() {
                place(simd, unseen, changes.settled, candidates)?;
                continue;
            }
            let mut round = Round::new(simd, unseen, candidates);
            if self.pairs.cells.meets_among(pending.pairs, V * LANES) {
                self.pairs.filter(simd, take(&mut pending.pairs), round.candidates)?;
            } else if !pending.cages.is_empty() {
                stated.filter(&mut round, take(&mut pending.cages), live)?;
                if !stated.overlap {
                    // A cage has little to learn from its own changes.
                    let own = catch_up::<S, V>(simd, round.candidates, seen);
                    pending.wake_all_but_cages(own.changed);
                    place(simd, unseen, own.settled, round.candidates)?;
                }
            } else if !pending.derived.is_empty() {
                self.derived_live.fill(!0);
                derived.filter(&mut round, take(&mut pending.derived), &mut self.derived_live)?;
            } else if !self.endgames.sums().is_empty() && !pending.endgames.is_empty() {
                let changed = take(&mut pending.endgames);
                self.endgames.filter::<S, V>(simd, &geometry.peers, changed, round.candidates)?;
            } else if !take(&mut pending.houses).is_empty() {
                houses::filter(simd, geometry, round.candidates)?;
            } else if !self.leftovers.is_empty() && !pending.leftovers.is_empty() {
                let changed = take(&mut pending.leftovers);
                for leftover in self.leftovers.iter().filter(|it| it.cells.meets(changed)) {
                    leftover.filter(simd, round.candidates)?;
                }
            } else if self.locks_houses && !pending.locks.is_empty() {
                let changed = take(&mut pending.locks);
                let is_changed = |house: &&Unit| house.cells.meets_among(changed, V * LANES);
                for house in geometry.houses.iter().filter(is_changed) {
                    round.lock(&house.list, !0);
                }
                let (side, masks) = (geometry.side, &*round.candidates);
                pending.cages = self.confined.filter::<S, V>(simd, side, stated, masks, live);
            } else if !pending.equations.is_empty() {
                self.equations.filter(simd, take(&mut pending.equations), round.candidates)?;
            } else {
                return Ok(());
            }
            keep(simd, &round.spared, round.candidates);
        }
    }
}

/// Removes the digit of each newly solved cell from the cells that see it.
#[inline(always)]
fn place<S: Simd, const V: usize>(
    simd: S,
    unseen: &[[Block; V]],
    cells: CellSet,
    candidates: &mut Candidates,
) -> Result<(), CellSet> {
    let mut spared = [u16x16::splat(simd, !0); V];
    for cell in cells {
        let digit = candidates[cell];
        if digit == 0 {
            return Err(CellSet::only(cell));
        }
        for (spared, unseen) in spared.iter_mut().zip(&unseen[cell]) {
            *spared &= unseen.load(simd) | !digit;
        }
    }
    keep(simd, &spared, candidates);
    Ok(())
}

#[inline(always)]
fn keep<S: Simd, const V: usize>(simd: S, spared: &[u16x16<S>; V], candidates: &mut Candidates) {
    for (masks, &spared) in candidates.as_chunks_mut::<LANES>().0.iter_mut().zip(spared) {
        (u16x16::load_array_ref(simd, masks) & spared).store_array(masks);
    }
}
