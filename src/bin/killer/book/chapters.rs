//! The puzzles of a book, their order, and how they are divided.

use super::design::Design;
use super::words;
use killer::Puzzle;
use killer::logic::Difficulty;
use std::collections::{HashMap, HashSet};

/// A puzzle that is proven unique.
pub struct Entry {
    /// Without its description.
    pub puzzle: Puzzle,
    /// Its title and author.
    pub credit: String,
    pub solution: Vec<u8>,
    pub level: Difficulty,
    pub score: f64,
    /// Its place among the file's puzzles, from 1, and the line on which it starts.
    pub place: usize,
    pub line: usize,
}

/// Entries that are numbered in a row: a chapter's, or a page's.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub entries: &'a [Entry],
    pub first_number: u64,
}

impl Run<'_> {
    /// Takes as many as there are, up to `count`, from the front.
    pub fn take(&mut self, count: usize) -> Self {
        let (entries, rest) = self.entries.split_at(count.min(self.entries.len()));
        let front = Self { entries, ..*self };
        *self = Self { entries: rest, first_number: self.first_number + entries.len() as u64 };
        front
    }

    pub fn numbers(self) -> String {
        words::numbers(self.first_number, self.entries.len())
    }
}

pub struct Chapter<'a> {
    pub name: String,
    pub run: Run<'a>,
}

/// A sentence for each entry that is an earlier one over again.
pub fn repeats(entries: &[Entry]) -> Vec<String> {
    let name = |Entry { place, line, credit, .. }: &Entry| match &credit[..] {
        "" => format!("puzzle {place} (line {line})"),
        _ => format!("puzzle {place} (line {line}, {credit})"),
    };
    let mut firsts = HashMap::new();
    let repeats = entries.iter().filter_map(|entry| {
        let Entry { puzzle, place, solution, .. } = entry;
        let first: &Entry = firsts.entry(puzzle.fingerprint()).or_insert(entry);
        let how = match first.solution == *solution {
            true => "",
            false => ", but turned, mirrored or with high and low digits exchanged",
        };
        (first.place != *place).then(|| format!("{} repeats {}{how}", name(entry), name(first)))
    });
    repeats.collect()
}

/// A chapter for each name of a level, or one for all if the levels are mingled.
pub fn divide<'a>(mut all: Run<'a>, design: &Design) -> Vec<Chapter<'a>> {
    let names = Vec::from_iter(all.entries.iter().map(|entry| design.level_name(entry.level)));
    let stretches = Vec::from_iter(names.chunk_by(String::eq));
    if design.keep_order && stretches.len() > HashSet::<&String>::from_iter(&names).len() {
        return vec![Chapter { name: "Puzzles".into(), run: all }];
    }
    let chapter = |names: &[String]| Chapter { name: names[0].clone(), run: all.take(names.len()) };
    stretches.into_iter().map(chapter).collect()
}
