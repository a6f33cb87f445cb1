//! Puzzles that pass the bounds on work, words and time, and one that comes near them.

use super::player::{Player, checked_path, checked_walkthrough, words};
use super::puzzles;
use crate::support::random;
use killer::logic::{Difficulty, Extent, Step, Technique};
use killer::{Puzzle, Solver};
use std::time::Duration;

/// A 16x16 with scattered regions. Given any amount of work, 51 trials solve it with no search.
fn scattered() -> (Puzzle, Vec<u8>) {
    puzzles::solved(killer::format::parse(include_str!("fixtures/scattered-16.json")).unwrap())
}

fn count(steps: &[Step], technique: Technique) -> usize {
    steps.iter().filter(|step| step.technique == technique).count()
}

#[test]
fn trials_give_way_to_search_at_the_same_step_of_a_grade_and_its_path() {
    let (puzzle, solution) = scattered();
    let (path, grade) = (checked_path(&puzzle, &solution), Solver::new().grade(&puzzle).unwrap());
    let last_trial = path.iter().rposition(|step| step.technique == Technique::Trial).unwrap();
    let first_search = path.iter().position(|step| step.technique == Technique::Search).unwrap();
    assert!(last_trial < first_search);
    assert_eq!(grade.difficulty, Difficulty::Extreme);
    for (technique, steps) in grade.techniques {
        assert_eq!(count(&path, technique), steps, "{technique}");
    }
}

#[test]
fn a_long_walkthrough_is_finished_by_search() {
    let (puzzle, solution) = scattered();
    assert!(count(&checked_walkthrough(&puzzle, &solution), Technique::Search) > 0);
}

#[test]
fn a_reader_can_follow_a_walkthrough_that_passes_the_bound() {
    let (puzzle, solution) = puzzles::solved(crate::support::own_set("hard").remove(0));
    assert!(count(&checked_walkthrough(&puzzle, &solution), Technique::Trial) > 0);
}

#[test]
fn a_far_cell_of_an_easy_grid_is_reached_without_search() {
    let mut rng = random::rng(15);
    let (mut puzzle, solution) = (Puzzle::with_side(16).unwrap(), random::grid(&mut rng, 4, 4));
    random::cover(&mut rng, &mut puzzle, &solution, 2..=2);
    puzzles::pin(&mut puzzle, &solution);
    let cell = checked_path(&puzzle, &solution).last().unwrap().placements[0].0;
    let steps =
        Solver::new().hint_for_cell(&puzzle, puzzle.givens(), None, Extent::Walkthrough, cell);
    let steps = steps.unwrap();
    Player::new(&puzzle, &solution, puzzle.givens()).follow(&steps);
    assert_eq!(steps.last().unwrap().placements.last(), Some(&(cell, solution[cell])));
    assert_eq!(count(&steps, Technique::Search), 0);
}

#[test]
fn a_generated_9x9_with_many_trials_is_graded_in_full() {
    let (puzzle, solution) = puzzles::with_many_trials();
    let mut player = Player::new(&puzzle, &solution, puzzle.givens());
    let path = player.ask(None, Extent::Path);
    path.iter().for_each(|step| player.make(step));
    assert_eq!([Technique::Trial, Technique::Search].map(|it| count(&path, it)), [75, 0]);
}

#[test]
fn a_long_placement_hint_gives_the_digit_and_the_steps_give_the_reasons() {
    let (puzzle, solution) = puzzles::with_many_trials();
    let mut player = Player::new(&puzzle, &solution, puzzle.givens());
    let [step] = &player.ask(None, Extent::Placement)[..] else { panic!("it is not one step") };
    assert_eq!((step.technique, step.reason[0].key()), (Technique::Search, "long_reasoning"));
    assert_eq!(step.placements[0].1, solution[step.placements[0].0]);
    let mut steps = Vec::new();
    while player.page.entries == puzzle.givens() {
        steps.extend(player.ask(Some(&player.page.marks), Extent::Step));
        player.make(steps.last().unwrap());
    }
    assert!(words(&steps) > 600 && count(&steps, Technique::Search) == 0);
}

#[test]
fn a_time_limit_gives_a_sound_hint_once_the_puzzle_is_proven() {
    let ((puzzle, solution), mut solver) = (puzzles::with_many_trials(), Solver::new());
    solver.hint(&puzzle, puzzle.givens(), None, Extent::Step).unwrap();
    let mut keys = Vec::new();
    for (round, extent) in (1..=20).zip([Extent::Step, Extent::Placement].into_iter().cycle()) {
        solver.limits_mut().time = Some(Duration::from_micros(100 << (round / 2)));
        let steps = match solver.hint(&puzzle, puzzle.givens(), None, extent) {
            // A busy machine may use up the time before the call has begun.
            Err(killer::Error::Stopped(killer::Stop::TimeLimit)) => continue,
            steps => steps.unwrap(),
        };
        Player::new(&puzzle, &solution, puzzle.givens()).follow(&steps);
        keys.push(steps[0].reason[0].key());
    }
    assert!(keys.contains(&"out_of_time"), "{keys:?}");
}
