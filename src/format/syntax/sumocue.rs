//! SumoCue's line: `SumoCueV1` and then an item for each cell. `=SUM` starts a cage, and `+N` joins
//! the cage of cell N, from 0. A sum of 0 is no cage. In a jigsaw, `J` and a region end each item.

use crate::format::error::Result;
use crate::format::notes::Notes;
use crate::format::scanner::Scanner;
use crate::format::source::{self, Source};
use crate::format::spec::{Code, Spec};
use crate::format::{grid, houses};
use crate::puzzle::wording::cell_name;
use crate::{Cage, Puzzle};

pub static SPEC: Spec =
    Spec { name: "sumocue", claims: starts, read, code: Some(Code { starts, continues }) };

const HEAD: &str = "SumoCueV1";

fn starts(line: &str) -> bool {
    source::strip_prefix(line, HEAD).is_some()
}

/// A line may be wrapped inside its last number, so a few digits alone go on with it too.
fn continues(_: &str, line: &str) -> bool {
    let is_symbol = |symbol: char| symbol.is_ascii_digit() || "=+Jj".contains(symbol);
    line.chars().all(is_symbol)
        && line.contains(|symbol: char| symbol.is_ascii_digit())
        && (line.contains(['=', '+']) || line.len() <= "12J3".len())
}

struct Item<'a> {
    at: &'a str,
    /// The cell that has the sum of this cell's cage.
    head: usize,
    sum: u32,
    region: Option<usize>,
}

fn read(source: Source, _: &mut Notes) -> Result<Puzzle> {
    let mut scanner = Scanner::new(source);
    scanner.expect(HEAD)?;
    let mut items = Vec::new();
    while !scanner.is_done() && items.len() < Puzzle::MAX_CELLS {
        items.push(read_item(&mut scanner, items.len())?);
    }
    scanner.finish()?;
    let is_square = |side: &usize| side * side == items.len() && *side >= Puzzle::MIN_SIDE;
    let side = Some(items.len().isqrt()).filter(is_square).unwrap_or(9);
    grid::check_count(source, scanner.here(), items.len(), side)?;
    let mut puzzle = empty_grid(source, &items, side)?;
    add_cages(source, &items, &mut puzzle)?;
    Ok(puzzle)
}

fn read_item<'a>(scanner: &mut Scanner<'a>, cell: usize) -> Result<Item<'a>> {
    let at = scanner.here();
    let (head, sum) = if scanner.eat("=") {
        (cell, scanner.number("a sum")?)
    } else if scanner.eat("+") {
        (scanner.number("the number of a cell")?, 0)
    } else {
        return Err(scanner.expected("= and a sum, or + and a cell"));
    };
    let region = scanner.eat("J").then(|| scanner.number("a region")).transpose()?;
    Ok(Item { at, head, sum, region })
}

fn empty_grid(source: Source, items: &[Item], side: usize) -> Result<Puzzle> {
    let regions: Vec<_> = items.iter().map(|item| item.region).collect();
    match regions.iter().any(Option::is_some) {
        true => houses::with_regions(source, source.text, &houses::renumbered(&regions), side),
        false => source.check(source.text, Puzzle::with_side(side)),
    }
}

fn add_cages(source: Source, items: &[Item], puzzle: &mut Puzzle) -> Result<()> {
    let heads: Vec<usize> = items.iter().map(|item| item.head).collect();
    for cells in grid::groups(&heads) {
        let Item { at, head, .. } = items[cells[0]];
        let Some(start) = items.get(head).filter(|start| start.head == head) else {
            let name = cell_name(cells[0], puzzle.side());
            return Err(source.fault(at, format!("{name} joins cell {head}, which starts no cage")));
        };
        if start.sum != 0 {
            source.add_cage(start.at, puzzle, Ok(Cage::new(cells, start.sum)))?;
        }
    }
    Ok(())
}
