//! A cage, and what makes one well formed.

use super::wording::{self, cell_list, cell_name};
use super::{CellSet, Puzzle};
use crate::memory::try_text;
use crate::{Error, Result};
use smallvec::SmallVec;
use std::fmt::Display;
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
        let mut cage = Self::empty(None);
        cells.into_iter().for_each(|cell| cage.push(cell));
        cage
    }

    /// As `new` or `sumless`, unless the memory for a large cage is refused.
    #[inline]
    pub(crate) fn try_new(
        cells: impl ExactSizeIterator<Item = usize>,
        sum: Option<u32>,
    ) -> Result<Self> {
        let mut cage = Self::empty(sum);
        cage.cells.try_reserve_exact(cells.len()).map_err(|_| Error::NoMemory)?;
        cells.for_each(|cell| cage.push(cell));
        Ok(cage)
    }

    #[inline]
    fn empty(sum: Option<u32>) -> Self {
        Self { cells: SmallVec::new(), set: CellSet::EMPTY, sum, repeats: false, overlaps: false }
    }

    #[inline]
    fn push(&mut self, cell: usize) {
        self.cells.push(cell);
        if cell < Puzzle::MAX_CELLS {
            self.set.insert(cell);
        }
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
    pub(crate) fn describe(&self, index: usize, side: usize) -> impl Display {
        let on_grid = self.cells.iter().copied().filter(move |&cell| cell < side * side);
        wording::lazy(move |f| match on_grid.clone().next() {
            None => write!(f, "cage {}", index + 1),
            Some(_) => write!(f, "cage {} ({})", index + 1, cell_list(on_grid.clone(), side)),
        })
    }

    /// The error for the cage at `index`.
    #[cold]
    pub(crate) fn fault(&self, index: usize, side: usize, cause: &dyn Display) -> Error {
        let name = self.describe(index, side);
        try_text(&format_args!("{name}: {cause}")).map_or(Error::NoMemory, Error::BadCage)
    }

    pub(super) fn sort(&mut self) {
        self.cells.sort_unstable();
    }

    /// Most cages come so, and then need less checking.
    #[inline]
    fn is_in_order(&self) -> bool {
        self.cells.is_sorted_by(|earlier, later| earlier < later)
    }

    /// Why the cage may not join `puzzle`, if it may not.
    pub(super) fn check(&self, puzzle: &Puzzle) -> Result<()> {
        let (index, side) = (puzzle.cages.len(), puzzle.side);
        if index == Puzzle::MAX_CAGES {
            let cause = format_args!("a puzzle holds at most {index} cages");
            return Err(self.fault(index, side, &cause));
        }
        self.check_cells(index, side)?;
        self.check_sum(index, side)?;
        self.check_overlap(puzzle)?;
        puzzle.check_signs_under(self)
    }

    fn check_cells(&self, index: usize, side: usize) -> Result<()> {
        let refuse = |cause: &dyn Display| Err(self.fault(index, side, cause));
        if !self.is_in_order() || self.cells.last().is_some_and(|&last| last >= side * side) {
            let mut earlier = CellSet::EMPTY;
            for &cell in &self.cells {
                if cell >= side * side {
                    return refuse(&wording::off_grid(cell, side));
                }
                if earlier.contains(cell) {
                    return refuse(&format_args!("{} is listed twice", cell_name(cell, side)));
                }
                earlier.insert(cell);
            }
        }
        match self.cells.len() {
            0 => refuse(&"a cage needs at least one cell"),
            count if count > side && !self.repeats => refuse(&format_args!(
                "{count} cells cannot hold different digits; there are only {side}"
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn check_sum(&self, index: usize, side: usize) -> Result<()> {
        let count = self.cells.len();
        let range = sum_range(count, side, self.repeats);
        let Some(sum) = self.sum.filter(|sum| !range.contains(sum)) else { return Ok(()) };
        let (digits, subject) = match (count, self.repeats) {
            (1, _) => ("digit", "it totals"),
            (_, true) => ("digits", "they total"),
            (_, false) => ("different digits", "they total"),
        };
        let (count, least, most) = (wording::number(count), range.start(), range.end());
        let slip = if sum > *most { "missing" } else { "extra" };
        let cause = format_args!(
            "{count} {digits} cannot total {sum}; {subject} {least} to {most}, so the sum is wrong \
             or a cell is {slip}"
        );
        Err(self.fault(index, side, &cause))
    }

    fn check_overlap(&self, puzzle: &Puzzle) -> Result<()> {
        let shared = (self.set & puzzle.claimed).first().filter(|_| !self.overlaps);
        let Some(cell) = shared else { return Ok(()) };
        let holds = |cage: &&Cage| !cage.overlaps && cage.cells.contains(&cell);
        let number = puzzle.cages.iter().take_while(|cage| !holds(cage)).count() + 1;
        let name = cell_name(cell, puzzle.side);
        let cause =
            format_args!("{name} is already in cage {number}, and neither cage allows overlaps");
        Err(self.fault(puzzle.cages.len(), puzzle.side, &cause))
    }
}

/// What `count` digits can total. Without repeats, `count` is at most `side`.
pub(crate) fn sum_range(count: usize, side: usize, repeats: bool) -> RangeInclusive<u32> {
    let (count, side) = (count as u32, side as u32);
    let least = if repeats { count } else { count * (count + 1) / 2 };
    least..=count * (side + 1) - least
}
