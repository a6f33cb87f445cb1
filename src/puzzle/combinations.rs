//! The digit sets that a cage can take.

use super::cage::sum_range;
use super::{DigitSet, Peers, Puzzle, wording};
use crate::{Error, Result};

impl Puzzle {
    /// Each set of `count` different digits of this grid that totals `sum`, lowest digits first.
    pub fn sum_combinations(&self, count: usize, sum: u32) -> Vec<DigitSet> {
        let mut sets = Vec::new();
        if (1..=self.side).contains(&count) && sum_range(count, self.side, false).contains(&sum) {
            DigitSet::all(self.side).for_each_subset(count, sum, |set| sets.push(set));
        }
        sets
    }

    /// The digit sets that can fill a cage, given the digits that stand in it or that its cells
    /// can see, and the pencil `marks` if there are any. It looks no further, so it gives nothing
    /// away. An empty set of marks means that the cell has not been marked.
    ///
    /// A cage that allows repeats has no sets, and is [`Error::Unsupported`].
    pub fn cage_combinations(
        &self,
        cage: usize,
        entries: &[u8],
        marks: Option<&[DigitSet]>,
    ) -> Result<Vec<DigitSet>> {
        let (index, cage) = (cage, self.cage(cage)?);
        if cage.allows_repeats() {
            let name = cage.describe(index, self.side);
            return Err(Error::Unsupported(format!(
                "{name} allows repeats, so its digits are no set"
            )));
        }
        if let Some(marks) = marks.filter(|marks| marks.len() != self.cell_count()) {
            return Err(wording::wrong_length("the list of marks", marks.len(), self.side));
        }
        let grid = self.with_givens(entries)?;
        let peers = Peers::new(self, self.house_sets().into_iter().map(|(_, cells)| cells));
        let possible = |&cell: &usize| match grid[cell] {
            0 => {
                let marked = marks.map(|marks| marks[cell]).filter(|marked| !marked.is_empty());
                let seen = peers[cell].iter().map(|peer| grid[peer]).collect();
                marked.unwrap_or(DigitSet::all(self.side)) - seen
            }
            digit => DigitSet::only(digit),
        };
        let choices: Vec<DigitSet> = cage.cells().iter().map(possible).collect();
        let sums = cage.sum().map_or(sum_range(choices.len(), self.side, false), |sum| sum..=sum);
        let sets = sums.flat_map(|sum| self.sum_combinations(choices.len(), sum));
        Ok(sets.filter(|&set| can_fill(&choices, set)).collect())
    }
}

/// Whether each cell can have its own digit of `set`: a bipartite matching.
fn can_fill(choices: &[DigitSet], set: DigitSet) -> bool {
    let mut holders = [None; Puzzle::MAX_SIDE + 1];
    (0..choices.len()).all(|cell| seat(cell, choices, &mut { set }, &mut holders))
}

/// Finds `cell` a digit among the `untried`, moving earlier cells if need be.
fn seat(
    cell: usize,
    choices: &[DigitSet],
    untried: &mut DigitSet,
    holders: &mut [Option<usize>],
) -> bool {
    let free =
        (choices[cell] & *untried).iter().find(|&digit| holders[usize::from(digit)].is_none());
    while let Some(digit) = free.or((choices[cell] & *untried).lowest()) {
        *untried -= DigitSet::only(digit);
        if holders[usize::from(digit)].is_none_or(|holder| seat(holder, choices, untried, holders))
        {
            holders[usize::from(digit)] = Some(cell);
            return true;
        }
    }
    false
}
