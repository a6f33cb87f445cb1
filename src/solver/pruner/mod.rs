//! The Killer pruner: sum reasoning on digit masks, kept in step with the links.

mod branching;
mod cages;
mod candidates;
mod combine;
mod derive;
mod elimination;
mod equations;
mod geometry;
mod houses;
mod leftovers;
mod matrix;
mod model;
mod propagate;
mod signed_sum;
mod vector_level;

pub use derive::Reach;
pub use model::Model;
pub use propagate::Pending;

use crate::dlx::{DeadEnd, Fate, Links, Move, OptionId, Pruner};
use crate::limits::{Meter, Stop};
use crate::puzzle::{Boxes, CellSet, DigitSet, Puzzle};
use branching::Branching;
use candidates::{LANES, each_bit, open_cells};
use fearless_simd::prelude::*;
use fearless_simd::u16x16;
use matrix::{Bit, Matrix, Owner};
use signed_sum::SignedSum;
use std::collections::TryReserveError;
use vector_level::vectorized;

#[derive(Debug, Clone, Default)]
pub struct SumPruner {
    pub model: Model,
    matrix: Matrix,
    branching: Branching,
    /// The cells' masks as the links know them.
    linked: Vec<u16>,
    /// The model's masks before each open guess.
    saved: Vec<u16>,
    /// The next move is a guess, whose effect is worth learning.
    guessing: bool,
}

impl SumPruner {
    /// Builds the links for what the model has left of the `open` cells.
    pub fn link(&mut self, open: CellSet, links: &mut Links) -> Result<(), TryReserveError> {
        vectorized!(self.model.level, _simd => self.matrix.build(&self.model, open, links))?;
        self.branching.reset(self.model.geometry.cell_count());
        self.linked.clear();
        self.linked.extend(self.model.cell_vectors());
        self.saved.clear();
        self.saved.try_reserve(open.len() * self.model.masks.len())
    }

    /// Takes in the leftovers of irregular regions, and returns what any combination of cages and
    /// houses shows, for `derive_sums`.
    pub fn combine(&mut self, puzzle: &Puzzle, meter: &Meter) -> Result<Vec<SignedSum>, Stop> {
        if matches!(puzzle.boxes(), Boxes::Irregular(_)) {
            let Some(leftovers) = combine::leftovers(&self.model, meter)? else {
                return Ok(vec![SignedSum::IMPOSSIBLE]);
            };
            self.model.leftovers = leftovers;
        }
        combine::sums(puzzle, &self.model, meter)
    }

    /// Derives the far sums, and reports the options that they and `others` rule out.
    pub fn derive_sums(
        &mut self,
        puzzle: &Puzzle,
        others: &[SignedSum],
        doomed: &mut Vec<OptionId>,
    ) -> Result<(), DeadEnd> {
        self.model.derive_sums(puzzle, Reach::Far, others).map_err(|_| DeadEnd)?;
        self.report(doomed);
        Ok(())
    }

    /// Makes later guesses try these digits last in each cell.
    pub fn steer_away_from(&mut self, seen: &[DigitSet]) {
        self.branching.steer_away_from(seen);
    }

    /// The best guess among the digits that have not been steered away from.
    pub fn choose_unseen(&self, links: &Links) -> Option<OptionId> {
        self.choose_among(links, |&cell| !self.branching.unseen(&self.model, cell).is_empty())
    }

    /// The links know which cells are open: their items come first.
    fn choose_among(&self, links: &Links, wanted: impl Fn(&usize) -> bool) -> Option<OptionId> {
        let cells = links.open_items().map_while(|(item, _)| self.matrix.cell(item)).filter(wanted);
        vectorized!(self.model.level, simd => {
            let (cell, digit) = self.branching.choose(simd, &self.model, cells)?;
            Some(self.matrix.option(cell, digit))
        })
    }

    /// Makes a move in the masks. Returns what must be looked at, unless it was known already.
    #[inline(always)]
    fn apply(&mut self, bit: Bit, take: bool) -> Option<Pending> {
        let (index, lane) = (usize::from(bit.mask), 1 << bit.lane);
        let owner = self.matrix.owners[usize::from(bit.owner)];
        let mut removed = 0;
        for other in owner.masks(&self.model) {
            let chosen = if other == index { lane } else { 0 };
            let keep = if take { chosen } else { !chosen };
            removed |= self.model.masks[other] & !keep;
            self.model.masks[other] &= keep;
        }
        let cages = match owner {
            Owner::Cell(_) => CellSet::EMPTY,
            Owner::Cage(cage) => self.model.stated.list[usize::from(cage)].unit.cells,
        };
        (removed != 0).then_some(Pending { cages, ..Pending::default() })
    }

    /// Whether the links hold just the placements that the masks do, and every digit set that the
    /// masks still have. They may lag on sets: see `report`.
    fn agrees_with(&self, links: &Links) -> bool {
        self.matrix.bits.iter().zip(0..).all(|(bit, option)| {
            let in_masks = self.model.masks[usize::from(bit.mask)] >> bit.lane & 1 != 0;
            let in_links = links.fate(option) != Fate::Dropped;
            match self.matrix.owners[usize::from(bit.owner)] {
                Owner::Cell(_) => in_masks == in_links,
                Owner::Cage(_) => in_links || !in_masks,
            }
        })
    }

    fn blame(&mut self, guessed: usize, rule: CellSet) {
        vectorized!(self.model.level, simd => {
            let solved = open_cells(simd, &self.linked) - open_cells(simd, self.model.cell_vectors());
            self.branching.blame(guessed, solved, rule);
        });
    }

    /// Lists the placements that the masks have lost since the links last heard. Lost digit sets
    /// are left for placements to cover: no guess looks at them, so unlinking early is wasted.
    fn report(&mut self, doomed: &mut Vec<OptionId>) {
        vectorized!(self.model.level, simd => self.report_with(simd, doomed));
    }

    #[inline(always)]
    fn report_with<S: Simd>(&mut self, simd: S, doomed: &mut Vec<OptionId>) {
        let vectors =
            self.model.masks.as_chunks::<LANES>().0.iter().zip(self.linked.as_chunks_mut().0);
        for (vector, (now, linked)) in vectors.enumerate() {
            let differs =
                u16x16::load_array_ref(simd, now).simd_ne(u16x16::load_array_ref(simd, linked));
            for lane in each_bit(differs.to_bitmask() as u16) {
                let lane = lane.trailing_zeros() as usize % LANES;
                let cell = vector * LANES + lane;
                for bit in each_bit(linked[lane] & !now[lane]) {
                    doomed.push(self.matrix.option(cell, bit));
                }
            }
            *linked = *now;
        }
    }
}

impl Pruner for SumPruner {
    fn hear(&mut self, step: Move, doomed: &mut Vec<OptionId>) -> Result<(), DeadEnd> {
        let (Move::Take(option) | Move::Drop(option)) = step;
        let bit = self.matrix.bits[option as usize];
        let guessing = std::mem::take(&mut self.guessing);
        let Some(pending) = self.apply(bit, step == Move::Take(option)) else {
            return Ok(());
        };
        let outcome = self.model.prune(pending);
        let cell = self.matrix.cell(bit.owner.into());
        match outcome {
            Ok(()) => self.report(doomed),
            Err(rule) => cell.into_iter().for_each(|cell| self.blame(cell, rule)),
        }
        if let Some(cell) = cell.filter(|_| guessing) {
            self.branching.observe(cell, bit.lane.into(), outcome.ok().map(|()| doomed.len()));
        }
        outcome.map_err(|_| DeadEnd)
    }

    fn save(&mut self) {
        self.saved.extend(&*self.model.masks);
        self.guessing = true;
    }

    fn restore(&mut self, guesses: usize) {
        let (len, cells) = (self.model.masks.len(), self.linked.len());
        let start = self.saved.len() - guesses * len;
        let masks = &self.saved[start..][..len];
        self.model.masks.copy_from_slice(masks);
        self.linked.copy_from_slice(&masks[..cells]);
        self.model.seen.0[..cells].copy_from_slice(&masks[..cells]);
        self.saved.truncate(start);
    }

    fn choose(&mut self, links: &Links) -> Option<OptionId> {
        debug_assert!(self.agrees_with(links), "the links and the masks have drifted apart");
        self.choose_among(links, |_| true)
    }
}
