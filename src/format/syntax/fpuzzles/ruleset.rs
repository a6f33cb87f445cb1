//! The rules in words. Without them SudokuPad tells the player that there are none, and draws the
//! diagonals as bare lines.

use crate::{Boxes, Diagonals, Puzzle};

/// The setter's own words, if there are any, and then the rules that the puzzle holds.
pub fn with_own(setters: &str, puzzle: &Puzzle) -> String {
    let gap = if setters.is_empty() { "" } else { "\n\n" };
    format!("{setters}{gap}{}", own(puzzle))
}

/// The inverse of [`with_own`]. What it added says nothing that the puzzle does not.
pub fn without_own<'a>(ruleset: &'a str, puzzle: &Puzzle) -> &'a str {
    let setters = ruleset.strip_suffix(&own(puzzle));
    setters.map_or(ruleset, |setters| setters.strip_suffix("\n\n").unwrap_or(setters))
}

fn own(puzzle: &Puzzle) -> String {
    // Regions that are rectangles are read back as boxes, so one word has to serve for both.
    let houses = match puzzle.boxes() {
        Boxes::None => "row and column",
        _ => "row, column and outlined region",
    };
    let mut rules = format!("Place the digits 1 to {} once each in every {houses}.", puzzle.side());
    rules += match puzzle.diagonals() {
        Diagonals::None => "",
        Diagonals::Main => " Digits do not repeat on the marked diagonal from the top left.",
        Diagonals::Anti => " Digits do not repeat on the marked diagonal from the bottom left.",
        Diagonals::Both => " Digits do not repeat on either marked diagonal.",
    };
    if !puzzle.cages().is_empty() {
        rules += " Digits do not repeat in a cage, and add up to the number in its corner if it has one.";
    }
    rules
}
