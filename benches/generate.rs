//! The time to make a puzzle on one thread, beside Simon Tatham's Solo if `sgt-solo` is installed.
//!
//! The targets are medians: a tenth of Solo's time up to `expert`, 1 s for `extreme`, 10 s for a
//! `medium` 16x16, 20 ms for a `medium` Greater-Than, and 0.2 s to fill a published layout. A required
//! technique should come within 2 s nine times in ten. Criterion gives means, so those figures are printed before its own.

#[path = "../tests/support/mod.rs"]
mod support;

use criterion::{Criterion, criterion_group, criterion_main};
use killer::generate::Settings;
use killer::logic::Difficulty::{self, *};
use killer::logic::Technique;
use killer::{Error, Puzzle, Solver};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use support::{published, random};

struct Case {
    side: usize,
    difficulty: Difficulty,
    greater_than: bool,
    samples: u64,
    /// Solo's name for the level to compare with, and its parameters.
    solo: Option<(&'static str, &'static str)>,
}

const USUAL: Case =
    Case { side: 9, difficulty: Medium, greater_than: false, samples: 1000, solo: None };
const CASES: [Case; 7] = [
    Case { difficulty: Easy, solo: Some(("Basic", "3x3kadb")), ..USUAL },
    Case { solo: Some(("Intermediate", "3x3kadi")), ..USUAL },
    Case { difficulty: Hard, solo: Some(("Advanced", "3x3kada")), ..USUAL },
    Case { difficulty: Expert, samples: 500, solo: Some(("Unreasonable", "3x3kadu")), ..USUAL },
    Case { difficulty: Extreme, samples: 300, ..USUAL },
    Case { side: 16, samples: 100, ..USUAL },
    Case { greater_than: true, samples: 300, ..USUAL },
];
/// The puzzles that each makes before it is the other's turn.
const OUR_TURN: u64 = 50;
const SOLOS_TURN: u64 = 12;

impl Case {
    fn name(&self) -> String {
        let kind = if self.greater_than { "/greater-than" } else { "" };
        format!("{0}x{0}/{1}{kind}", self.side, self.difficulty)
    }

    /// Makes the next puzzle of one series at each call, and gives the time that it took.
    fn maker(&self) -> impl FnMut() -> Duration {
        let (grid, mut settings) = (Puzzle::with_side(self.side).unwrap(), Settings::default());
        (settings.difficulty, settings.greater_than) = (self.difficulty, self.greater_than);
        let (mut solver, mut index) = (Solver::new(), 0);
        move || {
            solver.generate(&grid, &settings, 1, index).unwrap();
            index += 1;
            solver.stats().elapsed
        }
    }
}

/// The median and the 99th percentile.
fn spread(mut times: Vec<Duration>) -> [Duration; 2] {
    times.sort_unstable();
    [50, 99].map(|percent| times[times.len() * percent / 100])
}

/// The time of one run of Solo, or `None` if it is not installed.
fn run_solo(parameters: &str) -> Option<Duration> {
    // Debian keeps games off the usual path.
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
    let mut solo = Command::new("sgt-solo");
    solo.env("PATH", path).args(["--generate", "1", parameters]).stdout(Stdio::null());
    let start = Instant::now();
    assert!(solo.status().ok()?.success());
    Some(start.elapsed())
}

/// Each of Solo's puzzles is a run of its own, less the time that it takes to start and make a tiny
/// one. The two take turns, since the machine's speed drifts.
fn print_spread(case: &Case) {
    let (mut make, mut ours, mut theirs, mut start_ups) = (case.maker(), vec![], vec![], vec![]);
    for turn in 0..case.samples / OUR_TURN {
        ours.extend((0..OUR_TURN).map(|_| make()));
        let Some((_, parameters)) = case.solo else { continue };
        for seed in turn * SOLOS_TURN..(turn + 1) * SOLOS_TURN {
            theirs.extend(run_solo(&format!("{parameters}#{seed}")));
            start_ups.extend(run_solo(&format!("2x2#{seed}")));
        }
    }
    let [median, slow] = spread(ours);
    let tail = slow.div_duration_f64(median);
    println!("{}: median {median:.2?}, 99th percentile {slow:.2?} ({tail:.1}x)", case.name());
    let Some((level, _)) = case.solo else { return };
    if theirs.is_empty() {
        return println!("    Solo's {level}: skipped, since sgt-solo is not installed");
    }
    let [start_up, _] = spread(start_ups);
    let [theirs, slow] = spread(theirs).map(|time| time.saturating_sub(start_up));
    let ratio = theirs.div_duration_f64(median);
    println!(
        "    Solo's {level}: median {theirs:.2?} ({ratio:.1}x ours), 99th percentile {slow:.2?}"
    );
}

/// Every tenth layout of a published set, asked for the grade that its puzzle has.
fn print_fills(set: &str) {
    let (mut solver, mut settings, mut filled) = (Solver::new(), Settings::default(), 0);
    let fill = |puzzle: &Puzzle| {
        settings.difficulty = solver.grade(puzzle).unwrap().difficulty;
        filled +=
            usize::from(solver.fill(&random::with_sums(puzzle, |_, _| None), &settings, 1).is_ok());
        solver.stats().elapsed
    };
    let times: Vec<Duration> = published::set(set).iter().step_by(10).map(fill).collect();
    if let count @ 1.. = times.len() {
        let [median, slow] = spread(times);
        println!(
            "fill/{set}: {filled} of {count}, median {median:.2?}, 99th percentile {slow:.2?}"
        );
    }
}

/// A 9x9 that needs each technique, at whatever grade that takes. Those for rules are refused.
fn print_techniques() {
    for technique in Technique::easiest_first() {
        let (mut solver, settings) = (Solver::new(), Settings::requiring(&[technique]));
        let mut attempt = |seed| {
            let made = solver.generate(&Puzzle::new(), &settings, seed, 0);
            (!matches!(made, Err(Error::BadArgument(_))))
                .then(|| (made.is_ok(), solver.stats().elapsed))
        };
        let Some(runs) = (1..=20).map(&mut attempt).collect::<Option<Vec<_>>>() else { continue };
        let in_time = runs.iter().filter(|&&(is_met, time)| is_met && time.as_secs() < 2).count();
        let [median, slowest] = spread(runs.into_iter().map(|(_, time)| time).collect());
        println!("{technique}: {in_time} of 20 in 2 s, median {median:.1?}, slowest {slowest:.1?}");
    }
}

fn generate(criterion: &mut Criterion) {
    CASES.iter().for_each(print_spread);
    print_techniques();
    ["daily", "krazydad"].into_iter().for_each(print_fills);
    let mut group = criterion.benchmark_group("generate");
    group.sample_size(10);
    for case in &CASES {
        let mut make = case.maker();
        group.bench_function(case.name(), |bencher| bencher.iter(&mut make));
    }
}

criterion_group!(benches, generate);
criterion_main!(benches);
