//! What the coming lines are, where one line alone cannot tell.

use super::codes;
use super::lines::{Lines, UNSEEN};
use crate::format::source::{self, digit_runs};
use crate::format::syntax::arrows;
use crate::format::syntax::classic::{self, CELLS};
use crate::format::{digit_grid, grid, prose, repair, settings};
use std::io::{self, BufRead};

/// So many numbers are more than a header or a stray line has, and are taken for cages.
pub const NUMBERS_OF_CAGES: usize = 8;
/// The fewest cells in a row of a grid, however it is wrapped.
const LEAST_ROW: usize = 9;
/// Givens and a solution.
pub const GRIDS_OF_A_KILLER: usize = 2;

impl<R: BufRead> Lines<R> {
    /// The end of the run of lines from `index` that pass `test`, and are no code and no row.
    pub fn end_of_words(&mut self, mut index: usize, test: fn(&str) -> bool) -> io::Result<usize> {
        while self.is(index, |line| {
            test(line) && codes::find(line).is_none() && !codes::is_grid_line(line)
        })? && (self.is(index, prose::is_ruling)?
            || !prose::is_row(self.window(index, prose::ROWS)?))
        {
            index += 1;
        }
        Ok(index)
    }

    /// The end of an arrow string or a classic Sudoku at `index`. With cages after it, a grid of
    /// digits is their givens or solution, and no puzzle of its own.
    pub fn end_of_lone_grid(&mut self, index: usize, may_wait: bool) -> io::Result<Option<usize>> {
        let Some(end) = self.end_of_grid(index, classic::row_cells, classic::SPEC.claims)? else {
            return self.end_of_grid(index, arrows::row_cells, arrows::SPEC.claims);
        };
        let may_look = may_wait || end > index + 1 || self.has_arrived(end);
        Ok((!may_look || !self.cages_follow(end)?).then_some(end))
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

    fn cages_follow(&mut self, mut index: usize) -> io::Result<bool> {
        let (mut numbers, mut grids) = (0, 1);
        loop {
            if let Some(end) = self.end_of_grid(index, classic::row_cells, classic::SPEC.claims)? {
                (index, grids) = (end, grids + 1);
                if numbers > 0 || grids > GRIDS_OF_A_KILLER {
                    return Ok(false);
                }
                continue;
            }
            let Some(line) = self.peek(index)? else { return Ok(false) };
            if line == UNSEEN
                || is_size(line)
                || codes::find(line).is_some()
                || codes::is_grid_line(line)
            {
                return Ok(false);
            }
            numbers += if prose::is_heading(line) { 0 } else { weight(line) };
            if numbers >= NUMBERS_OF_CAGES {
                return Ok(true);
            }
            index += 1;
        }
    }

    /// The end of a full grid of digits at `index`, perhaps under the word "solution".
    pub fn end_of_solution(&mut self, start: usize) -> io::Result<Option<usize>> {
        let (mut index, mut cells) = (start, 0);
        while let Some(line) = self.peek(index)?.filter(|_| cells < CELLS) {
            match digit_grid::cells(line).filter(|row| !row.contains(&0) && !is_size(line)) {
                Some(row) => cells += row.len(),
                None if cells > 0 && prose::is_ruling(line) => {}
                None => break,
            }
            index += 1;
        }
        let is_square = cells >= 16 && cells.isqrt().pow(2) == cells;
        Ok((is_square && digit_grid::is_one(self.window(start, index - start)?)).then_some(index))
    }
}

pub fn is_size(line: &str) -> bool {
    matches!(settings::key_of(line), Some(("size", _)))
}

/// How much a line counts toward [`NUMBERS_OF_CAGES`]. One cage in the plain form is enough.
pub fn weight(line: &str) -> usize {
    match source::words(line).any(grid::is_cell_name) {
        true => NUMBERS_OF_CAGES,
        false => source::words(line).filter(|word| digit_runs(word).next().is_some()).count(),
    }
}
