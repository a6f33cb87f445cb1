//! Finds the end of a puzzle that is typed over many lines. In doubt, a line belongs to it: one
//! error for the whole is better than an answer for a part.

use super::ahead::{GRIDS_OF_A_KILLER, NUMBERS_OF_CAGES, is_size, weight};
use super::codes;
use super::draft::Draft;
use super::lines::Lines;
use crate::format::source::{self, without_comment, words};
use crate::format::syntax::{classic, letter_map};
use crate::format::{digit_grid, grid, prose, settings};
use std::io::{self, BufRead};

/// Words that head a part of one puzzle.
const SECTIONS: [&str; 9] =
    ["answer", "cage", "clue", "given", "hint", "map", "region", "solution", "sum"];

/// Takes the lines of one puzzle, of which there is at least one. `keeps_words` is for a file in
/// which JSON has no title.
pub fn take<R: BufRead>(
    lines: &mut Lines<R>,
    draft: &mut Draft,
    keeps_words: bool,
) -> io::Result<()> {
    let mut block = Block::default();
    // Any words on top, and the line after them.
    let mut count = lines.end_of_words(0, prose::is_remark)? + 1;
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
        return Ok(());
    }
}

/// What the lines have had so far.
#[derive(Default)]
struct Block {
    lines: usize,
    has_title: bool,
    has_size: bool,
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
        self.has_size |= is_size(line);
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
        if classic::row_cells(line).is_none_or(|cells| cells % 9 != 0) {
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
        let has_code = codes::find(line).is_some_and(|(offset, _)| offset == 0 || self.depth == 0);
        let is_next_map = self.is_whole_map
            && settings::key_of(line).is_none()
            && !letter_map::is_sums(line)
            && !line.contains([':', '=']);
        if has_code || self.has_size && is_size(line) {
            return Ok(true);
        }
        if is_next_map {
            return Ok(lines.end_of_solution(index)?.is_none());
        }
        if self.awaits_grid || self.depth > 0 {
            return Ok(false);
        }
        Ok(self.is_before_lone_grid(lines, index)? || self.is_before_title(lines, index, draft)?)
    }

    /// A grid under cages is theirs, except that a written puzzle says what its grids are.
    fn is_before_lone_grid<R: BufRead>(
        &self,
        lines: &mut Lines<R>,
        index: usize,
    ) -> io::Result<bool> {
        let Some(end) = lines.end_of_lone_grid(index, true)? else {
            return Ok(false);
        };
        let is_digits = lines.is(index, |line| classic::row_cells(line).is_some())?;
        let is_spare = end == index + 1 && (self.has_size || self.grid_lines >= GRIDS_OF_A_KILLER);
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
        let is_section =
            |line: &str| SECTIONS.iter().any(|word| line.to_ascii_lowercase().contains(word));
        if !self.has_named_cells {
            let is_grid = |line: &str| {
                digit_grid::cells(line)
                    .is_some_and(|row| row.len() >= 9 && row.iter().all(|&digit| digit <= 9))
            };
            let starts_with_grid = source::lines(draft.text()).nth(1).is_some_and(is_grid);
            return Ok(!lines.is(index - 1, is_section)?
                && (starts_with_grid || !lines.is(index, is_grid)?));
        }
        let cell = lines.peek(index)?.and_then(|line| words(line).find_map(grid::coordinates));
        let mut earlier = source::lines(draft.text()).flat_map(words).filter_map(grid::coordinates);
        let starts_again = cell.is_some_and(|cell| earlier.any(|other| other == cell));
        self.has_stray_heading = !starts_again;
        Ok(starts_again)
    }
}
