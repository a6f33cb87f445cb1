//! A game ID of Solo, from Simon Tatham's puzzle collection: `PARAMS:GIVENS`, then the regions'
//! walls for a jigsaw, then the cages' walls and their sums for a killer.

use crate::format::error::Result;
use crate::format::grid::{self, Clue};
use crate::format::notes::Notes;
use crate::format::scanner::Scanner;
use crate::format::source::{self, Source};
use crate::format::spec::{self, Code, Spec};
use crate::puzzle::adjacency::borders;
use crate::{Diagonals, Puzzle};

pub static SPEC: Spec =
    Spec { name: "solo", claims: starts, read, code: Some(Code { starts, continues }) };

/// Whether a trimmed line starts with parameters such as `3x3k:` or `9j#`.
fn starts(line: &str) -> bool {
    let rest = line.trim_start_matches(|symbol: char| symbol.is_ascii_alphanumeric());
    let flags = line[..line.len() - rest.len()].trim_start_matches(|c: char| c.is_ascii_digit());
    line.starts_with(|symbol: char| symbol.is_ascii_digit())
        && flags.starts_with(['x', 'j', 'k', 'X', 'J', 'K'])
        && rest.strip_prefix([':', '#']).is_some_and(|id| {
            id.starts_with(is_symbol) && !source::words(id).any(grid::is_cell_name)
        })
}

fn continues(taken: &str, line: &str) -> bool {
    !line.contains(' ') && spec::continues_unmarked(taken, line, is_symbol)
}

fn is_symbol(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_' || symbol == ','
}

#[derive(Default)]
struct Flags {
    jigsaw: bool,
    killer: bool,
    diagonals: bool,
}

fn read(source: Source, _: &mut Notes) -> Result<Puzzle> {
    if source.text.trim_start_matches(is_symbol).starts_with('#') {
        let cause = "this is a Solo random seed, which holds no puzzle; copy the game ID instead";
        return Err(source.fault(source.text, cause));
    }
    let mut scanner = Scanner::new(source);
    let (mut puzzle, flags) = read_parameters(&mut scanner)?;
    let side = puzzle.side();
    for (cell, (digit, at)) in read_clues(&mut scanner, side)?.into_iter().enumerate() {
        let digit = u8::try_from(digit).map_err(|_| source.expected(at, "a digit"))?;
        source.check(at, puzzle.set_given(cell, digit))?;
    }
    if flags.jigsaw {
        scanner.expect(",")?;
        let at = scanner.here();
        let regions = read_walls(&mut scanner, side)?;
        source.check(at, puzzle.set_regions(&regions))?;
    }
    if flags.killer {
        scanner.expect(",")?;
        let cages = read_walls(&mut scanner, side)?;
        scanner.expect(",")?;
        grid::add_patches(source, &mut puzzle, &cages, &read_clues(&mut scanner, side)?)?;
    }
    scanner.finish()?;
    Ok(puzzle)
}

fn read_parameters(scanner: &mut Scanner) -> Result<(Puzzle, Flags)> {
    let (source, at) = (scanner.source, scanner.here());
    let rows: usize = scanner.number("a box's height")?;
    let (mut cols, mut flags) = (None, Flags::default());
    if scanner.eat("x") {
        let has_width = scanner.here().starts_with(|symbol: char| symbol.is_ascii_digit());
        cols = has_width.then(|| scanner.number("a box's width")).transpose()?;
        flags.diagonals = !has_width;
    }
    // Symmetry and difficulty say only how the puzzle was made.
    let unneeded = ["a", "r2", "r4", "md2", "md4", "m2", "m4", "m8"];
    let unneeded = unneeded.iter().chain(&["dt", "db", "di", "da", "de", "du"]);
    while !scanner.eat(":") {
        if scanner.eat("j") {
            flags.jigsaw = true;
        } else if scanner.eat("k") {
            flags.killer = true;
        } else if scanner.eat("x") {
            flags.diagonals = true;
        } else if !unneeded.clone().any(|flag| scanner.eat(flag)) {
            return Err(scanner.expected("a Solo parameter such as k, x or j, or \":\""));
        }
    }
    let cols = cols.unwrap_or(if flags.jigsaw { 1 } else { rows });
    let mut puzzle = source.check(at, Puzzle::with_boxes(rows, cols))?;
    puzzle.set_diagonals(Diagonals::from_parts(flags.diagonals, flags.diagonals));
    Ok((puzzle, flags))
}

/// 1 for `a` to 26 for `z`.
fn run_length(symbol: char) -> Option<usize> {
    symbol.to_digit(36).filter(|&value| value >= 10).map(|value| value as usize - 9)
}

/// A number per cell, with 0 for those that a letter skips.
fn read_clues<'a>(scanner: &mut Scanner<'a>, side: usize) -> Result<Vec<Clue<'a>>> {
    let start = scanner.here();
    let mut clues = Vec::new();
    while clues.len() < side * side {
        let at = scanner.here();
        if let Some(skipped) = scanner.take(run_length) {
            clues.extend(std::iter::repeat_n((0, at), skipped));
        } else if !scanner.eat("_") {
            clues.push((scanner.number("a number or a letter for the next cell")?, at));
        }
    }
    grid::check_count(scanner.source, start, clues.len(), side)?;
    Ok(clues)
}

/// A label per cell, shared by the cells that no wall parts.
fn read_walls(scanner: &mut Scanner, side: usize) -> Result<Vec<usize>> {
    let at = scanner.here();
    let runs = scanner.take_while(|symbol| symbol == '_' || run_length(symbol).is_some());
    // Solo writes `z` for 25 open borders but reads it as 26. Only one can give the right total.
    let with_last_wall = 2 * side * (side - 1) + 1;
    let fits = |open: &Vec<bool>| open.len() == with_last_wall && open.last() == Some(&false);
    let readings = [25, 26].into_iter().filter(|_| runs.len() <= with_last_wall);
    let Some(open) = readings.map(|z| open_borders(&runs, z)).find(fits) else {
        let cause =
            format!("expected walls that cover the borders of a {side}x{side} grid exactly");
        return Err(scanner.source.fault(at, cause));
    };
    let links = borders(side).zip(open).filter_map(|(pair, open)| open.then_some(pair));
    Ok(grid::patches(side, links))
}

/// Whether each border is open, if `z` stands for `z_length` open ones with no wall after them.
fn open_borders(runs: &str, z_length: usize) -> Vec<bool> {
    let expand = |symbol| {
        let length = run_length(symbol).unwrap_or(0);
        let (length, wall) = if length == 26 { (z_length, None) } else { (length, Some(false)) };
        std::iter::repeat_n(true, length).chain(wall)
    };
    runs.chars().flat_map(expand).collect()
}
