//! The rules in words, for just the kinds of puzzle that a book has.

use killer::{Boxes, Cage, Diagonals, Puzzle};

pub fn paragraphs<'a>(puzzles: impl Iterator<Item = &'a Puzzle> + Clone) -> Vec<String> {
    let any = |test: fn(&Puzzle) -> bool| puzzles.clone().any(test);
    let any_cage = |test: fn(&Cage) -> bool| puzzles.clone().flat_map(Puzzle::cages).any(test);
    let sides = puzzles.clone().map(Puzzle::side);
    let highest = match (sides.clone().min(), sides.max()) {
        (Some(least), Some(most)) if least == most => most.to_string(),
        _ => "the number of rows".into(),
    };
    let houses = match any(|puzzle| *puzzle.boxes() != Boxes::None) {
        true => "row, column and heavily outlined area",
        false => "row and column",
    };
    let but = if any_cage(Cage::allows_repeats) { ", unless it is marked *" } else { "" };
    let fill =
        format!("Fill the grid so that every {houses} holds each number from 1 to {highest} once.");
    let cages = format!(
        "A dashed line encloses a cage. The numbers in a cage add up to the small total in its corner, \
         and no number repeats within a cage{but}."
    );
    let rules = [
        (true, &fill[..]),
        (
            any(|it| it.diagonals() != Diagonals::None),
            "So does each diagonal that has a line along it.",
        ),
        (any_cage(|_| true), &cages),
        (
            any_cage(|cage| cage.sum().is_none()),
            "In a cage with no total, the numbers only have to differ.",
        ),
        (
            any_cage(Cage::allows_overlaps),
            "Where cages overlap, one has longer dashes, and both apply.",
        ),
        (true, "Every puzzle has exactly one solution."),
    ];
    rules.into_iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule.into()).collect()
}
