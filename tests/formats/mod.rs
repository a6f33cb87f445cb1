//! Reading and writing puzzles as text.

mod beside;
mod cases;
mod editors;
mod editors_rules;
mod files;
mod fingerprints;
mod fuzz_targets;
mod limits;
mod mutation;
mod pasted;
mod published;
mod readers;
mod round_trip;
mod rule_trips;
mod samples;
mod solo;
mod tables;
mod typed_rules;
mod unused_rules;

use killer::format::{self, NoteKind, Reader};
use killer::{Diagonals, Error, House, Puzzle, Result, Rule};

/// All that affects the answer, in a form that ignores the order of the cages.
#[derive(Debug, PartialEq)]
struct Rules {
    boxes: Vec<Vec<usize>>,
    diagonals: Diagonals,
    givens: Vec<u8>,
    cages: Vec<(Vec<usize>, Option<u32>, bool)>,
    further: Vec<Rule>,
}

fn rules(puzzle: &Puzzle) -> Rules {
    let cages = puzzle.cages().iter();
    let mut cages: Vec<_> =
        cages.map(|c| (c.cells().to_vec(), c.sum(), c.allows_repeats())).collect();
    cages.sort();
    // Some formats only say which cells share a region, and not its number or shape.
    let mut boxes: Vec<_> = puzzle
        .houses()
        .into_iter()
        .filter(|(house, _)| matches!(house, House::Box(_)))
        .map(|(_, cells)| cells)
        .collect();
    boxes.sort();
    let givens = puzzle.givens().to_vec();
    Rules { boxes, diagonals: puzzle.diagonals(), givens, cages, further: puzzle.rules().to_vec() }
}

/// The line and result of each entry.
fn read_all(file: impl AsRef<[u8]>) -> Vec<(usize, Result<Puzzle>)> {
    let entries = Reader::new(file.as_ref()).map(Result::unwrap);
    entries.map(|entry| (entry.line(), entry.parse())).collect()
}

/// Asserts that each text reads as the JSON does.
#[track_caller]
fn read_as(json: &str, texts: &[&str]) {
    let expected = Ok(rules(&format::parse(json).unwrap()));
    for text in texts {
        assert_eq!(format::parse(text).as_ref().map(rules), expected, "{text}");
    }
}

/// The kind of each note on a text that reads.
#[track_caller]
fn notes(text: &str) -> Vec<NoteKind> {
    format::read(text, None).unwrap().notes.iter().map(|note| note.kind).collect()
}

/// The message for a text that is one entry, which fails.
#[track_caller]
fn one_error(text: &(impl AsRef<[u8]> + std::fmt::Debug + ?Sized)) -> String {
    match &read_all(text)[..] {
        [(_, Err(error))] => error.to_string(),
        other => panic!("{text:?}: {other:?}"),
    }
}

fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap();
}

#[track_caller]
fn unsupported(text: &str) -> String {
    match format::parse(text) {
        Err(Error::Unsupported(message)) => message,
        other => panic!("{text}: {other:?}"),
    }
}
