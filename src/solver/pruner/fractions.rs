//! Whether the cages and houses could hold together even if cells took fractions.
//!
//! A cage then only has to make its total, and a house to be some blend of orders of its digits, so
//! that any two of its cells make at least 3, any three 6, and so on. Each pushes its cells to the
//! nearest values that suit it, and they move by the mean push. If the pushes cannot be brought to
//! nothing, they settle as the weights of a combination that is impossible (Farkas's lemma). That is
//! checked in whole numbers, so rounding on the way can delay a proof but never fake one.

use super::insertion;
use crate::limits::Meter;
use crate::memory::Table;
use crate::puzzle::{CellSet, DigitSet, Puzzle, SignedSum};
use smallvec::SmallVec;
use std::collections::TryReserveError;

/// Less than the squared pushes that a wrong total would leave, if spread over the largest grid.
const NEGLIGIBLE_SQUARES: f64 = 1.0 / 4096.0;
const MOVES_PER_LOOK: usize = 16;
const MOST_LOOKS: usize = 64;
/// A push as a whole number is in parts of this.
const ONE: f64 = (1u64 << 32) as f64;

/// What the open cells of a cage or house must hold.
enum Rule {
    Total(i32),
    Digits(DigitSet),
}

struct Group {
    rule: Rule,
    /// A house keeps these in the order of their values.
    cells: Table<usize>,
    pushes: Table<f64>,
}

#[derive(Clone, Default)]
struct Cell {
    least: u8,
    most: u8,
    /// The reciprocal of the number of its groups.
    share: f64,
    value: f64,
    push: f64,
}

struct Relaxation {
    groups: Table<Group>,
    cells: Table<Cell>,
    /// Where each cell would be if it kept moving. Pushing from there settles all much sooner.
    ahead: Table<f64>,
    /// The moves since the cells last overshot.
    run: u32,
}

/// Whether some combination of the cages and houses is out of reach. Each cage is of `open` cells.
pub fn are_impossible(
    cages: &[SignedSum],
    houses: impl Iterator<Item = CellSet>,
    open: CellSet,
    masks: &[u16],
    meter: &Meter,
) -> crate::Result<bool> {
    let cages = cages.iter().map(|cage| (cage.plus, Rule::Total(cage.total)));
    let houses = houses.map(|cells| (cells & open, digits_left(cells, open, masks)));
    let mut groups = Table::default();
    for (cells, rule) in cages.chain(houses).filter(|(cells, _)| !cells.is_empty()) {
        groups.try_push(Group::new(cells, rule)?)?;
    }
    let mut relaxation = Relaxation::new(groups, masks)?;
    for _ in 0..MOST_LOOKS {
        meter.check()?;
        (0..MOVES_PER_LOOK).for_each(|_| relaxation.move_cells());
        if relaxation.is_settled() {
            return Ok(false);
        }
        if relaxation.is_refuted() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn digits_left(house: CellSet, open: CellSet, masks: &[u16]) -> Rule {
    let taken = (house - open).iter().fold(0, |all, cell| all | masks[cell]);
    Rule::Digits(DigitSet::all(house.len()) - DigitSet::from_bits(taken))
}

impl Group {
    fn new(cells: CellSet, rule: Rule) -> Result<Self, TryReserveError> {
        let pushes = Table::try_collect(std::iter::repeat_n(0.0, cells.len()))?;
        Ok(Self { rule, cells: Table::try_collect(cells)?, pushes })
    }

    fn push_from(&mut self, values: &[f64]) {
        match &self.rule {
            Rule::Total(total) => {
                let made: f64 = self.cells.iter().map(|&cell| values[cell]).sum();
                self.pushes.fill((f64::from(*total) - made) / self.cells.len() as f64);
            }
            Rule::Digits(digits) => {
                insertion::sort_by_key(&mut self.cells, |&cell| values[cell]);
                let to_digit = |(&cell, digit): (&usize, u8)| f64::from(digit) - values[cell];
                pool_rises(self.cells.iter().zip(*digits).map(to_digit), &mut self.pushes);
            }
        }
    }

    /// The least that the cells can make under the rule, weighted by their pushes.
    fn least_weighted_total(&self) -> i64 {
        match &self.rule {
            Rule::Total(total) => whole(self.pushes[0]) * i64::from(*total),
            Rule::Digits(digits) => {
                let mut weights: SmallVec<[_; Puzzle::MAX_SIDE]> =
                    self.pushes.iter().copied().map(whole).collect();
                insertion::sort_by_key(&mut weights, |&weight| weight);
                weights.iter().rev().zip(*digits).map(|(weight, it)| weight * i64::from(it)).sum()
            }
        }
    }
}

/// Writes the nearest numbers that never rise: each run that would is replaced by its mean.
fn pool_rises(numbers: impl Iterator<Item = f64>, pooled: &mut [f64]) {
    let mut runs = SmallVec::<[(f64, f64); 16]>::new();
    for number in numbers {
        let (mut sum, mut length) = (number, 1.0);
        while let Some(&(before, count)) = runs.last()
            && before * length < sum * count
        {
            (sum, length) = (sum + before, length + count);
            runs.pop();
        }
        runs.push((sum, length));
    }
    let mut at = 0;
    for (sum, length) in runs {
        pooled[at..at + length as usize].fill(sum / length);
        at += length as usize;
    }
}

fn whole(push: f64) -> i64 {
    (push * ONE) as i64
}

impl Relaxation {
    fn new(groups: Table<Group>, masks: &[u16]) -> Result<Self, TryReserveError> {
        let mut counts = [0.0f64; Puzzle::MAX_CELLS];
        groups.iter().flat_map(|group| group.cells.iter()).for_each(|&cell| counts[cell] += 1.0);
        let cell = |(&mask, count): (&u16, f64)| {
            let (least, most) = (mask.trailing_zeros() as u8 + 1, mask.ilog2() as u8 + 1);
            let value = f64::from(least + most) / 2.0;
            Cell { least, most, share: 1.0 / count.max(1.0), value, push: 0.0 }
        };
        let cells = Table::try_collect(masks.iter().zip(counts).map(cell))?;
        let ahead = Table::try_collect(cells.iter().map(|cell| cell.value))?;
        Ok(Self { groups, ahead, cells, run: 0 })
    }

    /// Nesterov's accelerated descent, started again whenever it runs against the pushes.
    fn move_cells(&mut self) {
        for group in self.groups.iter_mut() {
            group.push_from(&self.ahead);
            for (&cell, push) in group.cells.iter().zip(group.pushes.iter()) {
                self.cells[cell].push += push;
            }
        }
        let momentum = f64::from(self.run) / f64::from(self.run + 3);
        let mut agreement = 0.0;
        for (cell, ahead) in self.cells.iter_mut().zip(self.ahead.iter_mut()) {
            let pushed = *ahead + std::mem::take(&mut cell.push) * cell.share;
            // The panic in `clamp` would link the printing of floats into the smallest builds.
            let value = pushed.max(cell.least.into()).min(cell.most.into());
            agreement += (value - *ahead) * (value - cell.value);
            *ahead = value + momentum * (value - cell.value);
            cell.value = value;
        }
        self.run = if agreement < 0.0 { 0 } else { self.run + 1 };
    }

    fn is_settled(&self) -> bool {
        let pushes = self.groups.iter().flat_map(|group| group.pushes.iter());
        pushes.map(|push| push * push).sum::<f64>() < NEGLIGIBLE_SQUARES
    }

    /// Whether the groups, weighted by their pushes, must total more than their cells can.
    fn is_refuted(&self) -> bool {
        let mut weights = [0; Puzzle::MAX_CELLS];
        for group in self.groups.iter() {
            group
                .cells
                .iter()
                .zip(group.pushes.iter())
                .for_each(|(&it, &push)| weights[it] += whole(push));
        }
        let most = |(cell, weight): (&Cell, i64)| {
            weight * i64::from(if weight > 0 { cell.most } else { cell.least })
        };
        let needed: i64 = self.groups.iter().map(Group::least_weighted_total).sum();
        needed > self.cells.iter().zip(weights).map(most).sum()
    }
}
