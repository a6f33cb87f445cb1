//! Hints for puzzles with rules.

use super::checker::{self, Memory};
use super::player::{Player, checked_game, checked_path, checked_walkthrough};
use super::{languages, puzzles};
use crate::support::{cases, oracle_rules, published, random, random_rules};
use killer::logic::{Extent, Step, Technique};
use killer::{Puzzle, Rule, RuleKind, Solver};
use std::collections::BTreeSet;

const TECHNIQUES: [Technique; 5] = [
    Technique::AllowedDigits,
    Technique::RelatedCells,
    Technique::ClueSum,
    Technique::DigitRun,
    Technique::CombinedSums,
];

const KEYS: &str = "look_at_rules sees_all_by_rules more_than_sum less_than_sum same_as_sum
    more_than_cage same_as_cage rule_total rule_equality rule_odd rule_even rule_greater rule_above
    rule_above_by rule_differ_by rule_far_apart rule_ratio rule_same rule_not_consecutive
    rule_double rule_extreme
    rule_not_double rule_not_five_or_ten rule_run runs placed taken_together shared_by_sides
    leaves_at_least leaves_at_most difference_at_least difference_at_most no_less rule_fails
    rule_counts_twice rule_counts weighted_total";

fn with_solution(puzzle: Puzzle) -> (Puzzle, Vec<u8>) {
    let solution = puzzle.description().solution.clone().unwrap();
    (puzzle, solution)
}

/// The steps of a whole game, for a player who keeps pencil marks.
fn checked_steps(puzzle: &Puzzle, solution: &[u8]) -> Vec<Step> {
    let (mut player, mut steps) = (Player::new(puzzle, solution, puzzle.givens()), Vec::new());
    while player.page.entries != solution {
        let step = player.ask(Some(&player.page.marks), Extent::Step);
        player.follow(&step);
        steps.extend(step);
    }
    steps
}

#[test]
fn published_signs_need_no_search_in_any_extent() {
    let Some(published) = published::sets(&["greater-than"]) else { return };
    for (puzzle, solution) in published.into_iter().map(with_solution) {
        let (id, game) = (&puzzle.description().id, checked_game(&puzzle, &solution).concat());
        let others =
            [checked_path, checked_walkthrough, checked_steps].map(|it| it(&puzzle, &solution));
        for steps in others.iter().chain([&game]) {
            let mut keys = steps.iter().flat_map(|step| &step.reason).map(|it| it.key());
            assert!(keys.all(|key| key != "full_search"), "{id:?}");
            assert!(steps.iter().any(|step| !step.rules.is_empty()), "{id:?}");
        }
        let grade = Solver::new().grade(&puzzle).unwrap();
        println!("{id:?}: {} {:.2}", grade.difficulty, grade.score);
        assert_eq!(grade.needs_trial, others[0].iter().any(|it| it.technique == Technique::Trial));
    }
}

#[test]
fn published_clues_are_hinted_soundly_to_the_end() {
    let Some(published) = published::other_clues() else { return };
    for (puzzle, solution) in published.into_iter().map(with_solution) {
        let path = checked_path(&puzzle, &solution);
        checked_walkthrough(&puzzle, &solution);
        let searches = path.iter().filter(|step| step.technique == Technique::Search).count();
        println!("{:?}: {} steps, {searches} by search", puzzle.description().id, path.len());
    }
}

#[test]
fn every_technique_and_message_for_rules_is_used_and_follows() {
    // A few of the messages come once in hundreds of puzzles.
    const SPARE_PUZZLES: usize = 3000;
    let (mut techniques, mut cited) = (TECHNIQUES.to_vec(), BTreeSet::new());
    let (mut keys, least) = (BTreeSet::from_iter(KEYS.split_whitespace()), cases(420));
    for (index, (puzzle, solution)) in puzzles::with_rules(1, least + SPARE_PUZZLES).enumerate() {
        for step in checked_path(&puzzle, &solution) {
            techniques.retain(|&unused| unused != step.technique);
            keys.retain(|&unused| languages::messages(&step).all(|it| it.key() != unused));
            cited.extend(step.rules.iter().map(|&index| puzzle.rules()[index].kind()));
        }
        if index >= least && keys.is_empty() {
            break;
        }
    }
    assert!(techniques.is_empty() && keys.is_empty(), "never used: {techniques:?}, {keys:?}");
    // A step names the houses of these instead.
    cited.extend([RuleKind::House, RuleKind::Windoku, RuleKind::DisjointGroups]);
    assert!(cited.iter().eq(RuleKind::ALL), "{cited:?}");
}

#[test]
fn games_and_walkthroughs_follow() {
    for (puzzle, solution) in puzzles::with_rules(2, cases(420) / 6) {
        checked_game(&puzzle, &solution);
        checked_walkthrough(&puzzle, &solution);
    }
}

#[test]
fn no_step_is_false_on_a_large_grid() {
    let mut rng = random::rng(3);
    for side in 10..=16 {
        let (mut puzzle, solution) = random_rules::puzzle(&mut rng, side);
        puzzles::pin(&mut puzzle, &solution);
        checked_path(&puzzle, &solution);
    }
}

#[test]
fn both_languages_have_the_same_data() {
    for (puzzle, _) in puzzles::with_rules(1, 70) {
        languages::assert_chinese_agrees(&puzzle);
    }
}

/// A rule of the same shape that says something else, if there is an easy one.
fn contrary(rule: &Rule) -> Option<Rule> {
    use RuleKind::*;
    let swaps =
        [(Odd, Even), (X, V), (Minimum, Maximum), (CageEqual, CageGreater), (Whisper, Palindrome)];
    let partner = |(a, b)| [(a, b), (b, a)].into_iter().find(|it| it.0 == rule.kind());
    let cells = rule.cells().iter().copied();
    match rule.kind() {
        WeightedSum => Some(
            Rule::new(WeightedSum, cells.chain([rule.cells()[0]]))
                .with_value(rule.value().map(|it| it + 1)),
        ),
        Thermometer | GreaterThan | Arrow if cells.len() > 2 || rule.kind() != Arrow => {
            Some(Rule::new(rule.kind(), cells.rev()))
        }
        _ => Some(Rule::new(swaps.into_iter().find_map(partner)?.1, cells)),
    }
}

#[test]
fn the_reader_needs_each_rule_to_be_stated_and_stated_rightly() {
    let (mut left_out, mut misquoted) = (0, 0);
    for (puzzle, solution) in puzzles::with_rules(4, 70) {
        let mut other = random_rules::with_only(&puzzle, |_, _| false);
        for rule in puzzle.rules() {
            other.add_rule(contrary(rule).unwrap_or(rule.clone())).unwrap();
        }
        let mut player = Player::new(&puzzle, &solution, puzzle.givens());
        for step in player.ask(None, Extent::Path) {
            let is_plain =
                step.technique != Technique::CombinedSums && TECHNIQUES.contains(&step.technique);
            if is_plain && step.reason.len() == 1 {
                let mut cut = step.clone();
                cut.reason.clear();
                assert!(checker::check(&player.page, &mut Memory::default(), &cut).is_err());
                left_out += 1;
            }
            if step.rules.iter().any(|&index| puzzle.rules()[index] != other.rules()[index]) {
                let page = checker::Page { puzzle: &other, ..player.page.clone() };
                assert!(checker::check(&page, &mut Memory::default(), &step).is_err(), "{step:?}");
                misquoted += 1;
            }
            player.make(&step);
        }
    }
    assert!(left_out > 15 && misquoted > 100, "{left_out} and {misquoted}");
}

#[test]
fn a_hint_names_a_broken_rule() {
    let mut checked = 0;
    for (puzzle, solution) in puzzles::with_rules(5, 40) {
        for (index, rule) in puzzle.rules().iter().enumerate() {
            let Some(&cell) = rule.cells().iter().find(|&&it| puzzle.givens()[it] == 0) else {
                continue;
            };
            let mut entries = solution.clone();
            entries[cell] = solution[cell] % puzzle.side() as u8 + 1;
            if !oracle_rules::is_sign(rule)
                && oracle_rules::demands(&puzzle, rule).iter().any(|it| it.is_broken(&entries))
            {
                let steps = Solver::new().hint(&puzzle, &entries, None, Extent::Path).unwrap();
                let step = steps.iter().find(|step| step.rules == [index]).unwrap();
                assert!(step.technique == Technique::BrokenRule && step.cells.contains(&cell));
                checked += 1;
            }
        }
    }
    assert!(checked > 50, "{checked}");
}
