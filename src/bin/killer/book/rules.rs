//! The rules in words, for just the kinds of puzzle that a book has.

use killer::render::Look;
use killer::render::drawing::legend;
use killer::{Boxes, Cage, Diagonals, Puzzle, RuleKind};
use std::collections::BTreeSet;

pub fn paragraphs(puzzles: &[&Puzzle], look: &Look) -> Vec<String> {
    let last = "Every puzzle has exactly one solution.".into();
    let rules = [houses(puzzles), cages(puzzles), legend(puzzles, look), vec![last]];
    rules.concat()
}

fn houses(puzzles: &[&Puzzle]) -> Vec<String> {
    let sides = BTreeSet::from_iter(puzzles.iter().map(|puzzle| puzzle.side()));
    let numbers = match sides.first().filter(|_| sides.len() == 1) {
        Some(side) => format!("each number from 1 to {side} once"),
        None => {
            let ranges = sides.iter().map(|side| format!("1 to {side} on the {side}×{side} grids"));
            format!("each of its numbers once: {}", Vec::from_iter(ranges).join(", "))
        }
    };
    let boxed = puzzles.iter().filter(|puzzle| *puzzle.boxes() != Boxes::None).count();
    let houses = match boxed == puzzles.len() {
        true => "row, column and heavily outlined area",
        false => "row and column",
    };
    let has_diagonal = puzzles.iter().any(|puzzle| puzzle.diagonals() != Diagonals::None);
    those_that_apply([
        (true, &format!("Fill the grid so that every {houses} holds {numbers}.")),
        (
            (1..puzzles.len()).contains(&boxed),
            "Where heavy lines divide a grid into areas, each area also holds every number once.",
        ),
        (
            has_diagonal,
            "A diagonal with a grey line from corner to corner also holds every number once.",
        ),
    ])
}

fn cages(puzzles: &[&Puzzle]) -> Vec<String> {
    let any = |test: fn(&Cage) -> bool| puzzles.iter().flat_map(|it| it.cages()).any(test);
    let but = if any(Cage::allows_repeats) { ", unless it is marked *" } else { "" };
    let totals = match (any(|cage| cage.sum().is_some()), any(|cage| cage.sum().is_none())) {
        (true, false) => "The numbers in a cage add up to the small total in its corner.",
        (true, true) => {
            "If a cage has a small total in its corner, its numbers add up to that. Some cages \
             do not show their total."
        }
        (false, _) => "No cage shows its total.",
    };
    those_that_apply([
        (
            any(|_| true),
            &format!(
                "A dashed line encloses a cage. No number repeats within a cage{but}. {totals}"
            ),
        ),
        (any(Cage::allows_overlaps), "Where cages overlap, one has longer dashes, and both apply."),
        (
            puzzles.iter().copied().any(has_signs),
            "A large sign on the border of two cages compares the totals of the whole cages, shown \
             or not, and not just the two numbers beside it. Between two rows, the sign is turned \
             on its side.",
        ),
    ])
}

fn those_that_apply<const N: usize>(rules: [(bool, &str); N]) -> Vec<String> {
    rules.into_iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule.into()).collect()
}

pub fn has_signs(puzzle: &Puzzle) -> bool {
    puzzle.rules().iter().any(|it| matches!(it.kind(), RuleKind::CageGreater | RuleKind::CageEqual))
}

/// Whether it has boxes and sums, as the example beside the rules does.
pub fn is_like_example(puzzle: &Puzzle) -> bool {
    *puzzle.boxes() != Boxes::None && puzzle.cages().iter().any(|cage| cage.sum().is_some())
}
