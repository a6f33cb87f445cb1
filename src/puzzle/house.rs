//! Houses: the groups of cells that hold every digit once.

use super::{CellSet, Puzzle, wording};
use crate::{Error, Result};
use std::fmt;

/// The shape of a grid's boxes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Boxes {
    /// No boxes: a Latin square.
    None,
    /// Rectangles, numbered in reading order.
    Rectangles {
        /// The height of a box.
        rows: usize,
        /// The width of a box.
        cols: usize,
    },
    /// A region number per cell, from 0.
    Irregular(Vec<usize>),
}

impl Boxes {
    pub(super) fn of_shape(rows: usize, cols: usize) -> Self {
        if rows == 1 || cols == 1 { Self::None } else { Self::Rectangles { rows, cols } }
    }

    pub(super) fn irregular(side: usize, regions: &[usize]) -> Result<Self> {
        if regions.len() != side * side {
            return Err(wording::wrong_length("the list of regions", regions.len(), side));
        }
        let mut sorted = regions.to_vec();
        sorted.sort_unstable();
        if let Some(odd) = sorted.chunk_by(|a, b| a == b).find(|run| run.len() != side) {
            let cells = (0..regions.len()).filter(|&cell| regions[cell] == odd[0]);
            return Err(Error::BadArgument(format!(
                "region {} ({}) has {}; it needs {side}",
                odd[0],
                wording::cell_list(cells, side),
                wording::count(odd.len(), "cell"),
            )));
        }
        let rank = |region: &usize| sorted.partition_point(|other| other < region) / side;
        Ok(Self::Irregular(regions.iter().map(rank).collect()))
    }
}

/// The long diagonals that are houses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Diagonals {
    /// Neither.
    #[default]
    None,
    /// The one from the top left.
    Main,
    /// The one from the bottom left.
    Anti,
    /// Both, as in Killer-X.
    Both,
}

impl Diagonals {
    pub(crate) fn from_parts(main: bool, anti: bool) -> Self {
        match (main, anti) {
            (false, false) => Self::None,
            (true, false) => Self::Main,
            (false, true) => Self::Anti,
            (true, true) => Self::Both,
        }
    }

    pub(crate) fn has_main(self) -> bool {
        matches!(self, Self::Main | Self::Both)
    }

    pub(crate) fn has_anti(self) -> bool {
        matches!(self, Self::Anti | Self::Both)
    }
}

/// Cells that hold every digit once. The numbers count from 0, and are displayed from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum House {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A box or an irregular region.
    Box(usize),
    /// The diagonal from the top left.
    MainDiagonal,
    /// The diagonal from the bottom left.
    AntiDiagonal,
    /// One that a `house` rule states, or a window of `windoku`, in the order of the rules. The
    /// windows are in reading order.
    Extra(usize),
    /// The cells at one place of each box, by that place in reading order.
    DisjointGroup(usize),
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(index) => write!(f, "row {}", index + 1),
            Self::Column(index) => write!(f, "column {}", index + 1),
            Self::Box(index) => write!(f, "box {}", index + 1),
            Self::MainDiagonal => f.write_str("the main diagonal"),
            Self::AntiDiagonal => f.write_str("the anti-diagonal"),
            Self::Extra(index) => write!(f, "extra house {}", index + 1),
            Self::DisjointGroup(index) => write!(f, "disjoint group {}", index + 1),
        }
    }
}

impl Puzzle {
    /// The box that holds a cell, or `None` if the grid has no boxes or no such cell.
    pub fn box_of(&self, cell: usize) -> Option<usize> {
        match self.boxes {
            Boxes::Rectangles { rows, cols } if cell < self.cell_count() => {
                Some(cell / self.side / rows * rows + cell % self.side / cols)
            }
            Boxes::Irregular(ref regions) => regions.get(cell).copied(),
            _ => None,
        }
    }

    /// Every house with its cells in reading order: rows, then columns, boxes, diagonals and those
    /// that the rules add.
    ///
    /// ```
    /// let puzzle = killer::Puzzle::with_side(4)?;
    /// assert_eq!(puzzle.houses()[8], (killer::House::Box(0), vec![0, 1, 4, 5]));
    /// # Ok::<(), killer::Error>(())
    /// ```
    pub fn houses(&self) -> Vec<(House, Vec<usize>)> {
        let listed = |(house, cells): (House, CellSet)| (house, cells.iter().collect());
        self.house_sets().map(listed).collect()
    }

    /// As [`houses`](Self::houses), with the cells as sets.
    pub(crate) fn house_sets(&self) -> impl Iterator<Item = (House, CellSet)> + Clone {
        self.house_sets_from(0)
    }

    /// The same, without the houses before the one at `first`.
    pub(crate) fn house_sets_from(
        &self,
        first: usize,
    ) -> impl Iterator<Item = (House, CellSet)> + Clone {
        (first..self.house_count()).map(|index| self.house_set(index))
    }

    pub(crate) fn house_count(&self) -> usize {
        let diagonals =
            usize::from(self.diagonals.has_main()) + usize::from(self.diagonals.has_anti());
        self.lines_and_boxes() + diagonals + self.primitives.houses.len()
    }

    fn lines_and_boxes(&self) -> usize {
        self.side * if matches!(self.boxes, Boxes::None) { 2 } else { 3 }
    }

    fn house_set(&self, index: usize) -> (House, CellSet) {
        let (side, extra) = (self.side, &self.primitives.houses);
        if let Some(index) = index.checked_sub(self.house_count() - extra.len()) {
            return extra[index];
        }
        let house = match index {
            _ if index < side => House::Row(index),
            _ if index < 2 * side => House::Column(index - side),
            _ if index < self.lines_and_boxes() => House::Box(index - 2 * side),
            _ if index == self.lines_and_boxes() && self.diagonals.has_main() => {
                House::MainDiagonal
            }
            _ => House::AntiDiagonal,
        };
        let usual = USUAL_HOUSES.get(index).filter(|_| self.has_usual_houses());
        (house, usual.copied().unwrap_or_else(|| self.cells_of(house)))
    }

    /// Whether its first houses are the [`USUAL_HOUSES`].
    #[inline]
    pub(crate) fn has_usual_houses(&self) -> bool {
        matches!(self.boxes, Boxes::Rectangles { rows: 3, cols: 3 })
    }

    /// The cells of a house that no rule adds.
    fn cells_of(&self, house: House) -> CellSet {
        let side = self.side;
        let diagonal = |first: usize, step: usize| (0..side).map(|i| first + i * step).collect();
        match (house, &self.boxes) {
            (House::Row(index), _) => rectangle(1, side, index),
            (House::Column(index), _) => rectangle(side, 1, index),
            (House::Box(index), &Boxes::Rectangles { rows, cols }) => rectangle(rows, cols, index),
            (House::Box(index), Boxes::Irregular(regions)) => {
                (0..regions.len()).filter(|&cell| regions[cell] == index).collect()
            }
            (House::MainDiagonal, _) => diagonal(0, side + 1),
            (House::AntiDiagonal, _) => diagonal(side - 1, side - 1),
            _ => unreachable!("the grid has no such house"),
        }
    }
}

/// The rows, columns and boxes of a 9x9. An easy solve would notice listing them.
pub(crate) static USUAL_HOUSES: [CellSet; 27] = {
    let (mut houses, mut index) = ([CellSet::EMPTY; 27], 0);
    while index < 9 {
        houses[index] = rectangle(1, 9, index);
        houses[9 + index] = rectangle(9, 1, index);
        houses[18 + index] = rectangle(3, 3, index);
        index += 1;
    }
    houses
};

/// One of the rectangles of this shape that tile a grid, by its place in reading order.
const fn rectangle(rows: usize, cols: usize, index: usize) -> CellSet {
    let side = rows * cols;
    let (mut cells, mut row) = (CellSet::EMPTY, index / rows * rows);
    while row < (index / rows + 1) * rows {
        let mut col = 0;
        while col < cols {
            cells.insert(row * side + index % rows * cols + col);
            col += 1;
        }
        row += 1;
    }
    cells
}
