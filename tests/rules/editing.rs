//! Adding and removing rules, and the other edits that they bear on.

use super::with_rules;
use crate::support::{cases, oracle, oracle_rules, random, symmetry};
use killer::RuleKind::{self, *};
use killer::{Cage, Diagonals, Error, Puzzle, Result, Rule, Solver};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// The message of an edit that must fail and change nothing.
#[track_caller]
fn refusal(puzzle: &Puzzle, edit: impl FnOnce(&mut Puzzle) -> Result<()>) -> String {
    let mut edited = puzzle.clone();
    let error = edit(&mut edited).unwrap_err();
    assert!(matches!(error, Error::BadArgument(_) | Error::BadCage(_)) && edited == *puzzle);
    error.to_string()
}

fn rule(kind: RuleKind, cells: &[usize]) -> Rule {
    Rule::new(kind, cells.iter().copied())
}

/// Three cages along row 1, and two that may overlap in row 2.
fn caged() -> Puzzle {
    let mut puzzle = Puzzle::new();
    let loose = |cells| Cage::sumless(cells).with_overlaps(true);
    let plain = [Cage::new([0, 1], 9), Cage::sumless([2, 3]), Cage::sumless([4, 5])];
    for cage in plain.into_iter().chain([loose([9, 10]), loose([10, 11])]) {
        puzzle.add_cage(cage).unwrap();
    }
    puzzle
}

#[test]
fn a_bad_rule_is_named_and_changes_nothing() {
    let puzzle = with_rules(caged(), [rule(AntiKing, &[])]);
    let ten: Vec<usize> = (0..10).collect();
    let askew = "its cells must run along a diagonal, from one edge to another";
    for (bad, cause) in [
        (rule(CageGreater, &[0, 1]), "both cells are in cage 1, and a sign needs two cages"),
        (rule(CageEqual, &[5, 6]), "r1c7 is in no cage"),
        (rule(CageEqual, &[1, 10]), "r2c2 is in several cages that all allow overlaps"),
        (rule(CageGreater, &[1, 3]), "its two cells must share an edge"),
        (rule(WhiteDot, &[8, 9]), "its two cells must share an edge"),
        (rule(X, &[0, 1, 2]), "it needs 2 cells, and has 3"),
        (rule(V, &[]), "it needs 2 cells, and has 0"),
        (rule(House, &ten[..8]), "it needs 9 cells, and has 8"),
        (rule(House, &ten), "it needs 9 cells, and has 10"),
        (rule(Odd, &[0, 1]), "it needs 1 cell, and has 2"),
        (rule(Even, &[81]), "81"),
        (rule(Arrow, &[0, usize::MAX]), &usize::MAX.to_string()),
        (rule(Arrow, &[0]), "it needs 2 cells or more, and has 1"),
        (rule(Arrow, &[0, 1, 0]), "r1c1 is listed twice"),
        (rule(Whisper, &[0, 1, 1]), "r1c2 is listed twice"),
        (rule(Thermometer, &ten), "10 cells cannot hold different digits; there are only 9"),
        (rule(Renban, &ten), "10 cells cannot hold different digits; there are only 9"),
        (Rule::new(Palindrome, 0..=Rule::MAX_CELLS), "a rule has at most 64 cells"),
        (rule(AntiKnight, &[0]), "it holds all over the grid, and takes no cells"),
        (rule(WeightedSum, &[0, 1, 0]).with_value(28), "its value must be from 3 to 27, not 28"),
        (
            rule(WeightedSum, &[0, 1]).with_value(9),
            "it must list a cell twice; a plain sum is a cage that allows repeats",
        ),
        (rule(LittleKiller, &[]).with_value(9), askew),
        (rule(LittleKiller, &[2, 10]).with_value(9), askew),
        (rule(LittleKiller, &[10, 18]).with_value(9), askew),
        (rule(LittleKiller, &[2, 10, 18]), "it needs a value from 3 to 27"),
        (rule(LittleKiller, &[1, 9]).with_value(19), "its value must be from 2 to 18, not 19"),
        (rule(WhiteDot, &[0, 1]).with_value(0), "its value must be from 1 to 8, not 0"),
        (rule(BlackDot, &[0, 1]).with_value(1), "its value must be from 2 to 9, not 1"),
        (rule(Whisper, &[0, 1]).with_value(9), "its value must be from 1 to 8, not 9"),
        (rule(X, &[0, 1]).with_value(10), "it takes no value"),
    ] {
        let name = format!("rule 2 ({}", bad.kind());
        let message = refusal(&puzzle, |puzzle| puzzle.add_rule(bad));
        assert!(message.starts_with(&name) && message.contains(cause), "{message}");
    }
    assert_eq!(
        refusal(&puzzle, |puzzle| puzzle.add_rule(rule(Minimum, &[0, 40]))),
        "rule 2 (minimum r1c1, r5c5): it needs 1 cell, and has 2"
    );
    assert_eq!(
        refusal(&puzzle, |puzzle| puzzle.remove_rule(1).map(drop)),
        "no rule has index 1; the puzzle has one rule"
    );
}

#[test]
fn the_limits_can_be_reached_but_not_passed() {
    let full = with_rules(Puzzle::new(), vec![rule(Odd, &[0]); Puzzle::MAX_RULES - 1]);
    let full = with_rules(full, [Rule::new(Whisper, 0..Rule::MAX_CELLS)]);
    assert_eq!(
        refusal(&full, |puzzle| puzzle.add_rule(rule(Even, &[1]))),
        "rule 513 (even r1c2): a puzzle holds at most 512 rules"
    );
    let rows = vec![Rule::new(House, 0..9); Puzzle::MAX_EXTRA_HOUSES - 4];
    let full = with_rules(with_rules(Puzzle::new(), rows), [rule(Windoku, &[])]);
    assert_eq!(
        refusal(&full, |puzzle| puzzle.add_rule(rule(DisjointGroups, &[]))),
        "rule 62 (disjoint_groups): the rules may add at most 64 houses"
    );
    assert!(
        refusal(&full, |puzzle| puzzle.add_rule(Rule::new(House, 0..9))).ends_with("64 houses")
    );
    assert!(oracle::is_solution(&full, &Solver::new().solve(&full).unwrap()));
}

#[test]
fn removing_a_cage_takes_its_signs_and_no_others() {
    let rules = [rule(CageGreater, &[1, 2]), rule(X, &[0, 1]), rule(CageEqual, &[3, 4])];
    for (cage, kept) in [(0, &rules[1..]), (1, &rules[1..2]), (2, &rules[..2]), (3, &rules[..])] {
        let (mut puzzle, mut expected) = (with_rules(caged(), rules.clone()), caged());
        assert_eq!(puzzle.remove_cage(cage), expected.remove_cage(cage));
        assert_eq!(puzzle, with_rules(expected, kept.iter().cloned()));
    }
}

#[test]
fn a_new_cage_may_not_change_what_a_sign_means() {
    let mut puzzle = with_rules(caged(), [rule(CageGreater, &[0, 9])]);
    assert_eq!(
        refusal(&puzzle, |puzzle| puzzle.add_cage(Cage::new([9, 18], 5))),
        "cage 6 (r2c1, r3c1): the sign of rule 1 would have two cages at r2c1"
    );
    assert_eq!(puzzle.add_cage(Cage::new([0, 18], 5).with_overlaps(true)), Ok(()));
}

#[test]
fn rules_that_follow_the_boxes_need_rectangles() {
    let rows: Vec<usize> = (0..81).map(|cell| cell / 9).collect();
    let mut jigsaw = Puzzle::new();
    jigsaw.set_regions(&rows).unwrap();
    for kind in [Windoku, DisjointGroups] {
        let expected =
            format!("rule 1 ({kind}): it needs rectangular boxes; on this grid, state each house");
        let ruled = with_rules(Puzzle::new(), [rule(kind, &[])]);
        assert_eq!(refusal(&ruled, |puzzle| puzzle.set_regions(&rows)), expected);
        for grid in [&jigsaw, &Puzzle::with_side(7).unwrap()] {
            assert_eq!(refusal(grid, |puzzle| puzzle.add_rule(rule(kind, &[]))), expected);
        }
    }
}

/// A few cells of a 4x4 that mostly lie together, and may repeat or be off the grid.
fn wander(rng: &mut random::Rng) -> Vec<usize> {
    let mut cell: usize = rng.random_range(0..16);
    let count = *[0, 1, 2, 2, 2, 2, 3, 4, 5].choose(rng).unwrap();
    let step = |_| {
        let next = cell.wrapping_add_signed(*[1, -1, 4, -4, 3, 5].choose(rng).unwrap());
        std::mem::replace(&mut cell, next)
    };
    (0..count).map(step).collect()
}

fn edit_at_random(rng: &mut random::Rng, puzzle: &mut Puzzle) -> Result<()> {
    let (cells, index) = (wander(rng), rng.random_range(0..8));
    let value = rng.random_bool(0.2).then(|| *[0, 1, 2, 3, 5, 7, u32::MAX].choose(rng).unwrap());
    match rng.random_range(0..40) {
        0 => puzzle.set_regions(&(0..16).map(|cell| cell % 4).collect::<Vec<_>>()),
        1 => puzzle.set_given(index, rng.random_range(0..6)),
        2 => {
            puzzle.set_diagonals(*[Diagonals::None, Diagonals::Anti].choose(rng).unwrap());
            Ok(())
        }
        3..6 => puzzle.remove_cage(index).map(drop),
        6..12 => puzzle.remove_rule(index / 2).map(drop),
        12..22 => {
            let cage = value.map_or(Cage::sumless(cells.clone()), |sum| Cage::new(cells, sum));
            puzzle.add_cage(cage.with_repeats(index == 0).with_overlaps(index > 4))
        }
        22..30 => puzzle.add_rule(Rule::new([CageGreater, CageEqual][index % 2], cells)),
        _ => {
            puzzle.add_rule(Rule::new(*RuleKind::ALL.choose(rng).unwrap(), cells).with_value(value))
        }
    }
}

#[test]
fn any_edits_leave_the_puzzle_that_its_parts_describe() {
    let (mut rng, mut solver, mut solvable_with_signs) = (random::rng(1), Solver::new(), 0);
    for _ in 0..cases(300) {
        let mut puzzle = Puzzle::with_side(4).unwrap();
        for _ in 0..80 {
            let before = puzzle.clone();
            if edit_at_random(&mut rng, &mut puzzle).is_err() {
                assert_eq!(puzzle, before);
                continue;
            }
            // The copy that is not turned is built afresh.
            assert_eq!(puzzle, symmetry::turned(&puzzle, 0));
            let count = oracle::solutions(&puzzle, 30).len();
            assert_eq!(solver.count_solutions(&puzzle, 30), Ok(count as u64), "{puzzle:?}");
            let has_sign = puzzle.rules().iter().any(oracle_rules::is_sign);
            solvable_with_signs += usize::from(count > 0 && has_sign);
        }
    }
    assert!(solvable_with_signs > 100, "{solvable_with_signs}");
}
