//! The puzzles in the files beside this one, in order: those of 0.1, and then a generated one.
//! The links differ from those of 0.1 in that they state the rules in words.

use super::{Saved, v0_1};
use killer::format::Format::{self, FPuzzles, Json, SudokuPad, Text};
use killer::{Cage, Puzzle};

pub const SAVED_FORMATS: &[Format] = &[Json, Text, FPuzzles, SudokuPad];

pub fn puzzles() -> Vec<Saved> {
    let mut saved = v0_1::puzzles();
    // That one's solution breaks its rules, and 0.2 did not write such a solution.
    for (largest, _) in saved.iter_mut().filter(|(puzzle, _)| puzzle.side() == 16) {
        largest.description_mut().solution = None;
    }
    saved.push((generated(), SAVED_FORMATS));
    saved
}

fn generated() -> Puzzle {
    let mut puzzle = Puzzle::with_side(4).unwrap();
    puzzle.set_given(2, 3).unwrap();
    let cells: [&[usize]; 7] =
        [&[0, 4], &[1, 5, 6], &[2, 3], &[7, 11], &[8, 12], &[9, 10], &[13, 14, 15]];
    for (cells, sum) in cells.into_iter().zip([7, 7, 5, 5, 3, 4, 9]) {
        puzzle.add_cage(Cage::new(cells.iter().copied(), sum)).unwrap();
    }
    let meta = concat!(
        r#"{"difficulty":"easy","forbid":["x_wing"],"generator":"killer 0.2.0","index":0,"#,
        r#""max_cage_size":9,"min_cage_size":2,"seed":1,"symmetry":"none"}"#
    );
    let description = puzzle.description_mut();
    (description.id, description.meta) = (Some("easy-1-0".into()), Some(meta.into()));
    description.solution = Some(vec![4, 1, 3, 2, 3, 2, 4, 1, 2, 3, 1, 4, 1, 4, 2, 3]);
    puzzle
}
