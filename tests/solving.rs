//! Statuses, solutions and counts, against brute force, known counts and published answers.

use crate::support::{cases, oracle, published, random};
use killer::{Cage, Diagonals, Error, Puzzle, Solutions, Solver, Verdict};

#[test]
fn published_puzzles_get_their_listed_answers() {
    let Some(puzzles) = published::sets(&published::SETS) else { return };
    let mut solver = Solver::new();
    for puzzle in puzzles {
        let id = &puzzle.description().id;
        match solver.solve_unique(&puzzle).unwrap() {
            Verdict::Unique(grid) => {
                assert_eq!(Some(grid), puzzle.description().solution, "{id:?}")
            }
            Verdict::Multiple(first, second) => {
                assert_eq!(published::meta(&puzzle, "status"), "multiple", "{id:?}");
                assert_ne!(first, second);
                assert!(
                    oracle::is_solution(&puzzle, &first) && oracle::is_solution(&puzzle, &second)
                );
            }
            Verdict::None(cause) => panic!("{id:?}: {cause}"),
        }
    }
}

#[test]
fn empty_grids_have_their_known_counts() {
    let count = |puzzle: &Puzzle| Solver::new().count_solutions(puzzle, u64::MAX).unwrap();
    let mut boxed = Puzzle::with_side(4).unwrap();
    assert_eq!(count(&boxed), 288);
    boxed.set_diagonals(Diagonals::Both);
    assert_eq!(count(&boxed), 48);
    assert_eq!(count(&Puzzle::with_boxes(1, 4).unwrap()), 576);
    assert_eq!(count(&Puzzle::with_side(5).unwrap()), 161_280);
}

#[test]
fn counting_stops_at_the_limit() {
    for limit in [0, 1, 1000] {
        assert_eq!(Solver::new().count_solutions(&Puzzle::new(), limit), Ok(limit));
    }
}

#[test]
fn solutions_equal_brute_force_under_every_rule() {
    let mut solver = Solver::new();
    for (puzzle, expected) in random::small_cases(1, cases(1500)) {
        let mut solutions = Solutions::new(puzzle.clone());
        let mut found: Vec<_> =
            std::iter::from_fn(|| solver.next_solution(&mut solutions).unwrap()).collect();
        found.sort();
        assert_eq!(found, expected, "{puzzle:?}");
        assert_eq!(solver.count_solutions(&puzzle, u64::MAX), Ok(expected.len() as u64));
        match solver.solve_unique(&puzzle).unwrap() {
            Verdict::None(_) => assert!(expected.is_empty()),
            Verdict::Unique(grid) => assert_eq!([grid], *expected),
            Verdict::Multiple(a, b) => {
                assert!(a != b && expected.contains(&a) && expected.contains(&b))
            }
        }
    }
}

#[test]
fn every_side_is_solved_under_every_rule() {
    let (mut rng, mut solver) = (random::rng(2), Solver::new());
    for side in (4..=16).cycle().take(130) {
        let (puzzle, _) = random::puzzle(&mut rng, side);
        assert!(oracle::is_solution(&puzzle, &solver.solve(&puzzle).unwrap()), "{puzzle:?}");
    }
}

#[test]
fn the_most_and_largest_cages_still_count_right() {
    let mut rng = random::rng(3);
    let solution = random::grid(&mut rng, 4, 4);
    let mut puzzle = Puzzle::with_side(16).unwrap();
    let houses = oracle::houses(&puzzle);
    for house in houses.iter().cycle().take(Puzzle::MAX_CAGES) {
        let cells: Vec<usize> =
            random::shuffled(&mut rng, 16)[..8].iter().map(|&i| house[i]).collect();
        let sum = oracle::total(&cells, &solution);
        puzzle.add_cage(Cage::new(cells, sum).with_overlaps(true)).unwrap();
    }
    (0..256)
        .filter(|cell| cell % 3 != 0)
        .for_each(|cell| puzzle.set_given(cell, solution[cell]).unwrap());
    assert_eq!(Solver::new().solve_unique(&puzzle), Ok(Verdict::Unique(solution)));
}

fn cause(puzzle: &Puzzle) -> String {
    let mut solver = Solver::new();
    solver.limits_mut().guesses = Some(0);
    let Err(Error::NoSolution(cause)) = solver.solve(puzzle) else {
        panic!("the puzzle was not refuted without a guess");
    };
    cause
}

#[test]
fn clashing_givens_are_named_at_once() {
    let mut puzzle = Puzzle::new();
    puzzle.set_given(0, 5).unwrap();
    puzzle.set_given(8, 5).unwrap();
    assert_eq!(
        cause(&puzzle),
        "no solution: among the givens, 5 repeats in row 1, at r1c1 and r1c9"
    );
}

#[test]
fn a_wrong_grid_total_is_named_at_once() {
    let mut puzzle = Puzzle::new();
    for first in (0..81).step_by(3) {
        puzzle.add_cage(Cage::new(first..first + 3, if first == 39 { 20 } else { 15 })).unwrap();
    }
    assert_eq!(
        cause(&puzzle),
        "no solution: the cages that cover the grid total 410, but its digits total 405"
    );
}
