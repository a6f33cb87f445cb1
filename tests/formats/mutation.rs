//! Damaged text never panics a reader, and whatever is still read can be written and read again.

use super::{fuzz_targets, samples};
use crate::support::needs;
use crate::support::random::{self, Rng};
use rand::RngExt;
use rand::seq::IteratorRandom;
use std::path::PathBuf;

/// What is put into a text, with a `|` between the pieces.
const PIECES: &str =
    "\n|\r| |#|:|=|,|.|~|_|{|}|[|]|\"|\\|%|é|0|z|-1|r1c1|null|99999999999999999999";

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
        _ => drop(text.splice(start..end, PIECES.split('|').choose(rng).unwrap().bytes())),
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
            match fuzz_targets::run("any", &text) {
                0 => refused += 1,
                _ => read += 1,
            }
        }
    }
    assert!(read > 100 && refused > 100, "{read} read, {refused} refused");
}

#[test]
fn every_fuzz_target_reads_its_seeds() {
    let entries = |folder| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    // The crate that is published has no fuzzer.
    let seeds = Some(PathBuf::from("fuzz/seeds")).filter(|folder| folder.exists());
    let Some(seeds) = needs::need("the folder fuzz/seeds", seeds) else { return };
    for folder in entries(seeds) {
        let target = folder.file_name().unwrap().to_str().unwrap();
        for seed in entries(folder.clone()) {
            assert!(fuzz_targets::run(target, &std::fs::read(&seed).unwrap()) > 0, "{seed:?}");
        }
    }
}
