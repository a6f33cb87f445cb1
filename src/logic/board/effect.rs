//! What a step does to the board.

use crate::DigitSet;
use crate::puzzle::CellSet;

/// A placement or removals, and never both.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effect {
    pub placement: Option<(usize, u8)>,
    /// A cell appears once.
    pub removals: Vec<(usize, DigitSet)>,
}

impl Effect {
    pub fn placing(cell: usize, digit: u8) -> Self {
        Self { placement: Some((cell, digit)), removals: Vec::new() }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.placement.is_none() && self.removals.is_empty()
    }

    pub fn clear(&mut self) {
        self.placement = None;
        self.removals.clear();
    }

    #[inline]
    pub fn remove(&mut self, cell: usize, digits: DigitSet) {
        if digits.is_empty() {
            return;
        }
        match self.removals.iter_mut().find(|(other, _)| *other == cell) {
            Some((_, earlier)) => *earlier |= digits,
            None => self.removals.push((cell, digits)),
        }
    }

    /// Adds the removals of another effect.
    pub fn include(&mut self, other: &Self) {
        other.removals.iter().for_each(|&(cell, digits)| self.remove(cell, digits));
    }

    pub fn removed_from(&self, cell: usize) -> DigitSet {
        let found = self.removals.iter().find(|(other, _)| *other == cell);
        found.map_or(DigitSet::EMPTY, |&(_, digits)| digits)
    }

    /// The removals that are among what `allowed` gives for their cells.
    pub fn limited_to(&self, allowed: impl Fn(usize) -> DigitSet) -> Self {
        let removals = self.removals.iter().map(|&(cell, digits)| (cell, digits & allowed(cell)));
        Self { placement: None, removals: removals.filter(|(_, it)| !it.is_empty()).collect() }
    }

    /// Each cell that it is about, with the digits that it rules out there.
    pub fn targets(&self) -> impl Iterator<Item = (usize, DigitSet)> + Clone {
        let others = |(cell, digit)| (cell, DigitSet::EVERY - DigitSet::only(digit));
        self.placement.map(others).into_iter().chain(self.removals.iter().copied())
    }

    /// Every digit that it removes from any cell.
    pub fn digits(&self) -> DigitSet {
        self.removals.iter().fold(DigitSet::EMPTY, |all, &(_, lost)| all | lost)
    }

    pub fn cells(&self) -> CellSet {
        self.targets().map(|(cell, _)| cell).collect()
    }
}
