//! How messages name cells, digits and counts, so that all of them read alike.

use crate::Error;
use std::fmt::Display;

/// "r3c4".
pub fn cell_name(cell: usize, side: usize) -> String {
    format!("r{}c{}", cell / side + 1, cell % side + 1)
}

/// "r1c1, r1c2", cut short after a house's worth of cells.
pub fn cell_list(cells: impl IntoIterator<Item = usize>, side: usize) -> String {
    let mut names = cells.into_iter().map(|cell| cell_name(cell, side));
    let mut shown: Vec<String> = names.by_ref().take(side).collect();
    if names.next().is_some() {
        shown.push("...".into());
    }
    shown.join(", ")
}

/// "a", "a and b" or "a, b and c", with `conjunction` for "and".
pub fn join(parts: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let parts: Vec<String> = parts.into_iter().map(|part| part.to_string()).collect();
    match parts.as_slice() {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => parts.concat(),
    }
}

/// A digit as one character: `.` for 0, and `A` to `G` for 10 to 16.
pub fn digit_char(digit: u8) -> char {
    let symbol = b".123456789ABCDEFG".get(usize::from(digit));
    symbol.map_or('?', |&byte| char::from(byte))
}

/// A grid as a character per cell.
pub fn digit_text(grid: &[u8]) -> String {
    grid.iter().copied().map(digit_char).collect()
}

/// A number, in words if it is small.
pub fn number(value: usize) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    (WORDS.get(value)).map_or_else(|| value.to_string(), |&word| word.into())
}

/// "one cell", "two cells", "12 cells".
pub fn count(value: usize, noun: &str) -> String {
    let plural = if value == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", number(value))
}

pub fn off_grid(cell: impl Display, side: usize) -> String {
    let last = side * side - 1;
    format!("cell {cell} is off the grid, whose cells run from 0 to {last}")
}

pub fn no_digit(cell: usize, digit: impl Display, side: usize) -> String {
    let name = cell_name(cell, side);
    format!("{name}: {digit} is not a digit from 1 to {side}, or 0 for none")
}

/// The error for an array that should have one entry per cell.
pub fn wrong_length(what: &str, length: usize, side: usize) -> Error {
    let cells = side * side;
    Error::BadArgument(format!(
        "{what} has length {length}, but a {side}x{side} puzzle has {cells} cells"
    ))
}
