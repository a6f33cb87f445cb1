//! Published puzzles. With `--nocapture`, these print the figures in `docs/hints.md`.

use crate::player::checked_path;
use crate::puzzles;
use crate::support::published;
use killer::logic::{Difficulty, Grade};
use killer::{Puzzle, Solver};
use std::collections::BTreeMap;

#[test]
fn no_step_is_false() {
    let Some(puzzles) = published::sets(&published::SETS) else { return };
    for puzzle in puzzles.iter().filter(|it| published::meta(it, "status") != "multiple") {
        checked_path(puzzle, puzzle.description().solution.as_ref().unwrap());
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

/// The weights were tuned on the first, third, fifth... puzzle of each set. These are the others.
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
    assert!(without_trial * 100 >= graded.len() * 97);
    assert!(held_out_spearman >= least_spearman);
}

/// The aim is 0.80 for both publishers. These floors are a little under what is reached.
#[test]
fn scores_follow_krazydad() {
    let Some(graded) = graded("krazydad") else { return };
    check_against_publisher("krazydad", &graded, 0.78);
}

/// `docs/hints.md` says why this one is low, from the figures for the two groups of series.
#[test]
fn scores_follow_daily() {
    let Some(graded) = graded("daily") else { return };
    check_against_publisher("daily", &graded, 0.50);
    let number = |puzzle: &Puzzle| -> usize {
        puzzle.description().id.as_ref().unwrap().trim_start_matches("dks-").parse().unwrap()
    };
    for series in [&[0, 3, 4][..], &[1, 2]] {
        let is_in = |number| (7_400..10_900).contains(&number) && series.contains(&(number % 5));
        let part = held_out(&graded).filter(|(puzzle, _)| is_in(number(puzzle)));
        let count = part.clone().count() as f64;
        let theirs = part.clone().map(|(puzzle, _)| publishers_grade(puzzle) as f64).sum::<f64>();
        let ours = part.clone().map(|(_, grade)| grade.score).sum::<f64>();
        println!(
            "daily 7400 to 10899, series {series:?}: {count} puzzles, mean grade {:.1}, \
             mean score {:.0}, Spearman {:.2}",
            theirs / count,
            ours / count,
            spearman(part),
        );
    }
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
