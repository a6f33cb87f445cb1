//! How long hints are. With `--nocapture`, these print the figures in `docs/hints.md`.

use super::player::{checked_game, checked_path, checked_walkthrough, words};
use super::puzzles;
use killer::generate::{Settings, Symmetry};
use killer::logic::{Difficulty, Extent, Technique};
use killer::{Puzzle, Solver};

const GAMES: u64 = 41;

/// With no symmetry, so that the figures do not move with the generator's default.
fn generated(difficulty: Difficulty, index: u64) -> (Puzzle, Vec<u8>) {
    let mut settings = Settings::default();
    (settings.difficulty, settings.symmetry) = (difficulty, Symmetry::None);
    puzzles::solved(Solver::new().generate(&Puzzle::new(), &settings, 1, index).unwrap())
}

fn median_and_most(values: impl Iterator<Item = usize>) -> (usize, usize) {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    (values[values.len() / 2], values[values.len() - 1])
}

#[test]
fn the_longest_hint_of_the_median_game_is_short() {
    let mut is_short = true;
    for (difficulty, ceiling) in Difficulty::ALL.into_iter().zip([58, 79, 138, 260]) {
        let longest = |index| {
            let (puzzle, solution) = generated(difficulty, index);
            checked_game(&puzzle, &solution).iter().map(|hint| words(hint)).max().unwrap()
        };
        let (median, most) = median_and_most((0..GAMES).map(longest));
        println!(
            "{difficulty}: the longest hint has {median} words in the median game, {most} at most"
        );
        is_short &= median <= ceiling;
    }
    assert!(is_short);
}

#[test]
fn a_walkthrough_has_a_third_of_the_words_of_the_path() {
    for difficulty in &Difficulty::ALL[..4] {
        let percent = |index| {
            let (puzzle, solution) = generated(*difficulty, index);
            let steps = checked_walkthrough(&puzzle, &solution);
            let is_run = |it: &killer::logic::Step| it.technique == Technique::Singles;
            assert!(steps.windows(2).all(|pair| !pair.iter().all(is_run)));
            (100 * words(&steps)).div_ceil(words(&checked_path(&puzzle, &solution)))
        };
        let (median, most) = median_and_most((0..GAMES).map(percent));
        println!(
            "{difficulty}: a walkthrough has {median}% of the words of the path, {most}% at most"
        );
        assert!(median <= 33);
    }
}

#[test]
fn a_digit_that_a_row_gives_at_once_takes_one_step() {
    let mut checked = 0;
    for index in 0..GAMES {
        let (puzzle, _) = puzzles::generated(Difficulty::Easy, index);
        if (0..9).any(|row| leaves_one_cell(&puzzle, row)) {
            let steps =
                Solver::new().hint(&puzzle, puzzle.givens(), None, Extent::Placement).unwrap();
            assert_eq!(steps.len(), 1, "{steps:?}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

fn leaves_one_cell(puzzle: &Puzzle, row: usize) -> bool {
    let inside =
        puzzle.cages().iter().filter(|cage| cage.cells().iter().all(|cell| cell / 9 == row));
    inside.map(|cage| cage.cells().len()).sum::<usize>() == 8
}
