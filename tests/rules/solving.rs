//! Verdicts, counts, solutions and candidates.

use super::{Tally, with_rules};
use crate::support::{cases, oracle, published, random, random_rules, symmetry};
use killer::RuleKind::{self, *};
use killer::{DigitSet, Error, Puzzle, Rule, Solver, Verdict};

fn count(puzzle: &Puzzle) -> u64 {
    Solver::new().count_solutions(puzzle, u64::MAX).unwrap()
}

fn check_answers(solver: &mut Solver, puzzle: &Puzzle, expected: &[Vec<u8>]) {
    let mut found: Vec<_> = solver.solutions(puzzle).map(Result::unwrap).collect();
    found.sort();
    assert_eq!(found, expected, "{puzzle:?}");
    assert_eq!(solver.count_solutions(puzzle, u64::MAX), Ok(expected.len() as u64));
    match solver.solve_unique(puzzle).unwrap() {
        Verdict::None(_) => assert!(expected.is_empty()),
        Verdict::Unique(grid) => assert_eq!([grid], *expected),
        Verdict::Multiple(a, b) => {
            assert!(a != b && expected.contains(&a) && expected.contains(&b))
        }
    }
    let used = |cell: usize| expected.iter().map(|grid| grid[cell]).collect::<DigitSet>();
    match solver.candidates(puzzle) {
        Err(Error::NoSolution(_)) => assert!(expected.is_empty()),
        sets => assert_eq!(sets, Ok((0..puzzle.cell_count()).map(used).collect()), "{puzzle:?}"),
    }
}

#[test]
fn every_answer_equals_brute_force_under_every_kind() {
    // A shorter run cannot be expected to meet every kind.
    let (count, often) = (cases(1000), if cases(1000) < 1000 { 0 } else { 5 });
    let (mut solver, mut mattered, mut by_count) = (Solver::new(), Tally::default(), [0; 3]);
    for (puzzle, expected) in random_rules::small_cases(1, count) {
        check_answers(&mut solver, &puzzle, &expected);
        by_count[expected.len().min(2)] += 1;
        for &kind in RuleKind::ALL {
            if mattered.of(kind) < often && puzzle.rules().iter().any(|rule| rule.kind() == kind) {
                let rest = random_rules::with_only(&puzzle, |_, rule| rule.kind() != kind);
                if oracle::solutions(&rest, expected.len() + 1).len() > expected.len() {
                    mattered.add(kind);
                }
            }
        }
    }
    println!("none, unique, multiple: {by_count:?}");
    mattered.assert_each_kind(often);
    assert!(by_count.iter().all(|&puzzles| puzzles > count / 10), "{by_count:?}");
}

#[test]
fn every_side_is_solved_under_every_kind() {
    let (mut rng, mut solver, mut met) = (random::rng(2), Solver::new(), Tally::default());
    for side in (4..=16).cycle().take(cases(260)) {
        let (mut puzzle, solution) = random_rules::puzzle(&mut rng, side);
        assert!(oracle::is_solution(&puzzle, &solution), "{puzzle:?}");
        assert!(oracle::is_solution(&puzzle, &solver.solve(&puzzle).unwrap()), "{puzzle:?}");
        // No filter may lose the planted solution, however many digits it has to work from.
        for cell in random::shuffled(&mut rng, side * side).split_off(side * side / 2) {
            puzzle.set_given(cell, solution[cell]).unwrap();
        }
        assert!(solver.solutions(&puzzle).any(|grid| grid.unwrap() == solution), "{puzzle:?}");
        puzzle.rules().iter().for_each(|rule| met.add(rule.kind()));
    }
    met.assert_each_kind(3);
}

#[test]
fn turning_or_mirroring_keeps_the_count() {
    const LIMIT: u64 = 200;
    let (mut rng, mut solver, mut whole_counts) = (random::rng(3), Solver::new(), 0);
    for side in (4..=10).cycle().take(cases(140)) {
        let (puzzle, solution) = random_rules::puzzle(&mut rng, side);
        let puzzle = random::remove_cages(&mut rng, &puzzle, side);
        let count = solver.count_solutions(&puzzle, LIMIT).unwrap();
        for which in 1..8 {
            let turned = symmetry::turned(&puzzle, which);
            assert_eq!(solver.count_solutions(&turned, LIMIT), Ok(count), "{which}: {puzzle:?}");
            assert_eq!(turned.is_solved_by(&symmetry::turned_grid(&solution, which)), Ok(true));
        }
        whole_counts += usize::from((2..LIMIT).contains(&count));
    }
    assert!(whole_counts > 10, "{whole_counts}");
}

#[test]
fn empty_grids_have_their_known_counts() {
    let under = |side, kinds: &[RuleKind]| {
        let rules = kinds.iter().map(|&kind| Rule::new(kind, []));
        count(&with_rules(Puzzle::with_side(side).unwrap(), rules))
    };
    assert_eq!(under(4, &[DisjointGroups]), 168);
    assert_eq!(under(4, &[AntiKnight]), 24);
    assert_eq!(under(6, &[NonConsecutive]), 48);
    // The grids of the "Miracle Sudoku".
    assert_eq!(under(9, &[AntiKnight, AntiKing, NonConsecutive]), 72);
}

/// In a Knut Vik design the broken diagonals are houses too. The cyclic ones are all that there
/// are up to side 11, and a side that divides by 2 or 3 has none.
#[test]
fn pandiagonal_latin_squares_have_their_known_counts() {
    for (side, expected) in [(4, 0), (5, 2 * 120), (6, 0), (7, 4 * 5040)] {
        let diagonal = |first: usize, step: usize| {
            Rule::new(House, (0..side).map(|row| row * side + (first + row * step) % side))
        };
        let houses = (0..side).flat_map(|first| [diagonal(first, 1), diagonal(first, side - 1)]);
        assert_eq!(count(&with_rules(Puzzle::with_boxes(1, side).unwrap(), houses)), expected);
    }
}

#[test]
fn published_puzzles_have_their_one_stated_solution() {
    let Some(signed) = published::sets(&["greater-than"]) else { return };
    let Some(others) = published::other_clues() else { return };
    for puzzle in signed.iter().chain(&others) {
        let (about, verdict) = (puzzle.description(), Solver::new().solve_unique(puzzle));
        let solution = about.solution.clone().unwrap();
        assert!(!puzzle.rules().is_empty() && oracle::is_solution(puzzle, &solution), "{about:?}");
        assert_eq!(verdict, Ok(Verdict::Unique(solution)), "{about:?}");
    }
}
