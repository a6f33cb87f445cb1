//! What only the inside can show: the matrix is right without the pruner, and every level of
//! vector instructions searches alike.

use super::Solver;
use super::pruner::SumPruner;
use crate::dlx::{NoPruner, Search};
use crate::puzzle::CellSet;
use crate::support::{oracle, random, random_rules};
use crate::{Puzzle, RuleKind, Verdict};
use fearless_simd::Level;

/// The covers of the whole matrix, with nothing pruned before or during the search.
fn count_without_pruner(puzzle: &Puzzle) -> usize {
    let count = Solver::new().run(|_, meter| {
        let (mut builder, mut search) = (SumPruner::default(), Search::<NoPruner>::default());
        builder.model.load(puzzle, meter)?;
        builder.link(CellSet::all(puzzle.cell_count()), &mut search.links)?;
        search.begin()?;
        Ok(std::iter::from_fn(|| search.next_cover(meter).unwrap().then_some(())).count())
    });
    count.unwrap()
}

/// A cage that allows repeats is a sum for the pruner alone.
fn has_repeats(puzzle: &Puzzle) -> bool {
    puzzle.cages().iter().any(|cage| cage.allows_repeats())
}

#[test]
fn the_matrix_alone_counts_as_brute_force_does() {
    let cases: Vec<_> =
        random::small_cases(1, 1500).filter(|(puzzle, _)| !has_repeats(puzzle)).collect();
    assert!(cases.len() > 200);
    for (puzzle, solutions) in cases {
        assert_eq!(count_without_pruner(&puzzle), solutions.len(), "{puzzle:?}");
        assert_eq!(Solver::new().count_solutions(&puzzle, u64::MAX), Ok(solutions.len() as u64));
    }
    assert_eq!(count_without_pruner(&Puzzle::with_boxes(2, 2).unwrap()), 288);
    assert_eq!(count_without_pruner(&Puzzle::with_boxes(1, 4).unwrap()), 576);
}

#[test]
fn the_matrix_holds_the_rules_that_are_houses_digits_or_cages() {
    use RuleKind::*;
    const IN_MATRIX: [RuleKind; 6] = [House, Windoku, DisjointGroups, Odd, Even, Renban];
    let (mut rng, mut met) = (random::rng(1), std::collections::BTreeSet::new());
    for side in [4, 4, 5].into_iter().cycle().take(600) {
        let case = random_rules::case(&mut rng, side);
        let puzzle = random_rules::with_only(&case, |_, rule| IN_MATRIX.contains(&rule.kind()));
        if !has_repeats(&puzzle) && !puzzle.rules().is_empty() {
            let solutions = oracle::solutions(&puzzle, usize::MAX);
            assert_eq!(count_without_pruner(&puzzle), solutions.len(), "{puzzle:?}");
            met.extend(puzzle.rules().iter().map(|rule| rule.kind()));
        }
    }
    assert!(met.into_iter().eq(IN_MATRIX));
}

fn search_at(level: Level, puzzle: &Puzzle) -> (Verdict, u64) {
    let mut solver = Solver::new();
    solver.engine.walk.search.pruner.model.level = level;
    (solver.solve_unique(puzzle).unwrap(), solver.stats().guesses)
}

#[test]
fn the_portable_path_makes_the_same_guesses() {
    // Otherwise both searches would take one path. Other processors have only one.
    #[cfg(target_arch = "x86_64")]
    {
        let has_two_paths =
            Level::new().as_avx2().is_some() && Level::baseline().as_avx2().is_none();
        let name = "AVX2 in the processor, but not in the compiler's baseline";
        let Some(()) = crate::support::needs::need(name, has_two_paths.then_some(())) else {
            return;
        };
    }
    let (mut rng, mut guesses) = (random::rng(2), 0);
    for side in (4..=16).chain([9; 12]) {
        let (mixed, solution) = random::puzzle(&mut rng, side);
        let mut hard = mixed.blank();
        random::cover_tightly(&mut rng, &mut hard, &solution, if side > 9 { 1..=3 } else { 4..=5 });
        for puzzle in [mixed, hard] {
            let best = search_at(Level::new(), &puzzle);
            assert_eq!(search_at(Level::baseline(), &puzzle), best);
            guesses += best.1;
        }
    }
    assert!(guesses > 1000);
    let mut guesses = 0;
    for side in (4..=16).cycle().take(65) {
        let (mut loose, solution) = random_rules::grid(&mut rng, side.min(9));
        random::cover_tightly(&mut rng, &mut loose, &solution, 2..=4);
        loose = random::with_sums(&loose, |at, sum| sum.filter(|_| at % 3 > 0));
        random_rules::add(&mut rng, &mut loose, &solution);
        for puzzle in [loose, random_rules::case(&mut rng, side)] {
            let best = search_at(Level::new(), &puzzle);
            assert_eq!(search_at(Level::baseline(), &puzzle), best);
            guesses += best.1;
        }
    }
    assert!(guesses > 500, "{guesses}");
}
