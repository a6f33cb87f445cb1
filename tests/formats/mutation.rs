//! Damaged text never panics a reader, and whatever is still read can be written and read again.

use super::{read_all, samples};
use crate::support::random::{self, Rng};
use killer::Error;
use killer::format::{self, Format};
use rand::RngExt;
use rand::seq::IndexedRandom;

const PIECES: [&str; 24] = [
    "\n",
    "\r",
    " ",
    "#",
    ":",
    "=",
    ",",
    ".",
    "~",
    "_",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "\\",
    "%",
    "é",
    "0",
    "z",
    "-1",
    "r1c1",
    "null",
    "99999999999999999999",
];

fn mutate(rng: &mut Rng, text: &mut Vec<u8>) {
    let start = rng.random_range(0..=text.len());
    let end = text.len().min(start + rng.random_range(0..4));
    match rng.random_range(0..8) {
        0 => text.truncate(start),
        1 => drop(text.drain(start..end)),
        2 => drop(text.splice(start..end, [rng.random()])),
        3 | 4 => {
            let from = rng.random_range(0..=text.len());
            let copy: Vec<u8> =
                text[from..].iter().copied().take(rng.random_range(1..20)).collect();
            text.splice(start..end, copy);
        }
        _ => drop(text.splice(start..end, PIECES.choose(rng).unwrap().bytes())),
    }
}

#[test]
fn every_reader_survives_damage() {
    let rng = &mut random::rng(5);
    let (mut read, mut refused) = (0, 0);
    for sample in (0..4).flat_map(|seed| samples::all(&mut random::rng(seed))) {
        for _ in 0..120 {
            let mut text = sample.text.clone().into_bytes();
            (0..rng.random_range(1..4)).for_each(|_| mutate(rng, &mut text));
            for (_, result) in read_all(&text) {
                match result {
                    Ok(mut puzzle) => {
                        let written = format::write(&puzzle, Format::Text).unwrap();
                        let mut again = format::parse(&written).unwrap();
                        // A solution that the damage has made wrong is not written.
                        if puzzle
                            .description()
                            .solution
                            .as_ref()
                            .is_some_and(|it| puzzle.violations(it) != Ok(vec![]))
                        {
                            puzzle.description_mut().solution = None;
                        }
                        // A control character in `meta` is written as an escape.
                        let metas = [&mut again, &mut puzzle].map(|it| {
                            let meta = it.description_mut().meta.take()?;
                            serde_json::from_str::<serde_json::Value>(&meta).ok()
                        });
                        assert_eq!((again, &metas[0]), (puzzle, &metas[1]));
                        read += 1;
                    }
                    Err(
                        Error::BadText(cause) | Error::BadCage(cause) | Error::Unsupported(cause),
                    ) => {
                        assert!(cause.starts_with("line ") && cause.len() < 1000, "{cause}");
                        refused += 1;
                    }
                    Err(other) => panic!("{other:?}"),
                }
            }
        }
    }
    assert!(read > 100 && refused > 100, "{read} read, {refused} refused");
}
