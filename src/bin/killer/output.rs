//! Everything that the program prints goes through here, since `println!` panics on a closed pipe.

use crate::status::Status;
use crate::{name, printable};
use serde::Serialize;
use std::io::{self, ErrorKind, Write};
use std::process;

/// Writes to standard output.
pub fn print(text: impl AsRef<[u8]>) {
    let mut stdout = io::stdout().lock();
    check(stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()));
}

/// If writing to standard output failed, ends the program at once, whatever its other threads are
/// waiting for, and quietly if the reader has only had enough.
pub fn check(written: io::Result<()>) {
    match written {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => fail(&format!("cannot write the output: {error}")),
    }
}

/// Ends the program with an error, from any thread.
pub fn fail(message: &str) -> ! {
    complain(message);
    process::exit(Status::Error.exit_code().into())
}

/// Writes a line to standard error.
pub fn complain(message: &str) {
    let line = format!("{}: {}\n", name::current(), one_line(message));
    // There is nowhere left to report a failure.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Text from the input, with whatever a terminal would obey spelt out.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        match printable::is_control(character) {
            true => line.extend(character.escape_default()),
            false => line.push(character),
        }
    }
    line
}

/// Text for a column of a row. An apostrophe keeps a spreadsheet from taking it for a formula, or
/// for the start of a quoted cell.
pub fn table_cell(text: &str) -> String {
    let line = one_line(text);
    if line.trim_start().starts_with(['=', '+', '-', '@', '"']) { format!("'{line}") } else { line }
}

pub fn json_line(value: &impl Serialize) -> String {
    printable::json(serde_json::to_string(value).expect("a plain struct")) + "\n"
}

/// JSON that is written already.
pub type Json = Box<serde_json::value::RawValue>;

pub fn raw_json(text: String) -> Json {
    serde_json::value::RawValue::from_string(text).expect("the library writes JSON")
}

/// "r1c1 r1c2".
pub fn cell_names(cells: &[usize], side: usize) -> String {
    let name = |cell: &usize| format!("r{}c{}", cell / side + 1, cell % side + 1);
    cells.iter().map(name).collect::<Vec<_>>().join(" ")
}

/// A character per cell, as in the JSON format.
pub fn grid_text(grid: &[u8]) -> String {
    let symbol = |&digit: &u8| char::from_digit(digit.into(), 17).unwrap_or('?');
    grid.iter().map(symbol).collect::<String>().to_ascii_uppercase()
}

/// A word per cell, as the rows of a grid.
pub fn columns(cells: &[String], side: usize) -> String {
    let width = |col: usize| cells[col..].iter().step_by(side).map(String::len).max();
    let line = |row: &[String]| {
        let pad = |(col, digits)| format!("{digits:0$}  ", width(col).unwrap_or(0));
        format!("{}\n", row.iter().enumerate().map(pad).collect::<String>().trim_end())
    };
    cells.chunks(side).map(line).collect()
}
