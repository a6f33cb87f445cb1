//! Tables of cages, as other programs save them: text, CSV, or a list pasted from source code.
//!
//! They differ in punctuation, in where the sum stands and in how a cell is written, and they do
//! not say. So nothing is guessed: `list` and `map` propose each way to read the numbers, and
//! `verdict` accepts the one under which the cages cover a grid once and total what its digits do.

mod labelled;
mod libresudoku;
mod list;
mod map;
mod nearness;
mod object;
mod proposal;
mod tokens;
mod verdict;

pub use object::read_object;
pub use proposal::ORDER_NOT_SHOWN;

use crate::Puzzle;
use crate::format::error::Result;
use crate::format::notes::Notes;
use crate::format::settings::{self, Settings};
use crate::format::source::{self, Source};
use crate::format::spec::Spec;
use crate::format::{digit_grid, grid, names, prose};
use proposal::Proposal;

pub static SPEC: Spec = Spec { name: "table", claims, read, code: None };

/// A 4x4 has sixteen cells to list. Fewer numbers than half of that are no attempt at it.
const FEWEST_NUMBERS: usize = 8;
/// Other keys, such as `id` and `givens`, are also names in source code.
const SETTINGS: [&str; 5] = ["size", "box", "diagonals", "title", "author"];

fn claims(text: &str) -> bool {
    source::digit_runs(text).nth(FEWEST_NUMBERS - 1).is_some()
}

fn is_setting(key: &str, value: &str) -> bool {
    SETTINGS.contains(&key)
        || key == "givens" && source::words(value).next().is_some_and(grid::is_cell_name)
}

fn read(source: Source, notes: &mut Notes) -> Result<Puzzle> {
    if libresudoku::claims(source.text) {
        return libresudoku::read(source, notes);
    }
    let (mut settings, mut lines) = (Settings::new(source), Vec::new());
    for line in source.gather(source::lines(source.text))? {
        let is_set = |&(key, value): &(&str, &str)| {
            key == settings::RULE || is_setting(key, value) && line.contains([':', '='])
        };
        match settings::key_of(line).filter(is_set) {
            Some((key, value)) => settings.set(key, value)?,
            None => lines.push(line),
        }
    }
    let grids = digit_grid::take(&mut lines);
    note_words_on_top(&lines, notes);
    let accepted = verdict::decide(source, &lines)?;
    refuse_switches(source, &lines, &accepted)?;
    let mut puzzle = settings.build(Some(accepted.side))?;
    accepted.add_to(source, &mut puzzle, notes)?;
    digit_grid::add_all(grids, source, &mut puzzle)?;
    settings.add_rules(&mut puzzle)?;
    Ok(puzzle)
}

/// A line such as `total: 1` is no switch, since its number belongs to a cage.
fn refuse_switches(source: Source, lines: &[&str], table: &Proposal) -> Result<()> {
    let is_outside_cages = |line: &&str| {
        let is_extra = |run: &str| table.extras.iter().any(|number| std::ptr::eq(number.at, run));
        source::digit_runs(line).all(is_extra)
    };
    let mut switches = lines.iter().copied().filter(is_outside_cages).filter_map(names::switch);
    switches.next().map_or(Ok(()), |rule| Err(source.unknown_rule(rule, rule)))
}

/// A line such as `level: hard` may state a rule in words that no list of them has.
fn note_words_on_top(lines: &[&str], notes: &mut Notes) {
    let is_words =
        |line: &&&str| prose::is_remark(line) && source::digit_runs(line).nth(1).is_none();
    let words = lines.iter().take_while(is_words).filter(|line| names::first_axis(line).is_none());
    words.for_each(|line| notes.text(line));
}
