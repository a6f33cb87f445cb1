//! A signed sum of cells that is exact or has one bound.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sense {
    AtMost = -1,
    Exactly = 0,
    AtLeast = 1,
}

impl Sense {
    pub fn times(self, sign: i32) -> Self {
        [Self::AtMost, Self::Exactly, Self::AtLeast][(self as i32 * sign + 1) as usize]
    }
}

/// Cells, each with how often it is counted, and what they come to.
#[derive(Clone, Debug, PartialEq)]
pub struct Equation {
    pub terms: Vec<(usize, i32)>,
    pub sense: Sense,
    pub total: i32,
}

impl Equation {
    /// Each cell comes once and the first is added, so that equal equations compare equal.
    pub fn new(terms: impl IntoIterator<Item = (usize, i32)>, sense: Sense, total: i32) -> Self {
        let mut counts = BTreeMap::new();
        terms.into_iter().for_each(|(cell, count)| *counts.entry(cell).or_insert(0) += count);
        counts.retain(|_, count| *count != 0);
        let sign = counts.values().next().map_or(1, |count: &i32| count.signum());
        let terms = counts.into_iter().map(|(cell, count)| (cell, count * sign)).collect();
        Self { terms, sense: sense.times(sign), total: total * sign }
    }

    pub fn compared(plus: &[usize], minus: &[usize], sense: Sense, total: i32) -> Self {
        let terms = plus.iter().map(|&cell| (cell, 1)).chain(minus.iter().map(|&cell| (cell, -1)));
        Self::new(terms, sense, total)
    }

    pub fn between(plus: &[usize], minus: &[usize], total: i32) -> Self {
        Self::compared(plus, minus, Sense::Exactly, total)
    }

    pub fn has(&self, cell: usize) -> bool {
        self.terms.iter().any(|term| term.0 == cell)
    }

    /// Whether it can hold if its cells can come to anything from `least` to `most`.
    pub fn can_hold(&self, least: i32, most: i32) -> bool {
        (least <= self.total || self.sense == Sense::AtLeast)
            && (most >= self.total || self.sense == Sense::AtMost)
    }

    /// What is left when `digits` has some of its cells, and 0 for the others.
    pub fn filled(&self, digits: impl Fn(usize) -> u8) -> Self {
        let known: i32 =
            self.terms.iter().map(|&(cell, sign)| sign * i32::from(digits(cell))).sum();
        let open = self.terms.iter().copied().filter(|&(cell, _)| digits(cell) == 0);
        Self::new(open, self.sense, self.total - known)
    }

    /// With `other` added (1) or taken away (-1). Bounds that face each other give nothing.
    pub fn plus(&self, other: &Self, sign: i32) -> Option<Self> {
        let sense = match (self.sense, other.sense.times(sign)) {
            (Sense::Exactly, sense) | (sense, Sense::Exactly) => sense,
            (ours, theirs) => (ours == theirs).then_some(ours)?,
        };
        let added = other.terms.iter().map(|&(cell, count)| (cell, count * sign));
        Some(Self::new(
            self.terms.iter().copied().chain(added),
            sense,
            self.total + other.total * sign,
        ))
    }

    /// Divided, if each cell is counted just `divisor` times. A bound is rounded to a whole number.
    pub fn over(&self, divisor: i32) -> Option<Self> {
        let (quotient, is_whole) = (self.total.div_euclid(divisor), self.total % divisor == 0);
        let total = quotient + i32::from(!is_whole && self.sense == Sense::AtLeast);
        let terms = self.terms.iter().map(|&(cell, count)| (cell, count / divisor));
        let divides = self.terms.iter().all(|(_, count)| count.abs() == divisor);
        (divides && (is_whole || self.sense != Sense::Exactly))
            .then(|| Self::new(terms, self.sense, total))
    }
}
