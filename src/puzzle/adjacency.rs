//! Which cells share an edge.

use super::CellSet;
use std::ops::Index;

/// Every pair of neighbours: side by side row by row, then one above the other column by column.
pub fn borders(side: usize) -> impl Iterator<Item = (usize, usize)> {
    let steps = (0..side).flat_map(move |line| (1..side).map(move |step| (line, step)));
    let across = steps.clone().map(move |(row, col)| (row * side + col - 1, row * side + col));
    across.chain(steps.map(move |(col, row)| ((row - 1) * side + col, row * side + col)))
}

/// The cells that share an edge with one, in reading order.
pub fn beside(cell: usize, side: usize) -> impl Iterator<Item = usize> {
    let (row, col) = (cell / side, cell % side);
    let before = [(row > 0).then(|| cell - side), (col > 0).then(|| cell - 1)];
    let after = [(col + 1 < side).then_some(cell + 1), (row + 1 < side).then_some(cell + side)];
    before.into_iter().chain(after).flatten()
}

/// For each cell, those that share an edge with it.
pub(crate) struct Neighbours(Vec<CellSet>);

impl Neighbours {
    pub fn new(side: usize) -> Self {
        Self::across(side, borders(side))
    }

    /// The neighbours that are left if only the `open` borders can be crossed.
    pub fn across(side: usize, open: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut neighbours = vec![CellSet::EMPTY; side * side];
        for (first, second) in open {
            neighbours[first].insert(second);
            neighbours[second].insert(first);
        }
        Self(neighbours)
    }

    /// The cells outside a shape that share an edge with it.
    pub fn around(&self, shape: CellSet) -> CellSet {
        shape.iter().fold(CellSet::EMPTY, |all, cell| all | self[cell]) - shape
    }

    /// The connected parts of `cells`, in the order of their first cells.
    pub fn parts(&self, mut cells: CellSet) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let (mut part, mut latest) = (CellSet::EMPTY, CellSet::from_iter([cells.first()?]));
            while !latest.is_empty() {
                (part, cells) = (part | latest, cells - latest);
                latest = self.around(latest) & cells;
            }
            Some(part)
        })
    }
}

impl Index<usize> for Neighbours {
    type Output = CellSet;

    fn index(&self, cell: usize) -> &CellSet {
        &self.0[cell]
    }
}
