//! The rules in words, for just the kinds of puzzle that a book has.

use killer::render::Look;
use killer::render::drawing::legend;
use killer::{Boxes, Cage, Diagonals, Puzzle, RuleKind};

pub fn paragraphs(puzzles: &[&Puzzle], look: &Look) -> Vec<String> {
    let any = |test: fn(&Puzzle) -> bool| puzzles.iter().copied().any(test);
    let any_cage = |test: fn(&Cage) -> bool| puzzles.iter().flat_map(|it| it.cages()).any(test);
    let sides = puzzles.iter().map(|puzzle| puzzle.side());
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
    let sumless = match any(has_signs) {
        true => {
            "Some cages show no total, but their numbers still differ. A large sign on the border \
             of two cages compares the totals of the whole cages, shown or not, and not just the \
             two numbers beside it. Between two rows, the sign is turned on its side."
        }
        false => "In a cage with no total, the numbers only have to differ.",
    };
    let rules = [
        (true, &fill[..]),
        (
            any(|it| it.diagonals() != Diagonals::None),
            "So does each diagonal that has a line along it.",
        ),
        (any_cage(|_| true), &cages),
        (any_cage(|cage| cage.sum().is_none()), sumless),
        (
            any_cage(Cage::allows_overlaps),
            "Where cages overlap, one has longer dashes, and both apply.",
        ),
    ];
    let rules = rules.into_iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule.into());
    let last = "Every puzzle has exactly one solution.".into();
    rules.chain(legend(puzzles, look)).chain([last]).collect()
}

fn has_signs(puzzle: &Puzzle) -> bool {
    puzzle.rules().iter().any(|it| matches!(it.kind(), RuleKind::CageGreater | RuleKind::CageEqual))
}
