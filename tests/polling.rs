//! Every searching call looks at its token and its time limit after it has begun.
//!
//! No outcome depends on speed. Either the work could never finish, or the limit is sprung from
//! inside the call, by the allocator. A limit that comes too early is tried again, twice as late.

use crate::allocator::{CALLS, INTERRUPT};
use crate::support::{GUESSES_BEFORE_THREADS, covers, oracle, random, random_rules};
use killer::generate::Settings;
use killer::logic::{Difficulty, Extent};
use killer::{
    CancelToken, ExactCover, Limits, Puzzle, Result, RuleKind, Solutions, Solver, Stats, Stop,
};
use std::cell::Cell;
use std::fmt::Debug;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Only a call that ignores its limit waits this long, and then fails instead of hanging.
const HANG: Duration = Duration::from_secs(60);
const STOPS: [Stop; 2] = [Stop::Cancelled, Stop::TimeLimit];

/// One limit, which can be made to take effect.
#[derive(Clone)]
struct Trap {
    limits: Limits,
    delay: Duration,
}

impl Trap {
    /// Traps of one kind, each with twice the delay of the last.
    fn ever_later(stop: Stop) -> impl Iterator<Item = Self> {
        (0..16).map(move |doublings| {
            let (mut limits, delay) = (Limits::default(), Duration::from_millis(2 << doublings));
            match stop {
                Stop::Cancelled => limits.cancel = Some(CancelToken::new()),
                _ => limits.time = Some(delay),
            }
            Self { limits, delay }
        })
    }

    /// Afterwards the limit is reached for any call that had begun before.
    fn spring(&self) {
        thread::sleep(self.delay);
        self.limits.cancel.iter().for_each(CancelToken::cancel);
    }
}

/// Stops a call that would never end, once it has made more than `guesses`. The call gives its
/// cost, and checks its own result against the stop.
fn stop_endless(guesses: u64, call: impl Fn(Limits, Stop) -> Stats + Clone + Send + 'static) {
    for stop in STOPS {
        let was_under_way = |trap: Trap| {
            let ((sender, cost), call, limits) =
                (mpsc::channel(), call.clone(), trap.limits.clone());
            thread::spawn(move || sender.send(call(limits, stop)));
            trap.spring();
            cost.recv_timeout(HANG).unwrap_or_else(|why| panic!("{stop:?}: {why}")).guesses
                > guesses
        };
        assert!(Trap::ever_later(stop).any(was_under_way));
    }
}

fn solver_with(limits: Limits) -> Solver {
    let mut solver = Solver::new();
    *solver.limits_mut() = limits;
    solver
}

/// Stops a question about a 9x9 that has only `sums` scattered sums.
fn stop_question<T: Debug + 'static>(
    sums: usize,
    threads: usize,
    ask: fn(&mut Solver, &Puzzle) -> Result<T>,
) {
    let (mut rng, mut puzzle) = (random::rng(1), Puzzle::new());
    let solution = random::grid(&mut rng, 3, 3);
    random::scatter(&mut rng, &mut puzzle, &solution, sums);
    // This is past the start of threads.
    stop_endless(3 * GUESSES_BEFORE_THREADS, move |limits, stop| {
        let mut solver = solver_with(limits);
        solver.set_threads(threads).unwrap();
        assert_eq!(ask(&mut solver, &puzzle).unwrap_err(), stop.into());
        solver.stats()
    });
}

/// With this many scattered sums, no search will ever meet a solution.
const HOPELESS: usize = 20;

#[test]
fn solving_and_counting() {
    for threads in [1, 3] {
        stop_question(HOPELESS, threads, Solver::solve);
        stop_question(HOPELESS, threads, Solver::solve_unique);
        stop_question(0, threads, |solver, puzzle| solver.count_solutions(puzzle, u64::MAX));
    }
}

#[test]
fn questions_that_rest_on_a_search() {
    stop_question(HOPELESS, 1, Solver::candidates);
    stop_question(HOPELESS, 1, Solver::conflict);
    stop_question(HOPELESS, 1, Solver::grade);
    stop_question(HOPELESS, 1, |solver, puzzle| solver.hint(puzzle, &[0; 81], None, Extent::Step));
    stop_question(HOPELESS, 1, |solver, puzzle| solver.wrong_entries(puzzle, &[0; 81]));
    stop_question(HOPELESS, 1, |solver, puzzle| {
        solver.next_solution(&mut Solutions::new(puzzle.clone()))
    });
}

#[test]
fn counting_for_an_estimate() {
    stop_question(0, 1, |solver, puzzle| solver.estimate_solutions(puzzle, u64::MAX, 1));
    stop_question(HOPELESS, 3, |solver, puzzle| solver.estimate_solutions(puzzle, 2, 1));
}

#[test]
fn counting_under_the_most_rules() {
    let puzzle = random_rules::crowded(&mut random::rng(1), RuleKind::Whisper);
    stop_endless(10, move |limits, stop| {
        let mut solver = solver_with(limits);
        assert_eq!(solver.count_solutions(&puzzle, u64::MAX), Err(stop.into()));
        solver.stats()
    });
}

#[test]
fn hardening() {
    let settings = Settings::default();
    let start = Solver::new().generate(&Puzzle::with_side(6).unwrap(), &settings, 1, 0).unwrap();
    stop_endless(100, move |limits, stop| {
        let mut solver = solver_with(limits);
        match solver.harden(&start, &settings, 1, u64::MAX) {
            Ok(hardest) => assert_eq!(oracle::solutions(&hardest, 2).len(), 1),
            Err(error) => assert!(error == stop.into() && solver.stats().guesses < 100),
        }
        solver.stats()
    });
}

fn stop_cover<T: Debug + 'static>(ask: fn(&mut ExactCover) -> Result<T>) {
    stop_endless(100, move |limits, stop| {
        let mut cover = covers::pigeonholes(30).build();
        *cover.limits_mut() = limits;
        assert_eq!(ask(&mut cover).unwrap_err(), stop.into());
        cover.stats()
    });
}

#[test]
fn exact_cover() {
    stop_cover(ExactCover::solve);
    stop_cover(ExactCover::next_solution);
    stop_cover(|cover| cover.count_solutions(u64::MAX));
}

thread_local! {
    static TRAP: Cell<Option<Trap>> = const { Cell::new(None) };
}

/// The result of a call, and how many allocations it made. That measures how far it got, since it
/// is the same on every run.
fn counted<T>(limits: Limits, call: impl Fn(&mut Solver) -> T) -> (T, u64) {
    let mut solver = solver_with(limits);
    CALLS.set(0);
    (call(&mut solver), CALLS.get())
}

/// As `counted`, with the limit reached just at allocation number `point`.
fn interrupted<T>(stop: Stop, point: u64, call: impl Fn(&mut Solver) -> T) -> (T, u64) {
    let attempt = |trap: Trap| {
        let limits = trap.limits.clone();
        let (result, made) = counted(limits, |solver| {
            TRAP.set(Some(trap.clone()));
            INTERRUPT.set((point, || TRAP.take().iter().for_each(Trap::spring)));
            call(solver)
        });
        TRAP.take().is_none().then_some((result, made))
    };
    Trap::ever_later(stop).find_map(attempt).unwrap()
}

/// Stops a call that would end by itself at points all along its way. It must end soon after each.
fn stop_midway<T: Debug>(call: impl Fn(&mut Solver) -> Result<T>, is_partial: impl Fn(&T) -> bool) {
    const PARTS: u64 = 12;
    let (whole, total) = counted(Limits::default(), &call);
    assert!(!is_partial(&whole.unwrap()) && total > 50 * PARTS, "{total} allocations");
    // One function looks at both limits, so each point needs only one of them.
    for (stop, part) in STOPS.into_iter().cycle().zip(1..PARTS) {
        let point = total * part / PARTS;
        let (result, made) = interrupted(stop, point, &call);
        match result {
            Ok(answer) => assert!(is_partial(&answer), "{stop:?} at {point} of {total} is ignored"),
            Err(error) => assert_eq!(error, stop.into()),
        }
        assert!(made - point < total / 4, "{stop:?} at {point} of {total} ends at {made}");
    }
}

/// A puzzle whose path of hints, with trials in it, is far more work than its search.
fn puzzle_with_trials() -> Puzzle {
    let mut settings = Settings::default();
    settings.difficulty = Difficulty::Extreme;
    Solver::new().generate(&Puzzle::new(), &settings, 1, 0).unwrap()
}

#[test]
fn the_logic_of_hints_and_grades() {
    let puzzle = puzzle_with_trials();
    for extent in [Extent::Path, Extent::Walkthrough] {
        stop_midway(|solver| solver.hint(&puzzle, &[0; 81], None, extent), |_| false);
    }
    stop_midway(|solver| solver.grade(&puzzle), |_| false);
}

#[test]
fn generating() {
    let (grid, mut settings) = (Puzzle::new(), Settings::default());
    settings.difficulty = Difficulty::Expert;
    stop_midway(|solver| solver.generate(&grid, &settings, 1, 0), |_| false);
}

#[test]
fn a_setters_drafts() {
    let (model, mut settings) = (&crate::support::own_set("ordinary")[0], Settings::default());
    settings.difficulty = Difficulty::Expert;
    let layout = random::with_sums(model, |_, _| None);
    stop_midway(|solver| solver.fill(&layout, &settings, 1), |_| false);
    stop_midway(|solver| solver.reduce(model, Difficulty::Medium, 1), |_| false);
    let ambiguous = random::with_sums(model, |index, sum| sum.filter(|_| index % 2 == 0));
    for draft in [ambiguous, random::mistype_sum(&mut random::rng(1), model)] {
        stop_midway(|solver| solver.repair(&draft, 1), |_| false);
    }
}

#[test]
fn sampling_for_an_estimate() {
    let puzzle = Puzzle::with_side(6).unwrap();
    stop_midway(|solver| solver.estimate_solutions(&puzzle, 2000, 1), |_| false);
}

#[test]
fn shrinking_a_conflict() {
    // On a 9x9, more than a twelfth of the allocations are for the message, which follows any stop.
    let (mut rng, grid) = (random::rng(1), Puzzle::with_side(12).unwrap());
    let sound = (0..8).map(|index| Solver::new().generate(&grid, &Settings::default(), 1, index));
    let mistyped = sound.map(|puzzle| random::mistype_sum(&mut rng, &puzzle.unwrap()));
    let work_if_minimal = |puzzle: &Puzzle| {
        let (conflict, work) = counted(Limits::default(), |solver| solver.conflict(puzzle));
        conflict.unwrap().unwrap().minimal.then_some(work)
    };
    let puzzle = mistyped.max_by_key(work_if_minimal).unwrap();
    stop_midway(
        |solver| solver.conflict(&puzzle),
        |conflict| conflict.as_ref().is_some_and(|so_far| !so_far.minimal),
    );
}

#[test]
fn shrinking_a_conflict_among_the_most_rules() {
    // To try one part of the puzzle copies each rule, and the whole call tries hundreds of parts.
    const ONE_PART: u64 = 2 * Puzzle::MAX_RULES as u64;
    for (stop, kind) in STOPS.into_iter().cycle().zip(random_rules::LONG) {
        let mut puzzle = random_rules::crowded(&mut random::rng(1), kind);
        [0, 1].into_iter().for_each(|cell| puzzle.set_given(cell, 1).unwrap());
        let (result, made) = interrupted(stop, 5 * ONE_PART, |solver| solver.conflict(&puzzle));
        assert!(result.unwrap().is_some_and(|so_far| !so_far.minimal), "{kind}");
        assert!(made < 50 * ONE_PART, "{kind}: {made} allocations");
    }
}
