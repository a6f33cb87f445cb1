//! The puzzles in the files beside this one, in order, stated without the help of a reader.

use super::Saved;
use killer::format::Format::{self, FPuzzles, Iss, Json, SudokuPad, Text, ThreeByThreeK};
use killer::{Cage, Diagonals, Puzzle};

pub const EVERY_FORMAT: &[Format] = &[Json, Text, ThreeByThreeK, Iss, FPuzzles, SudokuPad];
const ALL_BUT_THE_FORUM_LINE: &[Format] = &[Json, Text, Iss, FPuzzles, SudokuPad];
const OWN_AND_LINKS: &[Format] = &[Json, Text, FPuzzles, SudokuPad];
const OWN_AND_ISS: &[Format] = &[Json, Text, Iss];
const OWN: &[Format] = &[Json, Text];

/// Every key of `meta` that a link keeps.
pub const RULE_TEXT_AND_DRAWINGS: &str = concat!(
    r#"{"cage":[{"cells":["R4C4"]}],"circle":[{"cells":["R3C2"]}],"#,
    r#""line":[{"lines":[["R1C1","R2C2"]],"width":0.25}],"rectangle":[{"cells":["R3C1"]}],"#,
    r#""ruleset":"Cages total their clues.\nThe drawings are ornament.","#,
    r#""text":[{"cells":["R3C3"],"value":"?"}]}"#
);

pub fn puzzles() -> Vec<Saved> {
    let mut saved = vec![
        (fully_caged(), EVERY_FORMAT),
        (Puzzle::new(), EVERY_FORMAT),
        (partly_caged(9, Diagonals::Both), EVERY_FORMAT),
        (partly_caged(6, Diagonals::Main), ALL_BUT_THE_FORUM_LINE),
        (partly_caged(7, Diagonals::Anti), ALL_BUT_THE_FORUM_LINE),
        (givens_alone(), ALL_BUT_THE_FORUM_LINE),
        (largest(), ALL_BUT_THE_FORUM_LINE),
        (sumless_and_overlapping(), ALL_BUT_THE_FORUM_LINE),
        (described(), ALL_BUT_THE_FORUM_LINE),
        (awkwardly_described(), OWN_AND_LINKS),
        (boxed(3, 2), OWN_AND_LINKS),
        (boxed(2, 6), OWN_AND_LINKS),
        (boxed(1, 4), OWN_AND_LINKS),
        (jigsaw(), OWN_AND_LINKS),
        (repeating(), OWN_AND_ISS),
        (every_option_of_a_cage(), OWN),
    ];
    let other_sides = [5, 8, 10, 11, 12, 13, 14, 15];
    saved.extend(other_sides.map(|side| (partly_caged(side, Diagonals::None), OWN_AND_ISS)));
    saved
}

fn with_cages(mut puzzle: Puzzle, cages: impl IntoIterator<Item = Cage>) -> Puzzle {
    cages.into_iter().for_each(|cage| puzzle.add_cage(cage).unwrap());
    puzzle
}

fn with_givens(mut puzzle: Puzzle, givens: &[(usize, u8)]) -> Puzzle {
    givens.iter().for_each(|&(cell, digit)| puzzle.set_given(cell, digit).unwrap());
    puzzle
}

fn grid(rows: usize, cols: usize) -> Puzzle {
    Puzzle::with_boxes(rows, cols).unwrap()
}

/// A valid grid for square boxes, in which each row is the first one shifted.
fn shifted_rows(box_side: usize) -> Vec<u8> {
    let side = box_side * box_side;
    let digit = |row, col| ((row * box_side + row / box_side + col) % side + 1) as u8;
    (0..side * side).map(|cell| digit(cell / side, cell % side)).collect()
}

/// Each row is cut into cages of two, three and four cells.
fn fully_caged() -> Puzzle {
    let solution = shifted_rows(3);
    let runs = (0..81).step_by(9).flat_map(|at| [at..at + 2, at + 2..at + 5, at + 5..at + 9]);
    let cages = runs.map(|run| Cage::new(run.clone(), run.map(|at| u32::from(solution[at])).sum()));
    with_cages(grid(3, 3), cages)
}

/// A bent cage, one whose cells do not touch, and one of a single cell.
fn partly_caged(side: usize, diagonals: Diagonals) -> Puzzle {
    let mut puzzle = Puzzle::with_side(side).unwrap();
    puzzle.set_diagonals(diagonals);
    let (bent, apart) = (Cage::new([0, 1, side], 9), Cage::new([2, 3 * side], 7));
    with_cages(puzzle, [bent, apart, Cage::new([side * side - 1], 4)])
}

fn givens_alone() -> Puzzle {
    with_givens(grid(3, 3), &[(0, 9), (13, 1), (80, 5)])
}

fn largest() -> Puzzle {
    let cages = [Cage::new(240..256, 136), Cage::new([15, 159], 23)];
    let mut puzzle = with_givens(with_cages(grid(4, 4), cages), &[(9, 10), (15, 16), (255, 15)]);
    puzzle.description_mut().solution = Some(shifted_rows(4));
    puzzle
}

fn sumless_and_overlapping() -> Puzzle {
    let overlapping = Cage::new([1, 2], 5).with_overlaps(true);
    with_cages(grid(2, 2), [Cage::sumless([11, 14]), Cage::new([0, 1], 3), overlapping])
}

fn described() -> Puzzle {
    let mut puzzle = with_givens(with_cages(grid(2, 2), [Cage::new([0, 1], 3)]), &[(2, 3)]);
    let description = puzzle.description_mut();
    description.id = Some("007".into());
    description.title = Some("Anti-knight errant #2: Größe 😀".into());
    description.author = Some("The libkiller authors".into());
    description.solution = Some(shifted_rows(2));
    description.meta = Some(RULE_TEXT_AND_DRAWINGS.into());
    puzzle
}

/// Text that needs quoting, or that looks like part of a puzzle.
fn awkwardly_described() -> Puzzle {
    let mut puzzle = grid(2, 2);
    let description = puzzle.description_mut();
    description.id = Some("15: r1c1 r1c2".into());
    description.title = Some(" \"two\" lines\\\nsize: 6 ".into());
    description.author = Some("{\"cages\":[]} // &%41+".into());
    description.meta = Some(r##"{"z":1.10,"a":[18446744073709551616,{"b":null}],"c":"#"}"##.into());
    puzzle
}

fn boxed(rows: usize, cols: usize) -> Puzzle {
    with_cages(grid(rows, cols), [Cage::new([0, 1], 5)])
}

fn jigsaw() -> Puzzle {
    let mut puzzle = boxed(2, 2);
    puzzle.set_regions(&[1, 1, 1, 0, 1, 0, 0, 0, 2, 2, 2, 3, 2, 3, 3, 3]).unwrap();
    puzzle
}

fn repeating() -> Puzzle {
    with_cages(grid(2, 2), [Cage::new([0, 1, 2, 3, 4], 13).with_repeats(true)])
}

/// The first cage allows the overlap, and the last allows one that does not happen.
fn every_option_of_a_cage() -> Puzzle {
    let both = Cage::new([0, 6], 2).with_repeats(true).with_overlaps(true);
    let no_rule = Cage::sumless([8, 9]).with_repeats(true);
    let alone = Cage::sumless([14, 15]).with_overlaps(true);
    with_cages(grid(2, 2), [both, Cage::new([0, 1], 3), no_rule, alone])
}
