//! A letter map: a grid of labels, in which equal labels make a cage, and then the sums.
//!
//! ```text
//! 1... aabb
//! .... cddb
//! ..2. ceef
//! .... gg.f
//! a=3 b=9 c=7 d=5 e=3 f=7 g=5
//! ```

use super::plain;
use crate::format::error::{ReadError, Result};
use crate::format::limits::MAX_ITEMS;
use crate::format::notes::Notes;
use crate::format::settings::{self, Settings};
use crate::format::source::{self, Source, quote, words};
use crate::format::spec::Spec;
use crate::format::{digit_grid, grid, prose};
use crate::puzzle::adjacency::Neighbours;
use crate::puzzle::{CellSet, wording};
use crate::{Cage, Puzzle};
use std::collections::BTreeMap;

pub static SPEC: Spec = Spec { name: "letter-map", claims, read, code: None };
/// A setter's drawing, in which a label with no sum is a cage without one. Only a caller can tell
/// that from a puzzle that was cut short.
pub static LAYOUT: Spec = Spec { name: "layout", claims: |_| false, read: read_layout, code: None };

const UNCAGED: &str = ".";

/// Whether a trimmed line gives sums, as `a=12`, `a: 12` or `a 12` does.
pub fn is_sums(line: &str) -> bool {
    match line.split_once(['=', ':']) {
        Some((label, rest)) => is_labelled_sum(line, label, rest) && !line.contains(['[', '(']),
        None => is_letters_and_sums(line) || words(line).any(|word| operator(word).is_some()),
    }
}

/// The operator in a clue such as `b*12`.
fn operator(word: &str) -> Option<&str> {
    let rest = word.strip_prefix(char::is_alphabetic)?;
    let number = rest.strip_prefix(['*', '×', '/', '÷'])?;
    source::number::<u32>(number).map(|_| &rest[..rest.len() - number.len()])
}

fn is_labelled_sum(line: &str, label: &str, rest: &str) -> bool {
    let is_number = label.contains(char::is_numeric);
    // With a colon, a longer word is more likely a heading such as "Date: 2024".
    let longest = if is_number || line[label.len()..].starts_with('=') { 3 } else { 1 };
    let goes_on = |word: &str| is_number || word.starts_with(char::is_numeric);
    let is_table_row = words(rest).nth(1).is_some_and(goes_on) && !rest.contains(['=', ':']);
    let label = source::trim(label);
    (1..=longest).contains(&label.chars().count())
        && label.chars().all(char::is_alphanumeric)
        && source::trim(rest).starts_with(|symbol: char| symbol.is_ascii_digit() || symbol == '?')
        && !is_table_row
}

fn is_letters_and_sums(line: &str) -> bool {
    let words: Vec<&str> = words(line).take(MAX_ITEMS).collect();
    let is_letter = |word: &str| word.len() == 1 && word.starts_with(char::is_alphabetic);
    let is_sum = |word: &&str| source::number::<u32>(word).is_some();
    !words.is_empty()
        && words.chunks(2).all(|pair| is_letter(pair[0]) && pair.get(1).is_some_and(is_sum))
}

/// Some lines give sums and the others are a few rows, or there are only rows of labels.
fn claims(text: &str) -> bool {
    /// Labels and givens, each with rulings between their rows.
    const MOST_ROWS: usize = 4 * Puzzle::MAX_SIDE;
    let lines = source::lines(text).filter(|line| settings::key_of(line).is_none());
    let mut rows = lines.clone().filter(|line| !is_sums(line));
    let is_cage = |line: &str| {
        line.contains(':') && line.starts_with(char::is_numeric)
            || words(line).any(grid::is_cell_name)
    };
    if lines.clone().any(is_sums) {
        let is_row = |line: &str| !line.contains(['[', '{', '=']) && !is_cage(line);
        return (1..=MOST_ROWS).contains(&rows.clone().count()) && rows.all(is_row);
    }
    let has_grid_setting =
        source::lines(text).filter_map(settings::key_of).any(|(key, _)| settings::takes_rows(key));
    !has_grid_setting && is_layout(&rows.take(MOST_ROWS).collect::<Vec<_>>())
}

/// Whether a text is only a square of labels, though they may look like a table's numbers.
pub fn is_square(text: &str) -> bool {
    let side = source::lines(text).take(Puzzle::MAX_SIDE + 1).count();
    let is_label = |label: &&str| label.chars().all(|it| it.is_alphanumeric() || it == '.');
    let is_row =
        |row| cells(row, side).is_some_and(|it| it.len() == side && it.iter().all(is_label));
    (Puzzle::MIN_SIDE..=Puzzle::MAX_SIDE).contains(&side) && source::lines(text).all(is_row)
}

/// Whether rows make a square of labels, most with one twice running. A table's numbers seldom are.
/// Rows of letters are taken for one even if a few are mistyped, or one is left out.
fn is_layout(rows: &[&str]) -> bool {
    let Some(side) = usual_width(rows) else { return false };
    let labels = |row| {
        cells(row, side)
            .filter(|labels| labels.len() == side && labels.iter().all(|label| label.len() <= 2))
    };
    let even: Vec<_> = rows.iter().copied().filter_map(labels).collect();
    let has_pair = |labels: &&Vec<&str>| labels.windows(2).any(|pair| pair[0] == pair[1]);
    let is_lettered = rows.iter().all(|row| row.contains(char::is_alphabetic));
    (even.len() == side && rows.len() == side || is_lettered && side.abs_diff(rows.len()) <= 1)
        && 2 * even.iter().filter(has_pair).count() >= side
}

/// The number of labels that most rows have. Of two that fit, the nearer to a square is taken.
fn usual_width(rows: &[&str]) -> Option<usize> {
    let fits_most = |&width: &usize| {
        2 * rows.iter().filter(|row| cells(row, width).is_some()).count() > rows.len()
    };
    let widths = (Puzzle::MIN_SIDE..=Puzzle::MAX_SIDE).filter(fits_most);
    widths.min_by_key(|width| width.abs_diff(rows.len()))
}

fn read(source: Source, _: &mut Notes) -> Result<Puzzle> {
    read_map(source, Sumless::Refused)
}

fn read_layout(source: Source, _: &mut Notes) -> Result<Puzzle> {
    read_map(source, Sumless::Allowed)
}

/// What becomes of a label for which nothing is said, not even `?`.
#[derive(Clone, Copy, PartialEq)]
enum Sumless {
    Refused,
    Allowed,
}

fn read_map(source: Source, sumless: Sumless) -> Result<Puzzle> {
    let mut settings = Settings::new(source);
    let (mut rows, mut sums) = (Vec::new(), BTreeMap::new());
    for line in source::lines(source.text) {
        if let Some((key, value)) = settings::key_of(line) {
            // A bare key only heads a grid, which is found by its look.
            if !value.is_empty() || !["givens", "solution"].contains(&key) {
                settings.set(key, value)?;
            }
        } else if is_sums(line) {
            add_sums(source, line, &mut sums)?;
        } else if source::without_comment(line).contains(':') {
            settings
                .take_rules(line)
                .then_some(())
                .ok_or_else(|| plain::stray_line(source, line))?;
        } else if !words(line).all(|word| word.chars().all(|symbol| symbol == '-')) {
            rows.push(line);
        }
        if rows.len() + sums.len() > MAX_ITEMS {
            return Err(source.too_many(line));
        }
    }
    let grids = if rows.len() > Puzzle::MIN_SIDE { take_grids(&mut rows) } else { Vec::new() };
    if has_heading(&rows) {
        settings.set("title", rows.remove(0))?;
    }
    let at = rows.first().unwrap_or(&source.text);
    if !(Puzzle::MIN_SIDE..=Puzzle::MAX_SIDE).contains(&rows.len()) {
        return Err(
            source.fault(at, format!("expected 4 to 16 rows of labels, found {}", rows.len()))
        );
    }
    if let Some(width) = usual_width(&rows).filter(|&it| it != rows.len() && !settings.has("size"))
    {
        let cause = format!("the map has {} rows of {width} labels; it must be square", rows.len());
        return Err(source.fault(at, cause));
    }
    let mut puzzle = settings.build(Some(rows.len()))?;
    digit_grid::add_all(grids, source, &mut puzzle)?;
    let labels = labels(source, &rows, &mut puzzle)?;
    grid::check_count(source, at, labels.len(), puzzle.side())?;
    if sums.is_empty() && sumless == Sumless::Refused {
        let cause =
            "these rows lay out cages, but their sums are missing; add a line such as a=12 b=7";
        return Err(source.fault(at, cause));
    }
    add_cages(source, &labels, sums, sumless, &mut puzzle)?;
    settings.add_rules(&mut puzzle)?;
    Ok(puzzle)
}

/// Takes out grids of givens, unless they are all that there is, and so are the labels.
fn take_grids<'a>(rows: &mut Vec<&'a str>) -> Vec<digit_grid::DigitGrid<'a>> {
    let mut rest = rows.clone();
    let grids = digit_grid::take(&mut rest);
    if rest.len() < Puzzle::MIN_SIDE {
        return Vec::new();
    }
    *rows = rest;
    grids
}

/// Whether the rows make a square only without the first.
fn has_heading(rows: &[&str]) -> bool {
    let Some((first, rest)) = rows.split_first().filter(|_| rows.len() <= Puzzle::MAX_SIDE + 1)
    else {
        return false;
    };
    prose::could_be_title(first) && rest.iter().all(|row| cells(row, rest.len()).is_some())
}

/// A row's labels, perhaps after its givens: whole words if their number fits, or else characters.
fn cells(row: &str, side: usize) -> Option<Vec<&str>> {
    let fits = |cells: &Vec<&str>| cells.len() == side || cells.len() == 2 * side;
    let characters =
        || Some(words(row).flat_map(source::symbols).take(2 * side + 1).collect()).filter(fits);
    Some(words(row).take(2 * side + 1).collect()).filter(fits).or_else(characters)
}

/// Reads the rows, puts their givens in the puzzle, and returns a label per cell.
fn labels<'a>(source: Source, rows: &[&'a str], puzzle: &mut Puzzle) -> Result<Vec<&'a str>> {
    let side = puzzle.side();
    let mut labels = Vec::new();
    for (index, row) in rows.iter().take(side).enumerate() {
        let cells = cells(row, side).ok_or_else(|| uneven_row(source, row, index, side))?;
        let (givens, row_labels) = cells.split_at(cells.len() - side);
        for (col, symbol) in givens.iter().enumerate() {
            let digit = grid::digit(source, symbol, side)?;
            source.check(symbol, grid::add_given(puzzle, labels.len() + col, digit))?;
        }
        labels.extend(row_labels);
    }
    match rows.get(side) {
        Some(extra) => Err(source.expected(extra, format!("the sums after {side} rows"))),
        None => Ok(labels),
    }
}

fn uneven_row(source: Source, row: &str, index: usize, side: usize) -> ReadError {
    let counts = [words(row).count(), words(row).flat_map(source::symbols).count()];
    let nearest = counts.into_iter().min_by_key(|count| count.abs_diff(side)).unwrap_or(0);
    let found = format!("row {} has {}", index + 1, wording::count(nearest, "label"));
    source.fault(row, format!("{found}; expected {side} labels, perhaps after {side} givens"))
}

/// Each label's sum, as it is written.
type Sums<'a> = BTreeMap<&'a str, &'a str>;

fn add_sums<'a>(source: Source, line: &'a str, sums: &mut Sums<'a>) -> Result<()> {
    if let Some(operator) = words(line).find_map(operator) {
        let cause = format!("{} marks a rule that is not supported", quote(operator));
        return Err(source.unsupported(operator, format!("{cause}; a cage's clue is its sum")));
    }
    let mut words = words(line).take(MAX_ITEMS + 2);
    while let Some(label) = words.next() {
        let sum = words.next().unwrap_or(source::end_of(label));
        plain::sum(source, sum)?;
        if sums.insert(label, sum).is_some() {
            let cause = format!("the label {} has two sums; letter case matters", quote(label));
            return Err(source.fault(label, cause));
        }
    }
    Ok(())
}

fn add_cages(
    source: Source,
    labels: &[&str],
    sums: Sums,
    sumless: Sumless,
    puzzle: &mut Puzzle,
) -> Result<()> {
    if let Some(unused) = sums.keys().find(|label| !labels.contains(label) || **label == UNCAGED) {
        let cause = format!("no cage has the label {}; letter case matters", quote(unused));
        return Err(source.fault(unused, cause));
    }
    for cells in grid::groups(labels).into_iter().filter(|cells| labels[cells[0]] != UNCAGED) {
        let label = labels[cells[0]];
        let Some(sum) = sums.get(label) else {
            if sumless == Sumless::Allowed {
                let cage = in_one_piece(source, label, Cage::sumless(cells), puzzle.side());
                source.add_cage(label, puzzle, cage)?;
                continue;
            }
            let (name, cell) = (quote(label), wording::cell_name(cells[0], puzzle.side()));
            let cause = format!("expected a sum, or ? for none, for the label {name} at {cell}");
            return Err(source.fault(label, cause).in_cage(puzzle.cages().len()));
        };
        source.add_cage(sum, puzzle, plain::sum(source, sum).map(|sum| grid::cage(cells, sum)))?;
    }
    Ok(())
}

/// With no sum to confirm it, a label in two places is nearly always one used twice by mistake.
fn in_one_piece(source: Source, label: &str, cage: Cage, side: usize) -> Result<Cage> {
    let neighbours = Neighbours::new(side);
    let pieces = neighbours.parts(cage.cell_set()).filter_map(CellSet::first);
    let places: Vec<_> = pieces.map(|cell| wording::cell_name(cell, side)).collect();
    if places.len() == 1 {
        return Ok(cage);
    }
    let cause = format!(
        "the cage {} is in {}, at {}; give each its own label, or add the line {label}=? if they \
         are one cage",
        quote(label),
        wording::count(places.len(), "piece"),
        wording::join(&places, "and"),
    );
    Err(source.fault(label, cause))
}
