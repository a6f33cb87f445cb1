//! Puzzles with rules.

use crate::support::{oracle, random, random_rules};

#[test]
fn a_planted_solution_keeps_its_rules() {
    let mut rng = random::rng(1);
    for side in [6, 8, 9] {
        for kind in random_rules::GRID_WIDE {
            assert!(random_rules::grid_under(&mut rng, side, &[kind]).is_some(), "{side} {kind}");
        }
    }
    for side in (4..=16).cycle().take(52) {
        let (puzzle, solution) = random_rules::puzzle(&mut rng, side);
        assert!(oracle::is_solution(&puzzle, &solution), "{puzzle:?}");
    }
}
