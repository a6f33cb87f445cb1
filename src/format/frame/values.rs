//! Finds where a JSON value starts and ends, whatever its lines, and gives up on one that is broken.

use super::codes;
use super::input::Input;
use crate::format::error::Position;
use crate::format::json_text::Nesting;
use crate::format::limits::MAX_TEXT;
use crate::format::source::{is_blank, is_ignored, trim};
use crate::format::{json_object, names};
use std::io::{self, BufRead};

/// Whether a puzzle in JSON, or a list of objects, is at the front. Source code has brackets too.
pub fn is_next<R: BufRead>(input: &mut Input<R>, in_brackets: bool) -> io::Result<bool> {
    if input.text().starts_with('[') && !in_brackets {
        return Ok(matches!(next_symbol(input, 1)?, Some((_, '{' | ']'))));
    }
    if !input.text().starts_with('{') {
        return Ok(false);
    }
    // Many objects may share a line, so this looks no further than the first one's end.
    let end = next_stop(input, &mut Nesting::default(), 0)?.unwrap_or(input.text().len());
    let line = &input.text()[..end];
    Ok(if in_brackets { opens_puzzle(line) } else { !is_cage(line) })
}

/// Whether the JSON at the front is an array of puzzles, and not one puzzle or its cages.
pub fn is_array_of_puzzles<R: BufRead>(input: &mut Input<R>) -> io::Result<bool> {
    if !input.text().starts_with('[') {
        return Ok(false);
    }
    let Some((start, '{')) = next_symbol(input, 1)? else {
        return Ok(true);
    };
    let (mut nesting, mut end) = (Nesting::default(), start);
    while end == start || !nesting.is_outside() && end < MAX_TEXT {
        let Some(stop) = next_stop(input, &mut nesting, end)? else {
            end = input.text().len();
            break;
        };
        end = stop;
    }
    Ok(!is_cage(&input.text()[start..end]))
}

/// The offset after the next line break or outermost value, unless the input or the limit is first.
fn next_stop<R: BufRead>(
    input: &mut Input<R>,
    nesting: &mut Nesting,
    mut offset: usize,
) -> io::Result<Option<usize>> {
    loop {
        if let Some(stop) = nesting.find_end(&input.text().as_bytes()[offset..]) {
            return Ok(Some(offset + stop + 1));
        }
        offset = input.text().len();
        if offset > MAX_TEXT || !input.fill()? {
            return Ok(None);
        }
    }
}

/// Whether some text opens with an object, or a list in braces, that is one cage.
fn is_cage(text: &str) -> bool {
    let inside = trim(&text[1..]);
    match inside.chars().next() {
        None | Some('}') => false,
        Some('"') => json_object::is_cage(text),
        // SudokuPad's shortened form has bare keys too, but no sum outside its inner objects.
        Some(_) if inside.starts_with("id:") => {
            let outer = inside.split('{').next().unwrap_or(inside);
            outer
                .split(',')
                .filter_map(|member| member.split_once(':'))
                .any(|(key, _)| names::is_sum(key))
        }
        Some(_) => inside.contains(|symbol: char| symbol.is_ascii_digit()),
    }
}

/// The first character from `offset` that is no blank, with its offset.
fn next_symbol<R: BufRead>(
    input: &mut Input<R>,
    mut offset: usize,
) -> io::Result<Option<(usize, char)>> {
    loop {
        let next = input.text()[offset..].char_indices().find(|&(_, next)| !is_blank(next));
        let next = next.map(|(further, symbol)| (offset + further, symbol));
        offset = input.text().len();
        if next.is_some() || offset > MAX_TEXT || !input.fill()? {
            return Ok(next);
        }
    }
}

/// The first character from `offset` that is no blank, or else the line break.
fn next_on_line<R: BufRead>(input: &mut Input<R>, offset: usize) -> io::Result<Option<char>> {
    let mut searched = offset;
    loop {
        let next = input.text()[searched..].chars().find(|&next| next == '\n' || !is_blank(next));
        searched = input.text().len();
        if next.is_some() || searched - offset > MAX_TEXT || !input.fill()? {
            return Ok(next);
        }
    }
}

/// Takes the value at the front: its start, and its text unless that is too long.
pub fn take<R: BufRead>(
    input: &mut Input<R>,
    in_array: bool,
) -> io::Result<(Position, Option<String>)> {
    let start = input.position();
    let mut nesting = Nesting::default();
    let (mut length, mut is_too_long) = (0, false);
    loop {
        if length > MAX_TEXT {
            input.pass(std::mem::take(&mut length));
            is_too_long = true;
        }
        let rest = &input.text().as_bytes()[length..];
        let Some(stop) = nesting.find_end(rest) else {
            length += rest.len();
            if input.fill()? { continue } else { break }
        };
        length += stop + 1;
        if nesting.is_outside() || is_interrupted(input, length, start.column)? {
            break;
        }
    }
    if is_too_long {
        input.pass(length);
        if !in_array && input.position().column > 1 {
            input.pass_line()?;
        }
        return Ok((start, None));
    }
    if in_array || input.text()[..length].ends_with('\n') {
        return Ok((start, Some(take_text(input, length))));
    }
    Ok((start, Some(take_with_tail(input, length)?)))
}

fn take_text<R: BufRead>(input: &mut Input<R>, length: usize) -> String {
    let text = trim(&input.text()[..length]).into();
    input.pass(length);
    text
}

/// Takes an object of `length` bytes. A comma, a comment or another object may follow it on its
/// line; anything else makes the whole line one bad entry.
fn take_with_tail<R: BufRead>(input: &mut Input<R>, length: usize) -> io::Result<String> {
    if next_on_line(input, length)? == Some('{') {
        return Ok(take_text(input, length));
    }
    let end = input.line_end(length)?.unwrap_or(length);
    let tail = trim(&input.text()[length..end]);
    let is_harmless = is_ignored(trim(tail.strip_prefix(',').unwrap_or(tail)));
    let kept = if is_harmless { length } else { end };
    let text = trim(&input.text()[..kept]).into();
    input.pass(length);
    input.pass_line()?;
    Ok(text)
}

/// Whether the line at `offset` starts a puzzle of its own, inside a value that began at `column`
/// and so can never be closed.
fn is_interrupted<R: BufRead>(
    input: &mut Input<R>,
    offset: usize,
    column: usize,
) -> io::Result<bool> {
    let Some(end) = input.line_end(offset)? else {
        return Ok(true);
    };
    let line = &input.text()[offset..end];
    if line.chars().take(column).all(is_blank) {
        return Ok(false);
    }
    // Givens in a line that was wrapped at this very width can look like a classic Sudoku.
    let previous = input.text()[..offset].lines().next_back().unwrap_or_default();
    let is_wrapped = previous.chars().count() == line.trim_end_matches('\n').chars().count();
    let line = trim(line);
    Ok(match line.starts_with('{') {
        true => opens_puzzle(line),
        false => {
            !line.starts_with('"') && codes::at_start(line).is_some()
                || !is_wrapped && codes::is_grid_line(line)
        }
    })
}

/// Whether the object that starts a line is a puzzle, not one of its cages or cells.
fn opens_puzzle(line: &str) -> bool {
    let inner_keys = ["cells", "repeats", "overlaps", "given", "region"];
    line.split('"').nth(1).is_some_and(|key| !inner_keys.contains(&key) && !names::is_sum(key))
        && (line.contains("\"cages\"") || line.contains("\"grid\""))
}
