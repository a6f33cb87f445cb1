//! Where to guess: in the cell that has been in the most dead ends and whose digits leave the
//! least to search, starting with the digit that leaves least.
//!
//! The weights follow dom/wdeg (Boussemart and others), and the shares impact-based search
//! (Refalo). No constant here follows from theory, or affects an answer. They came from an
//! evolution strategy that sought the fewest guesses on hardened 9x9s and on randomly caged 12x12s
//! and 16x16s, all our own. `docs/contributing.md` says how to judge a change.

use super::candidates::{Block, LANES, at_most_one, each_bit};
use super::model::Model;
use crate::memory::Table;
use crate::puzzle::{CellSet, DigitSet, Puzzle, SignedSum};
use fearless_simd::prelude::*;
use fearless_simd::u16x16;
use std::collections::TryReserveError;
use std::iter::repeat_n;

/// The whole of a search, as a share. Sixteen shares fit a `u16`.
const WHOLE: u16 = 4000;
/// The share that is counted for a dead end, and for a digit not yet tried.
const LEAST: u16 = WHOLE / 64;
const UNTRIED: u16 = WHOLE / 9;
/// Removing this many options is taken to halve the search.
const OPTIONS_PER_HALVING: usize = 26;
/// A share is a running mean, in which the latest guess is one part in this many.
const MEMORY: u16 = 6;

/// A cell's weight at first, and what a dead end adds for each part that the cell played in it.
const FIRST_WEIGHT: f32 = 1.7;
const GUESSED: f32 = 22.0;
const SOLVED_ON_THE_WAY: f32 = 1.0;
const IN_FAILED_RULE: f32 = 0.25;
/// A derived sum gives each of its cells this much, over the square of their number.
const IN_DERIVED_SUM: f32 = 70.0;
/// In a puzzle with rules, a cell starts with more. These two were chosen on published puzzles.
const IN_RULE: f32 = 10.0;
const IN_CAGE_BESIDE_RULES: f32 = 4.0;

#[derive(Debug, Clone, Default)]
pub struct Branching {
    weights: Table<f32>,
    /// For each vector of cells and each digit, the share of the search that has tended to remain
    /// after guessing it.
    shares: Table<[Block; Puzzle::MAX_SIDE]>,
    /// For each cell, the digits to try only after the others.
    seen: Table<DigitSet>,
}

impl Branching {
    pub fn reset(&mut self, cells: usize) -> Result<(), TryReserveError> {
        let untried = [Block([UNTRIED; LANES]); Puzzle::MAX_SIDE];
        self.weights.refill(repeat_n(FIRST_WEIGHT, cells.next_multiple_of(LANES)))?;
        self.shares.refill(repeat_n(untried, cells.div_ceil(LANES)))?;
        self.seen.refill(repeat_n(DigitSet::EMPTY, cells))
    }

    /// Before any dead end has shown where the trouble is, short sums are the best sign.
    #[inline(always)]
    pub fn favour(&mut self, sums: &[SignedSum]) {
        for cells in sums.iter().map(SignedSum::cells) {
            let weight = IN_DERIVED_SUM / cells.len().pow(2) as f32;
            cells.iter().for_each(|cell| self.weights[cell] += weight);
        }
    }

    /// Under rules, much of the grid often has no clue, and a guess there shows little.
    pub fn favour_rules(&mut self, model: &Model) {
        let mut add =
            |cells: CellSet, weight| cells.iter().for_each(|it| self.weights[it] += weight);
        if model.has_rules {
            model.stated.list.iter().for_each(|cage| add(cage.unit.cells, IN_CAGE_BESIDE_RULES));
            model.rule_sums.iter().for_each(|sum| add(sum.cells(), IN_RULE));
            add(model.pairs.cells, IN_RULE);
        }
    }

    /// Learns from a move in cell `guessed` that solved some cells and then broke a rule.
    #[inline(always)]
    pub fn blame(&mut self, guessed: usize, solved: CellSet, rule: CellSet) {
        self.weights[guessed] += GUESSED;
        solved.iter().for_each(|cell| self.weights[cell] += SOLVED_ON_THE_WAY);
        rule.iter().for_each(|cell| self.weights[cell] += IN_FAILED_RULE);
    }

    /// Learns from a guess that `removed` so many options, or met a dead end.
    #[inline(always)]
    pub fn observe(&mut self, cell: usize, digit_index: usize, removed: Option<usize>) {
        let now = LEAST + removed.map_or(0, remaining_share);
        let share = &mut self.shares[cell / LANES][digit_index].0[cell % LANES];
        *share = ((MEMORY - 1) * *share + now) / MEMORY;
    }

    pub fn steer_away_from(&mut self, seen: &[DigitSet]) {
        self.seen.iter_mut().zip(seen).for_each(|(own, &seen)| *own = seen);
    }

    pub fn unseen(&self, model: &Model, cell: usize) -> DigitSet {
        DigitSet(model.masks[cell]) - self.seen[cell]
    }

    /// The best of those `cells` that are open, and the bit of the digit to guess there.
    #[inline(always)]
    pub fn choose<S: Simd>(
        &self,
        simd: S,
        model: &Model,
        cells: impl Iterator<Item = usize>,
    ) -> Option<(usize, u16)> {
        let mut scores = [[0; LANES]; LANES];
        let vectors = model.masks.as_chunks().0.iter().zip(self.shares.iter());
        for ((scores, weights), (masks, shares)) in
            scores.iter_mut().zip(self.weights.as_chunks::<LANES>().0).zip(vectors)
        {
            let masks = u16x16::load_array_ref(simd, masks);
            let total = total_share(masks, &shares[..model.geometry.side]);
            let totals = at_most_one(masks).select(u16x16::splat(simd, 0), total).to_array();
            *scores = std::array::from_fn(|lane| score(weights[lane], totals[lane]));
        }
        let key = |cell: usize| u64::from(scores.as_flattened()[cell]) << 8 | (255 - cell) as u64;
        let best = cells.map(key).max().filter(|best| best >> 8 != 0)?;
        let cell = 255 - usize::from(best as u8);
        let digit = DigitSet(model.masks[cell]).iter().min_by_key(|&digit| {
            let share = self.shares[cell / LANES][usize::from(digit) - 1].0[cell % LANES];
            (self.seen[cell].contains(digit), share)
        })?;
        Some((cell, DigitSet::only(digit).0))
    }

    /// The first of the `open` cells with the fewest candidates, and the bit of the digit to guess
    /// there. Where hardly any guess fails, a better one is not worth its time.
    #[inline(always)]
    pub fn choose_quickly(&self, model: &Model, open: CellSet) -> Option<(usize, u16)> {
        let key = |cell: usize| (model.masks[cell].count_ones() as usize) << 8 | cell;
        let cell = open.iter().map(key).min()? % 256;
        let unseen = self.unseen(model, cell).0;
        Some((cell, each_bit(if unseen == 0 { model.masks[cell] } else { unseen }).next()?))
    }
}

/// How good a cell is to guess in, or 0 if nothing would remain, as in a solved one. Positive floats
/// order as their bits do.
#[inline(always)]
fn score(weight: f32, share: u16) -> u32 {
    // The cube lets a clearly smaller search outrank a few more dead ends.
    let cube = f32::from(share) * f32::from(share) * f32::from(share);
    if share == 0 { 0 } else { (weight / cube).to_bits() }
}

/// A share that halves with every `OPTIONS_PER_HALVING`, in straight lines between the halvings.
fn remaining_share(removed: usize) -> u16 {
    let (halvings, part) = (removed / OPTIONS_PER_HALVING, removed % OPTIONS_PER_HALVING);
    let upper = usize::from(WHOLE - LEAST) >> halvings.min(15);
    (upper - upper * part / (2 * OPTIONS_PER_HALVING)) as u16
}

/// For each of sixteen cells, what would remain after trying each of its digits in turn.
#[inline(always)]
fn total_share<S: Simd>(mut masks: u16x16<S>, shares: &[Block]) -> u16x16<S> {
    let mut total = u16x16::splat(masks.simd, 0);
    for share in shares {
        total += (masks & 1) * share.load(masks.simd);
        masks >>= 1;
    }
    total
}
