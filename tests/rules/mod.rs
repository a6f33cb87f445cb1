//! Puzzles with rules, against the oracle, known counts and published answers.

mod conflicts;
mod editing;
mod mistakes;
mod solving;

use killer::{Puzzle, Rule, RuleKind};
use std::collections::BTreeMap;

fn with_rules(mut puzzle: Puzzle, rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    rules.into_iter().for_each(|rule| puzzle.add_rule(rule).unwrap());
    puzzle
}

/// How often each kind was met, so that a test can show that it tried them all.
#[derive(Debug, Default)]
struct Tally(BTreeMap<RuleKind, usize>);

impl Tally {
    fn add(&mut self, kind: RuleKind) {
        *self.0.entry(kind).or_default() += 1;
    }

    fn of(&self, kind: RuleKind) -> usize {
        self.0.get(&kind).copied().unwrap_or(0)
    }

    #[track_caller]
    fn assert_each_kind(&self, least: usize) {
        assert!(RuleKind::ALL.iter().all(|&kind| self.of(kind) >= least), "{self:?}");
    }
}
