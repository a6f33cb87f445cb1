//! Cells added and subtracted, against a number: an equation or a bound.

use super::CellSet;

/// How a sum compares with its total.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Comparison {
    #[default]
    Exactly,
    AtLeast,
    AtMost,
}

impl Comparison {
    #[inline(always)]
    pub fn reversed(self) -> Self {
        match self {
            Self::Exactly => Self::Exactly,
            Self::AtLeast => Self::AtMost,
            Self::AtMost => Self::AtLeast,
        }
    }

    /// What adding two sums gives. Bounds that face opposite ways give nothing.
    #[inline(always)]
    fn and(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Exactly, either) | (either, Self::Exactly) => Some(either),
            _ => (self == other).then_some(self),
        }
    }
}

/// The digits in `plus`, less those in `minus`, come to `total`, or are bounded by it. The cells
/// need not differ.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SignedSum {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i32,
    pub comparison: Comparison,
}

impl SignedSum {
    /// No cells make 1.
    pub const IMPOSSIBLE: Self = Self::plain(CellSet::EMPTY, 1);

    #[inline(always)]
    pub const fn new(plus: CellSet, minus: CellSet, total: i32) -> Self {
        Self { plus, minus, total, comparison: Comparison::Exactly }
    }

    #[inline(always)]
    pub const fn plain(cells: CellSet, total: i32) -> Self {
        Self::new(cells, CellSet::EMPTY, total)
    }

    #[inline(always)]
    pub fn cells(&self) -> CellSet {
        self.plus | self.minus
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.cells().len()
    }

    #[inline(always)]
    pub fn is_exact(&self) -> bool {
        self.comparison == Comparison::Exactly
    }

    /// Whether it holds when its cells come to `value`.
    #[inline(always)]
    pub fn allows(&self, value: i32) -> bool {
        match self.comparison {
            Comparison::Exactly => value == self.total,
            Comparison::AtLeast => value >= self.total,
            Comparison::AtMost => value <= self.total,
        }
    }

    pub fn coefficient(&self, cell: usize) -> i16 {
        i16::from(self.plus.contains(cell)) - i16::from(self.minus.contains(cell))
    }

    /// The same sum, the other way round.
    #[inline(always)]
    pub fn reversed(&self) -> Self {
        let comparison = self.comparison.reversed();
        Self { plus: self.minus, minus: self.plus, total: -self.total, comparison }
    }

    /// Turns the signs so that a sum and its reverse look alike, and one with one side is plain.
    #[inline(always)]
    pub fn normalised(self) -> Self {
        if self.plus >= self.minus { self } else { self.reversed() }
    }

    /// If it has one side only, that becomes `plus`.
    pub fn upright(self) -> Self {
        if self.plus.is_empty() { self.reversed() } else { self }
    }

    /// What is left to hold once `cell` is `digit`, [upright](Self::upright).
    pub fn with(&self, cell: usize, digit: u8) -> Self {
        let own = if self.minus.contains(cell) { self.reversed() } else { *self };
        own.among(own.cells() - CellSet::only(cell), |_| digit.into()).upright()
    }

    /// What is left for the `open` cells, given the digit in each of the others.
    pub fn among(&self, open: CellSet, digit: impl Fn(usize) -> i32) -> Self {
        let filled = |cells: CellSet| (cells - open).iter().map(&digit).sum::<i32>();
        let total = self.total - filled(self.plus) + filled(self.minus);
        Self { plus: self.plus & open, minus: self.minus & open, total, ..*self }
    }

    /// Adds or subtracts `other` so that the cells which the two share drop out. `None` if they
    /// share none, or if one would count twice.
    ///
    /// ```text
    /// a + b + c = 20    with    a + b <= 12    gives    c >= 8
    /// ```
    #[inline]
    pub fn eliminate(&self, other: &Self) -> Option<Self> {
        let is_alike = self.plus.meets(other.plus) || self.minus.meets(other.minus);
        let is_opposed = self.plus.meets(other.minus) || self.minus.meets(other.plus);
        let added = match (is_alike, is_opposed) {
            (true, false) => other.reversed(),
            (false, true) => *other,
            _ => return None,
        };
        let (plus, minus) = (self.plus | added.plus, self.minus | added.minus);
        let (total, comparison) =
            (self.total + added.total, self.comparison.and(added.comparison)?);
        Some(Self { plus: plus - minus, minus: minus - plus, total, comparison }.upright())
    }

    /// The sum for `difference.plus`, if this is a plain sum of just the two sides of `difference`.
    ///
    /// ```text
    /// a + b = 21    with    a - b >= 1    gives    a >= 11
    /// ```
    pub fn halve(&self, difference: &Self) -> Option<Self> {
        let has_two_sides = !difference.plus.is_empty() && !difference.minus.is_empty();
        if !has_two_sides || self.plus != difference.cells() || !self.minus.is_empty() {
            return None;
        }
        let comparison = self.comparison.and(difference.comparison)?;
        let twice = self.total + difference.total;
        let total = match comparison {
            Comparison::Exactly if twice % 2 != 0 => return Some(Self::IMPOSSIBLE),
            Comparison::AtLeast => (twice + 1).div_euclid(2),
            _ => twice.div_euclid(2),
        };
        Some(Self { comparison, ..Self::plain(difference.plus, total) })
    }
}
