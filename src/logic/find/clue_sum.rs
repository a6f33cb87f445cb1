//! The total that a sign, an arrow, a little killer, a weighted sum, an X or a V gives, or its bound.
//!
//! A cage with no sum covers r1c1 and r1c2, and a sign makes it less than a 6-cage. It totals at
//! most 5, and each cell is at least 1, so neither is above 4.

use super::prelude::*;
use super::virtual_cage::use_as_cage;
use crate::logic::reason::{Primitive, RuleUse};

/// For a rule with from `FEWEST` to `MOST` empty cells.
pub fn find<const FEWEST: usize, const MOST: usize>(
    board: &Board,
    memo: &mut Memo,
    index: usize,
    found: &mut Findings,
) {
    let sum = Sum::of_rule(board, index);
    if (FEWEST..=MOST).contains(&sum.equation.len()) {
        use_sum(board, memo, sum.equation, found, || sum.clone());
    }
}

/// For a weighted sum with `OPEN` empty cells.
pub fn find_weighted<const OPEN: usize>(
    board: &Board,
    _: &mut Memo,
    index: usize,
    found: &mut Findings,
) {
    let sum = RuleUse::new(board, Primitive::WeightedSum(index));
    if sum.open.len() == OPEN {
        found.narrow_by(board, sum);
    }
}

/// Places the digit of an exact sum of one cell, and uses any other sum as a cage.
pub fn use_sum(
    board: &Board,
    memo: &mut Memo,
    equation: SignedSum,
    found: &mut Findings,
    sum: impl Fn() -> Sum,
) {
    if equation.len() > 1 || !equation.is_exact() {
        return use_as_cage(board, memo, equation, found, sum);
    }
    equation.plus.iter().for_each(|cell| found.place(cell, equation.total as u8));
    found.conclude(board, || Reason::Sum(sum(), Inference::Inside));
}
