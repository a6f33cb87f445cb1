//! Puzzles that pass the bound on work, and one that comes near it.

use super::player::{Player, checked_path, checked_walkthrough};
use super::puzzles;
use crate::support::random;
use killer::logic::{Difficulty, Extent, Step, Technique};
use killer::{Puzzle, Solver};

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
        Solver::new().hint_for_cell(&puzzle, puzzle.givens(), None, Extent::Placement, cell);
    let steps = steps.unwrap();
    Player::new(&puzzle, &solution, puzzle.givens()).follow(&steps);
    assert_eq!(steps.last().unwrap().placements, [(cell, solution[cell])]);
    assert_eq!(count(&steps, Technique::Search), 0);
}

#[test]
fn a_generated_9x9_with_many_trials_is_graded_in_full() {
    let (puzzle, solution) = puzzles::generated(Difficulty::Extreme, 32);
    let mut player = Player::new(&puzzle, &solution, puzzle.givens());
    let path = player.ask(None, Extent::Path);
    path.iter().for_each(|step| player.make(step));
    assert_eq!([Technique::Trial, Technique::Search].map(|it| count(&path, it)), [75, 0]);
}
