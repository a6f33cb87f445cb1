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
        let Some(part) = self.parts.peek(index)? else {
            self.parts.take(index, &mut frame.passage);
            return Ok(());
        };
        let (is_list, is_line) = (is_list(part), part.passage.is_one_line());
        let (start, takes_nothing_below) = match part.kind {
            Kind::Json if self.is_data == Some(true) && !is_list && index > 0 => {
                self.parts.take(index, &mut frame.passage);
                return Ok(());
            }
            Kind::Json => (0, !is_list && (self.is_data == Some(true) || !self.looks_ahead)),
            Kind::Code(start) => (start, false),
            Kind::Grid(Grid { is_classic: true, key: None, .. }) => {
                self.follows_grid = is_line && !self.looks_ahead;
                (0, self.follows_grid)
            }
            _ => {
                let is_parted = follows_grid && typed::is_cages(&part.passage.text);
                frame.flaw = (is_parted && !typed::starts_with_size(&part.passage.text))
                    .then_some(PARTED_FROM_GRID);
                return self.take_typed(index, &mut frame.passage);
            }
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
        let is_owner = |part: &mut Part| match part.kind {
            Kind::Code(_) => grid.key == Some("solution"),
            Kind::Typed if typed::starts_with_size(&part.passage.text) => {
                typed::is_table(&part.passage.text)
            }
            Kind::Typed => !typed::is_stray_line(&part.passage.text),
            _ => is_list(part),
        };
        Ok(self.parts.peek(next)?.is_some_and(is_owner).then_some(next))
    }

    /// Takes what a post has under its puzzle: words, the grids that it `owns`, and a walkthrough.
    fn take_post(&mut self, owns: impl Fn(Grid) -> bool, text: &mut Passage) -> io::Result<()> {
        let mut in_walkthrough = false;
        while let Some(part) = self.parts.peek(0)? {
            in_walkthrough |=
                part.kind == Kind::Words && source::lines(&part.passage.text).any(prose::is_step);
            let index = self.parts.past_words(0)?;
            let belongs = |next: &mut Part| match next.kind {
                Kind::Grid(Grid { key: None, .. }) if in_walkthrough => !next.passage.is_one_line(),
                Kind::Grid(grid) => owns(grid),
                Kind::Typed => in_walkthrough && !starts_plain_form(next),
                _ => false,
            };
            if !self.parts.peek(index)?.is_some_and(belongs) {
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
        while let Some(part) = self.parts.peek(index)? {
            if part.kind == Kind::Typed {
                puzzle.add(&part.passage.text);
            }
            self.parts.take(index + 1, text);
            index = self.parts.past_words(0)?;
            let is_titled = has_title && self.parts.peek(0)?.is_some_and(|it| has_heading(it));
            if self.starts_puzzle(index, is_titled, &mut puzzle, &text.text)? {
                break;
            }
        }
        // Any other line may be a rule of this puzzle, which its reader must see.
        let has_credit_on_top = puzzle.has_size && text.text.lines().next().is_some_and(is_credit);
        self.take_closing_words(
            |it| prose::is_heading(it) || has_credit_on_top && is_credit(it),
            text,
        )
    }

    /// Whether the part at `index` is the first of the puzzle after a typed one.
    fn starts_puzzle(
        &mut self,
        index: usize,
        is_titled: bool,
        puzzle: &mut Typed,
        text: &str,
    ) -> io::Result<bool> {
        let (kind, owner) = (self.parts.kind(index)?, self.owner_of_grid(index)?);
        let Some(part) = self.parts.peek(index)? else { return Ok(false) };
        Ok(match (kind, owner) {
            (Some(Kind::Typed), _) => puzzle.ends_before(&part.passage.text, is_titled),
            (Some(Kind::Grid(Grid { key: Some(_), .. })), _) => false,
            (Some(Kind::Grid(grid)), _) if !grid.is_full && puzzle.is_whole_map() => true,
            (Some(Kind::Grid(grid)), None) => {
                grid.is_classic && puzzle.ends_before_grid(part, text)
            }
            (Some(Kind::Grid(grid)), Some(owner)) => {
                let is_directly_above = owner == index + 1 && !grid.is_full;
                let is_new = |cages: &mut Part| puzzle.ends_before(&cages.passage.text, is_titled);
                is_directly_above && self.parts.peek(owner)?.is_some_and(is_new)
            }
            _ => true,
        })
    }

    /// Takes any words that come next, but for those that `may_head` a puzzle directly under them.
    fn take_closing_words(
        &mut self,
        may_head: impl Fn(&str) -> bool,
        text: &mut Passage,
    ) -> io::Result<()> {
        if self.parts.kind(0)? != Some(Kind::Words) {
            return Ok(());
        }
        let next = self.parts.kind(1)?;
        let is_last = next.is_none();
        let Some(Part { passage: words, .. }) = self.parts.peek(0)? else { return Ok(()) };
        let lines = words.text.lines().map(source::trim).rev();
        let heading =
            lines.take_while(|line| !is_last && !line.is_empty() && may_head(line)).last();
        match heading.map(|line| offset_in(&words.text, line)) {
            None => _ = self.parts.take(1, text),
            Some(0) => {}
            Some(offset) => _ = text.append(words.take_before(offset)),
        }
        Ok(())
    }
}

fn has_heading(part: &Part) -> bool {
    part.kind == Kind::Words && source::lines(&part.passage.text).any(prose::is_heading)
}

/// Whether a part is a JSON array of cages. Like a table, it has no place of its own for givens.
fn is_list(part: &Part) -> bool {
    part.kind == Kind::Json && part.passage.text.starts_with('[')
}

/// Whether a part has a size line, or a line that is only a sum, a colon and cells.
fn starts_plain_form(part: &Part) -> bool {
    let is_cage = |(sum, cells): (&str, &str)| {
        source::number::<u32>(sum.trim()).is_some() && source::words(cells).all(grid::is_cell_name)
    };
    typed::starts_with_size(&part.passage.text)
        || source::lines(&part.passage.text).filter_map(|line| line.split_once(':')).any(is_cage)
}
