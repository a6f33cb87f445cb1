//! The `3x3::k:` line of the killer forums: a number per cell, `sum * 256 + id`. Cells with the
//! same whole number make a cage, and a sum of 0 leaves a cell uncaged.

use crate::format::error::Result;
use crate::format::grid;
use crate::format::limits::MAX_ITEMS;
use crate::format::notes::Notes;
use crate::format::output::Format;
use crate::format::scanner::Scanner;
use crate::format::source::{self, Source};
use crate::format::spec::{Code, Spec};
use crate::puzzle::{CellSet, wording};
use crate::{Boxes, Cage, Diagonals, Puzzle};

pub static SPEC: Spec =
    Spec { name: "3x3k", claims: starts, read, code: Some(Code { starts, continues }) };

const IDS: u32 = 256;
const PLAIN: &str = "3x3::k:";
const DIAGONAL: &str = "3x3:d:k:";

fn starts(line: &str) -> bool {
    let head: String = source::symbols(line).take(DIAGONAL.len()).collect();
    ["3x3::", "3x3:d:"].iter().any(|start| source::strip_prefix(&head, start).is_some())
}

/// The line is whole once it has a colon after its head's three parts and after each cell.
fn continues(taken: &str, line: &str) -> bool {
    const COLONS: usize = 3 + 81;
    const LONGEST_NUMBER: usize = 5;
    let is_symbol = |symbol: &str| symbol == ":" || symbol.as_bytes()[0].is_ascii_digit();
    taken.len() < MAX_ITEMS
        && taken.matches(':').count() < COLONS
        && (line.contains(':') || line.len() <= LONGEST_NUMBER)
        && source::symbols(line).all(is_symbol)
}

fn read(source: Source, _: &mut Notes) -> Result<Puzzle> {
    let mut scanner = Scanner::new(source);
    let mut puzzle = Puzzle::new();
    if scanner.eat(DIAGONAL) {
        puzzle.set_diagonals(Diagonals::Both);
    } else if !scanner.eat(PLAIN) {
        return Err(source.expected(source.text, format!("{PLAIN} or {DIAGONAL}")));
    }
    let (mut places, mut numbers) = (Vec::new(), Vec::new());
    while !scanner.is_done() {
        if places.len() == MAX_ITEMS {
            return Err(source.too_many(scanner.here()));
        }
        places.push(scanner.here());
        numbers.push(scanner.number::<u32>("a cell's number")?);
        if !scanner.is_done() {
            scanner.expect(":")?;
        }
    }
    let at = places.get(puzzle.cell_count()).copied().unwrap_or(scanner.here());
    grid::check_count(source, at, numbers.len(), puzzle.side())?;
    for cells in grid::groups(&numbers) {
        let (at, sum) = (places[cells[0]], numbers[cells[0]] / IDS);
        if sum != 0 {
            source.add_cage(at, &mut puzzle, Ok(Cage::new(cells, sum)))?;
        }
    }
    Ok(puzzle)
}

pub fn write(puzzle: &Puzzle) -> crate::Result<String> {
    check(puzzle)?;
    // An uncaged cell gets an id of its own, lest a program take them all for one cage.
    let mut numbers: Vec<u32> = (0..puzzle.cell_count() as u32).collect();
    for cage in puzzle.cages() {
        let number = cage.sum().unwrap_or(0) * IDS + cage.cells()[0] as u32;
        cage.cells().iter().for_each(|&cell| numbers[cell] = number);
    }
    let head = if puzzle.diagonals() == Diagonals::Both { DIAGONAL } else { PLAIN };
    Ok(numbers.iter().fold(head.into(), |text: String, number| text + &format!("{number}:")))
}

fn check(puzzle: &Puzzle) -> crate::Result<()> {
    let (format, side) = (Format::ThreeByThreeK, puzzle.side());
    format.refuse_rules(puzzle, "", |_| true)?;
    if side != 9 {
        return Err(format.cannot_hold(format!("a {side}x{side} grid")));
    }
    match puzzle.boxes() {
        Boxes::None => return Err(format.cannot_hold("a grid without boxes")),
        Boxes::Irregular(_) => return Err(format.cannot_hold("irregular regions")),
        Boxes::Rectangles { .. } => {}
    }
    if matches!(puzzle.diagonals(), Diagonals::Main | Diagonals::Anti) {
        return Err(format.cannot_hold("one diagonal without the other"));
    }
    if let Some(cell) = puzzle.givens().iter().position(|&digit| digit != 0) {
        return Err(format.cannot_hold(format!("givens: {}", wording::cell_name(cell, side))));
    }
    format.refuse_cages(puzzle, "a cage without a sum", |cage| cage.sum().is_none())?;
    format.refuse_cages(puzzle, "a cage that allows repeats", Cage::allows_repeats)?;
    let mut covered = CellSet::EMPTY;
    format.refuse_cages(puzzle, "a cage that overlaps another", |cage| {
        let overlaps = covered.meets(cage.cell_set());
        covered |= cage.cell_set();
        overlaps
    })
}
