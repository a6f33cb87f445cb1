//! Every long call can be stopped anywhere, and the solver then answers as if it had not been.
//! `polling.rs` has the time limits and cancels that come in the middle of a call.

use crate::support::random;
use killer::generate::Settings;
use killer::logic::{Difficulty, Extent};
use killer::{CancelToken, Error, Puzzle, Result, Solutions, Solver, Stop};
use std::fmt::Debug;
use std::time::Duration;

const STEPS: u64 = 300;

/// Stops `call` by each kind of limit. `is_partial` tells an answer that a limit cut short.
fn check_partial<T: PartialEq + Debug>(
    call: impl Fn(&mut Solver) -> Result<T>,
    is_partial: impl Fn(&T) -> bool,
) {
    let mut solver = Solver::new();
    let expected = call(&mut solver).unwrap();
    let needed = solver.stats().guesses;
    assert!(needed >= 20, "a call of {needed} guesses is not long");
    for budget in 0..needed.min(STEPS) {
        solver.limits_mut().guesses = Some(budget);
        match call(&mut solver) {
            Ok(answer) => assert!(is_partial(&answer), "{answer:?} within {budget} guesses"),
            Err(error) => assert_eq!(error, Error::Stopped(Stop::GuessBudget)),
        }
        assert!(solver.stats().guesses <= budget);
        solver.limits_mut().guesses = None;
        assert_eq!(call(&mut solver).as_ref(), Ok(&expected));
    }
    solver.limits_mut().time = Some(Duration::ZERO);
    assert_eq!(call(&mut solver), Err(Error::Stopped(Stop::TimeLimit)));
    let token = CancelToken::new();
    token.cancel();
    solver.limits_mut().cancel = Some(token);
    assert_eq!(call(&mut solver), Err(Error::Stopped(Stop::Cancelled)));
}

fn check<T: PartialEq + Debug>(call: impl Fn(&mut Solver) -> Result<T>) {
    check_partial(call, |_| false);
}

/// A puzzle with one solution that takes a few dozen guesses.
fn unique_puzzle() -> Puzzle {
    let (mut rng, mut solver) = (random::rng(1), Solver::new());
    loop {
        let (mut puzzle, solution) = (Puzzle::new(), random::grid(&mut rng, 3, 3));
        random::cover_tightly(&mut rng, &mut puzzle, &solution, 3..=4);
        if solver.count_solutions(&puzzle, 2) == Ok(1) && (20..60).contains(&solver.stats().guesses)
        {
            return puzzle;
        }
    }
}

#[test]
fn solving_and_counting() {
    let (unique, empty) = (unique_puzzle(), Puzzle::new());
    check(|solver| solver.solve(&empty));
    check(|solver| solver.solve_unique(&unique));
    check(|solver| solver.count_solutions(&empty, 300));
    check(|solver| solver.wrong_entries(&unique, &[0; 81]));
}

#[test]
fn estimating() {
    check(|solver| solver.estimate_solutions(&Puzzle::with_side(5).unwrap(), 4, 1));
}

#[test]
fn candidates() {
    check(|solver| solver.candidates(&Puzzle::with_side(6).unwrap()));
}

#[test]
fn conflicts() {
    let mut puzzle = Puzzle::with_side(6).unwrap();
    puzzle.add_cage(killer::Cage::new([0, 1], 3)).unwrap();
    puzzle.add_cage(killer::Cage::new([4, 5], 4)).unwrap();
    check_partial(
        |solver| solver.conflict(&puzzle),
        |conflict| conflict.as_ref().is_some_and(|so_far| !so_far.minimal),
    );
}

#[test]
fn hints_and_grades() {
    let puzzle = unique_puzzle();
    check(|solver| solver.hint(&puzzle, &[0; 81], None, Extent::Step));
    check(|solver| solver.grade(&puzzle));
}

#[test]
fn generating_and_hardening() {
    let mut settings = Settings::default();
    settings.difficulty = Difficulty::Easy;
    check(|solver| solver.generate(&Puzzle::new(), &settings, 1, 0));
    let start = Solver::new().generate(&Puzzle::with_side(6).unwrap(), &settings, 1, 0).unwrap();
    let is_unique = |puzzle: &Puzzle| crate::support::oracle::solutions(puzzle, 2).len() == 1;
    check_partial(|solver| solver.harden(&start, &settings, 1, 60), is_unique);
}

#[test]
fn stepping_carries_on_where_it_stopped() {
    let list = |budget: Option<u64>| -> Vec<Result<Vec<u8>>> {
        let (mut solver, mut solutions) = (Solver::new(), Solutions::new(Puzzle::new()));
        solver.limits_mut().guesses = budget;
        std::iter::from_fn(|| solver.next_solution(&mut solutions).transpose()).take(1000).collect()
    };
    let (found, stops): (Vec<_>, Vec<_>) = list(Some(1)).into_iter().partition(Result::is_ok);
    assert!(found.len() >= 300 && stops.len() >= 20, "{} and {}", found.len(), stops.len());
    assert!(stops.iter().all(|stop| *stop == Err(Error::Stopped(Stop::GuessBudget))));
    assert_eq!(found, list(None)[..found.len()]);
}

#[test]
fn threads_share_the_budget() {
    let mut solver = Solver::new();
    solver.set_threads(4).unwrap();
    solver.limits_mut().guesses = Some(5000);
    assert_eq!(
        solver.count_solutions(&Puzzle::new(), u64::MAX),
        Err(Error::Stopped(Stop::GuessBudget))
    );
    assert!((4000..=5000).contains(&solver.stats().guesses));
}
