//! Scores, bands and names.

use super::player::checked_path;
use super::puzzles;
use crate::support::random;
use killer::logic::{Difficulty, Technique};
use killer::{Puzzle, Solver};
use std::collections::{BTreeMap, BTreeSet};

#[test]
fn a_grade_describes_the_path_that_hints_take() {
    let mut rng = random::rng(11);
    for side in (4..=9).cycle().take(120) {
        let (puzzle, solution) = puzzles::under_any_rules(&mut rng, side);
        let mut counts = BTreeMap::new();
        for step in checked_path(&puzzle, &solution) {
            *counts.entry(step.technique).or_insert(0) += 1;
        }
        let grade = Solver::new().grade(&puzzle).unwrap();
        let tried =
            counts.contains_key(&Technique::Trial) || counts.contains_key(&Technique::Search);
        assert_eq!(grade.techniques, Vec::from_iter(counts));
        let signs =
            [grade.needs_trial, grade.difficulty == Difficulty::Extreme, grade.score >= 100.0];
        assert_eq!(signs, [tried; 3]);
    }
}

#[test]
fn every_band_is_reached_without_givens() {
    let mut rng = random::rng(12);
    let mut bands = |shape, largest: usize, most_tries| {
        let mut seen = BTreeSet::new();
        for size in (2..=largest).cycle().take(most_tries) {
            let puzzle = puzzles::ordinary(&mut rng, shape, 2..=size);
            seen.insert(Solver::new().grade(&puzzle).unwrap().difficulty);
        }
        Vec::from_iter(seen)
    };
    assert_eq!(bands([3, 3], 6, 200), Difficulty::ALL);
    assert_eq!(bands([2, 3], 5, 200)[..2], Difficulty::ALL[..2]);
}

#[test]
fn a_large_grid_is_not_hard_for_its_size_alone() {
    let mut rng = random::rng(15);
    let mut grade = |_| {
        let (mut puzzle, solution) = (Puzzle::with_side(16).unwrap(), random::grid(&mut rng, 4, 4));
        random::cover(&mut rng, &mut puzzle, &solution, 2..=2);
        puzzles::pin(&mut puzzle, &solution);
        Solver::new().grade(&puzzle).unwrap().difficulty
    };
    assert!((0..3).map(&mut grade).any(|difficulty| difficulty <= Difficulty::Medium));
}

#[test]
fn turning_and_mirroring_leave_the_score_alone() {
    let mut rng = random::rng(13);
    for size in (3..=5).cycle().take(15) {
        assert_eq!(puzzles::spread(&puzzles::ordinary(&mut rng, [3, 3], 2..=size)), 0.0);
    }
}

#[test]
fn a_full_grid_scores_nothing() {
    let mut puzzle = Puzzle::with_side(4).unwrap();
    for (cell, digit) in random::grid(&mut random::rng(14), 2, 2).into_iter().enumerate() {
        puzzle.set_given(cell, digit).unwrap();
    }
    let grade = Solver::new().grade(&puzzle).unwrap();
    assert_eq!((grade.score, grade.difficulty, grade.techniques), (0.0, Difficulty::Easy, vec![]));
}

#[test]
fn the_header_and_the_manual_have_every_name() {
    let header = include_str!(concat!(env!("OUT_DIR"), "/killer.h"));
    let manual = include_str!("../../docs/hints.md");
    let techniques = Technique::ALL.iter().map(|&t| ("TECHNIQUE", t.name(), t as i32));
    let difficulties = Difficulty::ALL.map(|d| ("DIFFICULTY", d.name(), d as i32));
    for (kind, name, number) in techniques.chain(difficulties) {
        let line = format!("#define KILLER_{kind}_{} {number}\n", name.to_uppercase());
        assert!(header.contains(&line), "{line}");
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn a_difficulty_is_read_from_its_name() {
    assert_eq!("Expert".parse(), Ok(Difficulty::Expert));
    assert_eq!(
        "tough".parse::<Difficulty>().unwrap_err().to_string(),
        "\"tough\" is not a difficulty; choose easy, medium, hard, expert or extreme"
    );
}
