//! Finds where a JSON value starts and ends, whatever its lines, and gives up on one that is broken.

use super::codes;
use super::input::Input;
use super::passage::Passage;
use crate::format::json_text::Nesting;
use crate::format::limits::MAX_TEXT;
use crate::format::source::{is_blank, is_ignored, trim};
use crate::format::{json_object, names};
use std::io::{self, BufRead};

pub enum Value {
    /// A puzzle, or an array of its cages, with its length unless that is past the limit.
    Puzzle(Option<usize>),
    ArrayOfPuzzles,
}

/// The JSON at the front. Source code has brackets too, and may have an object for each cage.
pub fn value_ahead<R: BufRead>(input: &mut Input<R>) -> io::Result<Option<Value>> {
    if input.text().starts_with('{') {
        let end = end_of_value(input, 0)?;
        return Ok((!is_cage(input, 0, end)).then_some(Value::Puzzle(end)));
    }
    if !input.text().starts_with('[') {
        return Ok(None);
    }
    Ok(match input.find(1, |symbol| !is_blank(symbol))? {
        Some((start, '{')) => match end_of_value(input, start)? {
            end if is_cage(input, start, end) => Some(Value::Puzzle(end_of_value(input, 0)?)),
            _ => Some(Value::ArrayOfPuzzles),
        },
        Some((_, ']')) => Some(Value::ArrayOfPuzzles),
        _ => None,
    })
}

/// Where the value at `start` ends or is broken off, unless that is past the limit.
pub fn end_of_value<R: BufRead>(input: &mut Input<R>, start: usize) -> io::Result<Option<usize>> {
    let mut nesting = Nesting::default();
    let (column, mut end) = (input.position().after(&input.text()[..start]).column, start);
    while end <= MAX_TEXT {
        if scan_on(input, &mut nesting, &mut end, column)? {
            return Ok(Some(end).filter(|&end| end <= MAX_TEXT));
        }
    }
    Ok(None)
}

/// Moves `end` on by a line or a bufferful, and says whether the value that began at `column` is over.
fn scan_on<R: BufRead>(
    input: &mut Input<R>,
    nesting: &mut Nesting,
    end: &mut usize,
    column: usize,
) -> io::Result<bool> {
    let Some(stop) = nesting.find_end(&input.text().as_bytes()[*end..]) else {
        *end = input.text().len();
        return Ok(!input.fill()?);
    };
    *end += stop + 1;
    Ok(nesting.is_outside() || is_interrupted(input, *end, column)?)
}

/// Takes the value at the front. Outside an array, a comma, a comment or another object may follow
/// it on its line, and anything else makes the whole line one bad entry.
pub fn take<R: BufRead>(
    input: &mut Input<R>,
    length: Option<usize>,
    in_array: bool,
) -> io::Result<Passage> {
    let start = input.position();
    let Some(length) = length else {
        return pass_value(input).map(|()| Passage::new(start, None));
    };
    let is_whole = in_array
        || input.text()[..length].ends_with('\n')
        || matches!(input.find(length, |it| it == '\n' || !is_blank(it))?, Some((_, '{')));
    let end = if is_whole { length } else { input.line_end(length)? };
    let tail = trim(&input.text()[length..end]);
    let is_harmless = is_ignored(trim(tail.strip_prefix(',').unwrap_or(tail)));
    let value =
        Passage::new(start, Some(trim(&input.text()[..if is_harmless { length } else { end }])));
    input.pass(length);
    if !is_whole {
        input.pass_line()?;
    }
    Ok(value)
}

/// Passes a value that is too long to hold.
fn pass_value<R: BufRead>(input: &mut Input<R>) -> io::Result<()> {
    let (mut nesting, column) = (Nesting::default(), input.position().column);
    loop {
        let mut end = 0;
        let has_ended = scan_on(input, &mut nesting, &mut end, column)?;
        input.pass(end);
        if has_ended {
            return Ok(());
        }
    }
}

/// Whether the object, or the list in braces, at `start` is one cage.
fn is_cage<R: BufRead>(input: &Input<R>, start: usize, end: Option<usize>) -> bool {
    let Some(text) = end.map(|end| &input.text()[start..end]) else { return false };
    let inside = trim(&text[1..]);
    if inside.starts_with('"') {
        json_object::is_cage(text)
    } else if inside.starts_with("id:") {
        // SudokuPad's shortened form has bare keys too, but no sum outside its inner objects.
        let members = inside.split('{').next().unwrap_or(inside).split(',');
        members.filter_map(|member| member.split_once(':')).any(|(key, _)| names::is_sum(key))
    } else {
        inside.contains(|symbol: char| symbol.is_ascii_digit())
    }
}

/// Whether the line at `offset` starts a puzzle of its own, inside a value that began at `column`
/// and so can never be closed.
fn is_interrupted<R: BufRead>(
    input: &mut Input<R>,
    offset: usize,
    column: usize,
) -> io::Result<bool> {
    let end = input.line_end(offset)?;
    let line = &input.text()[offset..end];
    if line.chars().take(column).all(is_blank) {
        return Ok(line.is_empty());
    }
    // Givens in a line that was wrapped at this very width can look like a classic Sudoku.
    let previous = input.text()[..offset].lines().next_back().unwrap_or_default();
    let is_wrapped = previous.chars().count() == line.trim_end_matches('\n').chars().count();
    let line = trim(line);
    Ok(opens_puzzle(line)
        || !line.starts_with('"') && codes::at_start(line).is_some()
        || !is_wrapped && codes::is_grid_line(line))
}

/// Whether the line at the front is plainly a puzzle, even inside a list.
pub fn is_at_puzzle<R: BufRead>(input: &mut Input<R>) -> io::Result<bool> {
    let end = input.line_end(0)?;
    Ok(opens_puzzle(&input.text()[..end]))
}

/// Whether a line starts with an object that is a puzzle, and not one of its cages or cells.
fn opens_puzzle(line: &str) -> bool {
    let inner_keys = ["cells", "repeats", "overlaps", "given", "region"];
    line.starts_with('{')
        && line
            .split('"')
            .nth(1)
            .is_some_and(|key| !inner_keys.contains(&key) && !names::is_sum(key))
        && (line.contains("\"cages\"") || line.contains("\"grid\""))
}
