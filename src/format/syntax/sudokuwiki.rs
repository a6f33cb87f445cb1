//! The `bd` of a SudokuWiki link: a colour per cell, of which each connected patch is a cage, and
//! the sums. The older form has two lists; the newer packs both into one.

use crate::Puzzle;
use crate::format::error::Result;
use crate::format::grid::{self, Clue};
use crate::format::notes::Notes;
use crate::format::scanner::Scanner;
use crate::format::source::{self, Source};
use crate::format::spec::Spec;
use crate::puzzle::adjacency::borders;

pub static SPEC: Spec = Spec { name: "sudokuwiki", claims, read, code: None };

const SIDE: usize = 9;
const CELLS: usize = SIDE * SIDE;
/// A packed cell is `sum * COLOURS + colour`.
const COLOURS: u32 = 8;

/// The two lists of the older form, without the link.
fn claims(text: &str) -> bool {
    let is_digits =
        |list: &str, length| list.len() == length && list.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once(',')
        .is_some_and(|(colours, sums)| is_digits(colours, CELLS) && is_digits(sums, 2 * CELLS))
}

fn read(source: Source, _: &mut Notes) -> Result<Puzzle> {
    let mut scanner = Scanner::new(source);
    let length = source::symbols(source.text).take_while(|&symbol| symbol != ",").count();
    let (colours, sums) = match length {
        CELLS => read_two_lists(&mut scanner)?,
        _ if length == 2 * CELLS => read_packed(&mut scanner)?,
        _ => {
            let cause = format!("expected 81 or 162 characters before the comma, found {length}");
            return Err(source.fault(source.text, cause));
        }
    };
    scanner.finish()?;
    let links = borders(SIDE).filter(|&(a, b)| colours[a] == colours[b]);
    let mut puzzle = Puzzle::new();
    grid::add_patches(source, &mut puzzle, &grid::patches(SIDE, links), &sums)?;
    Ok(puzzle)
}

fn read_two_lists<'a>(scanner: &mut Scanner<'a>) -> Result<(Vec<u32>, Vec<Clue<'a>>)> {
    let colours = read_cells(scanner, 1, 10, "a digit for a cell's colour")?;
    scanner.expect(",")?;
    let sums = read_cells(scanner, 2, 10, "two digits for a cell's sum")?;
    Ok((colours.into_iter().map(|(colour, _)| colour).collect(), sums))
}

fn read_packed<'a>(scanner: &mut Scanner<'a>) -> Result<(Vec<u32>, Vec<Clue<'a>>)> {
    let cells = read_cells(scanner, 2, 32, "two characters from 0-9 and a-v for a cell")?;
    if scanner.eat(",") {
        // The player's progress, which is no part of the puzzle.
        for _ in 0..2 * CELLS {
            scanner.take(|symbol| symbol.to_digit(32));
        }
    }
    Ok(cells.into_iter().map(|(value, at)| (value % COLOURS, (value / COLOURS, at))).unzip())
}

/// A number of `width` digits for each cell.
fn read_cells<'a>(
    scanner: &mut Scanner<'a>,
    width: usize,
    radix: u32,
    what: &str,
) -> Result<Vec<Clue<'a>>> {
    let read_cell = |_| {
        let (mut value, at) = (0, scanner.here());
        for _ in 0..width {
            let digit = scanner.take(|symbol| symbol.to_digit(radix));
            value = value * radix + digit.ok_or_else(|| scanner.expected(what))?;
        }
        Ok((value, at))
    };
    (0..CELLS).map(read_cell).collect()
}
