//! Runs the filters to a fixed point, the cheapest first.
//!
//! A filter only narrows masks. What it changed is found afterwards by comparing whole vectors,
//! so no filter has to record its changes.

use super::cages::Round;
use super::candidates::{
    Block, Candidates, Changes, LANES, LARGE_GRID, MIDDLE_GRID, SMALL_GRID, catch_up, is_full,
};
use super::houses;
use super::model::Model;
use super::vector_level::{has_middle_grid, vectorized};
use crate::puzzle::{CellSet, DigitSet, Puzzle};
use fearless_simd::prelude::*;
use fearless_simd::u16x16;
use std::mem::take;

/// The cells that have changed since each filter last ran.
///
/// The filters run in this order. A change is noted for the first three, and each of the later ones
/// hands its cells on to the next when its turn comes.
#[derive(Default)]
struct Pending {
    pairs: CellSet,
    cages: CellSet,
    derived: CellSet,
    endgames: CellSet,
    houses: CellSet,
    locks: CellSet,
    equations: CellSet,
}

/// Moves the cells that wait for one filter on to the `next`, and returns them.
#[inline(always)]
fn hand_on(waiting: &mut CellSet, next: &mut CellSet) -> CellSet {
    *next |= *waiting;
    take(waiting)
}

/// What must be looked at, beside the cells whose masks have changed.
#[derive(Debug, Clone, Copy, Default)]
pub struct Due {
    /// The cells of cages that have lost digit sets.
    pub cages: CellSet,
    /// The cells of new derived sums.
    pub derived: CellSet,
}

impl Model {
    /// Prunes until nothing changes, or returns the cells of the rule that failed.
    pub fn prune(&mut self, due: Due) -> Result<(), CellSet> {
        match self.geometry.vectors {
            SMALL_GRID => {
                vectorized!(self.level, simd => self.propagate::<_, SMALL_GRID>(simd, due))
            }
            MIDDLE_GRID => vectorized!(self.level, simd => {
                assert!(has_middle_grid(simd));
                self.propagate::<_, MIDDLE_GRID>(simd, due)
            }),
            _ => vectorized!(self.level, simd => self.propagate::<_, LARGE_GRID>(simd, due)),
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
        self.prune(Due::default())
    }

    /// Prunes after [`derive_sums`](Self::derive_sums).
    pub fn prune_with_new_sums(&mut self) -> Result<(), CellSet> {
        self.only_checks = false;
        self.prune(Due { derived: CellSet::all(self.geometry.cell_count()), ..Due::default() })
    }

    /// As `prune`, for a grid of `V` vectors.
    #[inline(always)]
    fn propagate<S: Simd, const V: usize>(&mut self, simd: S, due: Due) -> Result<(), CellSet> {
        let Self { geometry, stated, derived, .. } = self;
        let ((candidates, live), seen) = (self.masks.split(), &mut self.seen.0);
        // With this, the compiler sees that a small grid's sets have empty words.
        let (unseen, grid) = (geometry.unseen::<V>(), CellSet::all(V * LANES));
        let (cages, sums) = (due.cages & grid, due.derived & grid);
        let mut pending = Pending { cages, derived: sums, ..Pending::default() };
        // The filters after the cages only save guesses, unless some equations are the puzzle's own.
        let (has_pairs, can_rest) = (!self.pairs.cells.is_empty(), self.stated_equations == 0);
        loop {
            let Changes { changed, settled } = catch_up::<S, V>(simd, candidates, seen);
            pending.pairs |= changed;
            pending.cages |= changed;
            pending.derived |= changed;
            if !settled.is_empty() {
                place(simd, unseen, settled, candidates)?;
                continue;
            }
            let mut round = Round::new(simd, unseen, candidates);
            if has_pairs && self.pairs.cells.meets(pending.pairs) {
                self.pairs.filter(simd, take(&mut pending.pairs), round.candidates)?;
            } else if !pending.cages.is_empty() {
                stated.filter(&mut round, take(&mut pending.cages), live)?;
                if !stated.overlap {
                    // A cage has little to learn from its own changes.
                    let own = catch_up::<S, V>(simd, round.candidates, seen);
                    pending.pairs |= own.changed;
                    pending.derived |= own.changed;
                    if !own.settled.is_empty() {
                        place(simd, unseen, own.settled, round.candidates)?;
                    }
                }
                keep(simd, &round.spared, round.candidates);
            } else if can_rest && (self.only_checks || is_full::<S, V>(simd, round.candidates)) {
                return Ok(());
            } else if let changed = hand_on(&mut pending.derived, &mut pending.endgames)
                && derived.covered.meets(changed)
            {
                derived.filter(&mut round, changed, &mut [])?;
                keep(simd, &round.spared, round.candidates);
            } else if let changed = hand_on(&mut pending.endgames, &mut pending.houses)
                && !changed.is_empty()
                && !self.endgames.sums().is_empty()
            {
                self.endgames.filter::<S, V>(simd, &geometry.peers, changed, round.candidates)?;
            } else if let changed = hand_on(&mut pending.houses, &mut pending.locks)
                && !changed.is_empty()
            {
                houses::filter(simd, geometry, round.candidates)?;
                for leftover in self.leftovers.iter().filter(|it| it.cells.meets(changed)) {
                    leftover.filter(simd, round.candidates)?;
                }
            } else if let changed = hand_on(&mut pending.locks, &mut pending.equations)
                && !changed.is_empty()
                && self.locks_houses
            {
                for index in geometry.house_cells.meeting::<S, V>(simd, changed) {
                    round.lock_house(&geometry.houses[index].list);
                }
                let (side, masks) = (geometry.side, &*round.candidates);
                pending.cages =
                    self.confined.filter::<S, V>(simd, side, changed, stated, masks, live) & grid;
                keep(simd, &round.spared, round.candidates);
            } else if !pending.equations.is_empty() && self.equations.len() > 0 {
                self.equations.filter(simd, take(&mut pending.equations), round.candidates)?;
            } else {
                return Ok(());
            }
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
