//! An arrow string: 81 characters, each the sum of a cage or an arrow to a neighbour in it.
//! With spaces between the cells, a sum may also be a decimal number.

use crate::Puzzle;
use crate::format::error::Result;
use crate::format::grid;
use crate::format::notes::Notes;
use crate::format::source::{self, Source, char_of};
use crate::format::spec::Spec;
use crate::puzzle::wording::cell_name;

pub static SPEC: Spec = Spec { name: "arrows", claims, read, code: None };

const SIDE: usize = 9;

#[derive(Clone, Copy)]
enum Mark {
    /// 0 is a cage without a sum.
    Sum(u32),
    /// A step down and a step to the right.
    Arrow(isize, isize),
}

fn mark(symbol: char) -> Option<Mark> {
    Some(match symbol {
        '<' => Mark::Arrow(0, -1),
        '>' => Mark::Arrow(0, 1),
        '^' => Mark::Arrow(-1, 0),
        'v' => Mark::Arrow(1, 0),
        '`' => Mark::Arrow(-1, -1),
        // Word processors and forums curl the apostrophe.
        '\'' | '‘' | '’' => Mark::Arrow(-1, 1),
        ',' => Mark::Arrow(1, -1),
        '.' => Mark::Arrow(1, 1),
        'a'..='j' => Mark::Sum(symbol.to_digit(36)? + 26),
        '0'..='9' | 'A'..='Z' => Mark::Sum(symbol.to_digit(36)?),
        _ => return None,
    })
}

/// Whether text has nothing but sums and arrows.
pub fn fits(text: &str) -> bool {
    source::symbols(text).all(|symbol| mark(char_of(symbol)).is_some())
}

/// The cells in a line, if it could be part of an arrow string.
pub fn row_cells(line: &str) -> Option<usize> {
    fits(line).then(|| source::symbols(line).count())
}

/// Rows of letters, or of digits and commas, fit too, so it takes an arrow that is nothing else.
fn claims(text: &str) -> bool {
    let count = source::symbols(text).count();
    let is_one_line = source::lines(text).nth(1).is_none() && !text.contains(' ');
    let has_arrow = text.contains(['<', '>', '^', '`'])
        || text.contains('v') && text.contains(|symbol: char| symbol.is_ascii_digit());
    match fits(text) {
        true => {
            has_arrow && count > SIDE * SIDE / 2
                || is_one_line && count == SIDE * SIDE && text.contains(char::is_alphabetic)
        }
        // One stray character deserves this format's error.
        false => is_one_line && text.contains(['<', '^']) && count.abs_diff(SIDE * SIDE) < SIDE,
    }
}

/// The text of each cell: a word if there are that many, or else a character.
fn cells(source: Source<'_>) -> Result<Vec<&str>> {
    let words =
        source::lines(source.text).map(source::without_comment).flat_map(str::split_whitespace);
    if words.clone().count() == SIDE * SIDE {
        return source.gather(words);
    }
    source.gather(source::symbols(source.text))
}

fn read(source: Source, _: &mut Notes) -> Result<Puzzle> {
    let symbols = cells(source)?;
    let read_mark = |symbol: &&str| {
        let what = "a sum (0-9, A-Z, a-j) or an arrow (< > ^ v ` ' , .)";
        let single = mark(char_of(symbol)).filter(|_| source::width(symbol) == 1);
        single
            .or_else(|| source::number(symbol).map(Mark::Sum))
            .ok_or_else(|| source.expected(symbol, what))
    };
    let marks: Vec<Mark> = symbols.iter().map(read_mark).collect::<Result<_>>()?;
    grid::check_count(source, source.text, marks.len(), SIDE)?;
    let end_of_path =
        |cell| follow(&marks, cell).map_err(|(at, cause)| source.fault(symbols[at], cause));
    let ends: Vec<(usize, u32)> = (0..marks.len()).map(end_of_path).collect::<Result<_>>()?;
    let mut puzzle = Puzzle::new();
    for cells in grid::groups(&ends) {
        let (holder, sum) = ends[cells[0]];
        let cage = grid::cage(cells, Some(sum).filter(|&sum| sum != 0));
        source.add_cage(symbols[holder], &mut puzzle, Ok(cage))?;
    }
    Ok(puzzle)
}

/// The cell and sum to which the arrows lead from `start`, or else a cell at fault and the cause.
fn follow(marks: &[Mark], start: usize) -> std::result::Result<(usize, u32), (usize, String)> {
    let step = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < SIDE);
    let mut cell = start;
    for _ in marks {
        let (down, right) = match marks[cell] {
            Mark::Sum(sum) => return Ok((cell, sum)),
            Mark::Arrow(down, right) => (down, right),
        };
        let Some((row, col)) = step(cell / SIDE, down).zip(step(cell % SIDE, right)) else {
            return Err((cell, format!("the arrow in {} leaves the grid", cell_name(cell, SIDE))));
        };
        cell = row * SIDE + col;
    }
    Err((start, format!("the arrows from {} run in a loop", cell_name(start, SIDE))))
}
