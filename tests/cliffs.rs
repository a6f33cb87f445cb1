//! Plain-looking puzzles on which a search alone would take for ever. Effort is held by guesses,
//! which are the same on every machine.

use crate::support::{cliffs, oracle, random};
use killer::generate::Settings;
use killer::{Cage, Error, Puzzle, Solver};

fn slow_case(name: &str) -> Puzzle {
    let path = format!("{}/tests/slow/{name}.json", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

fn solver_within(guesses: u64) -> Solver {
    let mut solver = Solver::new();
    solver.limits_mut().guesses = Some(guesses);
    solver
}

/// Whether there is a solution, which is checked. Running out of guesses fails the test.
fn is_solvable(puzzle: &Puzzle, guesses: u64) -> bool {
    match solver_within(guesses).solve(puzzle) {
        Ok(solution) => assert!(oracle::is_solution(puzzle, &solution)),
        Err(Error::NoSolution(_)) => return false,
        Err(error) => panic!("{error}: {puzzle:?}"),
    }
    true
}

#[test]
fn known_cases_are_settled() {
    for name in ["odd-rows-9", "odd-rows-12", "empty-jigsaw-9"] {
        assert!(!is_solvable(&slow_case(name), 10_000), "{name}");
    }
    for name in ["empty-jigsaw-12", "empty-jigsaw-16"] {
        assert!(is_solvable(&slow_case(name), 10_000), "{name}");
    }
}

#[test]
fn a_wrong_combination_of_cages_and_houses_is_refuted() {
    let mut rng = random::rng(1);
    for side in [6, 9, 11, 12, 16] {
        for gaps in [0, 0, 1, 1, 2, 3, 3, 6] {
            let (sound, broken) = cliffs::wrong_combination(&mut rng, side, gaps);
            assert!(!is_solvable(&broken, 1000));
            // A sparse large grid can be slow to fill, but must never be refuted.
            match solver_within(1000).solve(&sound) {
                Ok(solution) => assert!(oracle::is_solution(&sound, &solution)),
                Err(error) => assert!(side > 9 && matches!(error, Error::Stopped(_)), "{error}"),
            }
        }
    }
}

#[test]
fn a_wrong_combination_is_refuted_however_many_cells_it_leaves() {
    let mut rng = random::rng(2);
    for (side, gaps) in [(12, 10), (16, 12), (16, 18)].repeat(25) {
        assert!(!is_solvable(&cliffs::wrong_combination(&mut rng, side, gaps).1, 1000));
    }
}

#[test]
fn gaps_that_must_differ_are_held_to_their_least_total() {
    let mut rng = random::rng(3);
    for (side, lowest) in [(12, 2), (16, 2), (16, 3), (16, 5)].repeat(6) {
        let (sound, broken) = cliffs::crowded_gaps(&mut rng, side, lowest);
        assert!(!is_solvable(&broken, 1000));
        assert!(!matches!(solver_within(1000).solve(&sound), Err(Error::NoSolution(_))));
    }
}

#[test]
fn an_odd_total_of_cells_that_are_each_counted_twice_is_refuted() {
    // Three long sums meet in pairs, so together they must be even.
    let thirds = [0, 1, 2].map(|third| (0..40).map(move |step| 6 * step + third));
    let mut puzzle = Puzzle::with_side(16).unwrap();
    for (first, sum) in [(0, 680), (1, 680), (2, 681)] {
        let cells = thirds[first].clone().chain(thirds[(first + 1) % 3].clone());
        puzzle.add_cage(Cage::new(cells, sum).with_repeats(true).with_overlaps(true)).unwrap();
    }
    assert!(!is_solvable(&puzzle, 1000));
}

#[test]
fn empty_jigsaws_are_filled_or_refuted() {
    let mut rng = random::rng(1);
    for side in [9, 12, 14, 16] {
        let mut is_filled = |trades| is_solvable(&cliffs::jigsaw(&mut rng, side, trades), 5000);
        let filled = [3, 3, 10, 10, 30, 30, 100, 100].into_iter().filter(|&it| is_filled(it));
        assert!(filled.count() > 0);
    }
}

/// Jigsaws that are made from a solution by trading cells with one digit. Their regions are in
/// pieces, so the search is long enough to use leftovers, which must not lose that solution.
#[test]
fn a_jigsaw_that_has_a_solution_is_never_refuted() {
    let (mut rng, mut long) = (random::rng(1), 0);
    for _ in 0..40 {
        let grid = random::grid(&mut rng, 3, 4);
        let mut puzzle = Puzzle::with_boxes(3, 4).unwrap();
        let mut regions: Vec<_> = (0..grid.len()).map(|it| puzzle.box_of(it).unwrap()).collect();
        let cells = random::shuffled(&mut rng, grid.len());
        for (index, &one) in cells.iter().enumerate().take(6) {
            let other = cells[index + 1..].iter().find(|&&it| grid[it] == grid[one]).unwrap();
            regions.swap(one, *other);
        }
        puzzle.set_regions(&regions).unwrap();
        let mut solver = solver_within(20_000);
        assert!(oracle::is_solution(&puzzle, &solver.solve(&puzzle).unwrap()));
        long += usize::from(solver.stats().guesses > 400);
    }
    assert!(long >= 10, "{long}");
}

#[test]
fn a_conflict_among_cages_with_repeats_is_minimal() {
    let conflict = solver_within(20_000).conflict(&slow_case("conflict-with-repeats")).unwrap();
    assert!(conflict.unwrap().minimal);
}

#[test]
fn a_mistyped_sum_is_explained_by_a_set_that_has_it() {
    let mut rng = random::rng(1);
    for (side, index) in [(9, 0), (9, 1), (9, 2), (12, 0), (12, 1), (16, 0)] {
        let grid = Puzzle::with_side(side).unwrap();
        let sound = Solver::new().generate(&grid, &Settings::default(), 1, index).unwrap();
        let mistyped = random::mistype_sum(&mut rng, &sound);
        let mut solver = Solver::new();
        let conflict = solver.conflict(&mistyped).unwrap().unwrap();
        assert!(conflict.cages.iter().any(|&it| mistyped.cages()[it] != sound.cages()[it]));
        assert!(conflict.minimal || side > 9);
        assert!(solver.stats().guesses < 30_000);
    }
}

#[test]
fn a_conflict_that_is_too_long_to_shrink_says_so_and_gives_the_total() {
    let mut solver = Solver::new();
    let conflict = solver.conflict(&slow_case("typo-16")).unwrap().unwrap();
    assert!(!conflict.minimal && solver.stats().guesses < 10_000);
    assert!(conflict.message.contains("2176"), "{}", conflict.message);
}
