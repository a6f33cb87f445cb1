//! A setter's questions about unfinished and broken puzzles.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::{Criterion, criterion_group, criterion_main};
use killer::{Puzzle, Solver};
use rand::RngExt;
use support::{published, random};
use timing::{median, report, total};

fn questions(criterion: &mut Criterion) {
    let mut rng = random::rng(1);
    for (name, puzzles) in
        [("ordinary", support::own_set("ordinary")), ("daily", published::set("daily"))]
    {
        let loose: Vec<_> =
            puzzles.iter().map(|puzzle| random::remove_cages(&mut rng, puzzle, 5)).collect();
        report(
            criterion,
            &format!("candidates, five cages removed/{name}"),
            &loose,
            median,
            |puzzle| Solver::new().candidates(puzzle).unwrap(),
        );
        let broken: Vec<_> =
            puzzles.iter().take(200).map(|puzzle| random::swap_sums(&mut rng, puzzle)).collect();
        report(
            criterion,
            &format!("conflict, two sums swapped/{name}"),
            &broken,
            median,
            |puzzle| Solver::new().conflict(puzzle).unwrap(),
        );
    }
}

fn counting(criterion: &mut Criterion) {
    const LIMIT: u64 = 100_000;
    let (mut rng, empty) = (random::rng(1), [Puzzle::new()]);
    let count = |puzzle: &Puzzle| Solver::new().count_solutions(puzzle, LIMIT).unwrap();
    report(criterion, "counting/empty grid", &empty, total, count);
    report(criterion, "listing/empty grid", &empty, total, |puzzle| {
        Solver::new().solutions(puzzle).take(LIMIT as usize).count()
    });
    let draft = |it: &Puzzle| random::remove_cages(&mut rng, it, it.cages().len() * 55 / 100);
    let drafts: Vec<_> = support::own_set("ordinary")[..10].iter().map(draft).collect();
    report(criterion, "counting/drafts", &drafts, total, count);
}

/// Up to 100 `puzzles` that have 1,000 to a million solutions once 25% to 45% of their cages
/// are removed, each with its count.
fn loosened(puzzles: &[Puzzle]) -> Vec<(Puzzle, f64)> {
    const MOST: u64 = 1_000_000;
    let mut rng = random::rng(1);
    let loosen = |puzzle: &Puzzle| {
        let removed = puzzle.cages().len() * rng.random_range(25..=45) / 100;
        let loose = random::remove_cages(&mut rng, puzzle, removed);
        let count = Solver::new().count_solutions(&loose, MOST).unwrap();
        (1000..MOST).contains(&count).then_some((loose, count as f64))
    };
    puzzles.iter().filter_map(loosen).take(100).collect()
}

/// Prints how often the true count is within the error, among the cases that were not counted.
fn print_coverage(name: &str, cases: &[(Puzzle, f64)], samples: u64) {
    let (mut misses, mut errors) = (Vec::new(), Vec::new());
    for ((puzzle, truth), seed) in cases.iter().zip(0..) {
        let estimate = Solver::new().estimate_solutions(puzzle, samples, seed).unwrap();
        if estimate.standard_error > 0.0 {
            misses.push((estimate.count - truth).abs() / estimate.standard_error);
            errors.push(estimate.standard_error / truth);
        }
    }
    errors.sort_by(f64::total_cmp);
    let Some(median) = errors.get(errors.len() / 2) else {
        return;
    };
    let within = |most| misses.iter().filter(|&&miss| miss <= most).count() * 100 / misses.len();
    println!(
        "calibration/{name}, {samples} samples: {} of {} sampled, {}% within two errors, \
         {}% within five, median error {:.0}%",
        misses.len(),
        cases.len(),
        within(2.0),
        within(5.0),
        100.0 * median
    );
}

/// This is no timing, so it runs only when named: `cargo bench --bench questions -- calibration`.
fn calibration(_: &mut Criterion) {
    if !std::env::args().any(|argument| argument == "calibration") {
        return;
    }
    let empty = |side, count| vec![(Puzzle::with_side(side).unwrap(), count); 40];
    for (name, cases) in [
        ("ordinary", loosened(&support::own_set("ordinary"))),
        ("daily", loosened(&published::set("daily"))),
        ("empty 9x9", empty(9, 6.671e21)),
        ("empty 16x16", empty(16, 5.96e98)),
    ] {
        [2, 100, 1000].into_iter().for_each(|samples| print_coverage(name, &cases, samples));
    }
}

criterion_group!(benches, questions, counting, calibration);
criterion_main!(benches);
