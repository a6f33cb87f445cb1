//! Tables of cages, as other programs save them: text, CSV, or a list pasted from source code.
//!
//! They differ in punctuation, in where the sum stands and in how a cell is written, and they do
//! not say. So nothing is guessed: `list` and `map` propose each way to read the numbers, and
//! `verdict` accepts the one under which the cages cover a grid once and total what its digits do.

mod list;
mod map;
mod object;
mod proposal;
mod tokens;
mod verdict;

pub use object::read_object;

use crate::Puzzle;
use crate::format::digit_grid;
use crate::format::error::Result;
use crate::format::notes::Notes;
use crate::format::settings::{self, Settings};
use crate::format::source::{self, Source};
use crate::format::spec::Spec;

pub static SPEC: Spec = Spec { name: "table", claims, read, code: None };

/// A 4x4 has sixteen cells to list. Fewer numbers than half of that are no attempt at it.
const FEWEST_NUMBERS: usize = 8;
/// Other keys, such as `id` and `givens`, are also names in source code.
const SETTINGS: [&str; 5] = ["size", "box", "diagonals", "title", "author"];

fn claims(text: &str) -> bool {
    source::digit_runs(text).nth(FEWEST_NUMBERS - 1).is_some()
}

fn read(source: Source, notes: &mut Notes) -> Result<Puzzle> {
    let (mut settings, mut lines) = (Settings::new(source), Vec::new());
    for line in source.gather(source::lines(source.text))? {
        match settings::key_of(line)
            .filter(|(key, _)| SETTINGS.contains(key) && line.contains([':', '=']))
        {
            Some((key, value)) => settings.set(key, value)?,
            None => lines.push(line),
        }
    }
    let grids = digit_grid::take(&mut lines);
    let accepted = verdict::decide(source, &lines)?;
    let mut puzzle = settings.build(Some(accepted.side))?;
    accepted.add_to(source, &mut puzzle, notes)?;
    grids.into_iter().try_for_each(|grid| grid.add_to(source, &mut puzzle))?;
    Ok(puzzle)
}
