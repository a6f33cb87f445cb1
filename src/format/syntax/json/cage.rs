//! A cage as it is read, whose cells are numbers or pairs.

use crate::format::grid;
use crate::format::json_object::First;
use crate::format::json_text::{Whole, WholeVisitor};
use crate::{Cage, Puzzle};
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::fmt;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cage, as an object with \"sum\" and \"cells\"")]
pub struct IncomingCage {
    sum: Option<Whole>,
    cells: First<Cell, { Puzzle::MAX_CELLS + 1 }>,
    #[serde(default)]
    repeats: bool,
    #[serde(default)]
    overlaps: bool,
}

#[derive(Clone, Copy)]
enum Cell {
    Index(u32),
    /// A row and a column, both from 0 or both from 1.
    Pair([u8; 2]),
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(CellVisitor)
    }
}

struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = Cell;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number that is neither negative nor huge, or [row, column]")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Cell, E> {
        WholeVisitor.visit_u64(value).map(|Whole(index)| Cell::Index(index as u32))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Cell, E> {
        WholeVisitor.visit_f64(value).map(|Whole(index)| Cell::Index(index as u32))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, pair: A) -> Result<Cell, A::Error> {
        let pair = <[Whole; 2]>::deserialize(de::value::SeqAccessDeserializer::new(pair))?;
        Ok(Cell::Pair(pair.map(|Whole(line)| line.try_into().unwrap_or(u8::MAX))))
    }
}

impl IncomingCage {
    /// The row and the column of each cell that is written as a pair.
    pub fn lines(&self) -> impl Iterator<Item = u8> + Clone {
        let pair = |&cell: &Cell| if let Cell::Pair(pair) = cell { Some(pair) } else { None };
        self.cells.0.iter().filter_map(pair).flatten()
    }

    /// The cells that are written as one number.
    pub fn indices(&self) -> impl Iterator<Item = u32> {
        self.cells
            .0
            .iter()
            .filter_map(|&cell| if let Cell::Index(index) = cell { Some(index) } else { None })
    }

    /// `first_line` is what pairs count from, and `first_index` what single numbers do.
    pub fn build(&self, side: usize, first_line: u8, first_index: u32) -> crate::Result<Cage> {
        let index = |cell| match cell {
            Cell::Index(index) => Ok((index - first_index) as usize),
            Cell::Pair(pair) => {
                let [row, col] = pair.map(|line| usize::from(line) + 1 - usize::from(first_line));
                grid::cell_index((row, col), side)
            }
        };
        let mut cells = Vec::with_capacity(self.cells.0.len());
        self.cells.0.iter().try_for_each(|&cell| index(cell).map(|cell| cells.push(cell)))?;
        let plain = grid::cage(cells, self.sum.map(|sum| sum.0 as u32));
        Ok(plain.with_repeats(self.repeats).with_overlaps(self.overlaps))
    }
}
