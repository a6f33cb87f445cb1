//! Game IDs, fresh from Solo itself where it is installed.

use super::samples::solo_walls;
use crate::support::{needs, oracle};
use killer::{Boxes, Diagonals, Puzzle, Solver, Verdict, format};
use std::path::Path;
use std::process::Command;

/// Solo's parameters, and the side that they give.
const KINDS: [(&str, usize); 12] = [
    ("2x2k", 4),
    ("2x3k", 6),
    ("3x2k", 6),
    ("2x4k", 8),
    ("3x3k", 9),
    ("3x3xk", 9),
    ("5jxk", 5),
    ("6jk", 6),
    ("7j", 7),
    ("3x3x", 9),
    ("3x4", 12),
    ("4x4", 16),
];

fn generate(solo: &Path, parameters: &str) -> String {
    // The seed makes the test repeat.
    let arguments = ["--generate", "3", &format!("{parameters}#1")];
    let run = Command::new(solo).args(arguments).output().unwrap();
    assert!(run.status.success(), "{parameters}: {run:?}");
    String::from_utf8(run.stdout).unwrap()
}

fn check_rules(parameters: &str, side: usize, puzzle: &Puzzle) {
    let caged: usize = puzzle.cages().iter().map(|cage| cage.cells().len()).sum();
    assert_eq!(puzzle.side(), side);
    assert_eq!(caged, if parameters.ends_with('k') { side * side } else { 0 });
    assert_eq!(matches!(puzzle.boxes(), Boxes::Irregular(_)), parameters.contains('j'));
    assert_eq!(
        puzzle.diagonals() == Diagonals::Both,
        parameters.trim_end_matches('k').ends_with('x')
    );
}

#[test]
fn fresh_ids_solve_as_unique() {
    let Some(solo) = needs::program("sgt-solo") else { return };
    for (parameters, side) in KINDS {
        let ids = generate(&solo, parameters);
        assert_eq!(ids.lines().count(), 3, "{parameters}");
        for id in ids.lines() {
            let puzzle = format::parse(id).unwrap_or_else(|error| panic!("{id}: {error}"));
            check_rules(parameters, side, &puzzle);
            let verdict = Solver::new().solve_unique(&puzzle).unwrap();
            let is_right =
                matches!(&verdict, Verdict::Unique(grid) if oracle::is_solution(&puzzle, grid));
            assert!(is_right, "{id}: {verdict:?}");
        }
    }
}

#[test]
fn a_long_run_without_walls_reads_as_solo_writes_it_and_as_it_reads_it() {
    let rows: Vec<usize> = (0..81).map(|cell| cell / 9).collect();
    for z_length in [25, 26] {
        let walls = solo_walls(9, z_length, |cell| rows[cell]);
        assert!(walls.starts_with("zz"));
        let puzzle =
            format::parse(format!("9jkr2du:zzzc,{walls},{walls},{}", "45h".repeat(9))).unwrap();
        assert_eq!(puzzle.boxes(), &Boxes::Irregular(rows.clone()));
        assert!(puzzle.cages().iter().flat_map(|cage| cage.cells()).copied().eq(0..81));
    }
}
