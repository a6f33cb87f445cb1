//! The rules as data: the grid, its houses, cages, givens and further rules. Nothing here solves anything.

#[macro_use]
mod set_operators;

pub(crate) mod adjacency;
mod cage;
mod cell_set;
mod clue;
mod combinations;
mod description;
mod digit_set;
mod fingerprint;
mod house;
mod lowering;
mod peers;
mod primitives;
mod rule;
mod rule_kind;
mod rule_list;
mod signed_sum;
mod tiles;
pub(crate) mod wording;

pub use cage::Cage;
pub(crate) use cage::sum_range;
pub(crate) use cell_set::CellSet;
pub(crate) use clue::Clue;
pub use clue::Clues;
pub use description::Description;
pub use digit_set::{DigitSet, Digits};
pub(crate) use fingerprint::is_fingerprint;
pub(crate) use house::USUAL_HOUSES;
pub use house::{Boxes, Diagonals, House};
pub(crate) use peers::Peers;
pub(crate) use primitives::{Pair, Primitives, Relation, WeightedSum};
pub use rule::Rule;
pub use rule_kind::RuleKind;
pub(crate) use rule_kind::Shape;
pub(crate) use signed_sum::{Comparison, SignedSum};
pub(crate) use tiles::Tile;

use crate::{Error, Result};

/// A Killer Sudoku. It is always well formed, though it may have any number of solutions: an
/// edit that fails changes nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    side: usize,
    boxes: Boxes,
    diagonals: Diagonals,
    cages: Vec<Cage>,
    /// The cells of the cages that do not allow overlaps.
    claimed: CellSet,
    /// In line, so that a new puzzle takes no memory.
    givens: [u8; Self::MAX_CELLS],
    rules: Vec<Rule>,
    /// The exemptions that a [part](Self::with_only) of a puzzle has left out.
    omitted_marks: Vec<Rule>,
    primitives: Primitives,
    description: Description,
}

impl Puzzle {
    /// The smallest side.
    pub const MIN_SIDE: usize = 4;
    /// The largest side.
    pub const MAX_SIDE: usize = 16;
    /// The most cages in a puzzle. Only overlapping cages can reach it.
    pub const MAX_CAGES: usize = 512;
    pub(crate) const MAX_CELLS: usize = Self::MAX_SIDE * Self::MAX_SIDE;

    /// An empty 9x9.
    pub fn new() -> Self {
        Self::empty(9, Boxes::Rectangles { rows: 3, cols: 3 })
    }

    /// An empty grid of side `rows * cols` with boxes of that shape. Boxes one cell high or wide
    /// are rows or columns again, so they give a grid without boxes.
    pub fn with_boxes(rows: usize, cols: usize) -> Result<Self> {
        let side = rows.saturating_mul(cols);
        check_side(side)?;
        Ok(Self::empty(side, Boxes::of_shape(rows, cols)))
    }

    /// An empty grid with the usual boxes for its side: as square as can be, and no taller than
    /// they are wide. A prime side has none.
    pub fn with_side(side: usize) -> Result<Self> {
        check_side(side)?;
        let divisors = (1..=side.isqrt()).filter(|&rows| side.is_multiple_of(rows));
        let rows = divisors.max().unwrap_or(1);
        Self::with_boxes(rows, side / rows)
    }

    fn empty(side: usize, boxes: Boxes) -> Self {
        Self {
            side,
            boxes,
            diagonals: Diagonals::None,
            cages: Vec::new(),
            claimed: CellSet::EMPTY,
            givens: [0; Self::MAX_CELLS],
            rules: Vec::new(),
            omitted_marks: Vec::new(),
            primitives: Primitives::default(),
            description: Description::default(),
        }
    }

    /// The number of rows, of columns and of digits.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The number of cells.
    pub fn cell_count(&self) -> usize {
        self.side * self.side
    }

    /// The shape of the boxes.
    pub fn boxes(&self) -> &Boxes {
        &self.boxes
    }

    /// Replaces the boxes with irregular regions, given as a number per cell. Any numbers will do
    /// if each is used `side` times; they are renumbered from 0 in rising order.
    pub fn set_regions(&mut self, regions: &[usize]) -> Result<()> {
        let boxes = Boxes::irregular(self.side, regions)?;
        for (index, rule) in self.rules.iter().enumerate() {
            let named = |cause| format!("{}: {cause}", rule.describe(index, self.side));
            rule.check_boxes(&boxes).map_err(named).map_err(Error::BadArgument)?;
        }
        self.boxes = boxes;
        Ok(())
    }

    /// The long diagonals that are houses.
    pub fn diagonals(&self) -> Diagonals {
        self.diagonals
    }

    /// Chooses the long diagonals that are houses.
    pub fn set_diagonals(&mut self, diagonals: Diagonals) {
        self.diagonals = diagonals;
    }

    /// The cages, in the order they were added.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// Adds a cage after the others.
    pub fn add_cage(&mut self, mut cage: Cage) -> Result<()> {
        cage.check(self)?;
        self.cages.try_reserve(if self.cages.is_empty() { self.cell_count() / 2 } else { 1 })?;
        if !cage.allows_overlaps() {
            self.claimed |= cage.cell_set();
        }
        cage.sort();
        self.cages.push(cage);
        Ok(())
    }

    /// Removes a cage, and the signs beside it. The later cages and rules move down.
    pub fn remove_cage(&mut self, index: usize) -> Result<Cage> {
        self.cage(index)?;
        let mut rules = std::mem::take(&mut self.rules);
        rules.retain(|rule| self.cages_of_sign(rule).is_none_or(|cages| !cages.contains(&index)));
        self.rules = rules;
        let cage = self.cages.remove(index);
        if !cage.allows_overlaps() {
            self.claimed -= cage.cell_set();
        }
        self.lower();
        Ok(cage)
    }

    /// Changes a cage's sum, or takes it away.
    pub(crate) fn set_sum(&mut self, index: usize, sum: Option<u32>) -> Result<()> {
        let cage = self.cage(index)?.clone().with_sum(sum);
        cage.check_sum(index, self.side)?;
        self.cages[index] = cage;
        self.lower();
        Ok(())
    }

    /// A cage by an index that came from outside.
    pub(crate) fn cage(&self, index: usize) -> Result<&Cage> {
        self.cages.get(index).ok_or_else(|| {
            let count = wording::count(self.cages.len(), "cage");
            Error::BadArgument(format!("no cage has index {index}; the puzzle has {count}"))
        })
    }

    /// The givens, as a grid.
    pub fn givens(&self) -> &[u8] {
        &self.givens[..self.cell_count()]
    }

    /// Sets a given, or clears it with 0. Givens that clash are well formed, and have no solution.
    pub fn set_given(&mut self, cell: usize, digit: u8) -> Result<()> {
        if cell >= self.cell_count() {
            return Err(Error::BadArgument(wording::off_grid(cell, self.side).to_string()));
        }
        self.check_digit(cell, digit)?;
        self.givens[cell] = digit;
        Ok(())
    }

    /// What is said about the puzzle.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// What is said about the puzzle, for editing.
    pub fn description_mut(&mut self) -> &mut Description {
        &mut self.description
    }

    /// The sum of the digits in one house: 45 on a 9x9.
    pub(crate) fn house_total(&self) -> u32 {
        DigitSet::all(self.side).sum()
    }

    /// Checks a player's entries, and lays the givens over them.
    pub(crate) fn with_givens(&self, entries: &[u8]) -> Result<Vec<u8>> {
        self.check_grid(entries)?;
        let digit = |(&given, &entry): (&u8, &u8)| if given == 0 { entry } else { given };
        Ok(self.givens.iter().zip(entries).map(digit).collect())
    }

    /// The solution in the description, which may leave the givens blank.
    pub(crate) fn stated_solution(&self) -> Option<Vec<u8>> {
        let mut grid = self.description().solution.clone()?;
        let blanks = grid.iter_mut().zip(&self.givens).filter(|(digit, _)| **digit == 0);
        blanks.for_each(|(digit, &given)| *digit = given);
        Some(grid)
    }

    /// Checks that a grid from outside has this puzzle's size and digits.
    pub(crate) fn check_grid(&self, grid: &[u8]) -> Result<()> {
        if grid.len() != self.cell_count() {
            return Err(wording::wrong_length("the grid", grid.len(), self.side));
        }
        (grid.iter().enumerate()).try_for_each(|(cell, &digit)| self.check_digit(cell, digit))
    }

    fn check_digit(&self, cell: usize, digit: u8) -> Result<()> {
        if usize::from(digit) > self.side {
            return Err(Error::BadArgument(wording::no_digit(cell, digit, self.side)));
        }
        Ok(())
    }
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::new()
    }
}

pub(crate) fn check_side(side: usize) -> Result<()> {
    let (least, most) = (Puzzle::MIN_SIDE, Puzzle::MAX_SIDE);
    if (least..=most).contains(&side) {
        return Ok(());
    }
    Err(Error::BadArgument(format!(
        "a grid of side {side} is not possible; sides run from {least} to {most}"
    )))
}
