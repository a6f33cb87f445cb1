//! A grid of digits that stands beside the cages, with no key to say what it is.

use super::error::Result;
use super::source::{self, Source, char_of, is_blank};
use super::{grid, prose, settings};
use crate::{DigitSet, Puzzle};
use std::collections::BTreeSet;

/// Givens, or a solution if it is full.
pub struct DigitGrid<'a> {
    pub at: &'a str,
    pub digits: Vec<u8>,
}

/// Takes the grids out of `lines`. Each is one line, or a line for each row.
pub fn take<'a>(lines: &mut Vec<&'a str>) -> Vec<DigitGrid<'a>> {
    drop_rulings(lines);
    let (mut grids, mut index) = (Vec::new(), 0);
    while index < lines.len() && grids.len() < 2 {
        match grid_at(&lines[index..]) {
            Some((digits, length)) => {
                grids.push(DigitGrid { at: lines[index], digits });
                lines.drain(index..index + length);
            }
            None => index += 1,
        }
    }
    grids
}

/// Takes out of `lines` the first grid that follows `key`, on its line or from the next.
pub fn take_under<'a>(key: &str, lines: &mut Vec<&'a str>) -> Option<DigitGrid<'a>> {
    drop_rulings(lines);
    let (start, (digits, length)) = (0..lines.len()).find_map(|index| {
        let (_, value) = settings::key_of(lines[index]).filter(|&(name, _)| name == key)?;
        let start = index + usize::from(value.is_empty());
        Some((start, grid_at(&lines[start..])?))
    })?;
    let at = lines.drain(start..start + length).next()?;
    Some(DigitGrid { at, digits })
}

/// A line of dashes is a row of blanks, and no ruling, if other rows as wide have dashes for blanks.
fn drop_rulings(lines: &mut Vec<&str>) {
    let widths: BTreeSet<usize> = lines.iter().filter_map(|line| dashed_width(line)).collect();
    let is_row = |line| blank_row_width(line).is_some_and(|width| widths.contains(&width));
    lines.retain(|line| !prose::is_ruling(line) || is_row(line));
}

/// The width of a line that has nothing but lone dashes.
pub fn blank_row_width(line: &str) -> Option<usize> {
    source::words(line).all(|word| word == "-").then(|| source::words(line).count())
}

/// The width of a line of numbers, some of which are dashes.
pub fn dashed_width(line: &str) -> Option<usize> {
    let (words, is_number) = (source::words(line), |word| source::number::<u8>(word).is_some());
    let is_mixed = words.clone().any(is_number) && words.clone().any(|word| word == "-");
    (is_mixed && words.clone().all(|word| word == "-" || is_number(word))).then(|| words.count())
}

pub fn add_all(grids: Vec<DigitGrid>, source: Source, puzzle: &mut Puzzle) -> Result<()> {
    if let Some(second) = grids.iter().filter(|grid| grid.digits.contains(&0)).nth(1) {
        let cause = "this is a second grid of givens; put a title above each puzzle";
        return Err(source.fault(second.at, cause));
    }
    grids.into_iter().try_for_each(|grid| grid.add_to(source, puzzle))
}

/// The digits of the grid with which some lines start, and how many lines it takes.
pub fn grid_at(lines: &[&str]) -> Option<(Vec<u8>, usize)> {
    let first = cells(lines.first()?)?;
    let is_side = |side| (Puzzle::MIN_SIDE..=Puzzle::MAX_SIDE).contains(&side);
    let rows = |side: usize| -> Option<Vec<u8>> {
        let row = |line: &&str| cells(line).filter(|row| row.len() == side);
        Some(lines.get(..side)?.iter().map(row).collect::<Option<Vec<_>>>()?.concat())
    };
    let square =
        Some(first.len()).filter(|&side| is_side(side)).and_then(|side| Some((rows(side)?, side)));
    let (digits, length) = square.unwrap_or((first, 1));
    let side = digits.len().isqrt();
    (is_side(side) && digits.len() == side * side && is_sudoku(&digits, side))
        .then_some((digits, length))
}

/// A map of cages has its labels several times in a row, and a table has larger numbers.
fn is_sudoku(digits: &[u8], side: usize) -> bool {
    digits.chunks(side).all(|row| {
        let filled = row.iter().copied().filter(|&digit| digit != 0);
        (filled.clone().collect::<DigitSet>() & DigitSet::all(side)).len() == filled.count()
    })
}

/// The digits of a line, perhaps after `name =`: a word each, or else a character each.
pub fn cells(line: &str) -> Option<Vec<u8>> {
    let separates = |symbol| is_blank(symbol) || ",;|[]{}()\"'".contains(symbol);
    let values = source::without_comment(line).rsplit(['=', ':']).next()?;
    let words = values.split(separates).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(Puzzle::MAX_CELLS + 1).collect();
    let value = |word: &str| match word {
        "_" | "*" | "null" => Some(0),
        _ if word.len() == 1 => grid::digit_value(char_of(word), 9),
        _ => source::number(word),
    };
    if words.iter().all(|word| word.len() <= 2 || *word == "null")
        && words.len() >= Puzzle::MIN_SIDE
    {
        return words.into_iter().map(value).collect();
    }
    let is_even = words.iter().all(|word| word.len() == words[0].len() && word.len() > 2);
    let symbols = words.iter().flat_map(|word| word.matches(|_| true)).take(Puzzle::MAX_CELLS + 1);
    is_even.then(|| symbols.map(value).collect())?
}

impl<'a> DigitGrid<'a> {
    /// The grid that a text is, whatever its lines.
    pub fn new(text: &'a str) -> Option<Self> {
        grid_at(&[text]).map(|(digits, _)| Self { at: text, digits })
    }

    pub fn side(&self) -> usize {
        self.digits.len().isqrt()
    }

    fn add_to(self, source: Source, puzzle: &mut Puzzle) -> Result<()> {
        grid::check_count(source, self.at, self.digits.len(), puzzle.side())?;
        if self.digits.contains(&0) {
            return source.check(self.at, grid::add_givens(puzzle, &self.digits));
        }
        source.check(self.at, puzzle.check_grid(&self.digits))?;
        puzzle.description_mut().solution.get_or_insert(self.digits);
        Ok(())
    }
}
