//! What the tests and benchmarks share. Only `cliffs::small_draft` uses the solver under test.

#![allow(dead_code)] // Each test program uses its own part.

pub mod cliffs;
pub mod covers;
pub mod damage;
pub mod needs;
pub mod oracle;
pub mod oracle_rules;
mod planting;
pub mod published;
pub mod random;
pub mod random_rules;
pub mod symmetry;

use killer::Puzzle;
use std::path::Path;

/// A search on several threads starts them once it has made this many guesses.
pub const GUESSES_BEFORE_THREADS: u64 = 1000;

/// How many random cases a test tries: `usual`, unless `KILLER_CASES` says.
pub fn cases(usual: usize) -> usize {
    std::env::var("KILLER_CASES").map_or(usual, |count| count.parse().unwrap())
}

/// The puzzles of a file that has one a line. An empty file would pass any test, so it is refused.
fn read_lines(path: &Path, read: impl Fn(&str) -> Puzzle) -> Vec<Puzzle> {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    assert!(!text.is_empty(), "{path:?} is empty");
    text.lines().map(read).collect()
}

/// The project's own "ordinary" or "hard" puzzles.
pub fn own_set(name: &str) -> Vec<Puzzle> {
    let path = format!("{}/benches/puzzles/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    read_lines(path.as_ref(), |line| killer::format::parse(line).unwrap())
}
