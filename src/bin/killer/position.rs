//! The arguments that describe a player's page.

use killer::{DigitSet, Puzzle};

#[derive(clap::Args)]
pub struct Entries {
    /// The player's digits: a character per cell, with . or 0 for empty and A to G for 10 to 16;
    /// or a word per cell, in which those may be 10 to 16
    #[arg(long, value_name = "GRID", value_parser = entries)]
    entries: Option<Grid>,
}

impl Entries {
    pub fn of<'a>(&'a self, puzzle: &'a Puzzle) -> &'a [u8] {
        self.entries.as_ref().map_or(puzzle.givens(), |grid| grid.of(puzzle))
    }
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ','
}

/// The two ways to read `--entries`. Only the puzzle's size can tell which was meant.
#[derive(Clone)]
struct Grid {
    by_character: Box<[u8]>,
    by_word: Option<Box<[u8]>>,
}

impl Grid {
    fn of(&self, puzzle: &Puzzle) -> &[u8] {
        self.by_word
            .as_deref()
            .filter(|grid| grid.len() == puzzle.cell_count())
            .unwrap_or(&self.by_character)
    }
}

fn entries(text: &str) -> Result<Grid, String> {
    let digit = |word: &str| {
        if word.len() == 1 { digits(word).ok()?.first().copied() } else { word.parse().ok() }
    };
    Ok(Grid { by_character: digits(text)?, by_word: words(text).map(digit).collect() })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn digits(text: &str) -> Result<Box<[u8]>, String> {
    let digit = |symbol: char| match symbol.to_digit(17) {
        Some(digit) => Ok(digit as u8),
        None if symbol == '.' => Ok(0),
        None => Err(format!("{symbol:?} is not a digit, a letter from A to G or a dot")),
    };
    text.chars().filter(|&symbol| !is_separator(symbol)).map(digit).collect()
}

pub fn marks(text: &str) -> Result<Box<[DigitSet]>, String> {
    words(text).map(|word| Ok(digits(word)?.into_iter().collect())).collect()
}

/// A word for each cell, as `--marks` takes them.
pub fn mark_words(sets: &[DigitSet]) -> Vec<String> {
    sets.iter().map(|set| if set.is_empty() { ".".into() } else { set.to_string() }).collect()
}

/// A row and a column from 1, as `r3c4` has them.
pub fn row_and_column(text: &str) -> Result<(usize, usize), &'static str> {
    let parts = text.trim().strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
    let numbers = parts.and_then(|(row, column)| row.parse().ok().zip(column.parse().ok()));
    numbers.ok_or("expected a cell such as r3c4")
}
