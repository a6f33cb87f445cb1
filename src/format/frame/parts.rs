//! Groups the lines into parts of a few kinds, by their look.

use super::codes;
use super::lines::Lines;
use super::passage::Passage;
use crate::Puzzle;
use crate::format::repair::{self, link};
use crate::format::spec::Code;
use crate::format::syntax::classic::{self, CELLS};
use crate::format::syntax::{arrows, letter_map};
use crate::format::{digit_grid, names, prose, settings, source};
use std::collections::VecDeque;
use std::io::{self, BufRead};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Json,
    /// A link or another one-line format, perhaps wrapped, that starts so far into its first line.
    Code(usize),
    Grid(Grid),
    /// Lines for people, or settings that stand apart from any cages.
    Words,
    /// Anything else: cages with their settings, or text that no reader will know.
    Typed,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Grid {
    pub is_full: bool,
    /// `givens` or `solution`, if that stands before it.
    pub key: Option<&'static str>,
    /// It could be a classic Sudoku by itself.
    pub is_classic: bool,
}

pub struct Part {
    pub kind: Kind,
    pub passage: Passage,
}

pub struct Parts<R> {
    pub lines: Lines<R>,
    ahead: VecDeque<Part>,
}

impl<R: BufRead> Parts<R> {
    pub fn new(stream: R) -> Self {
        Self { lines: Lines::new(stream), ahead: VecDeque::new() }
    }

    pub fn peek(&mut self, index: usize) -> io::Result<Option<&mut Part>> {
        while self.ahead.len() <= index
            && let Some(part) = self.read()?
        {
            self.ahead.push_back(part);
        }
        Ok(self.ahead.get_mut(index))
    }

    pub fn kind(&mut self, index: usize) -> io::Result<Option<Kind>> {
        Ok(self.peek(index)?.map(|part| part.kind))
    }

    /// `index`, or the one after it if the part there is words.
    pub fn past_words(&mut self, index: usize) -> io::Result<usize> {
        Ok(index + usize::from(self.kind(index)? == Some(Kind::Words)))
    }

    /// The parts that have been peeked at.
    pub fn seen(&self) -> impl Iterator<Item = &Part> {
        self.ahead.iter()
    }

    /// Moves parts that have been peeked at into `text`, and returns where the last one is in it.
    pub fn take(&mut self, count: usize, text: &mut Passage) -> usize {
        self.ahead.drain(..count).fold(0, |_, part| text.append(part.passage))
    }

    fn read(&mut self) -> io::Result<Option<Part>> {
        let (kind, length) = self.kind_of_line(None, "")?;
        let Some(mut passage) = self.lines.take() else { return Ok(None) };
        let code = matches!(kind, Kind::Code(_)).then(|| codes::find(&passage.text)).flatten();
        for _ in 1..length {
            passage.append(self.lines.take().unwrap_or_default());
        }
        while self.goes_on(kind, code, &passage.text)? {
            passage.append(self.lines.take().unwrap_or_default());
        }
        Ok(Some(Part { kind, passage }))
    }

    fn goes_on(
        &mut self,
        kind: Kind,
        code: Option<(usize, Code)>,
        taken: &str,
    ) -> io::Result<bool> {
        if let Some((start, code)) = code {
            return self.lines.is(0, |line| codes::continues(code, &taken[start..], line));
        }
        if !matches!(kind, Kind::Words | Kind::Typed) {
            return Ok(false);
        }
        let last = source::lines(taken).next_back().unwrap_or_default();
        let ends_map = |line: &str| letter_map::is_sums(last) && !is_below_sums(line);
        Ok(self.kind_of_line(Some(kind), last)?.0 == kind
            && !self.lines.is(0, |line| is_size(line) || kind == Kind::Typed && ends_map(line))?)
    }

    /// The kind of the next line, and how many lines are sure to go with it. `last` is the line
    /// before it, if that is in a part which is still `open`.
    fn kind_of_line(&mut self, open: Option<Kind>, last: &str) -> io::Result<(Kind, usize)> {
        let Some(line) = self.lines.peek(0)?.map(String::from) else { return Ok((Kind::Json, 1)) };
        if let Some((start, _)) = codes::find(&line) {
            // Among links, an address that holds no puzzle is a mistake.
            let is_words = link::is_mere_address(&line)
                && prose::is_remark(&line)
                && (open == Some(Kind::Words) || self.lines.is(1, is_words)?);
            return Ok((if is_words { Kind::Words } else { Kind::Code(start) }, 1));
        }
        if let Some(grid) = self.grid(&line)? {
            return Ok(grid);
        }
        let is_words = match settings::key_of(&line).filter(|_| !prose::is_remark(&line)) {
            Some((key, _)) => key != "size" && (open != Some(Kind::Typed) || is_credit(&line)),
            None if prose::is_step(&line) || prose::is_ruling(&line) => true,
            None if is_row_of_large_grid(&line) => false,
            None if open == Some(Kind::Typed) && prose::are_rows(last, &line) => false,
            None => prose::is_remark(&line) && !self.is_row(&line)?,
        };
        Ok((if is_words { Kind::Words } else { Kind::Typed }, 1))
    }

    /// Whether the next line, which looks like words, is a row of data or heads some.
    fn is_row(&mut self, line: &str) -> io::Result<bool> {
        const HEADS: [&str; 6] = ["cage", "constraint", "map", "region", "sum", "total"];
        if source::words(line).count() == 1 && names::has(line, &HEADS) {
            return self.lines.is(1, |next| !is_words(next) && codes::find(next).is_none());
        }
        // No more lines are waited for than are like this one.
        let is_alike = |next: &str| prose::are_rows(line, next) && codes::find(next).is_none();
        let mut count = 1;
        while count < prose::ROWS && self.lines.is(count, is_alike)? {
            count += 1;
        }
        Ok(prose::is_row(self.lines.seen().take(count)))
    }

    /// The grid that starts at the next line, with any key above it and rulings between its rows.
    fn grid(&mut self, line: &str) -> io::Result<Option<(Kind, usize)>> {
        let key = settings::key_of(line);
        if key.is_some_and(|(key, _)| !["givens", "solution"].contains(&key)) {
            return Ok(None);
        }
        let start = usize::from(key.is_some_and(|(_, value)| value.is_empty()));
        let rows = self.rows(start)?;
        let texts: Vec<&str> = rows.iter().map(|(_, row)| row.as_str()).collect();
        let (all, length) = (texts.join("\n"), rows.last().map_or(0, |&(index, _)| index + 1));
        let is_whole = texts.iter().map(|row| cells_in(row)).sum::<Option<usize>>() == Some(CELLS);
        let is_classic = is_whole && (classic::SPEC.claims)(&all);
        let grid = |is_full| Kind::Grid(Grid { is_full, key: key.map(|(key, _)| key), is_classic });
        Ok(match digit_grid::grid_at(&texts) {
            Some((digits, count)) => Some((grid(!digits.contains(&0)), rows[count - 1].0 + 1)),
            None if is_classic => Some((grid(false), length)),
            // Neither arrows nor a mistyped line of digits can be a part of another puzzle.
            None if is_whole && start == 0 && (arrows::SPEC.claims)(&all) => {
                Some((Kind::Code(0), length))
            }
            None if (classic::SPEC.claims)(line) => Some((Kind::Code(0), 1)),
            None => None,
        })
    }

    /// As many rows from `start` as a grid would have, each with its index. The first one's width
    /// tells how many, so no line after a grid is waited for.
    fn rows(&mut self, start: usize) -> io::Result<Vec<(usize, String)>> {
        let (mut rows, mut wanted) = (Vec::new(), 1);
        for index in start..start + 3 * Puzzle::MAX_SIDE {
            let Some(line) = self.lines.peek(index)?.map(repair::unquoted) else { break };
            if index > 0 && prose::is_ruling(line) {
                continue;
            }
            let Some(width) = cells_in(line).filter(|&it| it >= Puzzle::MIN_SIDE || index > start)
            else {
                break;
            };
            if rows.is_empty() {
                wanted = rows_of_a_grid(width);
            }
            rows.push((index, line.into()));
            if rows.len() == wanted {
                break;
            }
        }
        Ok(rows)
    }
}

/// A grid has a line for each row, or is on one line, or is 81 cells wrapped at some other width.
fn rows_of_a_grid(width: usize) -> usize {
    match width {
        ..=Puzzle::MAX_SIDE => width,
        _ if width.isqrt().pow(2) == width => 1,
        _ => CELLS.div_ceil(width),
    }
}

fn cells_in(row: &str) -> Option<usize> {
    let digits = || digit_grid::cells(row).map(|cells| cells.len());
    classic::row_cells(row).or_else(digits).or_else(|| arrows::row_cells(row))
}

/// On a grid above 9x9 some digits are letters, which may happen to look like a word.
fn is_row_of_large_grid(line: &str) -> bool {
    line.len() > 9 && line.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9' | b'A'..=b'G'))
}

fn is_words(line: &str) -> bool {
    prose::is_remark(line) && codes::find(line).is_none()
}

/// Whether a line may stand among the sums of a letter map.
fn is_below_sums(line: &str) -> bool {
    letter_map::is_sums(line) || line.contains([':', '=']) || settings::key_of(line).is_some()
}

pub fn is_credit(line: &str) -> bool {
    matches!(settings::key_of(line), Some(("id" | "title" | "author", _)))
}

pub fn is_size(line: &str) -> bool {
    matches!(settings::key_of(line), Some(("size", _))) && !prose::is_remark(line)
}
