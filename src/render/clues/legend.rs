//! The rules in words that fit a look.

use super::Figure;
use crate::Puzzle;
use crate::format::rule_words::{ClueNames, sentence, sentences};
use crate::render::look::Look;

/// As [`rules_in_words`](crate::format::rules_in_words), for a page that serves pictures of all
/// these puzzles.
pub fn legend(puzzles: &[&Puzzle], look: &Look) -> Vec<String> {
    let names = names(look);
    // A rule that has no figure would seem to hold in every puzzle.
    let undrawn = |puzzle: &&Puzzle| {
        let rules = puzzle.rules().iter().filter(|rule| Figure::of(rule.kind()) == Figure::Words);
        Vec::from_iter(rules.map(|rule| sentence(rule, puzzle, &names)))
    };
    let undrawn = Vec::from_iter(puzzles.iter().map(undrawn));
    let qualify = |words: String| {
        let holders = undrawn.iter().filter(|sentences| sentences.contains(&words)).count();
        match (1..puzzles.len()).contains(&holders) {
            true => format!("Only where it says so under the grid: {words}"),
            false => words,
        }
    };
    sentences(puzzles.iter().copied(), &names).into_iter().map(qualify).collect()
}

fn names(look: &Look) -> ClueNames {
    let mut names = ClueNames::IN_COLOR;
    if look.black {
        (names.whisper, names.renban) = ("dotted line", "wide grey line with no bulb");
        names.palindrome = "thin grey line with no arrowhead";
    }
    if look.tinted {
        names.house = "striped region";
    }
    names
}
