//! The rules that a player's grid breaks.

mod rules;

use crate::message::{Argument, Key, Message, Voice};
use crate::puzzle::{CellSet, sum_range};
use crate::{Cage, DigitSet, House, Puzzle, Result};

/// How a rule is broken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ViolationKind {
    /// A digit stands more than once in a house.
    RepeatInHouse,
    /// A digit stands more than once in a cage that allows no repeats.
    RepeatInCage,
    /// A cage's digits total more than its sum.
    SumExceeded,
    /// A full cage totals less than its sum.
    SumMissed,
    /// No digits in a cage's empty cells could make up its sum.
    SumOutOfReach,
    /// An entry differs from the given in its cell.
    GivenChanged,
    /// No digits in the empty cells could keep one of the puzzle's [rules](Puzzle::rules). A house
    /// that a rule adds has [`RepeatInHouse`](Self::RepeatInHouse).
    RuleBroken,
}

/// One broken rule.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// How the rule is broken.
    pub kind: ViolationKind,
    /// The filled cells that break it.
    pub cells: Vec<usize>,
    /// The cage whose rule it is, by index.
    pub cage: Option<usize>,
    /// The house whose rule it is.
    pub house: Option<House>,
    /// The one of the puzzle's [rules](Puzzle::rules) that is broken, by index.
    pub rule: Option<usize>,
    /// The same, in English.
    pub message: String,
    /// The same, as data, which can be said in any language.
    pub cause: Message,
}

impl Puzzle {
    /// Each rule that a player's `entries` break, together with the givens. An entry of 0 is an
    /// empty cell, or the given there.
    pub fn violations(&self, entries: &[u8]) -> Result<Vec<Violation>> {
        let grid = self.with_givens(entries)?;
        Ok(self.changed_givens(entries).chain(self.violations_in(&grid)).collect())
    }

    /// Each is worked out only when it is asked for.
    pub(crate) fn violations_in(&self, grid: &[u8]) -> impl Iterator<Item = Violation> {
        let houses = self.house_sets().filter(|&(_, cells)| !is_full(cells, grid, self.side()));
        let cages = self.cages().iter().enumerate().filter(|(_, cage)| !is_done(cage, grid));
        let of_rule = |(index, cells, cause)| Violation {
            rule: Some(index),
            ..self.violation(ViolationKind::RuleBroken, cells, cause)
        };
        (houses.flat_map(|(house, cells)| self.violations_of_house(house, cells, grid)))
            .chain(cages.flat_map(|(index, cage)| self.violations_of_cage(index, cage, grid)))
            .chain(rules::broken(self, grid).map(of_rule))
    }

    fn violations_of_house(&self, house: House, cells: CellSet, grid: &[u8]) -> Vec<Violation> {
        let repeats = repeats(cells, grid).map(|(digit, cells)| {
            let cause = Message::new(Key::RepeatInHouse, [digit, house.into(), cells.into()]);
            self.violation(ViolationKind::RepeatInHouse, cells, cause)
        });
        repeats.map(|violation| Violation { house: Some(house), ..violation }).collect()
    }

    fn violations_of_cage(&self, index: usize, cage: &Cage, grid: &[u8]) -> Vec<Violation> {
        let repeats = repeats(cage.cell_set(), grid).take_while(|_| !cage.allows_repeats());
        let repeats = repeats.map(|(digit, cells)| {
            let arguments = [digit, Argument::cage(index), cells.into()];
            let cause = Message::new(Key::RepeatInCage, arguments);
            self.violation(ViolationKind::RepeatInCage, cells, cause)
        });
        let broken = repeats.chain(self.broken_sum(index, cage, grid));
        broken.map(|violation| Violation { cage: Some(index), ..violation }).collect()
    }

    /// Whether a player's `entries`, together with the givens, fill the grid and break no rule.
    pub fn is_solved_by(&self, entries: &[u8]) -> Result<bool> {
        Ok(!self.with_givens(entries)?.contains(&0) && self.violations(entries)?.is_empty())
    }

    fn violation(&self, kind: ViolationKind, cells: CellSet, cause: Message) -> Violation {
        let message = Voice::english(self).clause(&cause);
        let cells = cells.iter().collect();
        Violation { kind, cells, cage: None, house: None, rule: None, message, cause }
    }

    fn changed_givens(&self, entries: &[u8]) -> impl Iterator<Item = Violation> {
        let pairs = self.givens().iter().zip(entries).enumerate();
        let changed =
            pairs.filter(|&(_, (&given, &entry))| given != 0 && entry != 0 && entry != given);
        changed.map(|(cell, (&given, &entry))| {
            let arguments = [Argument::cell(cell), Argument::digit(given), Argument::digit(entry)];
            let cause = Message::new(Key::GivenChanged, arguments);
            self.violation(ViolationKind::GivenChanged, CellSet::only(cell), cause)
        })
    }

    fn broken_sum(&self, index: usize, cage: &Cage, grid: &[u8]) -> Option<Violation> {
        let sum = cage.sum()?;
        let filled: CellSet =
            cage.cells().iter().copied().filter(|&cell| grid[cell] != 0).collect();
        let total: u32 = filled.iter().map(|cell| u32::from(grid[cell])).sum();
        let used = filled.iter().map(|cell| grid[cell]).collect();
        let empty = cage.cell_set() - filled;
        let so_far = || [Argument::cage(index), Argument::Totals(vec![total])];
        let (kind, cause) = if total > sum {
            (ViolationKind::SumExceeded, Message::new(Key::SumExceeded, so_far()))
        } else if filled.is_empty() || self.can_make(cage, empty.len(), sum - total, used) {
            return None;
        } else if empty.is_empty() {
            (ViolationKind::SumMissed, Message::new(Key::SumMissed, so_far()))
        } else {
            let (key, amount) = if total == sum {
                (Key::SumUsedUp, sum)
            } else {
                (Key::SumOutOfReach, sum - total)
            };
            let arguments = [Argument::cage(index), empty.into(), Argument::Totals(vec![amount])];
            (ViolationKind::SumOutOfReach, Message::new(key, arguments))
        };
        Some(self.violation(kind, filled, cause))
    }

    /// Whether `count` more digits in a cage that holds `used` can total `sum`.
    fn can_make(&self, cage: &Cage, count: usize, sum: u32, used: DigitSet) -> bool {
        if cage.allows_repeats() {
            return sum_range(count, self.side(), true).contains(&sum);
        }
        let mut possible = false;
        (DigitSet::all(self.side()) - used).for_each_subset(count, sum, |_| possible = true);
        possible
    }
}

/// Whether a house has every digit. Most grids that are checked are solutions, and this is much
/// quicker than looking for each way to break it.
fn is_full(house: CellSet, grid: &[u8], side: usize) -> bool {
    house.iter().fold(0_u32, |digits, cell| digits | 1 << grid[cell]) == (2 << side) - 2
}

/// Likewise, whether a cage is full of different digits that make its sum.
fn is_done(cage: &Cage, grid: &[u8]) -> bool {
    let digits: DigitSet = cage.cells().iter().map(|&cell| grid[cell]).collect();
    Some(digits.sum()) == cage.sum() && digits.len() == cage.cells().len()
}

/// Each digit that stands more than once among the cells, with its cells.
fn repeats(cells: CellSet, grid: &[u8]) -> impl Iterator<Item = (Argument, CellSet)> {
    let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in cells.iter().map(|cell| DigitSet::only(grid[cell])) {
        repeated |= seen & digit;
        seen |= digit;
    }
    let holders = move |digit| cells.iter().filter(|&cell| grid[cell] == digit).collect();
    repeated.iter().map(move |digit| (Argument::digit(digit), holders(digit)))
}
