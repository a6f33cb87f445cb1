//! Cuts a stream into the texts of its puzzles. `docs/formats.md` has the table of where they start.
//!
//! `input` decodes the bytes, `lines` finds the lines and JSON values, and `parts` groups those into
//! codes, grids, words and typed cages. This file decides which parts make one puzzle.

mod codes;
mod decoder;
mod input;
mod json;
mod lines;
mod parts;
mod passage;
mod typed;

pub use decoder::NOT_TEXT;
pub use passage::Passage;

use super::error::Position;
use super::source::{self, offset_in};
use super::{grid, prose};
use parts::{Grid, Kind, Part, Parts, is_credit};
use std::io::{self, BufRead};
use std::ops::Range;
use typed::Typed;

const UNCLOSED_ARRAY: &str = "expected a ] to close this array";
const PARTED_FROM_GRID: &str = "these cages follow a line of 81 cells, which was read as a puzzle \
    by itself; if it is their givens, put \"givens:\" before it, and otherwise start them with a \
    size line";

/// The text of one puzzle, with the words around it.
#[derive(Debug, Clone, Default)]
pub struct Frame {
    pub passage: Passage,
    /// The code, JSON or classic Sudoku in the text. Typed lines have no marked edges.
    pub body: Option<Range<usize>>,
    /// Why it holds no puzzle, whatever its format.
    pub flaw: Option<&'static str>,
}

impl Frame {
    fn flawed(start: Position, cause: &'static str) -> Self {
        Self { passage: Passage::new(start, Some("")), body: None, flaw: Some(cause) }
    }
}

pub struct Framer<R> {
    parts: Parts<R>,
    /// If not, JSON or a line of 81 cells is a whole entry, whatever follows it.
    pub looks_ahead: bool,
    /// Whether the input opens with JSON. A program wrote it, so words before JSON are a mistake.
    is_data: Option<bool>,
    /// The last entry was a line of 81 cells, taken without a look ahead.
    follows_grid: bool,
}

impl<R: BufRead> Framer<R> {
    pub fn new(stream: R) -> Self {
        Self { parts: Parts::new(stream), looks_ahead: true, is_data: None, follows_grid: false }
    }

    pub fn next_frame(&mut self) -> io::Result<Option<Frame>> {
        if self.is_data.is_none() {
            if let Some(cause) = self.parts.lines.input.refuse_binary()? {
                return Ok(Some(Frame::flawed(Position::START, cause)));
            }
            self.is_data = Some(self.parts.kind(0)? == Some(Kind::Json));
        }
        if self.parts.peek(0)?.is_none() {
            return Ok(self.parts.lines.array.take().map(|at| Frame::flawed(at, UNCLOSED_ARRAY)));
        }
        let mut frame = Frame::default();
        self.take_puzzle(&mut frame)?;
        Ok(Some(frame))
    }

    /// Takes the next puzzle with all that stands above and below it, or else words that have none.
    fn take_puzzle(&mut self, frame: &mut Frame) -> io::Result<()> {
        let follows_grid = std::mem::take(&mut self.follows_grid);
        let first = self.parts.past_words(0)?;
        let index = self.owner_of_grid(first)?.unwrap_or(first);
        let is_data = self.is_data == Some(true);
        let takes_words = |part: &&mut Part| first == 0 || !is_data || !is_object(part);
        let Some(part) = self.parts.peek(index)?.filter(takes_words) else {
            self.parts.take(index, &mut frame.passage);
            return Ok(());
        };
        let (is_list, text) = (is_list(part), &part.passage.text);
        let may_need_grid = is_list || part.kind == Kind::Typed && !typed::starts_with_size(text);
        frame.flaw =
            (follows_grid && may_need_grid && typed::is_cages(text)).then_some(PARTED_FROM_GRID);
        let (start, takes_nothing_below) = match part.kind {
            Kind::Json => (0, !self.looks_ahead || is_data && !is_list),
            Kind::Code(start) => (start, false),
            Kind::Grid(Grid { is_classic: true, key: None, .. }) => {
                self.follows_grid = part.passage.is_one_line() && !self.looks_ahead;
                (0, self.follows_grid)
            }
            _ => return self.take_typed(index, &mut frame.passage),
        };
        let is_classic = matches!(part.kind, Kind::Grid(_));
        let offset = self.parts.take(index + 1, &mut frame.passage);
        let end = frame.passage.text.len();
        frame.body = Some(end.min(offset + start)..end);
        let owns = |grid: Grid| match is_classic {
            true => grid.key == Some("solution"),
            false => grid.is_full || grid.key.is_some() || is_list,
        };
        if takes_nothing_below { Ok(()) } else { self.take_post(owns, &mut frame.passage) }
    }

    /// If the part at `index` is a grid that belongs to a puzzle below it, that puzzle's index.
    fn owner_of_grid(&mut self, index: usize) -> io::Result<Option<usize>> {
        let Some(Part { kind: Kind::Grid(grid), passage }) = self.parts.peek(index)? else {
            return Ok(None);
        };
        let grid = *grid;
        if !self.looks_ahead && passage.is_one_line() && grid.is_classic && grid.key.is_none() {
            return Ok(None);
        }
        let mut next = self.parts.past_words(index + 1)?;
        // A puzzle may have both its givens and its solution on top.
        if let Some(Kind::Grid(_)) = self.parts.kind(next)? {
            next = self.parts.past_words(next + 1)?;
        }
        let is_owner = |part: &mut Part| match (part.kind, &*part.passage.text) {
            (Kind::Typed, text) if typed::starts_with_size(text) => typed::is_table(text),
            (Kind::Typed, text) => !typed::is_stray_line(text),
            (Kind::Json, _) if is_list(part) => true,
            (Kind::Json | Kind::Code(_), _) => {
                grid.key.is_some() && (grid.is_full || next == index + 1)
            }
            _ => false,
        };
        Ok(self.parts.peek(next)?.is_some_and(is_owner).then_some(next))
    }

    /// If the part at `index` is a grid with blanks, the text of any cages directly under it.
    fn cages_under_givens(&mut self, index: usize) -> io::Result<Option<&str>> {
        let is_givens = matches!(self.parts.kind(index)?, Some(Kind::Grid(grid)) if !grid.is_full);
        if !is_givens || self.owner_of_grid(index)? != Some(index + 1) {
            return Ok(None);
        }
        Ok(self.parts.peek(index + 1)?.map(|part| &*part.passage.text))
    }

    /// Takes what a post has under its puzzle: words, the grids that it `owns`, and a walkthrough.
    fn take_post(&mut self, owns: impl Fn(Grid) -> bool, text: &mut Passage) -> io::Result<()> {
        let mut in_walkthrough = false;
        while let Some(part) = self.parts.peek(0)? {
            in_walkthrough |= has_line(part, is_step_with_cell);
            let is_titled = has_line(part, prose::is_heading) || in_walkthrough;
            let index = self.parts.past_words(0)?;
            let heads_cages =
                is_titled && self.cages_under_givens(index)?.is_some_and(typed::is_puzzle);
            let belongs = |next: &mut Part| match next.kind {
                Kind::Grid(Grid { key: None, .. }) if in_walkthrough => !next.passage.is_one_line(),
                Kind::Grid(grid) => owns(grid),
                Kind::Typed => in_walkthrough && !typed::is_puzzle(&next.passage.text),
                _ => false,
            };
            if heads_cages || !self.parts.peek(index)?.is_some_and(belongs) {
                return self.take_closing_words(|_| true, text);
            }
            self.parts.take(index + 1, text);
        }
        Ok(())
    }

    /// Takes a typed puzzle, whose first cages are the part at `index`.
    fn take_typed(&mut self, mut index: usize, text: &mut Passage) -> io::Result<()> {
        let mut puzzle = Typed::default();
        let has_title = self.parts.kind(0)? == Some(Kind::Words);
        while self.parts.peek(index)?.is_some() {
            self.parts.seen().take(index + 1).for_each(|part| puzzle.add(part));
            self.parts.take(index + 1, text);
            index = self.parts.past_words(0)?;
            let has_heading = self.parts.peek(0)?.is_some_and(|it| has_line(it, prose::is_heading));
            if self.starts_puzzle(index, has_title && has_heading, &mut puzzle, &text.text)? {
                break;
            }
        }
        // A line above the next puzzle's title may be a rule of this one, which its reader must see.
        let has_credit_on_top = puzzle.has_size && text.text.lines().next().is_some_and(is_credit);
        let is_title = |line: &str| prose::is_heading(line) || has_credit_on_top && is_credit(line);
        self.take_closing_words(is_title, text)
    }

    /// Whether the part at `index` is the first of the puzzle after a typed one.
    fn starts_puzzle(
        &mut self,
        index: usize,
        is_titled: bool,
        puzzle: &mut Typed,
        text: &str,
    ) -> io::Result<bool> {
        if is_titled && let Some(cages) = self.cages_under_givens(index)? {
            return Ok(puzzle.ends_before(cages, is_titled));
        }
        let is_lone = self.owner_of_grid(index)?.is_none();
        Ok(self.parts.peek(index)?.is_some_and(|part| match part.kind {
            Kind::Typed => puzzle.ends_before(&part.passage.text, is_titled),
            Kind::Grid(Grid { key: Some(_), .. }) => false,
            Kind::Grid(grid) if !grid.is_full && puzzle.is_whole_map => true,
            Kind::Grid(grid) => {
                is_lone && grid.is_classic && puzzle.ends_before_grid(grid, part, text)
            }
            _ => true,
        }))
    }

    /// Takes any words that come next. If a puzzle follows, it keeps the lines of their last
    /// paragraph from the first that `is_title`.
    fn take_closing_words(
        &mut self,
        is_title: impl Fn(&str) -> bool,
        text: &mut Passage,
    ) -> io::Result<()> {
        if self.parts.kind(0)? != Some(Kind::Words) {
            return Ok(());
        }
        let is_last = self.parts.kind(1)?.is_none();
        let Some(Part { passage: words, .. }) = self.parts.peek(0)? else { return Ok(()) };
        let lines = words.text.lines().map(source::trim).rev();
        let paragraph = lines.take_while(|line| !is_last && !line.is_empty());
        match paragraph.filter(|line| is_title(line)).last().map(|it| offset_in(&words.text, it)) {
            None => _ = self.parts.take(1, text),
            Some(0) => {}
            Some(offset) => _ = text.append(words.take_before(offset)),
        }
        Ok(())
    }
}

/// Whether a part is words, and one of its lines passes `test`.
fn has_line(part: &Part, test: fn(&str) -> bool) -> bool {
    part.kind == Kind::Words && source::lines(&part.passage.text).any(test)
}

/// A numbered line that names no cell is as likely to be the title of the next puzzle.
fn is_step_with_cell(line: &str) -> bool {
    prose::is_step(line) && source::words(line).any(grid::is_cell_name)
}

/// Whether a part is a JSON array of cages. Like a table, it has no place of its own for givens.
fn is_list(part: &Part) -> bool {
    part.kind == Kind::Json && part.passage.text.starts_with('[')
}

fn is_object(part: &Part) -> bool {
    part.kind == Kind::Json && !is_list(part)
}
