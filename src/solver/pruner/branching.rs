//! Where to guess: in the cell that has been in the most dead ends and whose digits leave the
//! least to search, starting with the digit that leaves least.
//!
//! The weights follow dom/wdeg (Boussemart and others), and the shares impact-based search
//! (Refalo). No constant here follows from theory, or affects an answer. They came from an
//! evolution strategy that sought the fewest guesses on hardened 9x9s and on randomly caged 12x12s
//! and 16x16s, all our own. `docs/contributing.md` says how to judge a change.

use super::candidates::{Block, LANES};
use super::model::Model;
use crate::puzzle::{CellSet, DigitSet, Puzzle};
use fearless_simd::prelude::*;
use fearless_simd::u16x16;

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
    weights: Vec<f32>,
    /// For each vector of cells and each digit, the share of the search that has tended to remain
    /// after guessing it.
    shares: Vec<[Block; Puzzle::MAX_SIDE]>,
    /// For each cell, the digits to try only after the others.
    seen: Vec<DigitSet>,
}

impl Branching {
    pub fn reset(&mut self, cells: usize) {
        self.weights.clear();
        self.weights.resize(cells, FIRST_WEIGHT);
        self.shares.clear();
        self.shares.resize(cells.div_ceil(LANES), [Block([UNTRIED; LANES]); Puzzle::MAX_SIDE]);
        self.seen.clear();
        self.seen.resize(cells, DigitSet::EMPTY);
    }

    /// Before any dead end has shown where the trouble is, short sums are the best sign.
    #[inline(always)]
    pub fn favour(&mut self, sums: &[CellSet]) {
        for cells in sums {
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
        self.seen.copy_from_slice(seen);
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
        let mut remaining = [[0; LANES]; LANES];
        let vectors = model.masks.as_chunks().0.iter().zip(&self.shares);
        for (remaining, (masks, shares)) in remaining.iter_mut().zip(vectors) {
            total_share(u16x16::load_array_ref(simd, masks), &shares[..model.geometry.side])
                .store_array(remaining);
        }
        // Positive floats order as their bits do, so one maximum carries the cell along.
        let mut best = 0;
        for cell in cells {
            let (share, mask) = (f32::from(remaining.as_flattened()[cell]), model.masks[cell]);
            // The cube lets a clearly smaller search outrank a few more dead ends.
            let score = self.weights[cell] / (share * share * share);
            let is_open = u64::from(mask & mask.wrapping_sub(1) != 0);
            best = best.max(is_open * (u64::from(score.to_bits()) << 8 | (255 - cell) as u64));
        }
        let cell = (best != 0).then_some(255 - usize::from(best as u8))?;
        let digit = DigitSet(model.masks[cell]).iter().min_by_key(|&digit| {
            let share = self.shares[cell / LANES][usize::from(digit) - 1].0[cell % LANES];
            (self.seen[cell].contains(digit), share)
        })?;
        Some((cell, DigitSet::only(digit).0))
    }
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
