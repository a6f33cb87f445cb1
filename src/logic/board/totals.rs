//! Sums of cells that need not all differ, and differences between such sums.

use crate::puzzle::CellSet;

/// The digits in `plus`, less those in `minus`, come to `total`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Equation {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i32,
}

impl Equation {
    pub fn sum(cells: CellSet, total: i32) -> Self {
        Self { plus: cells, minus: CellSet::EMPTY, total }
    }

    pub fn cells(&self) -> CellSet {
        self.plus | self.minus
    }

    /// The same equation, the other way round.
    pub fn reversed(&self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    /// What is left to hold once `cell` is `digit`. If it has one side only, that is `plus`.
    pub fn with(&self, cell: usize, digit: u8) -> Self {
        let own = if self.minus.contains(cell) { self.reversed() } else { *self };
        let rest = Self {
            plus: own.plus - CellSet::only(cell),
            total: own.total - i32::from(digit),
            ..own
        };
        if rest.plus.is_empty() { rest.reversed() } else { rest }
    }
}
