//! Published puzzles. With `--nocapture`, these print the figures in `docs/hints.md`.

use super::player::{Player, checked_game, checked_path, checked_walkthrough};
use super::puzzles;
use crate::support::published;
use killer::logic::{Difficulty, Extent, Grade, Technique};
use killer::{DigitSet, Puzzle, Solver};
use std::collections::BTreeMap;

#[test]
fn no_step_is_false() {
    let Some(puzzles) = published::sets(&["daily", "krazydad", "assorted"]) else { return };
    for puzzle in puzzles.iter().filter(|it| published::meta(it, "status") != "multiple") {
        let solution = puzzle.description().solution.as_ref().unwrap();
        let mut player = Player::new(puzzle, solution, puzzle.givens());
        player.ask(None, Extent::Path).iter().for_each(|step| player.make(step));
        assert_eq!(&player.page.entries, solution);
    }
}

/// The reader is slow, so it gets a sample.
#[test]
fn paths_follow() {
    let Some(puzzles) = published::sets(&published::SETS) else { return };
    for puzzle in
        puzzles.iter().step_by(23).filter(|it| published::meta(it, "status") != "multiple")
    {
        checked_path(puzzle, puzzle.description().solution.as_ref().unwrap());
    }
}

#[test]
fn games_and_walkthroughs_follow() {
    let Some(puzzles) = published::sets(&["krazydad", "daily-graded"]) else { return };
    for (puzzle, solution) in puzzles.into_iter().step_by(40).map(puzzles::solved) {
        checked_game(&puzzle, &solution);
        checked_walkthrough(&puzzle, &solution);
    }
}

/// Their walkthroughs often need only a part of what a step rules out.
#[test]
fn the_hardest_daily_puzzles_get_whole_conclusions() {
    let Some(mut puzzles) = published::sets(&["daily-graded"]) else { return };
    puzzles.retain(|it| publishers_grade(it) == 10);
    for (puzzle, solution) in puzzles.into_iter().step_by(12).map(puzzles::solved) {
        checked_walkthrough(&puzzle, &solution);
    }
}

fn dks_7490() -> Option<(Puzzle, Vec<u8>)> {
    let mut puzzles = published::sets(&["daily", "daily-graded"])?.into_iter();
    let puzzle = puzzles.find(|it| it.description().id.as_deref() == Some("dks-7490"));
    Some(puzzles::solved(puzzle.unwrap()))
}

#[test]
fn a_cage_of_1_and_3_leaves_a_cell_1_or_3() {
    let Some((puzzle, solution)) = dks_7490() else { return };
    let hint = checked_game(&puzzle, &solution).remove(0);
    let step = hint.iter().find(|it| it.message.starts_with("The 4-cage at r5c3 must be 1+3, so"));
    let step = step.unwrap();
    assert!(step.message.ends_with(" must be 1 or 3."), "{}", step.message);
    assert_eq!(step.eliminations[0], (38, DigitSet::from_iter([2, 4, 5, 6, 7, 8, 9])));
    checked_walkthrough(&puzzle, &solution);
    let mut player = Player::new(&puzzle, &solution, puzzle.givens());
    while player.page.entries != solution {
        player.follow(&player.ask(Some(&player.page.marks), Extent::Step));
    }
}

#[test]
fn puzzles_that_people_have_solved_need_no_search() {
    let Some(mut puzzles) = published::sets(&["assorted"]) else { return };
    puzzles.retain(|it| it.description().id.as_ref().unwrap().starts_with("human-solvable-zero"));
    assert_eq!(puzzles.len(), 9);
    for (puzzle, solution) in puzzles.into_iter().map(puzzles::solved) {
        assert!(
            checked_path(&puzzle, &solution).iter().all(|step| step.technique != Technique::Search)
        );
    }
}

/// Ranks from 0, with ties sharing their mean rank.
fn ranks(values: &[f64]) -> Vec<f64> {
    let count = |test: &dyn Fn(f64) -> bool| values.iter().filter(|&&v| test(v)).count() as f64;
    let rank = |&own: &f64| count(&|v| v < own) + (count(&|v| v == own) - 1.0) / 2.0;
    values.iter().map(rank).collect()
}

fn spearman<'a>(graded: impl Iterator<Item = &'a (Puzzle, Grade)>) -> f64 {
    let pair = |(puzzle, grade): &(Puzzle, Grade)| (publishers_grade(puzzle) as f64, grade.score);
    let (theirs, ours): (Vec<f64>, Vec<f64>) = graded.map(pair).unzip();
    let (theirs, ours, mean) = (ranks(&theirs), ranks(&ours), (ours.len() - 1) as f64 / 2.0);
    let covariance =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>();
    covariance(&theirs, &ours) / (covariance(&theirs, &theirs) * covariance(&ours, &ours)).sqrt()
}

fn publishers_grade(puzzle: &Puzzle) -> u64 {
    published::meta(puzzle, "grade").as_u64().unwrap()
}

fn graded(set: &str) -> Option<Vec<(Puzzle, Grade)>> {
    let mut solver = Solver::new();
    let grade = |puzzle: Puzzle| solver.grade(&puzzle).map(|grade| (puzzle, grade)).unwrap();
    Some(published::sets(&[set])?.into_iter().map(grade).collect())
}

/// Tuning sees only the first, third, fifth... puzzle of each set. These are the others.
fn held_out(graded: &[(Puzzle, Grade)]) -> impl Iterator<Item = &(Puzzle, Grade)> + Clone {
    graded.iter().skip(1).step_by(2)
}

fn check_against_publisher(set: &str, graded: &[(Puzzle, Grade)], least_spearman: f64) {
    let without_trial = graded.iter().filter(|(_, grade)| !grade.needs_trial).count();
    let (tuned, held_out_spearman) =
        (spearman(graded.iter().step_by(2)), spearman(held_out(graded)));
    println!("{set}: {without_trial} of {} need no trial", graded.len());
    println!("{set}: Spearman {held_out_spearman:.3} held out, {tuned:.3} on the tuning half");
    let mut bands = BTreeMap::new();
    for (puzzle, grade) in held_out(graded) {
        let row = bands.entry(publishers_grade(puzzle)).or_insert([0; Difficulty::ALL.len()]);
        row[grade.difficulty as usize - 1] += 1;
    }
    bands.iter().for_each(|(grade, row)| println!("{set} grade {grade}, easy to extreme: {row:?}"));
    assert!(without_trial * 1000 >= graded.len() * 995);
    assert!(held_out_spearman >= least_spearman);
}

/// These floors are a little under what is reached.
#[test]
fn scores_follow_krazydad() {
    let Some(graded) = graded("krazydad") else { return };
    check_against_publisher("krazydad", &graded, 0.79);
}

#[test]
fn scores_follow_daily() {
    let Some(graded) = graded("daily-graded") else { return };
    check_against_publisher("daily-graded", &graded, 0.85);
}

#[test]
fn turning_and_mirroring_hardly_move_a_score() {
    let Some(puzzles) = published::sets(&["daily", "krazydad"]) else { return };
    let spreads: Vec<f64> = puzzles.iter().skip(1).step_by(4).map(puzzles::spread).collect();
    let moved = spreads.iter().filter(|&&spread| spread > 0.0).count();
    let widest = spreads.iter().copied().fold(0.0, f64::max);
    println!(
        "turning and mirroring move {moved} of {} scores, by at most {widest:.2}",
        spreads.len()
    );
    assert!(moved * 20 <= spreads.len() && widest < 2.0);
}

#[test]
fn a_step_does_not_repeat_a_conclusion_after_another_reason() {
    let Some(puzzles) = published::other_clues() else { return };
    let puzzle =
        puzzles.iter().find(|it| it.description().id.as_deref() == Some("CTC Tribute")).unwrap();
    let path = Solver::new().hint(puzzle, puzzle.givens(), None, Extent::Path).unwrap();
    let conclusion = "r1c7, r2c7 and r3c7 cannot be 7, 8 or 9";
    let step = path.iter().find(|it| it.message.contains(conclusion)).unwrap();
    assert_eq!(step.message.matches(conclusion).count(), 1, "{}", step.message);
}
