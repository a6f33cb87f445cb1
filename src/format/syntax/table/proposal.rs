//! One way to read a table, and how it fares against what a Killer must be.

use super::tokens::Number;
use crate::format::error::{ReadError, Result};
use crate::format::notes::{NoteKind, Notes};
use crate::format::source::Source;
use crate::puzzle::CellSet;
use crate::puzzle::wording::cell_name;
use crate::{Boxes, Cage, DigitSet, Puzzle};

pub struct ListedCage<'a> {
    /// Its first number.
    pub at: &'a str,
    /// The index of that number, and of the one after its last.
    pub span: (usize, usize),
    pub sum: usize,
    /// Each is `None` if it is off the grid.
    pub cells: Vec<Option<usize>>,
}

pub struct Proposal<'a> {
    pub side: usize,
    pub cages: Vec<ListedCage<'a>>,
    /// The numbers before and after the cages.
    pub extras: Vec<Number<'a>>,
    /// Such as "sum, then row and column from 1".
    pub layout: String,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The cages come one by one.
    List {
        order: Order,
    },
    Map,
    /// A map whose grid of sums has dashes for blanks.
    DashedMap,
}

/// How it is known that rows and columns have not changed places.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// Column heads, or names beside the numbers, say so.
    Named,
    /// They could, and do not.
    Unnamed,
    /// Nothing in such a table could say.
    Assumed,
}

pub const FOR_PART_OF_A_GRID: &str = "for part of a grid, write each cage as 15: r1c3 r1c4";
pub const ORDER_NOT_SHOWN: &str = "the file cannot show that rows come before columns, and if they do not, the grid is turned over";

/// Why a proposal is no Killer.
pub struct Miss<'a> {
    at: &'a str,
    cage: Option<usize>,
    cause: String,
}

impl<'a> Proposal<'a> {
    /// How often each cell is listed, and how many are off the grid.
    pub fn coverage(&self) -> (Vec<usize>, usize) {
        let (mut counts, mut off_grid) = (vec![0; self.side * self.side], 0);
        for cell in self.cages.iter().flat_map(|cage| &cage.cells) {
            *cell.map_or(&mut off_grid, |cell| &mut counts[cell]) += 1;
        }
        (counts, off_grid)
    }

    /// How many times the cages cover the whole grid, if that is more than once.
    pub fn times_covered(&self) -> Option<usize> {
        let (counts, off_grid) = self.coverage();
        let is_even = off_grid == 0 && counts.iter().all(|&count| count == counts[0]);
        (is_even && counts[0] > 1).then_some(counts[0])
    }

    /// The first cage that comes after a whole puzzle.
    pub fn first_surplus(&self) -> Option<usize> {
        let (mut covered, mut total) = (CellSet::EMPTY, 0);
        for (index, cage) in self.cages.iter().enumerate() {
            if covered.len() == self.side * self.side {
                return (total == self.needed_total()).then_some(index);
            }
            for &cell in &cage.cells {
                covered.insert(cell.filter(|&cell| !covered.contains(cell))?);
            }
            total += cage.sum;
        }
        None
    }

    pub fn needed_total(&self) -> usize {
        self.side * DigitSet::all(self.side).sum() as usize
    }

    /// The cages as a puzzle with the usual boxes, if they cover it once and have its total.
    pub fn check(&self) -> std::result::Result<Puzzle, Miss<'a>> {
        let miss =
            |cage: Option<usize>, cause| Miss { at: self.cages[cage.unwrap_or(0)].at, cage, cause };
        if let Some((cage, cause)) = self.cover_fault() {
            return Err(miss(cage, cause));
        }
        let mut puzzle =
            Puzzle::with_side(self.side).map_err(|error| miss(None, error.to_string()))?;
        let total: usize = self.cages.iter().map(|cage| cage.sum).sum();
        let needed = self.needed_total();
        if total != needed {
            let side = self.side;
            return Err(miss(
                None,
                format!(
                    "the cages total {total}, but the digits of a {side}x{side} grid total {needed}"
                ),
            ));
        }
        for (index, cage) in self.cages.iter().enumerate() {
            puzzle
                .add_cage(cage.to_cage())
                .map_err(|error| miss(Some(index), error.to_string()))?;
        }
        self.stray_extra().map_or(Ok(puzzle), |at| {
            Err(Miss {
                at,
                ..miss(
                    None,
                    format!("the number {at} and those beside it are neither a cage nor a header"),
                )
            })
        })
    }

    fn cover_fault(&self) -> Option<(Option<usize>, String)> {
        let (side, (counts, off_grid)) = (self.side, self.coverage());
        let holder = |cell| self.cages.iter().rposition(|cage| cage.cells.contains(&cell));
        if let Some(times) = self.times_covered() {
            let cause = format!("the cages cover the grid {times} times");
            return Some((None, format!("{cause}; put a title above each puzzle")));
        }
        if let surplus @ Some(_) = self.first_surplus() {
            let cause =
                "the cages before this make a whole puzzle; if it is no rule, put # before it";
            return Some((surplus, cause.into()));
        }
        if off_grid > 0 {
            return Some((
                holder(None),
                format!("this cage has a cell off the {side}x{side} grid, or a number too few"),
            ));
        }
        if let Some(cell) = counts.iter().position(|&count| count > 1) {
            return Some((
                holder(Some(cell)),
                format!("{} is listed twice", cell_name(cell, side)),
            ));
        }
        let cell = cell_name(counts.iter().position(|&count| count == 0)?, side);
        Some((None, format!("{cell} is in no cage; {FOR_PART_OF_A_GRID}")))
    }

    /// A header has sizes and counts, and perhaps one number of its own. Two could be a clue.
    fn stray_extra(&self) -> Option<&'a str> {
        let (side, rows) =
            (self.side, (1..=self.side.isqrt()).rfind(|rows| self.side.is_multiple_of(*rows))?);
        let expected = [side, side * side, rows, side / rows, self.cages.len()];
        let mut strays = self.extras.iter().filter(|number| !expected.contains(&number.value));
        strays.next().filter(|_| strays.next().is_some()).map(|number| number.at)
    }

    /// Programs differ on whether a header gives a box's height or its width first.
    fn check_box_order(&self, source: Source, puzzle: &Puzzle) -> Result<()> {
        let &Boxes::Rectangles { rows, cols } = puzzle.boxes() else { return Ok(()) };
        let is_turned =
            |pair: &&[Number]| rows != cols && [pair[0].value, pair[1].value] == [cols, rows];
        self.extras.windows(2).find(is_turned).map_or(Ok(()), |pair| {
            let cause = format!(
                "{cols} and {rows} may be a box's rows and columns, or the reverse; replace them with a line box: {cols}x{rows} or box: {rows}x{cols}"
            );
            Err(source.fault(pair[0].at, cause))
        })
    }

    pub fn add_to(self, source: Source, puzzle: &mut Puzzle, notes: &mut Notes) -> Result<()> {
        let (side, stated) = (self.side, puzzle.side());
        if side != stated {
            return Err(source.fault(
                source.text,
                format!("the size is {stated}, but the cages cover a {side}x{side} grid"),
            ));
        }
        self.check_box_order(source, puzzle)?;
        self.cages
            .iter()
            .try_for_each(|cage| source.add_cage(cage.at, puzzle, Ok(cage.to_cage())))?;
        self.note_layout(notes);
        Ok(())
    }

    /// Says how the table was read, unless it could not be meant in any other way.
    fn note_layout(&self, notes: &mut Notes) {
        let mut doubts = String::new();
        if !self.extras.is_empty() {
            let extras: Vec<&str> = self.extras.iter().map(|number| number.at).collect();
            doubts += &format!(", passing over {}", extras.join(" "));
        }
        if let Form::List { order: order @ (Order::Unnamed | Order::Assumed) } = self.form {
            doubts += &format!("; {ORDER_NOT_SHOWN}");
            if order == Order::Unnamed {
                doubts += "; a first line row,col or col,row says which";
            }
        }
        if !doubts.is_empty() {
            notes.add(NoteKind::Layout, format!("the table was read as {}{doubts}", self.layout));
        }
    }
}

impl ListedCage<'_> {
    fn to_cage(&self) -> Cage {
        Cage::new(self.cells.iter().flatten().copied(), self.sum as u32)
    }
}

impl Miss<'_> {
    pub fn into_error(self, source: Source, layout: &str) -> ReadError {
        let error = source.fault(self.at, format!("read as {layout}, {}", self.cause));
        self.cage.into_iter().fold(error, ReadError::in_cage)
    }
}
