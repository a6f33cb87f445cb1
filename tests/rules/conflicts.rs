//! Why a puzzle with rules has no solution.

use super::{Tally, with_rules};
use crate::support::{cases, oracle, oracle_rules, random, random_rules};
use killer::RuleKind::*;
use killer::message::Language;
use killer::{Cage, Conflict, Puzzle, Rule, Solver};

/// Whether these clues can hold together. A sign goes with either of its cages. A mark that is left
/// out is still drawn, so it exempts its cells as before.
fn can_hold(puzzle: &Puzzle, [cages, givens, rules]: &[Vec<usize>; 3]) -> bool {
    let stands = |rule: &&Rule| {
        let has_cage = |&cell| cages.contains(&oracle_rules::cage_at(puzzle, cell).unwrap());
        !oracle_rules::is_sign(rule) || rule.cells().iter().all(has_cage)
    };
    let kept = rules.iter().map(|&index| &puzzle.rules()[index]).filter(stands);
    let demands: Vec<_> = kept.flat_map(|rule| oracle_rules::demands(puzzle, rule)).collect();
    let part = random_rules::with_only(puzzle, |index, _| rules.contains(&index));
    let mut part =
        random::with_cages(&part, cages.iter().map(|&at| puzzle.cages()[at].clone())).unwrap();
    for cell in (0..part.cell_count()).filter(|cell| !givens.contains(cell)) {
        part.set_given(cell, 0).unwrap();
    }
    !oracle::solutions_under(&part, &demands, 1).is_empty()
}

#[test]
fn what_is_named_fails_and_needs_every_clue() {
    let (mut rng, mut solver, mut named) = (random::rng(4), Solver::new(), Tally::default());
    for side in [4, 4, 4, 4, 5].into_iter().cycle().take(cases(2000)) {
        let puzzle = random_rules::case(&mut rng, side);
        let conflict = solver.conflict(&puzzle).unwrap();
        assert_eq!(conflict.is_some(), oracle::solutions(&puzzle, 1).is_empty());
        let Some(Conflict { cages, givens, rules, minimal, message, .. }) = conflict else {
            continue;
        };
        rules.iter().for_each(|&index| named.add(puzzle.rules()[index].kind()));
        let clues = [cages, givens, rules];
        assert!(minimal && !can_hold(&puzzle, &clues), "{message}: {puzzle:?}");
        for (list, at) in (0..3).flat_map(|list| (0..clues[list].len()).map(move |at| (list, at))) {
            let mut rest = clues.clone();
            rest[list].remove(at);
            assert!(can_hold(&puzzle, &rest), "{message}: {rest:?} fail in {puzzle:?}");
        }
    }
    named.assert_each_kind(1);
}

fn conflict(puzzle: &Puzzle, language: Language) -> Conflict {
    let mut solver = Solver::new();
    solver.set_language(language);
    solver.conflict(puzzle).unwrap().unwrap()
}

#[test]
fn a_conflict_names_a_sign_with_its_cages() {
    let mut puzzle = Puzzle::new();
    for cage in [Cage::new([40, 41], 9), Cage::new([0, 1], 3), Cage::sumless([2, 3])] {
        puzzle.add_cage(cage).unwrap();
    }
    let puzzle = with_rules(puzzle, [Rule::new(Odd, [40]), Rule::new(CageGreater, [1, 2])]);
    let Conflict { cages, rules, message, .. } = conflict(&puzzle, Language::English);
    assert_eq!((cages, rules), (vec![1, 2], vec![1]));
    assert_eq!(
        message,
        "the sign between r1c2 and r1c3 cannot hold with the 3-cage at r1c1 and the cage at r1c3"
    );
    assert_eq!(
        conflict(&puzzle, Language::SimplifiedChinese).message,
        "r1c2与r1c3之间的比较符号与r1c1处和为3的笼及r1c3处的笼不能同时成立"
    );
}

#[test]
fn a_mark_that_is_not_named_still_exempts_its_cells() {
    let named = |rules: &[Rule], givens: [(usize, u8); 3]| {
        let mut puzzle = with_rules(Puzzle::new(), rules.iter().cloned());
        givens.into_iter().for_each(|(cell, digit)| puzzle.set_given(cell, digit).unwrap());
        let Conflict { givens, rules, .. } = conflict(&puzzle, Language::English);
        (givens, rules)
    };
    // Were the mark gone, the first two givens would be the conflict.
    let dots = [Rule::new(AllWhiteDots, []), Rule::new(WhiteDot, [0, 1])];
    assert_eq!(named(&dots, [(0, 4), (1, 5), (2, 6)]), (vec![1, 2], vec![0]));
    let lows = [Rule::new(Minimum, [1]), Rule::new(Minimum, [0])];
    assert_eq!(named(&lows, [(0, 4), (1, 5), (2, 3)]), (vec![1, 2], vec![0]));
}
