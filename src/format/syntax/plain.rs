//! The plain form, for typing by hand: settings, and a cage or a rule a line.
//!
//! ```text
//! size: 6
//! 15: r1c3 r1c4 r1c5   # a comment
//! ?: r2c12 r34c1
//! cage_greater: r1c3 r2c3
//! ```

use crate::format::error::{ReadError, Result};
use crate::format::grid::{self, OVERLAPS, REPEATS};
use crate::format::limits::MAX_ITEMS;
use crate::format::notes::Notes;
use crate::format::settings::{self, Settings};
use crate::format::source::{self, Source, offset_in, words};
use crate::format::spec::Spec;
use crate::format::{digit_grid, implied_size, prose, rule_line};
use crate::puzzle::wording;
use crate::{Cage, Puzzle};

pub static SPEC: Spec = Spec { name: "text", claims, read, code: None };

const NO_SUM: &str = "?";

fn claims(text: &str) -> bool {
    // A table may name its cells in this way too, but from 0.
    let is_from_zero =
        |word| grid::coordinates(word).is_some_and(|(row, col)| row == 0 && col == 0);
    has_cage(text) && !source::lines(text).flat_map(words).any(is_from_zero)
        || is_all_settings(text)
}

/// Whether a line starts with a sum, and a named cell comes next.
fn has_cage(text: &str) -> bool {
    let mut after_sum = false;
    source::lines(text).filter(|line| settings::key_of(line).is_none()).any(|line| {
        let mut words = words(line).filter(|word| !grid::is_cage_flag(word));
        let (first, second) = (words.next().unwrap_or_default(), words.next());
        let is_wrapped = std::mem::replace(&mut after_sum, is_clue(first) && line.ends_with(':'));
        is_wrapped && grid::is_cell_name(first)
            || is_clue(first) && second.is_some_and(grid::is_cell_name)
    })
}

/// Whether there is a setting, and no number that is not part of one.
fn is_all_settings(text: &str) -> bool {
    let leads_with_cell = |text| words(text).next().is_some_and(grid::is_cell_name);
    // Numbers under a whole grid are no more of it, and may be a table of cages.
    let mut rows: Vec<_> = source::lines(text).take(MAX_ITEMS).collect();
    // One row of a 16x16 can look like a whole 4x4.
    let is_4x4 = |grid: &digit_grid::DigitGrid| grid.side() == Puzzle::MIN_SIDE;
    let is_whole =
        |key: &&str| digit_grid::take_under(key, &mut rows).is_some_and(|it| !is_4x4(&it));
    let whole: Vec<_> = ["givens", "solution"].into_iter().filter(is_whole).collect();
    let mut setting = None;
    let is_clear = rows.into_iter().all(|line| {
        let own = settings::key_of(line);
        setting = own.or(setting);
        let goes_on = setting.is_some_and(|(key, value)| {
            settings::takes_rows(key)
                && !whole.contains(&key)
                && (!leads_with_cell(value) || leads_with_cell(line))
        });
        own.is_some() || goes_on && !line.contains(':') || source::digit_runs(line).next().is_none()
    });
    is_clear && source::lines(text).any(|line| settings::key_of(line).is_some())
}

/// A sum, or a number with an operator, which is refused by name.
fn is_clue(word: &str) -> bool {
    word == NO_SUM || word.starts_with(|symbol: char| symbol.is_ascii_digit())
}

/// What a line with no key or sum would go on with.
#[derive(Clone, Copy)]
enum Open {
    Nothing,
    Setting(&'static str),
    Cage,
}

fn read(source: Source, notes: &mut Notes) -> Result<Puzzle> {
    let mut settings = Settings::new(source);
    // The lines of each cage, and those that may be a grid of givens.
    let (mut cages, mut rows): (Vec<&str>, Vec<&str>) = (Vec::new(), Vec::new());
    let mut open = Open::Nothing;
    let mut lines = source::lines(source.text).peekable();
    if let Some(title) = lines.next_if(|line| prose::could_be_title(line)) {
        settings.set("title", title)?;
    }
    for line in lines {
        if let Some((key, value)) = settings::key_of(line) {
            settings.set(key, value)?;
            open = if settings::takes_rows(key) { Open::Setting(key) } else { Open::Nothing };
            continue;
        }
        if cages.len() + rows.len() == MAX_ITEMS {
            return Err(source.too_many(line));
        }
        match (open, cages.last_mut()) {
            _ if words(line).next().is_none() || settings.take_rules(line) => {}
            _ if words(line).all(|word| word.eq_ignore_ascii_case("cages")) => open = Open::Nothing,
            _ if starts_cage(line) => {
                cages.push(line);
                open = Open::Cage;
            }
            (Open::Cage, Some(cage)) if continues_cage(line) => {
                *cage = &source.text
                    [offset_in(source.text, cage)..offset_in(source.text, line) + line.len()];
            }
            (Open::Setting(key), _) if !line.contains(':') => settings.extend(key, line)?,
            _ if prose::is_ruling(line) || digit_grid::cells(line).is_some() => rows.push(line),
            _ => return Err(stray_line(source, line)),
        }
    }
    let grids = digit_grid::take(&mut rows);
    if let Some(row) = rows.first() {
        return Err(stray_line(source, row));
    }
    if cages.is_empty() && !["size", "givens", settings::RULE].iter().any(|key| settings.has(key)) {
        return Err(source.expected(source::end_of(source.text), "a cage such as 15: r1c3 r1c4"));
    }
    let states_size = settings.has("size") || settings.has("box");
    let side = grids.first().map(digit_grid::DigitGrid::side);
    let side = side.or_else(|| (!states_size).then(|| side_filled(source, &cages, notes))?);
    let mut puzzle = settings.build(side)?;
    digit_grid::add_all(grids, source, &mut puzzle)?;
    for text in cages {
        let cage = cage(source, text, puzzle.side());
        source.add_cage(words(text).next().unwrap_or(text), &mut puzzle, cage)?;
    }
    settings.add_rules(&mut puzzle)?;
    Ok(puzzle)
}

fn side_filled(source: Source, cages: &[&str], notes: &mut Notes) -> Option<usize> {
    let cages_on = |side| -> Option<Vec<Cage>> {
        let cages = (cages.len() <= Puzzle::MAX_CELLS).then_some(cages)?;
        cages.iter().map(|text| cage(source, text, side).ok()).collect()
    };
    // Above 9x9, r1c12 is one cell and not two, and only then can a name have a 0.
    let names_tenth_line = |text: &&str| words(text).skip(1).any(|word| word.contains('0'));
    let widest = if cages.iter().any(names_tenth_line) { Puzzle::MAX_SIDE } else { 9 };
    let cell_count = cages_on(widest)?.iter().map(|cage| cage.cells().len()).sum();
    implied_size::side(cell_count, cages_on, notes)
}

fn starts_cage(line: &str) -> bool {
    let is_sum = |word: &str| word == NO_SUM || word.bytes().all(|byte| byte.is_ascii_digit());
    let has_colon = source::without_comment(line).contains(':');
    words(line).next().is_some_and(is_sum) && (has_colon || words(line).any(grid::is_cell_name))
}

/// Whether a line is the rest of a cage that was wrapped.
fn continues_cage(line: &str) -> bool {
    let is_part = |word| grid::is_cage_flag(word) || grid::is_cell_name(word);
    words(line).next().is_some_and(is_part) && other_rule(line).is_none()
}

/// The name of the rule that a line states, if it is one of the commoner that a puzzle lacks.
fn other_rule(line: &str) -> Option<&'static str> {
    let line = source::without_comment(line);
    let mut names =
        line.split(|symbol: char| !symbol.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let first = words(line).next()?;
    if names.clone().next().is_some_and(grid::is_cell_name)
        && names.next_back().is_some_and(grid::is_cell_name)
    {
        let relations = [
            (&['<', '>'][..], "greater than"),
            (&['≠', '!'], "unequal cells"),
            (&['='], "equal cells"),
        ];
        return relations.iter().find(|(marks, _)| line.contains(*marks)).map(|&(_, name)| name);
    }
    match first.trim_matches(|symbol: char| symbol.is_ascii_digit()) {
        _ if !first.contains(|symbol: char| symbol.is_ascii_digit()) => None,
        "x" | "X" | "*" | "×" => Some("product cage"),
        "/" | "÷" => Some("quotient cage"),
        "-" | "−" if !first.starts_with('-') => Some("difference cage"),
        "<" | ">" => Some("greater than"),
        _ => None,
    }
}

/// How to write a line such as `r1c1 > r1c2`, which does not say what it compares.
fn sign_advice(line: &str) -> Option<String> {
    let line = source::without_comment(line);
    let (left, right) = line.split_once(['<', '>', '='])?;
    let sign = &line[left.len()..][..1];
    let mut cells = [source::trim(left), source::trim(right)];
    if sign == "<" {
        cells.reverse();
    }
    let cells = cells
        .iter()
        .all(|name| name.len() <= "r16c16".len() && grid::is_cell_name(name))
        .then(|| cells.join(" "))?;
    Some(match sign {
        "=" => format!(
            "write \"cage_equal: {cells}\" if their cages total the same; equal cells are not supported"
        ),
        _ => format!(
            "a greater than sign may compare cages or digits; write \"cage_greater: {cells}\" or \"greater_than: {cells}\""
        ),
    })
}

/// The error for a line that is neither a cage nor a setting. With a key, it states another rule.
pub fn stray_line(source: Source, line: &str) -> ReadError {
    if let Some(advice) = sign_advice(line).or_else(|| rule_line::advice(line)) {
        return source.unsupported(line, advice);
    }
    if let Some(rule) = other_rule(line) {
        return source.unknown_rule(line, rule);
    }
    match source::without_comment(line).split_once(':') {
        Some((key, _)) if key.len() > 2 && !key.contains(char::is_numeric) => {
            let key = source::quote(source::trim(key));
            let cause = format!("the rule or setting {key} is not supported; a note starts with #");
            source.unsupported(line, cause)
        }
        _ => source.expected(line, "a cage such as 15: r1c3 r1c4, a setting, or # before a note"),
    }
}

/// A sum, or `None` for the mark of a sumless cage.
pub fn sum(source: Source, word: &str) -> Result<Option<u32>> {
    match source::number(word) {
        None if word != NO_SUM => Err(source.expected(word, "a sum, or ? for none")),
        sum => Ok(sum),
    }
}

fn cage(source: Source, text: &str, side: usize) -> Result<Cage> {
    let mut words = source::lines(text).flat_map(words);
    let sum = sum(source, words.next().unwrap_or(text))?;
    let (mut cells, mut repeats, mut overlaps) = (Vec::new(), false, false);
    for word in words {
        if word.eq_ignore_ascii_case(REPEATS) {
            repeats = true;
        } else if word.eq_ignore_ascii_case(OVERLAPS) {
            overlaps = true;
        } else if cells.len() <= Puzzle::MAX_CELLS {
            grid::add_named_cells(source, word, side, &mut cells)?;
        }
    }
    cells.shrink_to_fit();
    Ok(grid::cage(cells, sum).with_repeats(repeats).with_overlaps(overlaps))
}

pub fn write(puzzle: &Puzzle) -> crate::Result<String> {
    let mut lines = settings::write(puzzle)?;
    for cage in puzzle.cages() {
        let sum = cage.sum().map_or(NO_SUM.into(), |sum| sum.to_string());
        let mut words = vec![format!("{sum}:")];
        words.extend(
            cage.cells().iter().map(|&cell| wording::cell_name(cell, puzzle.side()).to_string()),
        );
        words.extend(cage.allows_repeats().then(|| REPEATS.into()));
        words.extend(cage.allows_overlaps().then(|| OVERLAPS.into()));
        lines.push(words.join(" "));
    }
    lines.extend(puzzle.rules().iter().map(|rule| rule_line::write(rule, puzzle.side())));
    Ok(lines.join("\n"))
}
