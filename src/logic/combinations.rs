//! The combinations of different digits that some cells can still hold.

use super::board::{Board, any_and_once, sole_cell, sole_digit};
use super::findings::{Effect, Findings, Reason};
use super::phrases;
use crate::puzzle::{CellSet, wording};
use crate::{DigitSet, Puzzle};

/// The most ways to fill a cage that a person is asked to go through one by one.
pub const MAX_WAYS: usize = 8;
/// The most cells whose digits a sentence gives in order.
const MAX_IN_ORDER: usize = 4;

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
        let shares = cells.iter().zip(&self.per_cell);
        shares.filter(|(_, digits)| digits.contains(digit)).map(|(cell, _)| cell).collect()
    }

    /// The digits that can go in `part` of the group's `cells`.
    pub fn digits_among(&self, cells: CellSet, part: CellSet) -> DigitSet {
        let shares = cells.iter().zip(&self.per_cell).filter(|(cell, _)| part.contains(*cell));
        shares.fold(DigitSet::EMPTY, |all, (_, &digits)| all | digits)
    }

    /// "8+2", for a combination that gives each cell one digit.
    pub fn in_order(&self) -> String {
        phrases::sum(self.per_cell.iter().map_while(|digits| digits.lowest()))
    }
}

/// The combinations of one group of empty cells that must all differ.
#[derive(Debug, Clone, Default)]
pub struct Combinations {
    pub cells: CellSet,
    pub list: Vec<Combination>,
    /// What `list` was worked out from.
    basis: (PerCell, usize, Option<i32>),
}

impl Combinations {
    /// Brings the list up to date, which costs little if nothing has changed. Without a sum, the
    /// cells must have just enough candidates between them to fill them.
    pub fn update(&mut self, board: &Board, cells: CellSet, sum: Option<i32>) -> &Self {
        let (mut candidates, mut all, mut count) = (PerCell::default(), DigitSet::EMPTY, 0);
        for (slot, cell) in candidates.iter_mut().zip(cells) {
            *slot = board.candidates(cell);
            all |= *slot;
            count += 1;
        }
        self.cells = cells;
        if self.basis != (candidates, count, sum) {
            self.basis = (candidates, count, sum);
            self.list.clear();
            let sum = sum.map_or(all.sum(), |sum| sum.max(0) as u32);
            all.for_each_subset(count, sum, |digits| {
                let mut per_cell = candidates.map(|own| own & digits);
                if arrange(digits, &mut per_cell[..count]) {
                    self.list.push(Combination { digits, per_cell });
                }
            });
        }
        self
    }

    /// What follows from the combinations that pass `test`.
    pub fn summary(&self, test: impl Fn(&Combination) -> bool) -> Summary {
        let mut summary =
            Summary { cells: self.cells, per_cell: PerCell::default(), required: DigitSet(!0) };
        for combination in self.list.iter().filter(|combination| test(combination)) {
            summary.required &= combination.digits;
            let pairs = summary.per_cell.iter_mut().zip(combination.per_cell);
            pairs.for_each(|(all, digits)| *all |= digits);
        }
        summary
    }

    /// The digit sets of the combinations that pass `test`.
    pub fn digit_sets(&self, test: impl Fn(&Combination) -> bool) -> Vec<DigitSet> {
        let passing = self.list.iter().filter(|combination| test(combination));
        passing.map(|combination| combination.digits).collect()
    }

    /// Concludes what follows from the combinations that pass `test`: for these cells if anything
    /// does, or else for the cells around. `reason` is given words that begin "must be".
    pub fn conclude(
        &self,
        board: &Board,
        test: impl Fn(&Combination) -> bool,
        found: &mut Findings,
        reason: impl Fn(String) -> Reason,
    ) {
        let summary = self.summary(&test);
        summary.narrow(board, found);
        if !found.conclude(board, |effect| reason(self.explain(board, &test, effect))) {
            let digits = summary.exclude_required(board, found);
            found.conclude(board, |_| reason(self.explain_required(board, &test, digits)));
        }
    }

    /// "must be 1+9 or 2+8, so", for an effect that narrows these cells.
    pub fn explain(
        &self,
        board: &Board,
        test: impl Fn(&Combination) -> bool,
        effect: &Effect,
    ) -> String {
        let sets = self.digit_sets(&test);
        let used = sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
        let is_plain = effect.removals.iter().all(|&(_, lost)| (lost & used).is_empty());
        let choices = self.choices(board, &test);
        if is_plain && sets.len() <= phrases::MAX_LISTED {
            return format!("{choices}, so");
        }
        if let Some(missing) = self.missing_partners(board, effect) {
            return format!("has {missing}, so");
        }
        match self.in_every_order(&test).filter(|_| self.cells.len() <= MAX_IN_ORDER) {
            Some(orders) => format!(
                "must be {} to fit the candidates of {} in that order, so",
                wording::join(orders.list.iter().map(Combination::in_order), "or"),
                phrases::added(board, self.cells),
            ),
            None => format!("{choices}. However that is arranged among the candidates,"),
        }
    }

    /// "no 2 in r1c7 to pair with 7", if there are two cells and that is the whole story.
    fn missing_partners(&self, board: &Board, effect: &Effect) -> Option<String> {
        // More than two pairs are easier to read as a list of what is left.
        if effect.removals.iter().map(|(_, lost)| lost.len()).sum::<usize>() > 2 {
            return None;
        }
        let mut parts = Vec::new();
        for &(cell, lost) in &effect.removals {
            let partner = sole_cell(self.cells - CellSet::from_iter([cell]))?;
            let wanted = lost.iter().map(|digit| self.total().saturating_sub(digit.into()) as u8);
            let absent = DigitSet::all(board.layout.side) - board.candidates(partner);
            if !wanted.clone().all(|digit| absent.contains(digit)) {
                return None;
            }
            let (wanted, lost) = (wording::join(wanted, "or"), phrases::digits(lost, "or"));
            parts.push(format!(
                "no {wanted} in {} to pair with {lost}",
                phrases::cell(board, partner)
            ));
        }
        Some(parts.join(", and "))
    }

    /// "must be 1+2+6 or 1+3+5. That puts 1 in r1c1 or r1c2, so".
    pub fn explain_required(
        &self,
        board: &Board,
        test: impl Fn(&Combination) -> bool,
        digits: DigitSet,
    ) -> String {
        let summary = self.summary(&test);
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for digit in digits.iter() {
            let holders = summary.holders(digit);
            match groups.iter_mut().find(|(cells, _)| *cells == holders) {
                Some((_, digits)) => *digits |= DigitSet::only(digit),
                None => groups.push((holders, DigitSet::only(digit))),
            }
        }
        let place = |&(cells, digits): &(CellSet, DigitSet)| {
            let conjunction = if cells.len() == digits.len() { "and" } else { "or" };
            let cells = phrases::cells(board, cells, conjunction);
            format!("{} in {cells}", phrases::digits(digits, "and"))
        };
        let places = groups.iter().map(place).collect::<Vec<_>>().join(", and ");
        format!("{}. That puts {places}, so", self.choices(board, &test))
    }

    /// "must be 1+9 or 2+8", with a word on the candidates if they are why there are no more.
    fn choices(&self, board: &Board, test: impl Fn(&Combination) -> bool) -> String {
        let sets = self.digit_sets(test);
        let mut by_sum_alone = 0;
        let all = DigitSet::all(board.layout.side);
        all.for_each_subset(self.cells.len(), self.total(), |_| by_sum_alone += 1);
        let why = if self.list.len() < by_sum_alone { " to fit the candidates" } else { "" };
        format!("must be {}{why}", phrases::combinations(&sets))
    }

    pub fn total(&self) -> u32 {
        self.list.first().map_or(0, |combination| combination.digits.sum())
    }

    /// The combinations that pass `test`, once for each order that their digits can take, if that
    /// makes few enough to list.
    pub fn in_every_order(&self, test: impl Fn(&Combination) -> bool) -> Option<Self> {
        let mut orders = Self { cells: self.cells, ..Self::default() };
        for &combination in self.list.iter().filter(|combination| test(combination)) {
            add_orders(combination, self.basis.1, &mut orders.list)?;
        }
        orders.list.sort_unstable_by_key(|order| order.per_cell);
        Some(orders)
    }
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

/// Narrows each cell's share of `digits` by naked and hidden singles, as a person would, and says
/// whether they may still fit. That is exact for up to three cells and errs towards "yes" beyond.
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
    cells: CellSet,
    per_cell: PerCell,
    /// The digits that are in all of them.
    required: DigitSet,
}

impl Summary {
    /// Each cell, with the digits that some combination gives it.
    pub fn shares(&self) -> impl Iterator<Item = (usize, DigitSet)> {
        self.cells.iter().zip(self.per_cell.iter().copied())
    }

    /// Rules out the candidates that no combination uses.
    pub fn narrow(&self, board: &Board, found: &mut Findings) {
        self.shares().for_each(|(cell, digits)| found.keep(board, cell, digits));
    }

    /// The cells that some combination gives `digit`.
    pub fn holders(&self, digit: u8) -> CellSet {
        self.shares().filter(|(_, digits)| digits.contains(digit)).map(|(cell, _)| cell).collect()
    }

    /// Takes each required digit from the other cells that see all its holders. Returns the
    /// digits for which there were any.
    pub fn exclude_required(&self, board: &Board, found: &mut Findings) -> DigitSet {
        let mut excluded = DigitSet::EMPTY;
        for digit in (self.required & board.candidates_in(self.cells)).iter() {
            let others = board.places(digit) - self.cells;
            let losers = board.layout.peers.seeing_all(self.holders(digit), others);
            if !losers.is_empty() {
                found.remove_from(board, losers, DigitSet::only(digit));
                excluded |= DigitSet::only(digit);
            }
        }
        excluded
    }
}
