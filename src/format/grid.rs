//! What the formats share about cells: their names, their digits, and gathering them into cages.

use super::error::{ReadError, Result};
use super::source::{self, Source, char_of};
use crate::puzzle::adjacency::Neighbours;
use crate::puzzle::{CellSet, wording};
use crate::{Cage, Error, Puzzle};

/// The words that may follow a cage's cells in the plain form.
pub const REPEATS: &str = "repeats";
pub const OVERLAPS: &str = "overlaps";

pub fn is_cage_flag(word: &str) -> bool {
    word.eq_ignore_ascii_case(REPEATS) || word.eq_ignore_ascii_case(OVERLAPS)
}

pub fn is_cell_name(word: &str) -> bool {
    coordinates(word).is_some()
}

/// The row and column in a name such as `r1c3` or `R1C3`, from 1.
pub fn coordinates(name: &str) -> Option<(usize, usize)> {
    let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((source::number(row)?, source::number(col)?))
}

/// The cell at a row and column from 1.
pub fn cell_index((row, col): (usize, usize), side: usize) -> crate::Result<usize> {
    if (1..=side).contains(&row) && (1..=side).contains(&col) {
        return Ok((row - 1) * side + col - 1);
    }
    Err(Error::BadText(format!("r{row}c{col} is off the {side}x{side} grid")))
}

/// The cell with this name, which the text gives at `at`.
pub fn named_cell(source: Source, at: &str, name: &str, side: usize) -> Result<usize> {
    let Some(place) = coordinates(name) else {
        let found = source::quote(name);
        return Err(source.fault(at, format!("expected a cell such as r1c3, found {found}")));
    };
    source.check(at, cell_index(place, side))
}

/// Where a row is one digit, `r12c34` is each of those rows in each of those columns.
pub fn add_named_cells(
    source: Source,
    word: &str,
    side: usize,
    cells: &mut Vec<usize>,
) -> Result<()> {
    let lines = |number: usize| -> Vec<usize> {
        number.to_string().bytes().map(|digit| usize::from(digit - b'0')).collect()
    };
    let fit = |lines: &[usize]| {
        lines.is_sorted_by(|a, b| a < b) && lines.iter().all(|line| (1..=side).contains(line))
    };
    match coordinates(word).map(|(rows, cols)| (lines(rows), lines(cols))) {
        Some((rows, cols)) if side < 10 && fit(&rows) && fit(&cols) => {
            cells.extend(
                rows.iter().flat_map(|row| cols.iter().map(move |col| (row - 1) * side + col - 1)),
            );
        }
        _ => cells.push(named_cell(source, word, word, side)?),
    }
    Ok(())
}

/// The cells that a clue outside the grid points at. Its row and column count from 1 at the grid's
/// first, and each step goes down and right by so much.
pub fn diagonal(clue: (usize, usize), (down, right): (isize, isize), side: usize) -> Vec<usize> {
    let next = |&(row, col): &(usize, usize)| {
        Some((row.checked_add_signed(down)?, col.checked_add_signed(right)?))
    };
    let places = std::iter::successors(next(&clue), next);
    places.map_while(|place| cell_index(place, side).ok()).collect()
}

/// A cell's digit, or 0 for `.`, `-` and `0`.
#[inline]
pub fn digit_value(symbol: char, side: usize) -> Option<u8> {
    match symbol {
        '.' | '-' => Some(0),
        _ => symbol.to_digit(side as u32 + 1).map(|digit| digit as u8),
    }
}

pub fn no_digit(source: Source, found: &str, side: usize) -> ReadError {
    let largest = wording::digit_char(side as u8);
    source.expected(found, format!("a digit from 1 to {largest}, or \".\" for none"))
}

/// A cell's digit, as one character or as a decimal number.
pub fn digit(source: Source, word: &str, side: usize) -> Result<u8> {
    let value = match word.len() {
        1 => digit_value(char_of(word), side),
        _ => source::number(word).filter(|&digit| usize::from(digit) <= side),
    };
    value.ok_or_else(|| no_digit(source, word, side))
}

/// A grid from a word per cell. `at` is where the text introduces it.
pub fn digits<'a>(
    source: Source,
    at: &str,
    words: impl IntoIterator<Item = &'a str>,
    side: usize,
) -> Result<Vec<u8>> {
    let digits = words.into_iter().map(|word| digit(source, word, side));
    let grid: Vec<u8> = digits.collect::<Result<_>>()?;
    check_count(source, at, grid.len(), side)?;
    Ok(grid)
}

pub fn check_count(source: Source, at: &str, found: usize, side: usize) -> Result<()> {
    let cells = side * side;
    if found == cells {
        return Ok(());
    }
    Err(source.fault(at, format!("expected {cells} cells for a {side}x{side} grid, found {found}")))
}

/// The givens, unless there are none.
pub fn givens(puzzle: &Puzzle) -> Option<&[u8]> {
    Some(puzzle.givens()).filter(|grid| grid.iter().any(|&digit| digit != 0))
}

/// The solution to write: none if it breaks the rules. It is checked because anyone may set it.
pub fn solution(puzzle: &Puzzle) -> crate::Result<Option<&[u8]>> {
    let Some(grid) = puzzle.description().solution.as_deref() else {
        return Ok(None);
    };
    let bad = |cause| Error::BadArgument(format!("the published solution: {cause}"));
    Ok(puzzle.violations(grid).map_err(bad)?.is_empty().then_some(grid))
}

/// A sentence on the first rule that the published solution breaks, if it breaks any.
pub fn solution_fault(puzzle: &Puzzle) -> Option<String> {
    let violations = puzzle.violations(puzzle.description().solution.as_ref()?).ok()?;
    let cause = &violations.first()?.message;
    Some(format!("the solution in the text breaks the rules as they were read: {cause}"))
}

/// Adds a given. A text that has two for one cell is in error.
pub fn add_given(puzzle: &mut Puzzle, cell: usize, digit: u8) -> crate::Result<()> {
    match puzzle.givens()[cell] {
        earlier if earlier == 0 || earlier == digit => puzzle.set_given(cell, digit),
        _ if digit == 0 => Ok(()),
        earlier => {
            let name = wording::cell_name(cell, puzzle.side());
            Err(Error::BadText(format!("{name} is given as both {earlier} and {digit}")))
        }
    }
}

pub fn add_givens(puzzle: &mut Puzzle, grid: &[u8]) -> crate::Result<()> {
    grid.iter().enumerate().try_for_each(|(cell, &digit)| add_given(puzzle, cell, digit))
}

pub fn cage(cells: impl IntoIterator<Item = usize>, sum: Option<u32>) -> Cage {
    match sum {
        Some(sum) => Cage::new(cells, sum),
        None => Cage::sumless(cells),
    }
}

/// For a format in which cages overlap without asking: flags those that need it.
#[derive(Default)]
pub struct FreeCages {
    covered: CellSet,
}

impl FreeCages {
    /// The cage, flagged if it meets an earlier one. Its cells are on the grid.
    pub fn flag(&mut self, cage: Cage) -> Cage {
        let cells = cage.cell_set();
        let overlaps = cells.meets(self.covered);
        self.covered |= cells;
        cage.with_overlaps(overlaps)
    }
}

/// The cages in an order from which [`FreeCages`] gives each sign the same two: a sign means the cage
/// that allows no overlaps, and that is taken to be the first.
pub fn cages_for_signs(puzzle: &Puzzle) -> Vec<&Cage> {
    let mut cages: Vec<&Cage> = puzzle.cages().iter().collect();
    if puzzle.rules().iter().any(|rule| rule.kind().is_sign()) {
        cages.sort_by_key(|cage| cage.allows_overlaps());
    }
    cages
}

/// The cells that share each label, in the order of their first cells.
pub fn groups<T: PartialEq>(labels: &[T]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (cell, label) in labels.iter().enumerate() {
        match groups.iter_mut().find(|group| labels[group[0]] == *label) {
            Some(group) => group.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    groups
}

/// A label per cell, shared by the cells that `open` borders join directly or through others.
pub fn patches(side: usize, open: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut labels = vec![0; side * side];
    for (label, part) in Neighbours::across(side, open).parts(CellSet::all(side * side)).enumerate()
    {
        part.iter().for_each(|cell| labels[cell] = label);
    }
    labels
}

/// A number that the text gives for one cell, and its place there.
pub type Clue<'a> = (u32, &'a str);

/// Makes a cage of each patch, with the one sum other than 0 among its cells.
pub fn add_patches(
    source: Source,
    puzzle: &mut Puzzle,
    labels: &[usize],
    sums: &[Clue],
) -> Result<()> {
    for cells in groups(labels) {
        let found: Vec<Clue> =
            cells.iter().map(|&cell| sums[cell]).filter(|&(sum, _)| sum != 0).collect();
        let &[(sum, at)] = found.as_slice() else {
            let at = found.get(1).unwrap_or(&sums[cells[0]]).1;
            let (cells, found) = (wording::cell_list(cells, puzzle.side()), found.len());
            let cause = format!("expected one sum for the cage of {cells}, found {found}");
            return Err(source.fault(at, cause).in_cage(puzzle.cages().len()));
        };
        source.add_cage(at, puzzle, Ok(Cage::new(cells, sum)))?;
    }
    Ok(())
}
