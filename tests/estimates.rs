//! Estimates of the number of solutions, against counts that are known by other means.

use crate::support::{oracle, published, random, random_rules};
use killer::{Error, Estimate, Puzzle, Solver, format};

const GRIDS_6X6: f64 = 28_200_960.0;

fn estimate(puzzle: &Puzzle, samples: u64, seed: u64) -> Estimate {
    Solver::new().estimate_solutions(puzzle, samples, seed).unwrap()
}

fn empty(side: usize) -> Puzzle {
    Puzzle::with_side(side).unwrap()
}

fn is_within(errors: f64, estimate: Estimate, truth: f64) -> bool {
    (estimate.count - truth).abs() <= errors * estimate.standard_error
}

fn assert_near(estimate: Estimate, truth: f64, largest_error: f64) {
    assert!(is_within(4.0, estimate, truth), "{estimate:?}, not {truth}");
    assert!(estimate.standard_error < largest_error * truth, "{estimate:?} says little of {truth}");
}

/// The project's puzzles with two cages in five removed, each with its count, if that is in range.
fn loose_puzzles(counts: std::ops::Range<u64>) -> impl Iterator<Item = (Puzzle, f64)> {
    let mut rng = random::rng(1);
    crate::support::own_set("ordinary").into_iter().cycle().filter_map(move |puzzle| {
        let loose = random::remove_cages(&mut rng, &puzzle, puzzle.cages().len() * 2 / 5);
        let count = Solver::new().count_solutions(&loose, counts.end).unwrap();
        counts.contains(&count).then_some((loose, count as f64))
    })
}

#[test]
fn empty_grids_match_their_published_counts() {
    assert_near(estimate(&empty(6), 1000, 1), GRIDS_6X6, 0.1);
    assert_near(estimate(&empty(9), 1000, 1), 6.671e21, 0.1);
    assert_near(estimate(&empty(12), 1000, 1), 8.117e46, 0.2);
    assert_near(estimate(&empty(16), 1000, 1), 5.96e98, 0.8);
}

#[test]
fn samples_under_every_rule_match_the_oracle() {
    let mut rng = random::rng(3);
    let cases = std::iter::repeat_with(|| {
        let (puzzle, _) = random::puzzle(&mut rng, 6);
        random::remove_cages(&mut rng, &puzzle, puzzle.cages().len() * 2 / 3)
    });
    let is_sampled = |puzzle: &Puzzle| {
        (7000..20_000).contains(&Solver::new().count_solutions(puzzle, 20_000).unwrap())
    };
    for puzzle in cases.filter(is_sampled).take(3) {
        let (estimate, solutions) = (estimate(&puzzle, 200, 1), oracle::solutions(&puzzle, 20_000));
        assert_near(estimate, solutions.len() as f64, 0.5);
    }
}

#[test]
fn samples_under_further_rules_match_the_count() {
    let mut rng = random::rng(3);
    let cases = std::iter::repeat_with(|| {
        let (mut puzzle, solution) = random_rules::grid(&mut rng, 6);
        random_rules::add(&mut rng, &mut puzzle, &solution);
        (Solver::new().count_solutions(&puzzle, 12_000).unwrap(), puzzle)
    });
    for (count, puzzle) in cases.filter(|(count, _)| (7000..12_000).contains(count)).take(3) {
        assert_near(estimate(&puzzle, 200, 1), count as f64, 0.5);
    }
}

#[test]
fn the_error_covers_the_count_of_loose_puzzles() {
    let cases: Vec<_> = loose_puzzles(7000..30_000).take(12).collect();
    for samples in [2, 200] {
        let (mut near, mut far, mut useful) = (0, 0, 0);
        for ((puzzle, truth), seed) in cases.iter().cycle().zip(0..100) {
            let estimate = estimate(puzzle, samples, seed);
            assert!(estimate.count >= 1000.0 && estimate.standard_error > 0.0, "{estimate:?}");
            near += u32::from(is_within(2.0, estimate, *truth));
            far += u32::from(!is_within(5.0, estimate, *truth));
            useful += u32::from(estimate.standard_error < 0.7 * truth);
        }
        // A hundred trials tell a rate only to within a few.
        assert!(near >= 86 && far <= 2 && useful >= 50, "{samples}: {near}, {far}, {useful}");
    }
}

#[test]
fn a_puzzle_whose_paths_seldom_meet_a_solution() {
    let Some(path) = published::path("cases/slow/estimate.json") else {
        return;
    };
    let puzzle = format::parse(std::fs::read_to_string(path).unwrap()).unwrap();
    for samples in [2, 10, 100, 1000] {
        let estimate = estimate(&puzzle, samples, 0);
        assert!(is_within(5.0, estimate, 2244.0), "{samples}: {estimate:?}");
    }
}

#[test]
fn fewer_than_a_thousand_solutions_are_counted_whatever_the_samples() {
    for (puzzle, solutions) in random::small_cases(4, 100) {
        let Estimate { count, standard_error, .. } = estimate(&puzzle, 2, 1);
        assert_eq!((count, standard_error), (solutions.len() as f64, 0.0));
    }
}

#[test]
fn more_samples_count_more_solutions() {
    const LATIN_SQUARES: f64 = 161_280.0;
    assert!(estimate(&empty(5), 1000, 1).standard_error > 0.0);
    let Estimate { count, standard_error, .. } = estimate(&empty(5), 50_000, 1);
    assert_eq!((count, standard_error), (LATIN_SQUARES, 0.0));
}

#[test]
fn more_samples_narrow_the_error() {
    let [few, many] = [100, 6400].map(|samples| estimate(&empty(6), samples, 1));
    assert_near(many, GRIDS_6X6, few.standard_error / GRIDS_6X6 / 3.0);
}

#[test]
fn the_seed_alone_decides_an_estimate() {
    let (puzzle, _) = loose_puzzles(7000..30_000).next().unwrap();
    let mut solver = Solver::new();
    for threads in [1, 3, 1] {
        solver.set_threads(threads).unwrap();
        assert_eq!(solver.estimate_solutions(&puzzle, 20, 1), Ok(estimate(&puzzle, 20, 1)));
    }
    assert_ne!(estimate(&empty(9), 20, 1), estimate(&empty(9), 20, 2));
}

#[test]
fn one_sample_is_refused() {
    let result = Solver::new().estimate_solutions(&empty(4), 1, 1);
    assert!(matches!(result, Err(Error::BadArgument(_))));
}

#[test]
fn a_16x16_fits_on_a_small_stack() {
    let small = std::thread::Builder::new().stack_size(64 << 10);
    let thread = small.spawn(|| estimate(&empty(16), 2, 1)).unwrap();
    assert!(thread.join().unwrap().count > 1e90);
}
