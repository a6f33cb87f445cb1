//! How messages name cells, digits and counts, so that all of them read alike.

use crate::Error;
use std::fmt::{self, Display, Formatter};

/// Words that take no memory until they are written out.
pub fn lazy(write: impl Fn(&mut Formatter) -> fmt::Result) -> impl Display {
    struct Lazy<F>(F);

    impl<F: Fn(&mut Formatter) -> fmt::Result> Display for Lazy<F> {
        fn fmt(&self, f: &mut Formatter) -> fmt::Result {
            self.0(f)
        }
    }

    Lazy(write)
}

/// "r3c4".
pub fn cell_name(cell: usize, side: usize) -> impl Display {
    lazy(move |f| write!(f, "r{}c{}", cell / side + 1, cell % side + 1))
}

/// "r1c1, r1c2", cut short after a house's worth of cells.
pub fn cell_list(cells: impl IntoIterator<Item = usize> + Clone, side: usize) -> impl Display {
    lazy(move |f| {
        cells.clone().into_iter().take(side + 1).enumerate().try_for_each(|(at, cell)| match at {
            0 => cell_name(cell, side).fmt(f),
            _ if at < side => write!(f, ", {}", cell_name(cell, side)),
            _ => f.write_str(", ..."),
        })
    })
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
pub fn number(value: usize) -> impl Display {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    lazy(move |f| match WORDS.get(value) {
        Some(word) => f.write_str(word),
        None => value.fmt(f),
    })
}

/// "one cell", "two cells", "12 cells".
pub fn count(value: usize, noun: &str) -> String {
    let plural = if value == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", number(value))
}

pub fn off_grid(cell: impl Display, side: usize) -> impl Display {
    let last = side * side - 1;
    lazy(move |f| write!(f, "cell {cell} is off the grid, whose cells run from 0 to {last}"))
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
