//! A classic Sudoku: 81 givens and blanks, on one line or as a grid.

use crate::format::error::Result;
use crate::format::notes::Notes;
use crate::format::source::{self, Source, char_of, is_blank};
use crate::format::spec::Spec;
use crate::format::{grid, prose};
use crate::{DigitSet, Puzzle};

pub static SPEC: Spec = Spec { name: "classic", claims, read, code: None };

const SIDE: usize = 9;
pub const CELLS: usize = SIDE * SIDE;
/// How many cells a mistyped grid may be out by, and still get the error of a classic Sudoku.
const SLACK: usize = 9;

/// What people put between cells, boxes and rows.
fn is_ruling(symbol: char) -> bool {
    "|+-,;".contains(symbol)
}

/// Whether text has nothing but digits, blanks and rulings. An arrow string has more.
pub fn fits(text: &str) -> bool {
    let belongs = |symbol: char| symbol.is_ascii_digit() || symbol == '.' || is_ruling(symbol);
    source::symbols(text).map(char_of).all(belongs)
}

/// The cells in a line, if it could be part of a grid. A table of cages has digits and commas too,
/// but a grid's come one by one, three by three or unbroken.
pub fn row_cells(line: &str) -> Option<usize> {
    if has_dashes_for_blanks(line) {
        return Some(CELLS);
    }
    let runs = source::without_comment(line).split(|symbol| is_blank(symbol) || is_ruling(symbol));
    let mut lengths = runs.map(str::len).filter(|&length| length > 0);
    let first = lengths.clone().next().filter(|_| fits(line))?;
    let is_even = [1, 3, SIDE].contains(&first) && lengths.clone().all(|length| length == first);
    (is_even || lengths.clone().nth(1).is_none()).then(|| lengths.by_ref().sum())
}

/// Whether text is one unbroken line that has 81 cells only if its dashes are cells.
fn has_dashes_for_blanks(text: &str) -> bool {
    text.len() == CELLS
        && text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b'-'))
        && text.bytes().any(|byte| byte != b'-')
}

fn cells(text: &str) -> impl Iterator<Item = &str> {
    let keeps_dashes = has_dashes_for_blanks(text);
    source::symbols(text).filter(move |symbol| keeps_dashes || !is_ruling(char_of(symbol)))
}

fn claims(text: &str) -> bool {
    let mut rows = source::lines(text).filter(|line| !prose::is_ruling(line)).map(row_cells);
    let is_wide = rows.clone().next().flatten().is_some_and(|width| width >= SIDE - 1);
    let count: Option<usize> = rows.by_ref().sum();
    is_wide
        && count.is_some_and(|count| count.abs_diff(CELLS) <= SLACK)
        && (count != Some(CELLS) || !is_map(text))
}

/// A few clashing givens are a mistake, but repeats in most rows are labels or colours of cages.
fn is_map(text: &str) -> bool {
    let digits: Vec<u8> =
        cells(text).filter_map(|cell| grid::digit_value(char_of(cell), SIDE)).collect();
    let has_repeat = |row: &&[u8]| {
        let filled = row.iter().copied().filter(|&digit| digit != 0);
        filled.clone().collect::<DigitSet>().len() < filled.count()
    };
    digits.chunks(SIDE).filter(has_repeat).count() > SIDE / 2
}

fn read(source: Source, _: &mut Notes) -> Result<Puzzle> {
    let mut puzzle = Puzzle::new();
    let givens = grid::digits(source, source.text, cells(source.text), SIDE)?;
    source.check(source.text, grid::add_givens(&mut puzzle, &givens))?;
    Ok(puzzle)
}
