//! The sums that come of adding a rule's sum to another sum, or of taking it away.

use super::borders::{Border, RegionSum};
use super::state::Board;
use super::work::Operation;
use crate::puzzle::{CellSet, SignedSum};
use smallvec::SmallVec;
use std::collections::BTreeSet;

/// The most rules that are applied to one sum, one after the other.
const MAX_RULES: usize = 3;
/// The most cells in a sum on the way, and in one that is used.
const MAX_CELLS_ON_THE_WAY: usize = 14;
const MAX_CELLS: usize = 5;
/// Many rules that cross each other give more sums than anyone would look through.
const MAX_SUMS: usize = 1500;

/// The sum that the rules are applied to.
#[derive(Debug, Clone, Copy)]
pub enum Start {
    Cage(usize),
    Rule(usize),
    Region(RegionSum),
}

/// A rule's sum is its index among the puzzle's primitives.
#[derive(Debug, Clone)]
pub struct CombinedSum {
    pub start: Start,
    /// Each rule's sum that is applied, with what comes of it.
    pub stages: SmallVec<[(usize, SignedSum); MAX_RULES]>,
    pub sum: SignedSum,
}

/// Each different short sum between empty cells, by the fewest rules that give it.
pub fn list(board: &Board, borders: impl Iterator<Item = (usize, Border)>) -> Vec<CombinedSum> {
    let primitives = board.layout.puzzle.primitives();
    let rules: Vec<_> = primitives.sums.iter().map(|it| board.open_part(it.sum)).collect();
    let (mut all, mut seen) = (Vec::new(), BTreeSet::new());
    for (start, sum) in starts(board, &rules, borders) {
        let is_useful =
            (1 + usize::from(sum.is_exact())..=MAX_CELLS_ON_THE_WAY).contains(&sum.len());
        if is_useful && seen.insert(sum.normalised()) {
            all.push(CombinedSum { start, stages: SmallVec::new(), sum });
        }
    }
    let mut next = 0;
    while next < all.len() && all.len() < MAX_SUMS && all[next].stages.len() < MAX_RULES {
        board.layout.work.add(Operation::CombineSums, rules.len());
        for (index, rule) in rules.iter().enumerate() {
            for sum in results(&all[next].sum, rule).filter(|it| seen.insert(it.normalised())) {
                let mut longer = CombinedSum { sum, ..all[next].clone() };
                longer.stages.push((index, sum));
                all.push(longer);
            }
        }
        next += 1;
    }
    all.retain(|it| !it.stages.is_empty() && it.sum.len() <= MAX_CELLS);
    all
}

/// The plainest come first, so that a sum is derived from those if it can be.
fn starts(
    board: &Board,
    rules: &[SignedSum],
    borders: impl Iterator<Item = (usize, Border)>,
) -> impl Iterator<Item = (Start, SignedSum)> {
    let cages = (0..board.layout.cages.len()).filter_map(|cage| {
        board
            .remainder(cage)
            .map(|(cells, total)| (Start::Cage(cage), SignedSum::plain(cells, total)))
    });
    let regions = borders.flat_map(|(region, border)| {
        let outies = border.sums(|_| true).find(RegionSum::counts_a_cage);
        let shortest = Some(border.shortest()).filter(RegionSum::counts_a_cage);
        [Some(RegionSum::of_innies(region)), shortest, outies].into_iter().flatten()
    });
    (rules.iter().enumerate().map(|(index, &sum)| (Start::Rule(index), sum)))
        .chain(cages)
        .chain(regions.map(|it| (Start::Region(it), it.equation(board))))
}

/// A player takes a rule into a sum if that shortens it, or puts one side in the place of the other.
fn results(sum: &SignedSum, rule: &SignedSum) -> impl Iterator<Item = SignedSum> + use<> {
    let is_inside = |side: CellSet| !side.is_empty() && side.is_subset(sum.cells());
    let is_natural =
        |rest: &SignedSum| rest.len() < sum.len() || is_inside(rule.plus) || is_inside(rule.minus);
    let all =
        [sum.eliminate(rule).filter(is_natural), sum.halve(rule), sum.halve(&rule.reversed())];
    let says_something = |it: &SignedSum| !it.minus.is_empty() || it.total > 0;
    let fits = |it: &SignedSum| (1..=MAX_CELLS_ON_THE_WAY).contains(&it.len());
    all.into_iter().flatten().filter(fits).filter(says_something)
}
