//! The Killer pruner: sum reasoning on digit masks, kept in step with the links.

mod branching;
mod cages;
mod candidates;
mod cell_sets;
mod combine;
mod confined;
mod density;
mod derive;
mod elimination;
mod endgames;
mod equations;
mod family;
mod fractions;
mod geometry;
mod houses;
mod insertion;
mod leftovers;
mod matrix;
mod model;
mod pairs;
mod propagate;
mod rule_sums;
mod shortest;
mod vector_level;

pub use derive::Reach;
pub use model::Model;
pub use propagate::Due;

use crate::dlx::{DeadEnd, Links, Move, OptionId, Pruner, Status};
use crate::limits::Meter;
use crate::memory::Table;
use crate::puzzle::{Boxes, CellSet, DigitSet, Puzzle, SignedSum};
use branching::Branching;
use candidates::{LANES, each_bit, open_cells};
use density::Density;
use fearless_simd::prelude::*;
use fearless_simd::u16x16;
use matrix::{Bit, Matrix, Owner};
use model::FIRST_BLOCK;
use std::collections::TryReserveError;
use vector_level::vectorized;

#[derive(Debug, Clone, Default)]
pub struct SumPruner {
    pub model: Model,
    matrix: Matrix,
    branching: Branching,
    density: Density,
    /// The search was coasting at the last choice.
    lets_links_lag: bool,
    /// No rule tells some digits from each other, and no solution has been met. That is of use only
    /// while each branch that was left is known to be empty, so none may be given away.
    pub digits_are_alike: bool,
    /// The cells' masks as the links know them, or wider, and as they were when linked.
    linked: Table<u16>,
    first_linked: Table<u16>,
    /// The masks of the cells and of the blocks before each open guess, without the gap between them.
    saved: Table<u16>,
    /// The masks have changed since the last report.
    has_unreported: bool,
    /// The last option that was not refuted, if no move has changed the masks since, and the masks
    /// that taking it leads to.
    foreseen: Option<OptionId>,
    ahead: Table<u16>,
}

impl SumPruner {
    /// Builds the links for what the model has left of the `open` cells.
    pub fn link(&mut self, open: CellSet, links: &mut Links) -> Result<(), TryReserveError> {
        (self.has_unreported, self.foreseen) = (false, None);
        (self.density, self.lets_links_lag) = (Density::default(), false);
        let unplaced =
            || self.model.geometry.side - self.model.placed_digits().count_ones() as usize;
        self.digits_are_alike = self.model.has_only_peers && unplaced() > 1;
        self.linked.clear();
        if open.is_empty() {
            return links.reset(0, 0);
        }
        self.model.stated.sort_by_size()?;
        vectorized!(self.model.level, _simd => self.matrix.build(&self.model, open, links))?;
        self.branching.reset(self.model.geometry.cell_count())?;
        self.branching.favour(self.model.endgames.sums());
        self.branching.favour_rules(&self.model);
        self.linked.refill(self.model.cell_vectors().iter().copied())?;
        self.first_linked.refill(self.linked.iter().copied())?;
        self.ahead.reset(self.model.masks.len())?;
        self.saved.reset(open.len() * self.saved_len())
    }

    fn saved_len(&self) -> usize {
        self.linked.len() + self.model.masks.len() - FIRST_BLOCK
    }

    /// Takes in the leftovers of irregular regions and extra houses, and returns what any combination of cages and
    /// houses shows, for `derive_sums`.
    pub fn combine(&mut self, puzzle: &Puzzle, meter: &Meter) -> crate::Result<Table<SignedSum>> {
        if matches!(puzzle.boxes(), Boxes::Irregular(_)) || !puzzle.primitives().houses.is_empty() {
            let Some(leftovers) = combine::leftovers(&self.model, meter)? else {
                return Ok(Table::try_collect([SignedSum::IMPOSSIBLE])?);
            };
            self.model.leftovers = leftovers;
        }
        combine::sums(puzzle, &self.model, meter)
    }

    /// Prunes after the model has derived its sums again.
    pub fn prune_with_new_sums(&mut self) -> Result<(), DeadEnd> {
        (self.has_unreported, self.foreseen) = (true, None);
        self.model.prune_with_new_sums().map_err(|_| DeadEnd)?;
        self.branching.favour(self.model.endgames.sums());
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

    /// The cells' items come first in the links, which may still list some that are solved.
    fn choose_among(&self, links: &Links, wanted: impl Fn(&usize) -> bool) -> Option<OptionId> {
        let cells = links.open_items().map_while(|(item, _)| self.matrix.cell(item)).filter(wanted);
        vectorized!(self.model.level, simd => {
            let (cell, digit) = self.branching.choose(simd, &self.model, cells)?;
            Some(self.matrix.option(cell, digit))
        })
    }

    /// Makes a move in the masks. Returns what must be looked at, unless it was known already.
    #[inline(always)]
    fn apply(&mut self, bit: Bit, take: bool) -> Option<Due> {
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
        (removed != 0).then_some(Due { cages, ..Due::default() })
    }

    /// Whether the links hold just the placements that the masks do, and every digit set that the
    /// masks still have. They may lag on sets: see `report_with`.
    fn agrees_with(&self, links: &Links) -> bool {
        self.matrix.bits.iter().zip(0..).all(|(bit, option)| {
            let in_masks = self.model.masks[usize::from(bit.mask)] >> bit.lane & 1 != 0;
            let in_links = links.status(option) != Status::Dropped;
            match self.matrix.owners[usize::from(bit.owner)] {
                Owner::Cell(_) => in_masks == in_links,
                Owner::Cage(_) => in_links || !in_masks,
            }
        })
    }

    /// Prunes after a move. A dead end is blamed on its cell, and on those that it solved.
    fn prune_after(&mut self, bit: Bit, due: Due) -> Result<(), DeadEnd> {
        let open = vectorized!(self.model.level, simd => {
            open_cells(simd, &self.model.seen.0[..self.linked.len()])
        });
        self.model.only_checks = self.density.is_coasting(open);
        let Err(rule) = self.model.prune(due) else { return Ok(()) };
        self.density.note_dead_end();
        if let Some(cell) = self.matrix.cell(bit.owner.into()) {
            self.branching.blame(cell, open - self.model.open_cells(), rule);
        }
        Err(DeadEnd)
    }

    /// Lists the placements that the masks have lost since the last report. Lost digit sets
    /// are left for placements to cover: no guess looks at them, so unlinking early is wasted.
    #[inline(always)]
    fn report_with<S: Simd>(&mut self, simd: S, ruled_out: &mut Table<OptionId>) {
        let vectors =
            self.model.masks.as_chunks::<LANES>().0.iter().zip(self.linked.as_chunks_mut().0);
        for (vector, (now, linked)) in vectors.enumerate() {
            let differs =
                u16x16::load_array_ref(simd, now).simd_ne(u16x16::load_array_ref(simd, linked));
            for lane in each_bit(differs.to_bitmask() as u16) {
                let lane = lane.trailing_zeros() as usize % LANES;
                let cell = vector * LANES + lane;
                for bit in each_bit(linked[lane] & !now[lane]) {
                    ruled_out.push(self.matrix.option(cell, bit));
                }
            }
            *linked = *now;
        }
    }
}

impl Pruner for SumPruner {
    const RUNS_AHEAD: bool = true;

    fn on_move(&mut self, step: Move) -> Result<(), DeadEnd> {
        let (Move::Take(option) | Move::Drop(option)) = step;
        let (bit, is_take) = (self.matrix.bits[option as usize], step == Move::Take(option));
        let Some(due) = self.apply(bit, is_take) else { return Ok(()) };
        self.has_unreported = true;
        if self.foreseen.take() == Some(option) && is_take {
            self.model.return_to(&self.ahead);
            return Ok(());
        }
        self.prune_after(bit, due)
    }

    fn refutes(&mut self, option: OptionId) -> bool {
        let bit = self.matrix.bits[option as usize];
        self.ahead.clear();
        self.ahead.extend(&self.model.masks);
        let due = self.apply(bit, true).unwrap_or_default();
        let survives = self.prune_after(bit, due).is_ok();
        let removed = survives.then(|| self.model.candidates_lost_since(&self.ahead));
        self.branching.observe(bit.mask.into(), bit.lane.into(), removed);
        self.foreseen = survives.then_some(option);
        self.model.exchange(&mut self.ahead);
        !survives
    }

    #[inline]
    fn report(&mut self, ruled_out: &mut Table<OptionId>) {
        if std::mem::take(&mut self.has_unreported) {
            vectorized!(self.model.level, simd => self.report_with(simd, ruled_out));
        }
    }

    fn save(&mut self, links: &Links) {
        debug_assert!(
            self.lets_links_lag || self.agrees_with(links),
            "the links and the masks have drifted apart"
        );
        self.saved.extend(self.model.cell_vectors());
        self.saved.extend(&self.model.masks[FIRST_BLOCK..]);
    }

    fn restore(&mut self, guesses: usize, links_lagged: bool) {
        let start = self.saved.len() - guesses * self.saved_len();
        let (cells, blocks) = self.saved[start..][..self.saved_len()].split_at(self.linked.len());
        self.model.masks[..cells.len()].copy_from_slice(cells);
        self.model.masks[FIRST_BLOCK..].copy_from_slice(blocks);
        self.model.seen.0[..cells.len()].copy_from_slice(cells);
        self.linked.copy_from_slice(if links_lagged { &self.first_linked } else { cells });
        self.saved.truncate(start);
        (self.has_unreported, self.foreseen) = (links_lagged, None);
    }

    fn choose(&mut self, links: &Links) -> Option<OptionId> {
        let open = self.density.is_high().then(|| self.model.open_cells());
        let last_cells = open.filter(|&open| self.density.is_coasting(open));
        self.lets_links_lag = last_cells.is_some();
        let Some(open) = last_cells else {
            return self.choose_among(links, |_| true);
        };
        vectorized!(self.model.level, _simd => {
            let (cell, digit) = self.branching.choose_quickly(&self.model, open)?;
            Some(self.matrix.option(cell, digit))
        })
    }

    fn lets_links_lag(&self) -> bool {
        self.lets_links_lag
    }

    fn status(&self, _: &Links, option: OptionId) -> Status {
        let bit = self.matrix.bits[option as usize];
        match self.model.masks[usize::from(bit.mask)] {
            mask if mask == 1 << bit.lane => Status::Taken,
            mask if mask >> bit.lane & 1 != 0 => Status::Live,
            _ => Status::Dropped,
        }
    }

    /// If a digit that stands nowhere yet has led to no solution, no other such digit will.
    fn on_finished(&mut self, option: OptionId) {
        if self.digits_are_alike {
            let bit = self.matrix.bits[option as usize];
            let placed = self.model.placed_digits();
            if placed >> bit.lane & 1 == 0 {
                self.model.masks[usize::from(bit.mask)] &= placed | 1 << bit.lane;
            }
        }
    }

    fn on_cover(&mut self) {
        self.density.note_solution();
        self.digits_are_alike = false;
    }
}
