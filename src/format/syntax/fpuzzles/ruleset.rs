//! The rules in words. Without them SudokuPad tells the player that there are none, and draws the
//! diagonals as bare lines.

use crate::format::rule_words;
use crate::{Boxes, Diagonals, Puzzle, RuleKind};

/// The setter's own words, if there are any, and then the rules that the puzzle holds.
pub fn with_own(setters: &str, puzzle: &Puzzle) -> String {
    let gap = if setters.is_empty() { "" } else { "\n\n" };
    format!("{setters}{gap}{}", own(puzzle, *puzzle.boxes() != Boxes::None))
}

/// The inverse of [`with_own`]. What it added says nothing that the puzzle does not.
pub fn without_own<'a>(ruleset: &'a str, puzzle: &Puzzle) -> &'a str {
    // Regions that are just the rows are read back as none.
    let setters = [false, true]
        .into_iter()
        .find_map(|has_boxes| ruleset.strip_suffix(&own(puzzle, has_boxes)));
    setters.map_or(ruleset, |setters| setters.strip_suffix("\n\n").unwrap_or(setters))
}

fn own(puzzle: &Puzzle, has_boxes: bool) -> String {
    let houses = if has_boxes { "row, column and outlined region" } else { "row and column" };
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
    let drawn_as = |kind| if kind == RuleKind::GreaterThan { RuleKind::Thermometer } else { kind };
    rules.extend(rule_words::sentences([puzzle], drawn_as).iter().flat_map(|it| [" ", it]));
    rules
}
