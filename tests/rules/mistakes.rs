//! The rules that a player's grid breaks.

use super::{Tally, with_rules};
use crate::support::{cases, oracle, oracle_rules, random, random_rules};
use killer::message::Language::SimplifiedChinese;
use killer::{Cage, Puzzle, Rule, RuleKind, ViolationKind};
use rand::RngExt;

fn part_of(rng: &mut random::Rng, grid: &[u8], share: f64) -> Vec<u8> {
    grid.iter().map(|&digit| if rng.random_bool(share) { digit } else { 0 }).collect()
}

#[test]
fn a_part_of_a_solution_breaks_nothing() {
    let mut rng = random::rng(1);
    for side in (4..=16).cycle().take(cases(260)) {
        let (puzzle, solution) = random_rules::puzzle(&mut rng, side);
        for share in [0.0, 0.2, 0.5, 0.8, 1.0] {
            let entries = part_of(&mut rng, &solution, share);
            assert_eq!(puzzle.violations(&entries), Ok(vec![]), "{entries:?} in {puzzle:?}");
        }
        assert_eq!(puzzle.is_solved_by(&solution), Ok(true));
    }
}

#[test]
fn a_full_grid_breaks_just_the_rules_that_the_oracle_finds() {
    let (mut rng, mut broken) = (random::rng(2), Tally::default());
    for (round, &kind) in RuleKind::ALL.iter().cycle().take(cases(1300)).enumerate() {
        let (mut puzzle, grid) = random_rules::puzzle(&mut rng, 4 + round % 7);
        if round % 5 > 0 && random_rules::add_broken(&mut rng, &mut puzzle, &grid, kind) {
            broken.add(kind);
        }
        let violations = puzzle.violations(&grid).unwrap();
        assert_eq!(puzzle.is_solved_by(&grid), Ok(oracle::is_solution(&puzzle, &grid)));
        for (index, rule) in puzzle.rules().iter().enumerate() {
            let demands = oracle_rules::demands(&puzzle, rule);
            let is_named = violations.iter().any(|violation| violation.rule == Some(index));
            assert_eq!(
                is_named,
                demands.iter().any(|it| it.is_broken(&grid)),
                "{index}: {puzzle:?}"
            );
        }
        for (house, cells) in &puzzle.houses() {
            let is_named = violations.iter().any(|violation| violation.house == Some(*house));
            assert_eq!(is_named, !oracle::all_differ(cells, &grid));
        }
        let [mut ours, mut theirs] =
            [oracle::houses(&puzzle), puzzle.houses().into_iter().map(|(_, it)| it).collect()];
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs);
    }
    broken.assert_each_kind(5);
}

#[test]
fn the_cells_of_a_broken_rule_are_in_no_solution_together() {
    let (mut rng, mut checked) = (random::rng(3), 0);
    for _ in 0..cases(400) {
        // Few sums, so that the cages seldom rule those digits out by themselves.
        let (mut puzzle, solution) = random::rules(&mut rng, 4);
        random::cover(&mut rng, &mut puzzle, &solution, 1..=3);
        puzzle = random::with_sums(&puzzle, |at, sum| sum.filter(|_| at % 8 == 0));
        random_rules::add(&mut rng, &mut puzzle, &solution);
        let solutions = oracle::solutions(&puzzle, usize::MAX);
        let other = random::grid(&mut rng, 2, 2);
        let entries = part_of(&mut rng, &other, 0.5);
        let violations = puzzle.violations(&entries).unwrap();
        for broken in violations.iter().filter(|it| it.kind == ViolationKind::RuleBroken) {
            let agrees = |grid: &Vec<u8>| broken.cells.iter().all(|&at| grid[at] == entries[at]);
            assert!(broken.cells.iter().all(|&cell| entries[cell] != 0), "{broken:?}");
            assert!(!solutions.iter().any(agrees), "{broken:?} in {puzzle:?}");
            checked += 1;
        }
    }
    assert!(checked > 400, "{checked}");
}

#[test]
fn a_broken_rule_has_its_cells_and_sentence() {
    let mut caged = Puzzle::new();
    caged.add_cage(Cage::new([0, 1], 9)).unwrap();
    caged.add_cage(Cage::sumless([2, 3])).unwrap();
    let check = |rule: Rule, placed: &[(usize, u8)], english: &str, chinese: &str| {
        let (puzzle, mut entries) = (with_rules(caged.clone(), [rule]), [0; 81]);
        placed.iter().for_each(|&(cell, digit)| entries[cell] = digit);
        let [only] = puzzle.violations(&entries).unwrap().try_into().unwrap();
        assert!(only.cells.iter().eq(placed.iter().map(|(cell, _)| cell)));
        assert_eq!((only.kind, only.rule), (ViolationKind::RuleBroken, Some(0)));
        let translated = only.cause.sentence(&puzzle, SimplifiedChinese);
        assert_eq!((&*only.message, &*translated), (english, chinese));
    };
    check(
        Rule::new(RuleKind::CageGreater, [1, 2]),
        &[(3, 8)],
        "with r1c4=8, the 9-cage at r1c1 cannot total more than the cage at r1c3",
        "填入r1c4=8后，r1c1处和为9的笼的和不可能大于r1c3处的笼。",
    );
    check(
        Rule::new(RuleKind::AntiKnight, []),
        &[(29, 5), (40, 5)],
        "the anti-knight rule does not allow r4c3=5 and r5c5=5",
        "无马规则不允许r4c3=5及r5c5=5。",
    );
    check(
        Rule::new(RuleKind::Thermometer, [40, 41, 42, 43]),
        &[(40, 4), (42, 5)],
        "the thermometer from r5c5 to r5c8 does not allow r5c5=4 and r5c7=5",
        "从r5c5到r5c8的温度计不允许r5c5=4及r5c7=5。",
    );
}
