//! Finds the end of a puzzle that is typed over many lines. In doubt, a line belongs to it: one
//! error for the whole is better than an answer for a part.

use super::ahead::{GRIDS_OF_A_KILLER, NUMBERS_OF_CAGES, is_credit, is_size, weight};
use super::codes;
use super::draft::Draft;
use super::lines::Lines;
use crate::format::repair::link;
use crate::format::source::{self, without_comment, words};
use crate::format::syntax::{classic, letter_map};
use crate::format::{grid, names, prose, settings};
use std::io::{self, BufRead};

/// Words that head a part of one puzzle.
const SECTIONS: [&str; 11] = [
    "answer",
    "cage",
    "clue",
    "constraint",
    "given",
    "hint",
    "map",
    "region",
    "solution",
    "sum",
    "total",
];

/// Takes the lines of one puzzle, of which there is at least one. `keeps_words` is for a file in
/// which JSON has no title. Returns whether the lines had cages.
pub fn take<R: BufRead>(
    lines: &mut Lines<R>,
    draft: &mut Draft,
    keeps_words: bool,
) -> io::Result<bool> {
    let mut block = Block::default();
    // Any words on top, and the grid or the line after them.
    let words = lines.end_of_words(0, prose::is_remark)?;
    let mut count = words + 1;
    if let Some(grid) = lines.grid_at(words)? {
        (count, block.top_lines, block.has_givens_on_top) = (grid.end, grid.end, !grid.is_full);
    }
    loop {
        for _ in 0..count {
            block.add(lines.peek(0)?.unwrap_or_default());
            draft.push(lines.take());
        }
        lines.in_brackets = block.depth > 0;
        let headings =
            if lines.in_brackets { 0 } else { lines.end_of_words(0, prose::is_heading)? };
        if !block.ends_before(lines, headings, draft)? {
            count = headings + 1;
            continue;
        }
        let is_last = lines.peek(headings)?.is_none() && (keeps_words || !lines.is_at_json());
        let kept = if is_last { headings } else { lines.before_last_paragraph(headings) };
        (0..kept).for_each(|_| draft.push(lines.take()));
        lines.in_brackets = false;
        return Ok(block.numbers >= NUMBERS_OF_CAGES);
    }
}

/// What the lines have had so far.
#[derive(Default)]
struct Block {
    lines: usize,
    has_title: bool,
    has_size: bool,
    /// A title or an author stood above the size line, so the next puzzle's may too.
    has_credit_on_top: bool,
    /// The lines down to the end of a grid on top, whose digits are no cages.
    top_lines: usize,
    has_givens_on_top: bool,
    has_grid_setting: bool,
    /// The brackets that are open.
    depth: usize,
    has_brackets: bool,
    /// Toward [`NUMBERS_OF_CAGES`], outside grids of digits.
    numbers: usize,
    grid_lines: usize,
    has_named_cells: bool,
    /// A heading has stood between such cages without parting them, which is an error already.
    has_stray_heading: bool,
    has_rows: bool,
    /// Rows and then sums make a whole letter map, so that a further row starts another.
    is_whole_map: bool,
    /// The last line was a key, with its grid still to come.
    awaits_grid: bool,
}

impl Block {
    fn add(&mut self, line: &str) {
        self.lines += 1;
        let setting = settings::key_of(line);
        self.awaits_grid = setting.is_some_and(|(key, _)| settings::takes_rows(key));
        self.has_grid_setting |= self.awaits_grid;
        self.has_size |= is_size(line);
        self.has_credit_on_top |= self.lines == 1 && is_credit(line);
        if prose::is_heading(line) && self.lines == 1 {
            self.has_title = true;
        }
        if setting.is_some() {
            return;
        }
        if letter_map::is_sums(line) {
            self.is_whole_map = self.has_rows && !self.has_named_cells && !self.has_brackets;
        } else {
            self.has_rows |= self.lines > 1;
        }
        if !prose::is_heading(line) {
            self.add_data(line);
        }
    }

    fn add_data(&mut self, line: &str) {
        for symbol in without_comment(line).chars() {
            match symbol {
                '(' | '[' | '{' => (self.depth, self.has_brackets) = (self.depth + 1, true),
                ')' | ']' | '}' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        self.has_named_cells |= words(line).any(grid::is_cell_name);
        self.grid_lines += usize::from(codes::is_grid_line(line));
        let is_grid = self.lines <= self.top_lines
            || classic::row_cells(line).is_some_and(|cells| cells % 9 == 0);
        if !is_grid {
            self.numbers += weight(line);
        }
    }

    /// Whether the line at `index`, which has that many headings before it, is another puzzle's.
    fn ends_before<R: BufRead>(
        &mut self,
        lines: &mut Lines<R>,
        index: usize,
        draft: &Draft,
    ) -> io::Result<bool> {
        let Some(line) = lines.peek(index)? else {
            return Ok(true);
        };
        let is_in_preamble = self.numbers < NUMBERS_OF_CAGES && link::is_mere_address(line);
        let has_code = !is_in_preamble
            && codes::find(line).is_some_and(|(offset, _)| offset == 0 || self.depth == 0);
        let is_next_map = self.is_whole_map
            && settings::key_of(line).is_none()
            && !letter_map::is_sums(line)
            && !line.contains([':', '=']);
        let is_next_size = self.has_size && is_size(line);
        if has_code || is_next_size {
            return Ok(true);
        }
        if self.has_size && self.has_credit_on_top && lines.is_before_size(index)? {
            return Ok(true);
        }
        if is_next_map {
            return Ok(lines.grid_at(index)?.is_none_or(|grid| !grid.is_full));
        }
        if self.awaits_grid || self.depth > 0 {
            return Ok(false);
        }
        Ok(self.is_before_lone_grid(lines, index)?
            || self.is_before_more_givens(lines, index)?
            || self.is_before_title(lines, index, draft)?)
    }

    fn is_before_more_givens<R: BufRead>(
        &self,
        lines: &mut Lines<R>,
        index: usize,
    ) -> io::Result<bool> {
        Ok(self.has_givens_on_top
            && self.numbers >= NUMBERS_OF_CAGES
            && lines.grid_at(index)?.is_some_and(|grid| !grid.is_full))
    }

    /// A grid under cages is theirs, except that a written puzzle says what its grids are.
    fn is_before_lone_grid<R: BufRead>(
        &self,
        lines: &mut Lines<R>,
        index: usize,
    ) -> io::Result<bool> {
        let Some(end) = lines.end_of_lone_grid(index)? else {
            return Ok(false);
        };
        let is_digits = lines.is(index, |line| classic::row_cells(line).is_some())?;
        let is_table =
            self.numbers >= NUMBERS_OF_CAGES && !self.has_named_cells && !self.has_grid_setting;
        let is_spare = end == index + 1
            && (self.has_size && !is_table || self.grid_lines >= GRIDS_OF_A_KILLER);
        let has_cages =
            self.numbers >= NUMBERS_OF_CAGES || self.has_size || self.has_rows && self.numbers == 0;
        Ok(!is_digits || is_spare || !has_cages)
    }

    /// Under a title, another heading starts a puzzle if the cages start again after it.
    fn is_before_title<R: BufRead>(
        &mut self,
        lines: &mut Lines<R>,
        index: usize,
        draft: &Draft,
    ) -> io::Result<bool> {
        if index == 0
            || !self.has_title
            || self.numbers < NUMBERS_OF_CAGES
            || self.has_stray_heading
        {
            return Ok(false);
        }
        let heads_part = lines.is(index - 1, is_section)?;
        let mut start = index;
        if let Some(grid) = lines.grid_at(index)? {
            if grid.is_full || heads_part {
                return Ok(false);
            }
            start = grid.end;
            while lines.is(start, |line| {
                prose::is_ruling(line) || prose::is_heading(line) && is_section(line)
            })? {
                start += 1;
            }
        }
        let cage = lines.peek(start)?.filter(|line| words(line).any(grid::is_cell_name));
        let Some(cage) = cage.filter(|_| self.has_named_cells) else {
            return Ok(!heads_part
                && !lines.is(start, prose::is_heading)?
                && lines.cages_follow(start)?);
        };
        self.has_stray_heading = !starts_again(draft.text(), cage);
        Ok(!self.has_stray_heading)
    }
}

fn is_section(heading: &str) -> bool {
    names::has(heading, &SECTIONS) || names::is_rule(heading) && words(heading).count() == 1
}

/// Whether a line is a cage like those in `text`, and starts in a cell that one of them has.
fn starts_again(text: &str, line: &str) -> bool {
    let leads_with_cell = |line: &str| words(line).next().is_some_and(grid::is_cell_name);
    let mut cages = source::lines(text).filter(|line| settings::key_of(line).is_none());
    let cell = words(line).find_map(grid::coordinates);
    let has_cell = |cage: &str| words(cage).any(|word| grid::coordinates(word) == cell);
    !words(line).any(grid::is_cage_flag)
        && cages.any(|cage| has_cell(cage) && leads_with_cell(cage) == leads_with_cell(line))
}
