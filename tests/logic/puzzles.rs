//! Puzzles with exactly one solution, and other views of them.

use crate::support::random::{self, Rng};
use crate::support::{random_rules, symmetry};
use killer::generate::Settings;
use killer::logic::Difficulty;
use killer::{Puzzle, RuleKind, Solver, Verdict};
use rand::RngExt;
use std::ops::RangeInclusive;

/// A puzzle under random rules, with givens added where other solutions differ.
pub fn under_any_rules(rng: &mut Rng, side: usize) -> (Puzzle, Vec<u8>) {
    let (mut puzzle, solution) = random::puzzle(rng, side);
    pin(&mut puzzle, &solution);
    (puzzle, solution)
}

/// Unique puzzles with every kind of rule. One in four is a Greater-Than, with many signs.
pub fn with_rules(seed: u64, count: usize) -> impl Iterator<Item = (Puzzle, Vec<u8>)> {
    let mut rng = random::rng(seed);
    [4, 5, 6, 6, 7, 8, 9].into_iter().cycle().take(count).map(move |side| {
        let (mut puzzle, solution) = random_rules::grid(&mut rng, side);
        if rng.random_ratio(1, 4) {
            random::cover_tightly(&mut rng, &mut puzzle, &solution, 2..=3);
            puzzle = random::with_sums(&puzzle, |at, sum| sum.filter(|_| at % 2 == 0));
            for kind in [RuleKind::CageGreater, RuleKind::CageEqual].repeat(side) {
                random_rules::add_one(&mut rng, &mut puzzle, &solution, kind);
            }
        } else {
            random::add_clues(&mut rng, &mut puzzle, &solution);
            puzzle = random::with_sums(&puzzle, |at, sum| sum.filter(|_| at % 2 == 0));
            random_rules::add(&mut rng, &mut puzzle, &solution);
        }
        pin(&mut puzzle, &solution);
        (puzzle, solution)
    })
}

/// Adds givens until `solution` is the only one, and is quickly shown to be.
pub fn pin(puzzle: &mut Puzzle, solution: &[u8]) {
    let mut solver = Solver::new();
    solver.limits_mut().guesses = Some(100);
    loop {
        let mut cells = 0..solution.len();
        let cell = match solver.solve_unique(puzzle) {
            Ok(Verdict::Multiple(first, second)) => cells.find(|&c| first[c] != second[c]),
            Ok(_) => return,
            Err(_) => cells.find(|&cell| puzzle.givens()[cell] == 0),
        };
        puzzle.set_given(cell.unwrap(), solution[cell.unwrap()]).unwrap();
    }
}

/// An ordinary puzzle: connected cages that aim at `sizes`, and no givens.
pub fn ordinary(rng: &mut Rng, [rows, cols]: [usize; 2], sizes: RangeInclusive<usize>) -> Puzzle {
    loop {
        let mut puzzle = Puzzle::with_boxes(rows, cols).unwrap();
        let solution = random::grid(rng, rows, cols);
        random::cover(rng, &mut puzzle, &solution, sizes.clone());
        if let Verdict::Unique(_) = Solver::new().solve_unique(&puzzle).unwrap() {
            return puzzle;
        }
    }
}

/// A generated 9x9 that takes 75 trials.
pub fn with_many_trials() -> (Puzzle, Vec<u8>) {
    solved(killer::format::parse(include_str!("fixtures/many-trials.json")).unwrap())
}

pub fn solved(puzzle: Puzzle) -> (Puzzle, Vec<u8>) {
    let solution = Solver::new().solve(&puzzle).unwrap();
    (puzzle, solution)
}

/// The 9x9 that seed 1 gives at `index`, with its solution.
pub fn generated(difficulty: Difficulty, index: u64) -> (Puzzle, Vec<u8>) {
    let mut settings = Settings::default();
    settings.difficulty = difficulty;
    solved(Solver::new().generate(&Puzzle::new(), &settings, 1, index).unwrap())
}

/// One of the eight ways to turn and mirror a puzzle; 0 leaves it as it is. Its cages are put
/// back in reading order, as a publisher would list them.
fn view(puzzle: &Puzzle, way: usize) -> Puzzle {
    let turned = symmetry::turned(puzzle, way);
    let mut cages = turned.cages().to_vec();
    cages.sort_by_key(|cage| cage.cells()[0]);
    random::with_cages(&turned, cages).unwrap()
}

/// The highest score of the eight views, less the lowest.
pub fn spread(puzzle: &Puzzle) -> f64 {
    let mut solver = Solver::new();
    let scores =
        [0, 1, 2, 3, 4, 5, 6, 7].map(|way| solver.grade(&view(puzzle, way)).unwrap().score);
    scores.into_iter().fold(f64::MIN, f64::max) - scores.into_iter().fold(f64::MAX, f64::min)
}
