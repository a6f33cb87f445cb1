//! What every fuzz target checks. The library recognises a format by how its text starts, so a
//! target holds the fuzzer to one reader by fixing that start, or by naming the format.

use killer::format::{self, Format, InputFormat, Reader};
use killer::{Error, Puzzle};

/// Reads `start` and then `data`. Nothing may panic, an error must have a place, and a puzzle
/// must survive being written and read again.
pub fn check(start: &str, data: &[u8]) {
    check_text(&[start.as_bytes(), data].concat(), None);
}

/// As [`check`], for the format of this name.
pub fn check_as(name: &str, data: &[u8]) {
    check_text(data, Some(name.parse().expect("a known format")));
}

fn check_text(text: &[u8], format: Option<InputFormat>) {
    for entry in Reader::new(text).with_format(format) {
        match entry.expect("a slice can be read").parse() {
            Ok(puzzle) => Format::ALL.iter().for_each(|&format| round_trip(&puzzle, format)),
            Err(error) => assert!(error.to_string().starts_with("line "), "{error}"),
        }
    }
}

/// As [`check`], for a format with no fixed start: each byte becomes one of its `symbols`.
pub fn check_within(symbols: &[u8], data: &[u8]) {
    let other = |byte: u8| symbols[usize::from(byte) % symbols.len()];
    let symbol = |byte: &u8| if symbols.contains(byte) { *byte } else { other(*byte) };
    check("", &data.iter().map(symbol).collect::<Vec<u8>>());
}

fn round_trip(puzzle: &Puzzle, format: Format) {
    let text = match format::write(puzzle, format) {
        Err(Error::Unsupported(_)) => return,
        result => result.expect("what was read is well formed"),
    };
    let again = format::parse(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
    if matches!(format, Format::Json | Format::Text) {
        // A stale solution is left out and controls in `meta` are escaped, the first time only.
        assert_eq!(format::write(&again, format).as_ref(), Ok(&text));
        assert_eq!(
            (&again.description().title, again.boxes()),
            (&puzzle.description().title, puzzle.boxes())
        );
    }
    assert_eq!((again.givens(), again.diagonals()), (puzzle.givens(), puzzle.diagonals()));
    assert_eq!(cages(&again), cages(puzzle));
}

fn cages(puzzle: &Puzzle) -> Vec<(&[usize], Option<u32>, bool)> {
    let cages = puzzle.cages().iter();
    let mut cages: Vec<_> =
        cages.map(|cage| (cage.cells(), cage.sum(), cage.allows_repeats())).collect();
    cages.sort();
    cages
}
