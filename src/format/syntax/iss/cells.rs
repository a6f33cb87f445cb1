//! How ISS names cells.

use crate::Puzzle;
use crate::format::error::Result;
use crate::format::grid;
use crate::format::scanner::Scanner;
use crate::format::source::Source;
use crate::puzzle::wording;

/// A row or column is one character.
const RADIX: u32 = 17;

/// A row and column from 1, and where the text has them. The size may come later.
pub type Cell<'a> = (&'a str, (u8, u8));

pub fn read_cell<'a>(scanner: &mut Scanner<'a>) -> Result<Cell<'a>> {
    let at = scanner.here();
    let mut coordinate = |letter| {
        let value = scanner.eat(letter).then(|| scanner.take(|symbol| symbol.to_digit(RADIX)));
        let value = value.flatten().map(|value| value as u8);
        value.ok_or_else(|| scanner.expected("a cell such as R1C3"))
    };
    Ok((at, (coordinate("R")?, coordinate("C")?)))
}

/// Each has a `~` before it. They end with the item, or with a `-` between two groups.
pub fn read_cells<'a>(scanner: &mut Scanner<'a>) -> Result<Vec<Cell<'a>>> {
    let mut cells = Vec::new();
    while !scanner.is_at("~-") && scanner.eat("~") {
        let cell = read_cell(scanner)?;
        // One past a limit is enough for its error.
        cells.extend((cells.len() <= Puzzle::MAX_CELLS).then_some(cell));
    }
    cells.shrink_to_fit();
    Ok(cells)
}

pub fn index(source: Source, &(at, (row, col)): &Cell, side: usize) -> Result<usize> {
    source.check(at, grid::cell_index((row.into(), col.into()), side))
}

pub fn indices(source: Source, cells: &[Cell], side: usize) -> Result<Vec<usize>> {
    cells.iter().map(|cell| index(source, cell, side)).collect()
}

/// The cells as parts of an item.
pub fn parts(cells: impl IntoIterator<Item = usize>, side: usize) -> String {
    let coordinate = |index: usize| wording::digit_char(index as u8 + 1).to_ascii_lowercase();
    let part = |cell: usize| format!("~R{}C{}", coordinate(cell / side), coordinate(cell % side));
    cells.into_iter().map(part).collect()
}
