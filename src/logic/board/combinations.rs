//! The combinations of different digits that some cells can still hold.

use super::effect::Effect;
use super::state::{Board, any_and_once, sole_digit};
use super::work::Operation;
use crate::puzzle::CellSet;
use crate::{DigitSet, Puzzle};
use std::ops::RangeInclusive;

/// The most ways to fill a cage that a person is asked to go through one by one.
pub const MAX_WAYS: usize = 8;
/// The longest list that is never abridged.
const LONG_LIST: usize = 64;

/// A set of digits for each cell of a group, in reading order.
pub type PerCell = [DigitSet; Puzzle::MAX_SIDE];

/// A set of digits with the right sum, and where each of them can go.
#[derive(Debug, Clone, Copy, Default)]
pub struct Combination {
    pub digits: DigitSet,
    pub per_cell: PerCell,
}

impl Combination {
    /// Those of the group's `cells` that can take `digit`.
    pub fn holders(&self, cells: CellSet, digit: u8) -> CellSet {
        let per_cell = cells.iter().zip(&self.per_cell);
        per_cell.filter(|(_, digits)| digits.contains(digit)).map(|(cell, _)| cell).collect()
    }

    /// The digits that can go in `part` of the group's `cells`.
    pub fn digits_among(&self, cells: CellSet, part: CellSet) -> DigitSet {
        let per_cell = cells.iter().zip(&self.per_cell).filter(|(cell, _)| part.contains(*cell));
        per_cell.fold(DigitSet::EMPTY, |all, (_, &digits)| all | digits)
    }

    /// Whether `digit` can go in `cell` with a different digit in each of the group's other
    /// `cells`. Unlike `per_cell`, this is exact for any number of cells.
    pub fn can_put(&self, cells: CellSet, cell: usize, digit: u8) -> bool {
        let mut per_cell = self.per_cell;
        for (own, _) in per_cell.iter_mut().zip(cells).filter(|&(_, other)| other == cell) {
            *own &= DigitSet::only(digit);
        }
        let mut owners = [None; Puzzle::MAX_SIDE + 1];
        (0..cells.len()).all(|index| augment(&per_cell, index, &mut owners, &mut { self.digits }))
    }

    /// The digits of a combination that gives each cell one.
    pub fn in_order(&self) -> Vec<u8> {
        self.per_cell.iter().map_while(|digits| digits.lowest()).collect()
    }
}

/// Matches the cell at `index` with one of the `untried` digits, moving other cells on if need be.
fn augment(
    per_cell: &PerCell,
    index: usize,
    owners: &mut [Option<usize>],
    untried: &mut DigitSet,
) -> bool {
    while let Some(digit) = (per_cell[index] & *untried).lowest() {
        untried.remove(digit);
        if owners[usize::from(digit)].is_none_or(|owner| augment(per_cell, owner, owners, untried))
        {
            owners[usize::from(digit)] = Some(index);
            return true;
        }
    }
    false
}

/// The combinations of one group of empty cells that must all differ.
#[derive(Debug, Clone, Default)]
pub struct Combinations {
    pub cells: CellSet,
    pub list: Vec<Combination>,
    /// What `list` was worked out from.
    basis: (PerCell, usize, [i32; 2]),
    is_abridged: bool,
}

impl Combinations {
    /// Those of the `sets` that the cells can still hold.
    pub fn of_sets(board: &Board, cells: CellSet, sets: impl Iterator<Item = DigitSet>) -> Self {
        let (candidates, _, count) = gather(board, cells);
        let mut all = Self { cells, basis: (candidates, count, [0; 2]), ..Self::default() };
        sets.for_each(|digits| all.add_if_fits(board, digits));
        all
    }

    /// Brings the list up to date, which costs little if nothing has changed.
    pub fn update(&mut self, board: &Board, cells: CellSet, sum: i32) -> &Self {
        self.update_within(board, cells, sum..=sum)
    }

    /// As [`update`](Self::update), for any of several sums.
    pub fn update_within(
        &mut self,
        board: &Board,
        cells: CellSet,
        sums: RangeInclusive<i32>,
    ) -> &Self {
        let (candidates, all, count) = gather(board, cells);
        let basis = (candidates, count, [*sums.start(), *sums.end()]);
        self.cells = cells;
        if self.basis != basis {
            (self.basis, self.is_abridged) = (basis, false);
            self.list.clear();
            for sum in sums {
                all.for_each_subset(count, sum.max(0) as u32, |it| self.add_if_fits(board, it));
            }
        }
        self
    }

    #[inline]
    fn add_if_fits(&mut self, board: &Board, digits: DigitSet) {
        board.layout.work.add(Operation::ListCombination, 1);
        let (candidates, count, _) = &self.basis;
        let mut per_cell = candidates.map(|own| own & digits);
        if arrange(digits, &mut per_cell[..*count]) {
            self.list.push(Combination { digits, per_cell });
        }
    }

    pub fn is_long(&self) -> bool {
        !self.is_abridged && self.list.len() > LONG_LIST
    }

    /// Keeps only enough of a long list to have the same summary of all, and more than `MAX_WAYS`.
    pub fn abridge(&mut self) {
        let (mut summary, mut seen) = (Summary::of_none(self.cells), 0);
        self.list.retain(|combination| {
            let before = (summary.per_cell, summary.required);
            summary.add(combination);
            seen += 1;
            seen <= MAX_WAYS + 1 || before != (summary.per_cell, summary.required)
        });
        self.list.shrink_to_fit();
        self.is_abridged = true;
    }

    /// What follows from the combinations that pass `test`.
    pub fn summary(&self, test: impl Fn(&Combination) -> bool) -> Summary {
        let mut summary = Summary::of_none(self.cells);
        self.list.iter().filter(|it| test(it)).for_each(|it| summary.add(it));
        summary
    }

    /// The combinations, once for each order that their digits can take, if that makes few enough
    /// to list.
    pub fn in_every_order(&self) -> Option<Self> {
        if self.is_abridged {
            return None;
        }
        let mut orders = Self { cells: self.cells, ..Self::default() };
        for &combination in &self.list {
            add_orders(combination, self.basis.1, &mut orders.list)?;
        }
        orders.list.sort_unstable_by_key(|order| order.per_cell);
        Some(orders)
    }
}

/// The candidates of each cell, those of any, and the number of cells.
#[inline]
fn gather(board: &Board, cells: CellSet) -> (PerCell, DigitSet, usize) {
    let (mut candidates, mut all, mut count) = (PerCell::default(), DigitSet::EMPTY, 0);
    for (slot, cell) in candidates.iter_mut().zip(cells) {
        *slot = board.candidates(cell);
        all |= *slot;
        count += 1;
    }
    (candidates, all, count)
}

/// Settles the first `count` cells in every way. `None` once there are too many orders to list.
fn add_orders(combination: Combination, count: usize, orders: &mut Vec<Combination>) -> Option<()> {
    let Some(open) =
        combination.per_cell[..count].iter().position(|own| sole_digit(*own).is_none())
    else {
        orders.push(combination);
        return (orders.len() <= MAX_WAYS).then_some(());
    };
    for digit in combination.per_cell[open].iter() {
        let mut settled = combination;
        settled.per_cell[open] = DigitSet::only(digit);
        if arrange(settled.digits, &mut settled.per_cell[..count]) {
            add_orders(settled, count, orders)?;
        }
    }
    Some(())
}

/// Narrows each cell's candidates among `digits` by naked and hidden singles, as a person would,
/// and says whether they may still fit. That is exact for up to three cells and errs towards "yes"
/// beyond.
fn arrange(digits: DigitSet, cells: &mut [DigitSet]) -> bool {
    loop {
        let (any, once) = any_and_once(cells.iter().copied());
        let mut taken = DigitSet::EMPTY;
        for &own in cells.iter().filter(|own| sole_digit(**own).is_some()) {
            if !(taken & own).is_empty() {
                return false;
            }
            taken |= own;
        }
        if any != digits {
            return false;
        }
        let mut narrowed = false;
        for own in cells.iter_mut().filter(|own| sole_digit(**own).is_none()) {
            let only_here = *own & once;
            let left = if only_here.is_empty() { *own - taken } else { only_here };
            if left.is_empty() || !only_here.is_empty() && sole_digit(only_here).is_none() {
                return false;
            }
            narrowed |= left != *own;
            *own = left;
        }
        if !narrowed {
            return true;
        }
    }
}

/// What a number of combinations have in common.
pub struct Summary {
    pub cells: CellSet,
    per_cell: PerCell,
    /// The digits that are in all of them.
    pub required: DigitSet,
}

impl Summary {
    fn of_none(cells: CellSet) -> Self {
        Self { cells, per_cell: PerCell::default(), required: DigitSet::EVERY }
    }

    /// The summary of the `sets` that the cells can still hold. A large cage has hundreds, and
    /// after the first few most have nothing to add, so they are not arranged.
    pub fn of_sets(board: &Board, cells: CellSet, sets: &[DigitSet]) -> Self {
        let (candidates, all, count) = gather(board, cells);
        let (mut summary, mut unplaced) = (Self::of_none(cells), all);
        board.layout.work.add(Operation::SiftSet, sets.len());
        for &digits in sets.iter().filter(|&&digits| (digits - all).is_empty()) {
            if (digits & unplaced).is_empty() && (summary.required - digits).is_empty() {
                continue;
            }
            let mut per_cell = candidates.map(|own| own & digits);
            if arrange(digits, &mut per_cell[..count]) {
                summary.add(&Combination { digits, per_cell });
                let pairs = candidates.iter().zip(summary.per_cell);
                unplaced = pairs.fold(DigitSet::EMPTY, |rest, (&own, kept)| rest | (own - kept));
            }
        }
        summary
    }

    fn add(&mut self, combination: &Combination) {
        self.required &= combination.digits;
        let pairs = self.per_cell.iter_mut().zip(combination.per_cell);
        pairs.for_each(|(all, digits)| *all |= digits);
    }

    /// Each cell, with the digits that some combination gives it.
    pub fn by_cell(&self) -> impl Iterator<Item = (usize, DigitSet)> {
        self.cells.iter().zip(self.per_cell.iter().copied())
    }

    /// Rules out the candidates that no combination uses.
    pub fn narrow(&self, board: &Board, effect: &mut Effect) {
        self.by_cell()
            .for_each(|(cell, digits)| effect.remove(cell, board.candidates(cell) - digits));
    }

    /// The cells that some combination gives `digit`.
    pub fn holders(&self, digit: u8) -> CellSet {
        self.by_cell().filter(|(_, digits)| digits.contains(digit)).map(|(cell, _)| cell).collect()
    }

    /// Takes each required digit from the other cells that see all its holders.
    pub fn exclude_required(&self, board: &Board, effect: &mut Effect) {
        for digit in (self.required & board.candidates_in(self.cells)).iter() {
            let losers = board.common_peers(self.holders(digit), digit) - self.cells;
            board.rule_out(losers, DigitSet::only(digit), effect);
        }
    }
}
