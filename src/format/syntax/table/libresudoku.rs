//! The cages that LibreSudoku saves. Each cell is an object that has its digit too.

use crate::format::error::Result;
use crate::format::grid;
use crate::format::json_object::{self, Object};
use crate::format::notes::Notes;
use crate::format::source::Source;
use crate::{Cage, Puzzle};

pub fn claims(text: &str) -> bool {
    text.starts_with('[') && ["\"locked\"", "\"row\"", "\"col\""].iter().all(|it| text.contains(it))
}

struct Cell {
    index: usize,
    digit: u8,
    is_given: bool,
}

pub fn read(source: Source, notes: &mut Notes) -> Result<Puzzle> {
    let cages = json_object::list(source, source.text)?;
    // The cages cover the grid, so the number of cells gives its size.
    let cell_count = source.text.matches("\"row\"").count();
    let side = (cell_count + cell_count.isqrt()).isqrt();
    let mut puzzle = source.check(source.text, Puzzle::with_side(side))?;
    grid::check_count(source, source.text, cell_count, side)?;
    let mut digits = vec![0; cell_count];
    for json in cages {
        let (sum, cells) = read_cage(source, json, side)?;
        source.add_cage(json, &mut puzzle, Ok(Cage::new(cells.iter().map(|it| it.index), sum)))?;
        for Cell { index, digit, is_given } in cells {
            digits[index] = digit;
            source.check(json, puzzle.set_given(index, if is_given { digit } else { 0 }))?;
        }
    }
    if digits.contains(&0) {
        let entries = (0..cell_count).filter(|&cell| digits[cell] != puzzle.givens()[cell]);
        notes.entries(&entries.collect::<Vec<_>>(), side);
    } else {
        puzzle.description_mut().solution = Some(digits);
    }
    Ok(puzzle)
}

fn read_cage(source: Source, json: &str, side: usize) -> Result<(u32, Vec<Cell>)> {
    let mut cage = Object::new(source, json)?;
    let sum = cage.take_number("sum")?.ok_or_else(|| source.expected(json, "a cage with a sum"))?;
    let cells = cage.take_list("cells")?.into_iter().map(|json| read_cell(source, json, side));
    let cells = cells.collect::<Result<_>>()?;
    cage.finish(&["id"])?;
    Ok((sum as u32, cells))
}

fn read_cell(source: Source, json: &str, side: usize) -> Result<Cell> {
    let mut cell = Object::new(source, json)?;
    let place = cell.take_number("row")?.zip(cell.take_number("col")?);
    let (row, col) = place.ok_or_else(|| source.expected(json, "a cell with a row and a col"))?;
    let index = grid::cell_index((row.saturating_add(1), col.saturating_add(1)), side);
    let digit = json_object::digit(source, cell.take_raw("value").unwrap_or("null"), side)?;
    let is_given = cell.take("locked")? == Some(true);
    cell.finish(&["error"])?;
    Ok(Cell { index: source.check(json, index)?, digit, is_given })
}
