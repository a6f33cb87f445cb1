//! Timing over a set of puzzles, where the figure of interest is a median, a total or a tail.

#![allow(dead_code)] // Each benchmark program uses its own part.

use criterion::{Criterion, SamplingMode};
use killer::Puzzle;
use std::time::{Duration, Instant};

/// The time of `call` on each puzzle, shortest first.
pub fn times<T>(puzzles: &[Puzzle], mut call: impl FnMut(&Puzzle) -> T) -> Vec<Duration> {
    let time = |puzzle| {
        let start = Instant::now();
        std::hint::black_box(call(puzzle));
        start.elapsed()
    };
    let mut times: Vec<Duration> = puzzles.iter().map(time).collect();
    times.sort();
    times
}

pub fn median(times: &[Duration]) -> Duration {
    times[times.len() / 2]
}

pub fn geometric_mean(times: &[Duration]) -> Duration {
    let logarithms: f64 = times.iter().map(|time| time.as_secs_f64().ln()).sum();
    Duration::from_secs_f64((logarithms / times.len() as f64).exp())
}

pub fn total(times: &[Duration]) -> Duration {
    times.iter().sum()
}

/// Has criterion report a `figure` of the times over `puzzles`, unless there are none.
pub fn report<T>(
    criterion: &mut Criterion,
    name: &str,
    puzzles: &[Puzzle],
    figure: fn(&[Duration]) -> Duration,
    mut call: impl FnMut(&Puzzle) -> T,
) {
    let Some((group, name)) = name.split_once('/').filter(|_| !puzzles.is_empty()) else {
        return;
    };
    let mut group = criterion.benchmark_group(group);
    // Criterion plans by the figure, not by the pass that yields it, so ask for one pass a sample.
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_nanos(1)).measurement_time(Duration::from_nanos(1));
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|passes| (0..passes).map(|_| figure(&times(puzzles, &mut call))).sum());
    });
}
