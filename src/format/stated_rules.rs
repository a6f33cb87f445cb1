//! The rules that a text states, gathered so that too many are refused before any is added.

use super::error::Result;
use super::source::Source;
use crate::{Puzzle, Rule};

pub struct StatedRules<'a> {
    source: Source<'a>,
    /// Each with its place in the text.
    rules: Vec<(&'a str, Rule)>,
}

impl<'a> StatedRules<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, rules: Vec::new() }
    }

    pub fn push(&mut self, at: &'a str, rule: Rule) -> Result<()> {
        if self.rules.len() == Puzzle::MAX_RULES {
            let (kind, most) = (rule.kind(), Puzzle::MAX_RULES);
            let cause = format!("rule {} ({kind}): a puzzle holds at most {most} rules", most + 1);
            return Err(self.source.fault(at, cause));
        }
        self.rules.push((at, rule));
        Ok(())
    }

    /// The puzzle must have its cages by now, for the signs between them.
    pub fn add_to(self, puzzle: &mut Puzzle) -> Result<()> {
        let mut rules = self.rules.into_iter();
        rules.try_for_each(|(at, rule)| self.source.check(at, puzzle.add_rule(rule)))
    }
}
