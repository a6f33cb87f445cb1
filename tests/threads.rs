//! Searches that are long enough to be shared among threads give the right answers.

use crate::support::{GUESSES_BEFORE_THREADS, oracle, random, random_rules};
use killer::generate::Settings;
use killer::{Conflict, Puzzle, Solver, Verdict};
use std::sync::LazyLock;

/// Every full 5x5, by brute force.
static GRIDS: LazyLock<Vec<Vec<u8>>> =
    LazyLock::new(|| oracle::solutions(&Puzzle::with_side(5).unwrap(), usize::MAX));

/// The solutions of a 5x5 that has nothing but sums.
fn solutions(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let keeps_sums = |grid: &&Vec<u8>| {
        puzzle.cages().iter().all(|cage| cage.sum() == Some(oracle::total(cage.cells(), grid)))
    };
    GRIDS.iter().filter(keeps_sums).cloned().collect()
}

/// A puzzle that is hard for the search and yet small enough for brute force.
fn opaque(rng: &mut random::Rng, sums: usize) -> Puzzle {
    let (mut puzzle, solution) = (Puzzle::with_side(5).unwrap(), random::grid(rng, 1, 5));
    random::scatter(rng, &mut puzzle, &solution, sums);
    puzzle
}

/// Such puzzles with a few solutions, with one and with none.
fn opaque_cases() -> impl Iterator<Item = Puzzle> {
    let mut rng = random::rng(1);
    (0..10).flat_map(move |_| {
        let (loose, tight) = (opaque(&mut rng, 5), opaque(&mut rng, 6));
        [loose, random::mistype_sum(&mut rng, &tight), tight]
    })
}

fn shared_solver() -> Solver {
    let mut solver = Solver::new();
    solver.set_threads(3).unwrap();
    solver
}

/// Whether the last call started threads, if it was a single search.
fn used_threads(solver: &Solver) -> bool {
    solver.stats().guesses > GUESSES_BEFORE_THREADS
}

#[test]
fn every_verdict_equals_brute_force() {
    let (mut solver, mut shared_by_count) = (shared_solver(), [0; 3]);
    for puzzle in opaque_cases() {
        let expected = solutions(&puzzle);
        match solver.solve_unique(&puzzle).unwrap() {
            Verdict::None(_) => assert!(expected.is_empty(), "{puzzle:?}"),
            Verdict::Unique(grid) => assert_eq!([grid], *expected),
            Verdict::Multiple(a, b) => {
                assert!(a != b && expected.contains(&a) && expected.contains(&b))
            }
        }
        shared_by_count[expected.len().min(2)] += usize::from(used_threads(&solver));
    }
    assert!(!shared_by_count.contains(&0), "none, unique, multiple: {shared_by_count:?}");
}

#[test]
fn hard_puzzles_get_the_solutions_that_they_were_made_from() {
    let (mut solver, mut shared) = (shared_solver(), 0);
    for puzzle in &crate::support::own_set("hard")[..8] {
        let solution = puzzle.description().solution.clone().unwrap();
        assert_eq!(solver.solve_unique(puzzle), Ok(Verdict::Unique(solution)));
        shared += usize::from(used_threads(&solver));
    }
    assert!(shared >= 4, "only {shared} searches started threads");
}

/// Checks that the conflict fails and needs every cage, and gives the puzzle that it makes.
fn checked_part(puzzle: &Puzzle, conflict: &Conflict) -> Puzzle {
    let cages = conflict.cages.iter().map(|&cage| puzzle.cages()[cage].clone());
    let part = random::with_cages(puzzle, cages).unwrap();
    assert!(conflict.minimal && conflict.givens.is_empty() && solutions(&part).is_empty());
    for cage in 0..part.cages().len() {
        let mut rest = part.clone();
        rest.remove_cage(cage).unwrap();
        assert!(!solutions(&rest).is_empty(), "{conflict:?} has a cage to spare");
    }
    part
}

#[test]
fn conflicts_fail_and_need_every_cage() {
    let (mut solver, mut shared) = (shared_solver(), 0);
    for puzzle in opaque_cases() {
        let conflict = solver.conflict(&puzzle).unwrap();
        assert_eq!(conflict.is_some(), solutions(&puzzle).is_empty(), "{puzzle:?}");
        if let Some(conflict) = conflict {
            // A conflict takes many searches. This repeats the one that proved it.
            solver.solve(&checked_part(&puzzle, &conflict)).unwrap_err();
            shared += usize::from(used_threads(&solver));
        }
    }
    assert!(shared >= 3, "only {shared} conflicts started threads");
}

#[test]
fn counts_are_the_same() {
    let (mut rng, mut alone, mut solver) = (random::rng(4), Solver::new(), shared_solver());
    assert_eq!(solver.count_solutions(&Puzzle::with_side(5).unwrap(), u64::MAX), Ok(161_280));
    assert_eq!(solver.count_solutions(&Puzzle::new(), 12_345), Ok(12_345));
    for _ in 0..12 {
        let (mut puzzle, solution) = (Puzzle::new(), random::grid(&mut rng, 3, 3));
        random::cover(&mut rng, &mut puzzle, &solution, 4..=5);
        let count = alone.count_solutions(&puzzle, 20_000).unwrap();
        assert_eq!(solver.count_solutions(&puzzle, 20_000), Ok(count));
    }
}

/// A count that reaches its limit would hide a branch that was lost or searched twice.
#[test]
fn whole_counts_equal_brute_force() {
    let (mut rng, mut solver) = (random::rng(2), shared_solver());
    for _ in 0..6 {
        let puzzle = opaque(&mut rng, 2);
        assert_eq!(solver.count_solutions(&puzzle, u64::MAX), Ok(solutions(&puzzle).len() as u64));
        assert!(used_threads(&solver));
    }
}

/// Its choices rest on counts of guesses, which repeat only on one thread.
#[test]
fn counts_under_rules_equal_brute_force() {
    let (mut rng, mut solver, mut shared) = (random::rng(1), shared_solver(), 0);
    for &kind in killer::RuleKind::ALL {
        let (mut puzzle, solution) = (Puzzle::with_side(5).unwrap(), random::grid(&mut rng, 1, 5));
        puzzle.set_given(0, solution[0]).unwrap();
        if random_rules::add_one(&mut rng, &mut puzzle, &solution, kind) {
            let expected = oracle::solutions(&puzzle, usize::MAX).len() as u64;
            assert_eq!(solver.count_solutions(&puzzle, u64::MAX), Ok(expected), "{puzzle:?}");
            shared += usize::from(used_threads(&solver));
        }
    }
    assert!(shared >= 10, "{shared}");
}

#[test]
fn hardening_starts_no_threads() {
    let (mut alone, mut solver) = (Solver::new(), shared_solver());
    let is_long = |puzzle: &Puzzle| alone.solve_unique(puzzle).is_ok() && used_threads(&alone);
    let long: Vec<Puzzle> =
        crate::support::own_set("hard").into_iter().filter(is_long).take(3).collect();
    assert_eq!(long.len(), 3);
    for puzzle in long {
        let harden = |solver: &mut Solver| {
            (solver.harden(&puzzle, &Settings::default(), 1, 100).unwrap(), solver.stats().guesses)
        };
        assert_eq!(harden(&mut solver), harden(&mut alone));
    }
}
