//! The cells of a cage or a rule, which are numbers or pairs.

use crate::Error;
use crate::format::grid;
use crate::format::json_object::{First, ShortList};
use crate::format::json_text::{Whole, WholeVisitor};
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::fmt;

/// No more than `N` are kept.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Cells<const N: usize>(First<Cell, N>);

/// What pairs count from, and what single numbers do.
#[derive(Clone, Copy)]
pub struct Origin {
    pub line: u8,
    pub index: u32,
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

impl<const N: usize> Cells<N> {
    /// The row and the column of each cell that is written as a pair.
    pub fn lines(&self) -> impl Iterator<Item = u8> + Clone {
        let pair = |&cell: &Cell| if let Cell::Pair(pair) = cell { Some(pair) } else { None };
        self.0.0.iter().filter_map(pair).flatten()
    }

    /// The cells that are written as one number.
    pub fn indices(&self) -> impl Iterator<Item = u32> {
        let index = |&cell: &Cell| if let Cell::Index(index) = cell { Some(index) } else { None };
        self.0.0.iter().filter_map(index)
    }

    pub fn build(&self, side: usize, origin: Origin) -> crate::Result<ShortList<usize>> {
        let index = |cell| match cell {
            Cell::Index(index) if index < origin.index => {
                Err(Error::BadText("there is no cell 0, since the cages count from 1".into()))
            }
            Cell::Index(index) => Ok((index - origin.index) as usize),
            Cell::Pair(pair) => {
                let [row, col] = pair.map(|line| usize::from(line) + 1 - usize::from(origin.line));
                grid::cell_index((row, col), side)
            }
        };
        let mut cells = ShortList::new();
        self.0.0.iter().try_for_each(|&cell| index(cell).map(|cell| cells.push(cell)))?;
        Ok(cells)
    }
}
