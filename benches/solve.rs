//! Solving and proving unique, with a fresh solver for each puzzle.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::{Criterion, criterion_group, criterion_main};
use killer::{Puzzle, Solver};
use support::published;
use timing::{geometric_mean, median, report, total};

fn solve_on(threads: usize) -> impl Fn(&Puzzle) -> killer::Verdict {
    move |puzzle| {
        let mut solver = Solver::new();
        solver.set_threads(threads).unwrap();
        solver.solve_unique(puzzle).unwrap()
    }
}

fn one_thread(criterion: &mut Criterion) {
    report(criterion, "median/ordinary", &support::own_set("ordinary"), median, solve_on(1));
    report(criterion, "total/hard", &support::own_set("hard"), total, solve_on(1));
    for name in ["daily", "krazydad", "greater-than"] {
        report(criterion, &format!("median/{name}"), &published::set(name), median, solve_on(1));
    }
    for name in ["tarek", "wecoc", "mathimagics"] {
        report(criterion, &format!("total/{name}"), &published::set(name), total, solve_on(1));
    }
    let other_clues = published::other_clues().unwrap_or_default();
    report(criterion, "geometric mean/other-clues", &other_clues, geometric_mean, solve_on(1));
}

fn two_threads(criterion: &mut Criterion) {
    let hard = support::own_set("hard");
    report(criterion, "two threads/hard", &hard, total, solve_on(2));
    report(
        criterion,
        "two threads/mathimagics",
        &published::set("mathimagics"),
        total,
        solve_on(2),
    );
    // Twice the work of total/hard, so perfect scaling takes the same time.
    report(criterion, "two solvers/hard", &hard, total, |puzzle| {
        std::thread::scope(|scope| {
            scope.spawn(|| solve_on(1)(puzzle));
            solve_on(1)(puzzle)
        })
    });
}

criterion_group!(benches, one_thread, two_threads);
criterion_main!(benches);
