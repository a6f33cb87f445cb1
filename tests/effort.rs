//! Guards the search against getting worse, by guesses, which are the same on every machine.
//!
//! Each ceiling is about a third above today's figure, since a harmless change moves it by luck.

use crate::support::{damage, published, random, symmetry};
use killer::{Puzzle, Solver};

fn guesses(puzzle: &Puzzle) -> u64 {
    let mut solver = Solver::new();
    solver.solve_unique(puzzle).unwrap();
    solver.stats().guesses
}

fn assert_total(name: &str, puzzles: &[Puzzle], copies: usize, ceiling: u64) {
    let copies = |(index, puzzle)| {
        (0..copies).map(move |copy| symmetry::copy(puzzle, (index + 3 * copy) % 8))
    };
    let total: u64 =
        puzzles.iter().enumerate().flat_map(copies).map(|puzzle| guesses(&puzzle)).sum();
    println!("{name}: {total} guesses");
    // None at all would mean that guesses are not being counted.
    assert!((1..=ceiling).contains(&total), "{name} took {total} guesses");
}

#[test]
fn our_own_sets() {
    assert_total("ordinary", &crate::support::own_set("ordinary"), 2, 900);
    assert_total("hard", &crate::support::own_set("hard"), 1, 110_000);
}

#[test]
fn published_sets() {
    for (name, copies, ceiling) in
        [("daily", 1, 280), ("krazydad", 1, 620), ("tarek", 4, 62_000), ("wecoc", 4, 95_000)]
    {
        let Some(puzzles) = published::sets(&[name]) else { return };
        assert_total(name, &puzzles, copies, ceiling);
    }
}

#[test]
fn damaged_puzzles_have_no_cliffs() {
    let (mut rng, puzzles) = (random::rng(1), crate::support::own_set("ordinary"));
    for (name, damage) in damage::KINDS {
        let most = puzzles.iter().map(|puzzle| guesses(&damage(&mut rng, puzzle))).max().unwrap();
        assert!(most < 10_000, "a puzzle with {name} took {most} guesses");
    }
}
