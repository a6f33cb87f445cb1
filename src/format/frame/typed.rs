//! Where a puzzle that is typed over many lines ends. In doubt a line belongs to it, since one error
//! for the whole is better than an answer for a part.

use super::parts::{Grid, Kind, Part, is_size};
use crate::format::error::Position;
use crate::format::notes::Notes;
use crate::format::source::{self, Source, words};
use crate::format::syntax::{letter_map, table};
use crate::format::{grid, known, settings};
use std::collections::BTreeSet;

/// What a typed puzzle has had so far.
#[derive(Default)]
pub struct Typed {
    pub has_size: bool,
    /// The cells that its cages name, as `r1c1` does.
    cells: BTreeSet<(usize, usize)>,
    has_cages: bool,
    has_givens: bool,
    /// Its latest typed part, until a title makes it worth reading to learn `has_cages`.
    unread: String,
    is_table: bool,
    pub is_whole_map: bool,
}

impl Typed {
    pub fn add(&mut self, Part { kind, passage }: &Part) {
        self.has_givens |= matches!(kind, Kind::Grid(grid) if !grid.is_full);
        if *kind != Kind::Typed {
            return;
        }
        let text = &passage.text;
        let last = source::lines(text).rfind(|line| settings::key_of(line).is_none());
        self.has_size |= starts_with_size(text);
        self.cells.extend(named_cages(text).flat_map(words).filter_map(grid::coordinates));
        self.is_whole_map =
            last.is_some_and(letter_map::is_sums) && (letter_map::SPEC.claims)(text);
        (self.is_table, self.unread) = (is_table(text), text.clone());
    }

    /// Whether a 9x9 grid with no cages after it is a puzzle of its own. `text` is all of this one.
    pub fn ends_before_grid(&self, grid: Grid, part: &Part, text: &str) -> bool {
        is_stray_line(text)
            || self.has_givens && !grid.is_full
            || self.has_size && !self.is_table && part.passage.is_one_line()
    }

    /// Whether the `next` typed lines are another puzzle's.
    pub fn ends_before(&mut self, next: &str, is_titled: bool) -> bool {
        self.has_cages = self.has_cages || is_titled && is_cages(&std::mem::take(&mut self.unread));
        match starts_with_size(next) {
            true => self.has_size || is_titled && self.has_cages,
            false => self.is_whole_map || is_titled && self.has_cages && self.starts_again(next),
        }
    }

    /// Whether cages begin in a cell that is caged already, or are a whole table or letter map.
    fn starts_again(&self, next: &str) -> bool {
        let Some(cage) = named_cages(next).next().filter(|_| !self.cells.is_empty()) else {
            return is_cages(next);
        };
        !words(cage).any(grid::is_cage_flag)
            && words(cage).find_map(grid::coordinates).is_some_and(|it| self.cells.contains(&it))
    }
}

pub fn starts_with_size(text: &str) -> bool {
    text.lines().next().is_some_and(is_size)
}

pub fn is_table(text: &str) -> bool {
    known::recognise(text).is_some_and(|spec| spec.name == table::SPEC.name)
}

/// Such a line takes no grid as its givens, so it spoils no other line in a file of classic Sudokus.
pub fn is_stray_line(text: &str) -> bool {
    !text.contains('\n') && !starts_with_size(text) && !is_cages(text)
}

/// Whether a text names the cells of a cage, or can be read as a puzzle that has cages.
pub fn is_cages(text: &str) -> bool {
    named_cages(text).next().is_some() || has_readable_cages(text)
}

/// As [`is_cages`], for a text that may be steps of a walkthrough, which name cells too.
pub fn is_puzzle(text: &str) -> bool {
    let is_cage = |(sum, cells): (&str, &str)| {
        source::number::<u32>(sum.trim()).is_some() && words(cells).all(grid::is_cell_name)
    };
    starts_with_size(text)
        || source::lines(text).filter_map(|line| line.split_once(':')).any(is_cage)
        || has_readable_cages(text)
}

fn has_readable_cages(text: &str) -> bool {
    let source = Source::new(text, Position::START);
    let puzzle = known::recognise(text).map(|spec| (spec.read)(source, &mut Notes::default()));
    matches!(puzzle, Some(Ok(puzzle)) if !puzzle.cages().is_empty())
}

/// The lines that have a sum and then cells such as `r1c1`.
fn named_cages(text: &str) -> impl Iterator<Item = &str> {
    let is_cage = |line: &&str| words(line).position(grid::is_cell_name).is_some_and(|at| at > 0);
    source::lines(text).filter(|line| settings::key_of(line).is_none()).filter(is_cage)
}
