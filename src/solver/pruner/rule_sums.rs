//! The signed sums that rules state, and what they give together with other sums.

use super::shortest::Shortest;
use crate::memory::Table;
use crate::puzzle::{Puzzle, SignedSum};
use std::collections::TryReserveError;

/// The most sums of rules that are combined with another sum, one after the other.
const MOST_ELIMINATIONS: usize = 2;
/// Only so many of the sums are combined at all, since the work grows with a power of their number.
const MOST_TO_COMBINE: usize = 32;

/// The sums of the rules, with each total that one of them fixes put into the others. A cage that
/// equals one with a sum so has that sum, however many signs lie between them.
pub fn stated(puzzle: &Puzzle) -> Result<Table<SignedSum>, TryReserveError> {
    let mut sums = Table::try_collect(puzzle.primitives().sums.iter().map(|it| it.sum))?;
    let is_total = |sum: &SignedSum| sum.is_exact() && sum.minus.is_empty() && !sum.plus.is_empty();
    let mut due = Table::try_collect(sums.iter().copied().filter(is_total))?;
    while let Some(known) = due.pop() {
        let has_side = |sum: &&mut SignedSum| {
            !sum.minus.is_empty() && [sum.plus, sum.minus].contains(&known.plus)
        };
        for sum in sums.iter_mut().filter(has_side) {
            *sum = sum.eliminate(&known).unwrap_or(*sum);
            if is_total(sum) {
                due.try_push(*sum)?;
            }
        }
    }
    Ok(sums)
}

/// Offers each shorter sum that comes of eliminating cells of `sum` by those of `rules`.
pub fn offer_shortened(sum: SignedSum, rules: &[SignedSum], found: &mut Shortest) {
    let rules = &rules[..rules.len().min(MOST_TO_COMBINE)];
    shorten(sum, rules, MOST_ELIMINATIONS, found);
}

/// The rules are taken in the order of their list, so that each choice of them comes once.
fn shorten(sum: SignedSum, rules: &[SignedSum], eliminations: usize, found: &mut Shortest) {
    for (index, rule) in rules.iter().enumerate().filter(|(_, it)| it.cells().meets(sum.cells())) {
        if let Some(rest) = sum.eliminate(rule).filter(|rest| rest.len() <= sum.len()) {
            found.offer(rest.normalised());
            if eliminations > 1 {
                shorten(rest, &rules[index + 1..], eliminations - 1, found);
            }
        } else if sum.cells() == rule.cells() {
            let halves = [*rule, rule.reversed()].map(|rule| sum.halve(&rule));
            halves.into_iter().flatten().for_each(|half| found.offer(half));
        }
    }
}
