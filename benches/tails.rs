//! The slow end: damaged puzzles, large grids, and how late a call can be in stopping. Criterion
//! reports no tails, so this prints its own.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use killer::generate::Settings;
use killer::logic::{Difficulty, Extent};
use killer::{Cage, Puzzle, Solver};
use std::ops::RangeInclusive;
use std::time::Duration;
use support::{cliffs, damage, published, random};

/// A search that takes this long is cut short, and shows in the tail as this.
const GIVE_UP: Duration = Duration::from_secs(2);

fn print_tail(name: &str, times: &[Duration]) {
    let at = |thousandths: usize| times[(times.len() - 1) * thousandths / 1000];
    let (count, cut) = (times.len(), times.iter().filter(|&&time| time >= GIVE_UP).count());
    println!(
        "{name}: {count} puzzles, median {:.2?}, 90% {:.2?}, 95% {:.2?}, 99% {:.2?}, 99.9% {:.2?}, most {:.2?}, {cut} over {GIVE_UP:?}",
        at(500),
        at(900),
        at(950),
        at(990),
        at(999),
        at(1000)
    );
}

fn solver_within(time: Duration) -> Solver {
    let mut solver = Solver::new();
    solver.limits_mut().time = Some(time);
    solver
}

fn damaged_puzzles() {
    let mut sources = [published::set("daily"), published::set("krazydad")].concat();
    if sources.is_empty() {
        sources = support::own_set("ordinary");
    }
    let mut rng = random::rng(1);
    for (name, damage) in damage::KINDS {
        let puzzles: Vec<_> =
            sources.iter().cycle().take(4000).map(|puzzle| damage(&mut rng, puzzle)).collect();
        print_tail(
            name,
            &timing::times(&puzzles, |puzzle| solver_within(GIVE_UP).solve_unique(puzzle)),
        );
    }
}

fn covered(seed: u64, side: usize, sizes: RangeInclusive<usize>) -> Puzzle {
    let mut puzzle = Puzzle::with_side(side).unwrap();
    let mut rng = random::rng(seed);
    // A few digits of a pattern, completed by the solver, keep none of its regularity.
    let mut start = puzzle.clone();
    let pattern = random::grid(&mut rng, side.isqrt(), side / side.isqrt());
    for cell in random::shuffled(&mut rng, side * side).into_iter().take(2 * side) {
        start.set_given(cell, pattern[cell]).unwrap();
    }
    random::cover_tightly(&mut rng, &mut puzzle, &Solver::new().solve(&start).unwrap(), sizes);
    puzzle
}

fn large_grids() {
    for (side, least, most) in [(12, 2, 4), (12, 2, 6), (16, 1, 4), (16, 2, 4)] {
        let puzzles: Vec<_> = (0..100).map(|seed| covered(seed, side, least..=most)).collect();
        let times = timing::times(&puzzles, |puzzle| solver_within(GIVE_UP).solve_unique(puzzle));
        print_tail(&format!("{side}x{side}, cages of {least} to {most} cells"), &times);
    }
}

fn wrong_combinations() {
    let mut rng = random::rng(1);
    let refute = |puzzle: &Puzzle| solver_within(GIVE_UP).solve(puzzle).unwrap_err();
    for side in [9, 12, 16] {
        for gaps in [0, 1, 3, 6, 12] {
            let puzzles: Vec<_> =
                (0..200).map(|_| cliffs::wrong_combination(&mut rng, side, gaps).1).collect();
            let times = timing::times(&puzzles, refute);
            print_tail(&format!("{side}x{side}, a wrong combination with {gaps} gaps"), &times);
        }
        let crowded = |index: u8| cliffs::crowded_gaps(&mut rng, side, 2 + index % 3).1;
        let times = timing::times(&(0..200).map(crowded).collect::<Vec<_>>(), refute);
        print_tail(&format!("{side}x{side}, a wrong combination with gaps that differ"), &times);
    }
}

fn jigsaws() {
    let mut rng = random::rng(1);
    for side in [9, 12, 14, 16] {
        let jigsaw = |index: usize| {
            let mut puzzle = cliffs::jigsaw(&mut rng, side, [3, 10, 30, 100, 300][index % 5]);
            for (cell, digit) in
                random::shuffled(&mut rng, side * side).into_iter().zip(1..=index % 4)
            {
                puzzle.set_given(cell, digit as u8).unwrap();
            }
            puzzle
        };
        let puzzles: Vec<_> = (0..300).map(jigsaw).collect();
        let times = timing::times(&puzzles, |puzzle| solver_within(GIVE_UP).solve(puzzle));
        print_tail(&format!("{side}x{side}, a jigsaw with up to 3 givens"), &times);
    }
}

fn crossed_jigsaws() {
    let mut rng = random::rng(1);
    for side in 6..=9 {
        let puzzles: Vec<_> = (0..500).map(|_| cliffs::crossed_jigsaw(&mut rng, side)).collect();
        let times = timing::times(&puzzles, |puzzle| solver_within(GIVE_UP).solve(puzzle));
        print_tail(&format!("{side}x{side}, an empty jigsaw with diagonals"), &times);
    }
}

/// The time of a call that has no limit, less that of the verdict.
fn beyond_the_verdict(puzzles: &[Puzzle], mut call: impl FnMut(&Puzzle)) -> Vec<Duration> {
    let extra = |one: &[Puzzle]| {
        let verdict = timing::times(one, |puzzle| Solver::new().solve_unique(puzzle))[0];
        timing::times(one, &mut call)[0].saturating_sub(verdict)
    };
    let mut times: Vec<_> = puzzles.chunks(1).map(extra).collect();
    times.sort();
    times
}

fn drafts() {
    let rng = &mut random::rng(1);
    let whole: Vec<_> = (0..300).map(|_| cliffs::small_draft(rng)).collect();
    let half: Vec<_> = whole.iter().map(|puzzle| cliffs::half_typed(rng, puzzle)).collect();
    let [mistyped, both] = [&whole, &half]
        .map(|puzzles| Vec::from_iter(puzzles.iter().map(|it| cliffs::mistyped(rng, it))));
    for (name, drafts) in [("mistyped", mistyped), ("half-typed", half), ("both", both)] {
        let mut unproven = [0; 2];
        let times = beyond_the_verdict(&drafts, |draft| {
            let conflict = Solver::new().conflict(draft).unwrap();
            unproven[0] += usize::from(conflict.is_some_and(|it| !it.minimal));
        });
        print_tail(&format!("explaining, {name} ({} not minimal)", unproven[0]), &times);
        let times = beyond_the_verdict(&drafts, |draft| {
            unproven[1] += usize::from(!Solver::new().repair(draft, 0).unwrap().complete);
        });
        print_tail(&format!("repairing, {name} ({} not complete)", unproven[1]), &times);
        let times = timing::times(&drafts, |draft| solver_within(GIVE_UP).candidates(draft));
        print_tail(&format!("candidates, {name}"), &times);
    }
}

/// Each puzzle may stay as hard as it is.
fn reductions() {
    let published = [published::set("daily"), published::set("krazydad")].concat();
    let all = if published.is_empty() { support::own_set("ordinary") } else { published };
    let puzzles: Vec<_> = all.iter().step_by(all.len() / 200).cloned().collect();
    let times = timing::times(&puzzles, |puzzle| {
        let mut solver = Solver::new();
        let hardest = solver.grade(puzzle).unwrap().difficulty;
        solver.reduce(puzzle, hardest, 0).unwrap()
    });
    print_tail("reducing", &times);
}

fn typos() {
    let mut rng = random::rng(1);
    for (side, count) in [(9, 200), (12, 100), (16, 60)] {
        let (grid, mut settings) = (Puzzle::with_side(side).unwrap(), Settings::default());
        let mistyped = |index: u64| {
            settings.difficulty = Difficulty::ALL[index as usize % 4];
            random::mistype_sum(
                &mut rng,
                &Solver::new().generate(&grid, &settings, 1, index).unwrap(),
            )
        };
        let (puzzles, mut minimal): (Vec<_>, _) = ((0..count).map(mistyped).collect(), 0);
        let times = timing::times(&puzzles, |puzzle| {
            minimal += u64::from(solver_within(GIVE_UP).conflict(puzzle).unwrap().unwrap().minimal);
        });
        print_tail(
            &format!("{side}x{side}, explaining a mistyped sum ({minimal} minimal)"),
            &times,
        );
    }
}

/// The most cages that a 16x16 can have, each of `size` cells of one row.
fn crowded(size: usize, repeats: bool) -> Puzzle {
    let mut rng = random::rng(1);
    let (mut puzzle, solution) = (Puzzle::with_side(16).unwrap(), random::grid(&mut rng, 4, 4));
    for index in 0..Puzzle::MAX_CAGES {
        let pool = random::shuffled(&mut rng, if repeats { 256 } else { 16 });
        let cells: Vec<_> = pool[..size].iter().map(|cell| (cell + 16 * index) % 256).collect();
        let sum = support::oracle::total(&cells, &solution);
        puzzle.add_cage(Cage::new(cells, sum).with_repeats(repeats).with_overlaps(true)).unwrap();
    }
    puzzle
}

fn lateness() {
    type Call = fn(&mut Solver, &Puzzle) -> bool;
    let calls: [(&str, Call); 8] = [
        ("count", |solver, puzzle| solver.count_solutions(puzzle, u64::MAX).is_ok()),
        ("estimate", |solver, puzzle| solver.estimate_solutions(puzzle, 1000, 1).is_ok()),
        ("candidates", |solver, puzzle| solver.candidates(puzzle).is_ok()),
        ("conflict", |solver, puzzle| solver.conflict(puzzle).is_ok()),
        ("hint", |solver, puzzle| solver.hint(puzzle, puzzle.givens(), None, Extent::Path).is_ok()),
        ("grade", |solver, puzzle| solver.grade(puzzle).is_ok()),
        ("generate", |solver, puzzle| solver.generate(puzzle, &Settings::default(), 1, 0).is_ok()),
        ("harden", |solver, puzzle| {
            solver.harden(puzzle, &Settings::default(), 1, 1 << 20).is_ok()
        }),
    ];
    let empty = Puzzle::with_side(16).unwrap();
    let unique = Solver::new().generate(&empty, &Settings::default(), 1, 0).unwrap();
    let broken = random::swap_sums(&mut random::rng(1), &unique);
    let hard = support::own_set("hard").remove(0);
    let puzzles =
        [empty, unique, broken, hard, covered(1, 16, 7..=8), crowded(8, false), crowded(128, true)];
    for (name, call) in calls {
        let late = |limit: Duration| {
            let times = timing::times(&puzzles, |puzzle| call(&mut solver_within(limit), puzzle));
            times[times.len() - 1].saturating_sub(limit)
        };
        let latest = (0..12).map(|step| late(Duration::from_micros(50 << step))).max().unwrap();
        println!("{name}: at most {latest:.2?} past its time limit");
    }
}

/// Runs the parts that are named, as in `cargo bench --bench tails -- jigsaws`, or else all.
fn main() {
    let parts: [(&str, fn()); 9] = [
        ("damaged", damaged_puzzles),
        ("large", large_grids),
        ("combinations", wrong_combinations),
        ("jigsaws", jigsaws),
        ("crossed", crossed_jigsaws),
        ("drafts", drafts),
        ("reductions", reductions),
        ("typos", typos),
        ("lateness", lateness),
    ];
    let named: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|it| it == name) {
            part();
        }
    }
}
