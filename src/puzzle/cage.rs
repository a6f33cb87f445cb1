//! A cage, and what makes one well formed.

use super::wording::{self, cell_name};
use super::{CellSet, Puzzle};
use smallvec::SmallVec;
use std::ops::RangeInclusive;

/// Room for this many cells is kept in line, since an easy solve would notice allocating it.
const USUAL_CELLS: usize = 6;

/// Cells whose digits differ and total a sum. They need not touch.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Cage {
    cells: SmallVec<[usize; USUAL_CELLS]>,
    /// Those of the cells that some grid has.
    set: CellSet,
    sum: Option<u32>,
    repeats: bool,
    overlaps: bool,
}

impl Cage {
    /// A cage with a sum. [`Puzzle::add_cage`] checks it.
    pub fn new(cells: impl IntoIterator<Item = usize>, sum: u32) -> Self {
        Self { sum: Some(sum), ..Self::sumless(cells) }
    }

    /// A cage whose digits only have to differ.
    pub fn sumless(cells: impl IntoIterator<Item = usize>) -> Self {
        let cells: SmallVec<_> = cells.into_iter().collect();
        let set = cells.iter().copied().filter(|&cell| cell < Puzzle::MAX_CELLS).collect();
        Self { cells, set, sum: None, repeats: false, overlaps: false }
    }

    /// Whether a digit may repeat in the cage, where no other rule forbids it.
    #[must_use]
    pub fn with_repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// Whether the cage may share cells. Two cages may overlap if either allows it.
    #[must_use]
    pub fn with_overlaps(self, overlaps: bool) -> Self {
        Self { overlaps, ..self }
    }

    /// The cells. In a cage that belongs to a puzzle they are in reading order.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// The sum, if the cage has one.
    pub fn sum(&self) -> Option<u32> {
        self.sum
    }

    /// Whether a digit may repeat in the cage.
    pub fn allows_repeats(&self) -> bool {
        self.repeats
    }

    /// Whether the cage may share cells with another.
    pub fn allows_overlaps(&self) -> bool {
        self.overlaps
    }

    pub(super) fn with_sum(self, sum: Option<u32>) -> Self {
        Self { sum, ..self }
    }

    #[inline]
    pub(crate) fn cell_set(&self) -> CellSet {
        self.set
    }

    /// "cage 3 (r1c1, r1c2)", for the cage at `index`.
    pub(crate) fn describe(&self, index: usize, side: usize) -> String {
        let on_grid = self.cells.iter().filter(|&&cell| cell < side * side);
        match wording::cell_list(on_grid.copied(), side).as_str() {
            "" => format!("cage {}", index + 1),
            cells => format!("cage {} ({cells})", index + 1),
        }
    }

    pub(super) fn sort(&mut self) {
        self.cells.sort_unstable();
    }

    /// Why the cage may not join `puzzle`, if it may not.
    pub(super) fn check(&self, puzzle: &Puzzle) -> Result<(), String> {
        if puzzle.cages.len() == Puzzle::MAX_CAGES {
            return Err(format!("a puzzle holds at most {} cages", Puzzle::MAX_CAGES));
        }
        self.check_cells(puzzle.side)?;
        self.check_sum(puzzle.side)?;
        self.check_overlap(puzzle)?;
        puzzle.check_signs_under(self)
    }

    fn check_cells(&self, side: usize) -> Result<(), String> {
        if (self.set & CellSet::all(side * side)).len() != self.cells.len() {
            let mut earlier = CellSet::EMPTY;
            for &cell in &self.cells {
                if cell >= side * side {
                    return Err(wording::off_grid(cell, side));
                }
                if earlier.contains(cell) {
                    return Err(format!("{} is listed twice", cell_name(cell, side)));
                }
                earlier.insert(cell);
            }
        }
        match self.cells.len() {
            0 => Err("a cage needs at least one cell".into()),
            count if count > side && !self.repeats => {
                Err(format!("{count} cells cannot hold different digits; there are only {side}"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn check_sum(&self, side: usize) -> Result<(), String> {
        let count = self.cells.len();
        let range = sum_range(count, side, self.repeats);
        match self.sum {
            Some(sum) if !range.contains(&sum) => {
                let (digits, subject) = match (count, self.repeats) {
                    (1, _) => ("digit", "it totals"),
                    (_, true) => ("digits", "they total"),
                    (_, false) => ("different digits", "they total"),
                };
                let (count, least, most) = (wording::number(count), range.start(), range.end());
                let slip = if sum > *most { "missing" } else { "extra" };
                Err(format!(
                    "{count} {digits} cannot total {sum}; {subject} {least} to {most}, so the sum \
                     is wrong or a cell is {slip}"
                ))
            }
            _ => Ok(()),
        }
    }

    fn check_overlap(&self, puzzle: &Puzzle) -> Result<(), String> {
        match (self.set & puzzle.claimed).first() {
            Some(cell) if !self.overlaps => {
                let holds = |cage: &&Cage| !cage.overlaps && cage.cells.contains(&cell);
                let earlier = puzzle.cages.iter().take_while(|cage| !holds(cage)).count();
                Err(format!(
                    "{} is already in cage {}, and neither cage allows overlaps",
                    cell_name(cell, puzzle.side),
                    earlier + 1
                ))
            }
            _ => Ok(()),
        }
    }
}

/// What `count` digits can total. Without repeats, `count` is at most `side`.
pub(crate) fn sum_range(count: usize, side: usize, repeats: bool) -> RangeInclusive<u32> {
    let (count, side) = (count as u32, side as u32);
    let least = if repeats { count } else { count * (count + 1) / 2 };
    least..=count * (side + 1) - least
}
