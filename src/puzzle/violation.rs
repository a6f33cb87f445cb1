//! The rules that a player's grid breaks.

use super::cage::sum_range;
use super::{Cage, CellSet, DigitSet, House, Puzzle, wording};
use crate::Result;
use std::fmt;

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
    /// The same, as a sentence.
    pub message: String,
}

impl Violation {
    fn new(kind: ViolationKind, cells: Vec<usize>, message: String) -> Self {
        Self { kind, cells, cage: None, house: None, message }
    }
}

/// A cage's name, which is spelt out only if a message needs it.
struct CageNumber(usize);

impl fmt::Display for CageNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cage {}", self.0 + 1)
    }
}

impl Puzzle {
    /// Each rule that a player's `entries` break, together with the givens. An entry of 0 is an
    /// empty cell, or the given there.
    pub fn violations(&self, entries: &[u8]) -> Result<Vec<Violation>> {
        let grid = self.with_givens(entries)?;
        let mut found: Vec<Violation> = self.changed_givens(entries).collect();
        for (house, cells) in self.house_sets() {
            let repeats = self.repeats(ViolationKind::RepeatInHouse, cells, &grid, house);
            found.extend(repeats.map(|repeat| Violation { house: Some(house), ..repeat }));
        }
        for (index, cage) in self.cages.iter().enumerate() {
            let name = CageNumber(index);
            let repeats = self.repeats(ViolationKind::RepeatInCage, cage.cell_set(), &grid, name);
            let repeats = repeats.take_while(|_| !cage.allows_repeats());
            let broken = repeats.chain(self.broken_sum(index, cage, &grid));
            found.extend(broken.map(|violation| Violation { cage: Some(index), ..violation }));
        }
        Ok(found)
    }

    /// Whether a player's `entries`, together with the givens, fill the grid and break no rule.
    pub fn is_solved_by(&self, entries: &[u8]) -> Result<bool> {
        Ok(!self.with_givens(entries)?.contains(&0) && self.violations(entries)?.is_empty())
    }

    /// Checks a player's entries, and lays the givens over them.
    pub(crate) fn with_givens(&self, entries: &[u8]) -> Result<Vec<u8>> {
        self.check_grid(entries)?;
        let digit = |(&given, &entry): (&u8, &u8)| if given == 0 { entry } else { given };
        Ok(self.givens.iter().zip(entries).map(digit).collect())
    }

    fn changed_givens(&self, entries: &[u8]) -> impl Iterator<Item = Violation> {
        let pairs = self.givens.iter().zip(entries).enumerate();
        let changed =
            pairs.filter(|&(_, (&given, &entry))| given != 0 && entry != 0 && entry != given);
        changed.map(|(cell, (given, entry))| {
            let name = wording::cell_name(cell, self.side);
            let message = format!("{name} is given as {given}, so it cannot be {entry}");
            Violation::new(ViolationKind::GivenChanged, vec![cell], message)
        })
    }

    fn repeats(
        &self,
        kind: ViolationKind,
        cells: CellSet,
        grid: &[u8],
        place: impl fmt::Display,
    ) -> impl Iterator<Item = Violation> {
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in cells.iter().map(|cell| DigitSet::only(grid[cell])) {
            repeated |= seen & digit;
            seen |= digit;
        }
        repeated.iter().map(move |digit| {
            let holders = cells.iter().filter(|&cell| grid[cell] == digit);
            let names = holders.clone().map(|cell| wording::cell_name(cell, self.side));
            let message = format!("{digit} repeats in {place}, at {}", wording::join(names, "and"));
            Violation::new(kind, holders.collect(), message)
        })
    }

    fn broken_sum(&self, index: usize, cage: &Cage, grid: &[u8]) -> Option<Violation> {
        let sum = cage.sum()?;
        let filled: Vec<usize> =
            cage.cells().iter().copied().filter(|&cell| grid[cell] != 0).collect();
        let total: u32 = filled.iter().map(|&cell| u32::from(grid[cell])).sum();
        let used = filled.iter().map(|&cell| grid[cell]).collect();
        let empty = cage.cells().len() - filled.len();
        let (kind, cause) = if total > sum {
            (ViolationKind::SumExceeded, format!("it already totals {total}"))
        } else if filled.is_empty() || self.can_make(cage, empty, sum - total, used) {
            return None;
        } else if empty == 0 {
            (ViolationKind::SumMissed, format!("it is full and totals {total}"))
        } else {
            let (cells, rest) = (wording::count(empty, "empty cell"), sum - total);
            (ViolationKind::SumOutOfReach, format!("its {cells} cannot make the other {rest}"))
        };
        let message = format!("{} must total {sum}, but {cause}", cage.describe(index, self.side));
        Some(Violation::new(kind, filled, message))
    }

    /// Whether `count` more digits in a cage that holds `used` can total `sum`.
    fn can_make(&self, cage: &Cage, count: usize, sum: u32, used: DigitSet) -> bool {
        if cage.allows_repeats() {
            return sum_range(count, self.side, true).contains(&sum);
        }
        let mut possible = false;
        (DigitSet::all(self.side) - used).for_each_subset(count, sum, |_| possible = true);
        possible
    }
}
