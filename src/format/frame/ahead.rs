//! What the coming lines are, where one line alone cannot tell.

use super::codes;
use super::lines::{Lines, UNSEEN};
use crate::Puzzle;
use crate::format::repair::{self, link};
use crate::format::source::{self, digit_runs};
use crate::format::syntax::classic::{self, CELLS};
use crate::format::syntax::{arrows, letter_map};
use crate::format::{digit_grid, grid, prose, settings};
use std::io::{self, BufRead};

/// So many numbers are more than a header or a stray line has, and are taken for cages.
pub const NUMBERS_OF_CAGES: usize = 16;
/// The fewest cells in a row of a grid, however it is wrapped.
const LEAST_ROW: usize = 9;
/// Givens and a solution.
pub const GRIDS_OF_A_KILLER: usize = 2;

/// A grid of digits, of any size, among the coming lines.
#[derive(Clone, Copy)]
pub struct GridAhead {
    pub end: usize,
    pub is_full: bool,
}

impl<R: BufRead> Lines<R> {
    /// The end of the run of lines from `start` that pass `test`, and are no code and no row.
    pub fn end_of_words(&mut self, start: usize, test: fn(&str) -> bool) -> io::Result<usize> {
        let is_words =
            |line: &str| test(line) && codes::find(line).is_none() && !codes::is_grid_line(line);
        let mut index = start;
        loop {
            let goes_on = match self.is(index, |line| link::is_mere_address(line) && test(line))? {
                // Among links, an address that holds no puzzle is a mistake.
                true => index > start || self.is(index + 1, is_words)?,
                false => self.is(index, is_words)? && !self.is_row(index)?,
            };
            if !goes_on {
                return Ok(index);
            }
            index += 1;
        }
    }

    /// Whether a line that looks like words is a row of data.
    fn is_row(&mut self, index: usize) -> io::Result<bool> {
        let may_be_row =
            |next: &str| next.contains(char::is_alphabetic) && codes::find(next).is_none();
        Ok(!self.is(index, prose::is_ruling)?
            && self.is(index + 1, may_be_row)?
            && prose::is_row(self.window(index, prose::ROWS)?))
    }

    /// The end of an arrow string or a classic Sudoku at `index`. With cages after it, a grid of
    /// digits is their givens or solution, and no puzzle of its own.
    pub fn end_of_lone_grid(&mut self, index: usize) -> io::Result<Option<usize>> {
        let Some(end) = self.end_of_grid(index, classic::row_cells, classic::SPEC.claims)? else {
            return self.end_of_grid(index, arrows::row_cells, arrows::SPEC.claims);
        };
        Ok((!self.cages_follow(end)?).then_some(end))
    }

    /// Rows of one width, with rulings between them, that make 81 cells.
    fn end_of_grid(
        &mut self,
        mut index: usize,
        row_cells: fn(&str) -> Option<usize>,
        claims: fn(&str) -> bool,
    ) -> io::Result<Option<usize>> {
        let (mut text, mut cells, mut width) = (String::new(), 0, None);
        while cells < CELLS {
            let Some(line) = self.peek(index)?.map(repair::unquoted) else { return Ok(None) };
            if cells == 0 || !prose::is_ruling(line) {
                let Some(row) = row_cells(line) else { return Ok(None) };
                let width = *width.get_or_insert(row);
                cells += row;
                if width < LEAST_ROW || row != width && cells != CELLS {
                    return Ok(None);
                }
                text.extend([line, "\n"]);
            }
            index += 1;
        }
        Ok((cells == CELLS && claims(&text)).then_some(index))
    }

    /// Whether cages come before anything that starts a puzzle. A `size` line starts one in the
    /// plain form, and may be anywhere in a table.
    pub fn cages_follow(&mut self, mut index: usize) -> io::Result<bool> {
        let (mut numbers, mut grids, mut has_size) = (0, 1, false);
        while numbers < NUMBERS_OF_CAGES {
            if let Some(end) = self.end_of_grid(index, classic::row_cells, classic::SPEC.claims)? {
                (index, grids) = (end, grids + 1);
                if numbers > 0 || grids > GRIDS_OF_A_KILLER {
                    return Ok(false);
                }
                continue;
            }
            let is_words = self.is(index, prose::is_heading)? && !self.is_row(index)?;
            let Some(line) = self.peek(index)? else { return Ok(false) };
            let is_puzzle = codes::find(line).is_some()
                || codes::is_grid_line(line)
                || (classic::SPEC.claims)(line);
            if line == UNSEEN || is_puzzle || has_size && is_written_form(line) {
                return Ok(false);
            }
            has_size |= is_size(line);
            numbers += if is_words { 0 } else { weight(line) };
            index += 1;
        }
        Ok(true)
    }

    /// The grid of digits at `start`, with any rulings above and between its rows.
    pub fn grid_at(&mut self, start: usize) -> io::Result<Option<GridAhead>> {
        let (mut rows, mut ends, mut width) = (Vec::new(), Vec::new(), None);
        for index in start.. {
            let Some(line) = self.peek(index)?.filter(|line| !is_size(line)) else { break };
            if prose::is_ruling(line) {
                continue;
            }
            let Some(cells) = digit_grid::cells(line).map(|row| row.len()) else { break };
            if cells != *width.get_or_insert(cells) {
                break;
            }
            rows.push(line.to_owned());
            ends.push(index + 1);
            if rows.len() == cells || cells > Puzzle::MAX_SIDE {
                break;
            }
        }
        let grid = digit_grid::grid_at(&rows.iter().map(String::as_str).collect::<Vec<_>>());
        Ok(grid
            .map(|(digits, rows)| GridAhead { end: ends[rows - 1], is_full: !digits.contains(&0) }))
    }

    /// Whether a `size` line comes at `index`, or directly under the title and author there.
    pub fn is_before_size(&mut self, mut index: usize) -> io::Result<bool> {
        while self.is(index, is_credit)? {
            index += 1;
        }
        self.is(index, is_size)
    }
}

/// Whether a line belongs to the plain form or a letter map, and to no table.
fn is_written_form(line: &str) -> bool {
    source::words(line).any(grid::is_cell_name)
        || letter_map::is_sums(line)
        || settings::key_of(line).is_some_and(|(key, _)| key == "size" || settings::takes_rows(key))
}

pub fn is_credit(line: &str) -> bool {
    matches!(settings::key_of(line), Some(("id" | "title" | "author", _)))
}

pub fn is_size(line: &str) -> bool {
    matches!(settings::key_of(line), Some(("size", _)))
}

/// How much a line counts toward [`NUMBERS_OF_CAGES`]. One cage in the plain form is enough.
pub fn weight(line: &str) -> usize {
    match source::words(line).any(grid::is_cell_name) {
        _ if settings::key_of(line).is_some() => 0,
        true => NUMBERS_OF_CAGES,
        // A mistyped grid is one thing, however it is spaced.
        false if (classic::SPEC.claims)(line) => 1,
        false => source::words(line).filter(|word| digit_runs(word).next().is_some()).count(),
    }
}
