//! The time for a grade and for a hint. Each includes the proof of uniqueness, but for the later
//! hints of a game.
//!
//! The targets over the published puzzles are a median of 2 ms for a grade, and for a hint a
//! median of 1 ms and a 99th percentile of 20 ms. Criterion times whole sets, so those are printed
//! beside its figures.

#[path = "../tests/support/mod.rs"]
mod support;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use killer::generate::Settings;
use killer::logic::{Difficulty, Extent};
use killer::{Puzzle, Solver, Verdict};
use std::hint::black_box;
use std::time::Duration;
use support::{published, random};

type Call = fn(&mut Solver, &Puzzle);

/// Hints are from the empty grid, where the first placement is furthest off.
const CALLS: [(&str, Call); 5] = [
    ("grade", |solver, puzzle| drop(black_box(solver.grade(puzzle).unwrap()))),
    ("hint_step", |solver, puzzle| hint(solver, puzzle, Extent::Step)),
    ("hint_placement", |solver, puzzle| hint(solver, puzzle, Extent::Placement)),
    ("hint_path", |solver, puzzle| hint(solver, puzzle, Extent::Path)),
    ("walkthrough", |solver, puzzle| hint(solver, puzzle, Extent::Walkthrough)),
];

fn hint(solver: &mut Solver, puzzle: &Puzzle, extent: Extent) {
    black_box(solver.hint(puzzle, puzzle.givens(), None, extent).unwrap());
}

/// Random 9x9 layouts with one solution, so that there is something to time without outside data.
fn random_puzzles() -> Vec<Puzzle> {
    let mut rng = random::rng(1);
    let layouts = std::iter::repeat_with(|| {
        let (mut puzzle, solution) = (Puzzle::new(), random::grid(&mut rng, 3, 3));
        random::cover(&mut rng, &mut puzzle, &solution, 2..=5);
        puzzle
    });
    let is_unique =
        |puzzle: &Puzzle| matches!(Solver::new().solve_unique(puzzle), Ok(Verdict::Unique(_)));
    layouts.filter(is_unique).take(200).collect()
}

fn times_of(puzzles: &[Puzzle], call: Call) -> Vec<Duration> {
    let mut solver = Solver::new();
    let time = |puzzle| {
        call(&mut solver, puzzle);
        solver.stats().elapsed
    };
    puzzles.iter().map(time).collect()
}

/// Every hint of a whole game, for a player who keeps no pencil marks.
fn times_of_game(puzzle: &Puzzle) -> Vec<Duration> {
    let (mut solver, mut entries, mut times) =
        (Solver::new(), puzzle.givens().to_vec(), Vec::new());
    while let Some(last) = solver.hint(puzzle, &entries, None, Extent::Placement).unwrap().last() {
        last.placements.iter().for_each(|&(cell, digit)| entries[cell] = digit);
        times.push(solver.stats().elapsed);
    }
    times
}

fn print_spread(name: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("{name}: median {median:.1?}, 99th percentile {slow:.1?}");
}

fn logic(criterion: &mut Criterion) {
    let sets = [
        ("random", random_puzzles()),
        ("daily", published::set("daily")),
        ("krazydad", published::set("krazydad")),
    ];
    for (set, puzzles) in sets.iter().filter(|(_, puzzles)| !puzzles.is_empty()) {
        print_spread(
            &format!("{set}/hint_in_a_game"),
            puzzles.iter().flat_map(times_of_game).collect(),
        );
        let mut group = criterion.benchmark_group(*set);
        group.sample_size(10).throughput(Throughput::Elements(puzzles.len() as u64));
        for (name, call) in CALLS {
            print_spread(&format!("{set}/{name}"), times_of(puzzles, call));
            let mut solver = Solver::new();
            group.bench_function(name, |bencher| {
                bencher.iter(|| puzzles.iter().for_each(|puzzle| call(&mut solver, puzzle)));
            });
        }
    }
}

/// The slowest of some large puzzles that need trials, for which the target is a second.
fn tail(_: &mut Criterion) {
    let scattered = include_str!("../tests/logic/fixtures/scattered-16.json");
    let mut puzzles = vec![killer::format::parse(scattered).unwrap()];
    let mut settings = Settings::default();
    (settings.difficulty, settings.max_trials) = (Difficulty::Extreme, Some(usize::MAX));
    for (side, index) in [12, 16].into_iter().flat_map(|side| (0..8).map(move |it| (side, it))) {
        let grid = Puzzle::with_side(side).unwrap();
        puzzles.push(Solver::new().generate(&grid, &settings, 1, index).unwrap());
    }
    let proofs = times_of(&puzzles, |solver, puzzle| drop(solver.solve_unique(puzzle).unwrap()));
    for (name, call) in CALLS {
        let times = times_of(&puzzles, call).into_iter().zip(&proofs);
        let slowest = times.map(|(time, &proof)| time.saturating_sub(proof)).max().unwrap();
        println!("tail/{name}: at most {slowest:.1?} after the proof");
    }
}

/// The first step of a 9x9 whose first digit is far off, for which the target is 20 ms.
fn far_step(_: &mut Criterion) {
    let puzzle = killer::format::parse(include_str!("../tests/logic/fixtures/many-trials.json"));
    print_spread("far_step", times_of(&vec![puzzle.unwrap(); 100], CALLS[1].1));
}

criterion_group!(benches, far_step, tail, logic);
criterion_main!(benches);
