//! The digits that a cell, and the digit sets that a cage, can take as far as a player sees.

use super::cage::sum_range;
use super::{CellSet, DigitSet, Peers, Puzzle, wording};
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

    /// Pencil marks for a player's `entries`: for each empty cell, the digits that stand in no cell
    /// that it sees. It looks no further, so it gives nothing away. A filled cell has none.
    pub fn pencil_marks(&self, entries: &[u8]) -> Result<Vec<DigitSet>> {
        let grid = self.with_givens(entries)?;
        let peers = Peers::new(self);
        let marks = |(&digit, seen): (&u8, &CellSet)| match digit {
            0 => DigitSet::all(self.side) - seen.iter().map(|peer| grid[peer]).collect(),
            _ => DigitSet::EMPTY,
        };
        Ok(grid.iter().zip(peers.iter()).map(marks).collect())
    }

    /// The digit sets that can fill a cage, given the digits that stand in it or that its cells
    /// can see, and the pencil `marks` if there are any. It looks no further, so it gives nothing
    /// away. An empty set of marks means that the cell has not been marked. A sign counts if the
    /// cage on its other side has a sum.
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
        let (grid, unseen) = (self.with_givens(entries)?, self.pencil_marks(entries)?);
        let possible = |&cell: &usize| match grid[cell] {
            0 => {
                let marked = marks.map(|marks| marks[cell]).filter(|marked| !marked.is_empty());
                marked.map_or(unseen[cell], |marked| marked & unseen[cell])
            }
            digit => DigitSet::only(digit),
        };
        let choices: Vec<DigitSet> = cage.cells().iter().map(possible).collect();
        let sums = cage.sum().map_or(sum_range(choices.len(), self.side, false), |sum| sum..=sum);
        let signs = self.primitives().sums.iter().map(|it| it.sum);
        let signs = signs.filter(|sign| sign.plus == cage.cell_set() && sign.minus.is_empty());
        let sums = sums.filter(|&sum| signs.clone().all(|sign| sign.allows(sum as i32)));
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
