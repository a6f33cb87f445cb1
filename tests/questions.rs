//! A setter's and a player's questions, each against its definition.

use crate::support::{oracle, random};
use killer::{Cage, Conflict, DigitSet, Error, House, Puzzle, Solver, Stop, ViolationKind};
use rand::RngExt;

fn digits_used(solutions: &[Vec<u8>]) -> Vec<DigitSet> {
    (0..solutions[0].len()).map(|cell| solutions.iter().map(|grid| grid[cell]).collect()).collect()
}

#[test]
fn candidates_are_the_digits_of_all_solutions() {
    let mut solver = Solver::new();
    for (puzzle, solutions) in random::small_cases(1, 1000) {
        match solver.candidates(&puzzle) {
            Err(Error::NoSolution(_)) => assert!(solutions.is_empty()),
            candidates => assert_eq!(candidates, Ok(digits_used(&solutions)), "{puzzle:?}"),
        }
    }
}

#[test]
fn candidates_of_loose_9x9s_are_the_digits_that_can_be_given() {
    let (mut rng, mut solver) = (random::rng(2), Solver::new());
    for _ in 0..6 {
        let (mut puzzle, solution) = (Puzzle::new(), random::grid(&mut rng, 3, 3));
        random::cover(&mut rng, &mut puzzle, &solution, 2..=4);
        let mut puzzle = random::remove_cages(&mut rng, &puzzle, 7);
        for (cell, set) in solver.candidates(&puzzle).unwrap().into_iter().enumerate() {
            let solvable = |&digit: &u8| {
                puzzle.set_given(cell, digit).unwrap();
                solver.solve(&puzzle).is_ok_and(|grid| oracle::is_solution(&puzzle, &grid))
            };
            assert_eq!(set, (1..=9).filter(solvable).collect());
            puzzle.set_given(cell, 0).unwrap();
        }
    }
}

/// Whether these cages and givens of a puzzle can hold together.
fn can_hold(puzzle: &Puzzle, cages: &[usize], givens: &[usize]) -> bool {
    let mut part =
        random::with_cages(puzzle, cages.iter().map(|&cage| puzzle.cages()[cage].clone())).unwrap();
    (0..part.cell_count())
        .filter(|cell| !givens.contains(cell))
        .for_each(|cell| part.set_given(cell, 0).unwrap());
    !oracle::solutions(&part, 1).is_empty()
}

fn without(list: &[usize], left_out: usize) -> Vec<usize> {
    list.iter().copied().filter(|&other| other != left_out).collect()
}

#[test]
fn conflicts_fail_and_need_every_clue() {
    let (mut solver, mut conflicts) = (Solver::new(), 0);
    for (puzzle, solutions) in random::small_cases(4, 900).filter(|(puzzle, _)| puzzle.side() < 6) {
        let conflict = solver.conflict(&puzzle).unwrap();
        assert_eq!(conflict.is_some(), solutions.is_empty());
        if let Some(Conflict { cages, givens, minimal, .. }) = conflict {
            assert!(minimal && !can_hold(&puzzle, &cages, &givens));
            assert!(cages.iter().all(|&cage| can_hold(&puzzle, &without(&cages, cage), &givens)));
            assert!(givens.iter().all(|&cell| can_hold(&puzzle, &cages, &without(&givens, cell))));
            conflicts += 1;
        }
    }
    assert!(conflicts > 100);
}

#[test]
fn a_conflict_is_local_and_has_a_sentence() {
    let mut puzzle = Puzzle::new();
    for (cells, sum) in [([0, 1], 9), ([40, 41], 4), ([70, 71], 12), ([43, 44], 3)] {
        puzzle.add_cage(Cage::new(cells, sum)).unwrap();
    }
    let message = |puzzle: &Puzzle| Solver::new().conflict(puzzle).unwrap().unwrap().message;
    assert_eq!(message(&puzzle), "the 4-cage at r5c5 and the 3-cage at r5c8 cannot hold together");
    puzzle.remove_cage(3).unwrap();
    puzzle.set_given(36, 3).unwrap();
    assert_eq!(message(&puzzle), "the 4-cage at r5c5 cannot hold with the given r5c1=3");
}

#[test]
fn a_stopped_conflict_is_the_set_so_far() {
    let (mut rng, mut solver, mut unfinished) = (random::rng(5), Solver::new(), 0);
    solver.limits_mut().guesses = Some(1);
    for _ in 0..100 {
        let (puzzle, _) = random::puzzle(&mut rng, 4);
        let puzzle = random::mistype_sum(&mut rng, &puzzle);
        match solver.conflict(&puzzle) {
            Ok(Some(conflict)) => {
                assert!(!can_hold(&puzzle, &conflict.cages, &conflict.givens));
                unfinished += usize::from(!conflict.minimal);
            }
            Ok(None) => assert!(!oracle::solutions(&puzzle, 1).is_empty()),
            Err(error) => assert_eq!(error, Error::Stopped(Stop::GuessBudget)),
        }
    }
    assert!(unfinished > 10);
}

fn texts(sets: Vec<DigitSet>) -> Vec<String> {
    sets.iter().map(ToString::to_string).collect()
}

#[test]
fn sum_combinations_are_every_subset_once() {
    assert_eq!(texts(Puzzle::new().sum_combinations(3, 9)), ["126", "135", "234"]);
    for side in [4, 9, 16] {
        let (puzzle, mut all) =
            (Puzzle::with_side(side).unwrap(), std::collections::BTreeSet::new());
        for (count, sum) in (0..=17).flat_map(|count| (0..=137).map(move |sum| (count, sum))) {
            for set in puzzle.sum_combinations(count, sum) {
                assert_eq!((set.len(), set.iter().map(u32::from).sum()), (count, sum));
                assert!(all.insert(set) && (set - DigitSet::all(side)).is_empty());
            }
        }
        assert_eq!(all.len(), (1 << side) - 1);
    }
}

/// Some of a solution, with a few slips.
fn player_grid(rng: &mut random::Rng, solution: &[u8], filled: f64) -> Vec<u8> {
    let side = solution.len().isqrt() as u8;
    let entry = |&digit: &u8| match (rng.random_bool(filled), rng.random_bool(0.04)) {
        (false, _) => 0,
        (true, false) => digit,
        (true, true) => rng.random_range(1..=side),
    };
    solution.iter().map(entry).collect()
}

fn over_givens(puzzle: &Puzzle, entries: &[u8]) -> Vec<u8> {
    puzzle
        .givens()
        .iter()
        .zip(entries)
        .map(|(&given, &entry)| if given == 0 { entry } else { given })
        .collect()
}

/// Every way to fill the empty ones among `cells` with any digits.
fn fillings(cells: &[usize], grid: &[u8]) -> Vec<Vec<u8>> {
    let Some(&empty) = cells.iter().find(|&&cell| grid[cell] == 0) else {
        return vec![grid.to_vec()];
    };
    let with = |digit: usize| [&grid[..empty], &[digit as u8], &grid[empty + 1..]].concat();
    (1..=grid.len().isqrt()).flat_map(|digit| fillings(cells, &with(digit))).collect()
}

#[test]
fn cage_combinations_are_the_ways_to_fill_the_cage() {
    let mut rng = random::rng(6);
    for _ in 0..60 {
        let (puzzle, solution) = random::puzzle(&mut rng, 6);
        let entries = player_grid(&mut rng, &solution, 0.3);
        let marks: Vec<DigitSet> =
            (0..36).map(|_| (1..=6).filter(|_| rng.random_bool(0.7)).collect()).collect();
        let (grid, groups) = (over_givens(&puzzle, &entries), oracle::distinct_groups(&puzzle));
        let sees = |cell, digit| {
            groups
                .iter()
                .any(|group| group.contains(&cell) && group.iter().any(|&peer| grid[peer] == digit))
        };
        let may_take = |cell: usize, digit| {
            grid[cell] != 0
                || !sees(cell, digit) && (marks[cell].is_empty() || marks[cell].contains(digit))
        };
        for (index, cage) in puzzle.cages().iter().enumerate() {
            let (cells, found) =
                (cage.cells(), puzzle.cage_combinations(index, &entries, Some(&marks)));
            if cage.allows_repeats() {
                assert!(matches!(found, Err(Error::Unsupported(_))));
                continue;
            }
            let fits = |filled: &Vec<u8>| {
                oracle::all_differ(cells, filled)
                    && cage.sum().is_none_or(|sum| sum == oracle::total(cells, filled))
                    && cells.iter().all(|&cell| may_take(cell, filled[cell]))
            };
            let sets = fillings(cells, &grid)
                .into_iter()
                .filter(fits)
                .map(|filled| cells.iter().map(|&cell| filled[cell]).collect());
            assert_eq!(std::collections::BTreeSet::from_iter(found.unwrap()), sets.collect());
        }
    }
}

#[test]
fn violations_are_the_rules_that_cannot_be_kept() {
    let mut rng = random::rng(7);
    for round in 0..400 {
        let (puzzle, solution) = random::puzzle(&mut rng, 4 + round % 2);
        let entries = player_grid(&mut rng, &solution, [0.6, 0.9, 1.0][round % 3]);
        let (grid, violations) =
            (over_givens(&puzzle, &entries), puzzle.violations(&entries).unwrap());
        let filled = |cells: &[usize]| {
            cells.iter().copied().filter(|&cell| grid[cell] != 0).collect::<Vec<_>>()
        };
        for (index, cage) in puzzle.cages().iter().enumerate() {
            let keeps = |full: &Vec<u8>| {
                (cage.allows_repeats() || oracle::all_differ(cage.cells(), full))
                    && cage.sum().is_none_or(|sum| sum == oracle::total(cage.cells(), full))
            };
            let named = violations.iter().any(|violation| violation.cage == Some(index));
            assert_eq!(named, !fillings(cage.cells(), &grid).iter().any(keeps));
        }
        let broken = oracle::houses(&puzzle)
            .iter()
            .filter(|house| !oracle::all_differ(&filled(house), &grid))
            .count();
        let named: std::collections::BTreeSet<_> =
            violations.iter().filter_map(|violation| violation.house).collect();
        assert_eq!(named.len(), broken);
        let keeps_givens =
            entries.iter().zip(&grid).all(|(&entry, &digit)| entry == 0 || entry == digit);
        assert_eq!(
            puzzle.is_solved_by(&entries),
            Ok(keeps_givens && oracle::is_solution(&puzzle, &grid))
        );
    }
}

#[test]
fn each_violation_has_its_cells_and_sentence() {
    let mut puzzle = Puzzle::new();
    puzzle.add_cage(Cage::new([2, 3, 12], 17)).unwrap();
    puzzle.set_given(80, 4).unwrap();
    let only = |placed: &[(usize, u8)]| {
        let mut entries = [0; 81];
        placed.iter().for_each(|&(cell, digit)| entries[cell] = digit);
        let [violation] = puzzle.violations(&entries).unwrap().try_into().unwrap();
        violation
    };
    let bent = only(&[(2, 8), (3, 1), (12, 8)]);
    assert_eq!(
        (bent.kind, &*bent.cells, bent.cage),
        (ViolationKind::RepeatInCage, &[2, 12][..], Some(0))
    );
    assert_eq!(bent.message, "8 repeats in the 17-cage at r1c3, at r1c3 and r2c4");
    let row = only(&[(72, 4)]);
    assert_eq!(
        (row.kind, &*row.cells, row.house),
        (ViolationKind::RepeatInHouse, &[72, 80][..], Some(House::Row(8)))
    );
    assert_eq!(only(&[(80, 5)]).message, "r9c9 is given as 4, so it cannot be 5");
    for (placed, kind, cause) in [
        (&[(2, 9), (3, 8), (12, 1)][..], ViolationKind::SumExceeded, "already totals 18"),
        (&[(2, 1), (3, 2), (12, 3)], ViolationKind::SumMissed, "is full, but totals 6"),
        (&[(2, 1), (3, 8)], ViolationKind::SumOutOfReach, "needs 8 more, which r2c4 cannot make"),
        (
            &[(2, 9), (3, 8)],
            ViolationKind::SumOutOfReach,
            "already totals 17, with r2c4 still empty",
        ),
    ] {
        let message = format!("the 17-cage at r1c3 {cause}");
        assert_eq!((only(placed).kind, only(placed).message), (kind, message));
    }
}

#[test]
fn wrong_entries_break_no_rule_but_differ() {
    let (mut rng, mut solver, mut wrong) = (random::rng(8), Solver::new(), 0);
    for (puzzle, solutions) in random::small_cases(8, 600) {
        let (cell, digit) = (rng.random_range(0..16), rng.random_range(1..=4));
        let mut entries = vec![0; puzzle.cell_count()];
        entries[cell] = digit;
        let found = solver.wrong_entries(&puzzle, &entries);
        match &solutions[..] {
            [] => assert!(matches!(found, Err(Error::NoSolution(_)))),
            [only] if only[cell] != digit && puzzle.violations(&entries).unwrap().is_empty() => {
                assert_eq!(found, Ok(vec![cell]));
                wrong += 1;
            }
            [_] => assert_eq!(found, Ok(vec![])),
            _ => assert_eq!(found, Err(Error::MultipleSolutions)),
        }
    }
    assert!(wrong > 20);
}

#[test]
fn an_error_ends_the_iterator_of_solutions() {
    let mut solver = Solver::new();
    solver.limits_mut().guesses = Some(0);
    let items: Vec<_> = solver.solutions(&Puzzle::new()).take(3).collect();
    assert_eq!(items, [Err(killer::Error::Stopped(killer::Stop::GuessBudget))]);
}
