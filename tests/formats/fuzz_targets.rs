//! What each fuzz target does with its bytes. `fuzz/` includes this file, and the tests run its seeds.
//!
//! The library recognises a format by how its text starts, so a target holds the fuzzer to one reader
//! by fixing that start, by naming the format, or by allowing only that format's symbols.

use base64::prelude::*;
use killer::format::{self, Format, InputFormat, Reader};
use killer::{Error, Puzzle};

/// Runs the target of this name, and returns how many puzzles it read.
pub fn run(target: &str, data: &[u8]) -> usize {
    let after = |start: &str| check(&[start.as_bytes(), data].concat(), None);
    match target {
        "any" => after(""),
        "arrows" => check_within(b"<>^v`',.0369AFKZaj\n", data),
        "classic" => check_within(b"0123456789.|+-, \n", data),
        "dailykiller" => check(BASE64_STANDARD.encode(data).as_bytes(), target.parse().ok()),
        "forum" => after("3x3::k:"),
        "fpuzzles" => {
            let payload = lz_str::compress_to_base64(&*String::from_utf8_lossy(data));
            after("") + check(format!("https://f-puzzles.com/?load={payload}").as_bytes(), None)
        }
        "iss" => after(".Shape~"),
        "json" => after("{"),
        "letter_map" => after("a="),
        "link" => after("https://"),
        "payload" => after("N4Ig"),
        "plain" => after("size: "),
        "solo" => after("2x"),
        "sudokumaker" | "sudokupad" | "table" => check(data, target.parse().ok()),
        "sudokuwiki" => after("https://sudokuwiki.org/killersudoku.aspx?bd="),
        "sumocue" => after("SumoCueV1"),
        _ => panic!("there is no fuzz target called {target}"),
    }
}

/// Nothing may panic, an error must have a place, and a puzzle must survive being written and read.
fn check(text: &[u8], format: Option<InputFormat>) -> usize {
    let mut puzzles = 0;
    for entry in Reader::new(text).with_format(format) {
        match entry.expect("a slice can be read").parse() {
            Ok(puzzle) => {
                Format::ALL.iter().for_each(|&format| round_trip(&puzzle, format));
                puzzles += 1;
            }
            Err(Error::BadText(cause) | Error::BadCage(cause) | Error::Unsupported(cause)) => {
                assert!(cause.starts_with("line ") && cause.len() < 1000, "{cause}");
            }
            Err(other) => panic!("{other:?}"),
        }
    }
    puzzles
}

/// Each byte becomes one of the `symbols`.
fn check_within(symbols: &[u8], data: &[u8]) -> usize {
    let other = |byte: u8| symbols[usize::from(byte) % symbols.len()];
    let symbol = |byte: &u8| if symbols.contains(byte) { *byte } else { other(*byte) };
    check(&data.iter().map(symbol).collect::<Vec<u8>>(), None)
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
        let (own, read) = (puzzle.description(), again.description());
        assert_eq!((&read.id, &read.title, &read.author), (&own.id, &own.title, &own.author));
        assert_eq!((again.boxes(), again.cages()), (puzzle.boxes(), puzzle.cages()));
        assert_eq!(again.rules(), puzzle.rules());
        let is_kept = |grid: &&Vec<u8>| puzzle.violations(grid) == Ok(vec![]);
        assert_eq!(read.solution.as_ref(), own.solution.as_ref().filter(is_kept));
        let value = |meta: &String| serde_json::from_str::<serde_json::Value>(meta).ok();
        assert_eq!(read.meta.as_ref().map(value), own.meta.as_ref().map(value));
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
