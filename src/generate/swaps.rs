//! Second solutions that differ from the first in a few cells.
//!
//! A filled grid has small sets of cells whose digits can change places without breaking a rule:
//!
//! ```text
//! 1 . . 2        2 . . 1
//! 2 . . 1   ->   1 . . 2
//! ```
//!
//! If no cage's sum changes, the puzzle is not unique. Most ambiguous layouts fail in this way, and
//! the test costs a small part of what solving would.

use super::grid_spec::GridSpec;
use crate::puzzle::CellSet;
use crate::{DigitSet, Puzzle};

/// The most cells in a small swap. Larger ones are seldom missed by every sum, if all cages have one.
pub const SMALL: usize = 10;
/// The most cells in any: two whole digits, or two whole lines.
pub const MAX_CELLS: usize = 2 * Puzzle::MAX_SIDE;

pub struct Swap {
    pub cells: CellSet,
    /// The other solution's digits in those cells, in reading order.
    digits: [u8; MAX_CELLS],
}

impl Swap {
    fn new(cells: CellSet, new_digit: impl Fn(usize) -> u8) -> Self {
        let mut digits = [0; MAX_CELLS];
        digits.iter_mut().zip(cells).for_each(|(digit, cell)| *digit = new_digit(cell));
        Self { cells, digits }
    }

    /// The digits of `group` after the swap. A repeat makes the set smaller than the group.
    fn digits_in(&self, group: CellSet, solution: &[u8]) -> DigitSet {
        let changed = self.cells.iter().zip(self.digits).filter(|&(cell, _)| group.contains(cell));
        let kept = (group - self.cells).iter().map(|cell| solution[cell]);
        changed.map(|(_, digit)| digit).chain(kept).collect()
    }

    /// The total of a cage after the swap, unless it then has a digit twice.
    pub fn total_of(&self, cage: CellSet, solution: &[u8]) -> Option<u32> {
        let digits = self.digits_in(cage, solution);
        (digits.len() == cage.len()).then(|| digits.sum())
    }

    /// Whether the cells that see each other still differ after the swap.
    fn keeps_peers(&self, peers: &[CellSet], solution: &[u8]) -> bool {
        let mut changed = self.cells.iter().zip(self.digits);
        changed.all(|(cell, digit)| !self.digits_in(peers[cell], solution).contains(digit))
    }

    /// Whether every cage still has different digits and the same sum after the swap.
    pub fn keeps_cages(&self, cages: &[CellSet], solution: &[u8]) -> bool {
        cages
            .iter()
            .filter(|cage| cage.meets(self.cells))
            .all(|&cage| self.total_of(cage, solution) == Some(total(cage, solution)))
    }
}

/// The sum that a cage over these cells would have.
pub fn total(cells: CellSet, solution: &[u8]) -> u32 {
    cells.iter().map(|cell| u32::from(solution[cell])).sum()
}

/// The swaps of a solution that have up to `most` cells.
pub fn find(spec: &GridSpec, solution: &[u8], most: usize) -> Vec<Swap> {
    let mut swaps = Vec::new();
    between_digits(spec, solution, most, &mut swaps);
    let (rows, columns) = spec.houses[..2 * spec.side].split_at(spec.side);
    for (first, second) in pairs(spec.side) {
        between_lines(spec, solution, rows[first], (second - first) * spec.side, most, &mut swaps);
        between_lines(spec, solution, columns[first], second - first, most, &mut swaps);
    }
    swaps
}

/// Two digits change places along a chain of cells that see each other.
fn between_digits(spec: &GridSpec, solution: &[u8], most: usize, swaps: &mut Vec<Swap>) {
    let mut places = [CellSet::EMPTY; Puzzle::MAX_SIDE + 1];
    solution.iter().enumerate().for_each(|(cell, &digit)| places[usize::from(digit)].insert(cell));
    for (low, high) in pairs(spec.side).map(|(low, high)| (low + 1, high + 1)) {
        let mut rest = places[low] | places[high];
        while let Some(start) = rest.first() {
            let (mut chain, mut latest) = (CellSet::EMPTY, CellSet::only(start));
            while !latest.is_empty() {
                (chain, rest) = (chain | latest, rest - latest);
                latest = latest.iter().fold(latest, |all, cell| all | spec.peers[cell]) & rest;
            }
            if chain.len() <= most {
                swaps.push(Swap::new(chain, |cell| (low + high) as u8 - solution[cell]));
            }
        }
    }
}

/// A line and the one `gap` cells further on trade the digits at some of their positions.
fn between_lines(
    spec: &GridSpec,
    solution: &[u8],
    first_line: CellSet,
    gap: usize,
    most: usize,
    swaps: &mut Vec<Swap>,
) {
    let mut holder = [0; Puzzle::MAX_SIDE + 1];
    first_line.iter().for_each(|cell| holder[usize::from(solution[cell])] = cell);
    let mut rest = first_line;
    while let Some(mut cell) = rest.first() {
        let (mut cycle, mut size) = (CellSet::EMPTY, 0);
        while rest.contains(cell) {
            rest.remove(cell);
            cycle.insert(cell);
            cycle.insert(cell + gap);
            (cell, size) = (holder[usize::from(solution[cell + gap])], size + 2);
        }
        // A cycle of four cells has two digits, and is already listed.
        if (6..=most).contains(&size) {
            let across = |cell| if first_line.contains(cell) { cell + gap } else { cell - gap };
            let swap = Swap::new(cycle, |cell| solution[across(cell)]);
            if swap.keeps_peers(&spec.peers, solution) {
                swaps.push(swap);
            }
        }
    }
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|high| (0..high).map(move |low| (low, high)))
}
