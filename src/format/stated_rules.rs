//! The rules that a text states, gathered so that too many are refused before any is added.

use super::error::Result;
use super::source::{Source, offset_in};
use crate::puzzle::wording;
use crate::{Cage, DigitSet, Puzzle, Rule, RuleKind};

pub struct StatedRules<'a> {
    pub source: Source<'a>,
    /// Each with its place in the text.
    rules: Vec<(&'a str, Rule)>,
}

impl<'a> StatedRules<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, rules: Vec::new() }
    }

    pub fn of(&self, kind: RuleKind) -> impl Iterator<Item = &Rule> {
        self.rules.iter().map(|(_, rule)| rule).filter(move |rule| rule.kind() == kind)
    }

    pub fn has(&self, kind: RuleKind) -> bool {
        self.of(kind).next().is_some()
    }

    pub fn push(&mut self, at: &'a str, rule: Rule) -> Result<()> {
        let (kind, number) = (rule.kind(), self.rules.len() + 1);
        let limit = if number > Puzzle::MAX_RULES {
            format!("a puzzle holds at most {} rules", Puzzle::MAX_RULES)
        } else if rule.cells().len() > Rule::MAX_CELLS {
            format!("a rule has at most {} cells", Rule::MAX_CELLS)
        } else {
            self.rules.push((at, rule));
            return Ok(());
        };
        Err(self.source.fault(at, format!("rule {number} ({kind}): {limit}")))
    }

    /// Adds a rule that has no cells. Editors may state one in two places.
    pub fn switch_on(&mut self, at: &'a str, kind: RuleKind) -> Result<()> {
        if self.has(kind) { Ok(()) } else { self.push(at, Rule::new(kind, [])) }
    }

    /// Adds a line from an editor, where a stray click leaves one of a single cell that says nothing.
    pub fn push_line(&mut self, at: &'a str, line: Rule) -> Result<()> {
        if line.cells().len() < 2 { Ok(()) } else { self.push(at, line) }
    }

    /// Adds an arrow for each of the `lines` that leave a circle.
    pub fn push_arrows(
        &mut self,
        at: &'a str,
        circle: &[usize],
        lines: Vec<Vec<usize>>,
    ) -> Result<()> {
        let lacking = if circle.len() != 1 {
            format!("an arrow whose pill has {}", wording::count(circle.len(), "cell"))
        } else if lines.iter().all(|line| line.len() < 2) {
            "an arrow with no shaft".into()
        } else if !lines.iter().all(|line| line.is_empty() || line.starts_with(circle)) {
            "an arrow that does not start in its circle".into()
        } else {
            let mut arrows = lines.into_iter().map(|line| Rule::new(RuleKind::Arrow, line));
            return arrows.try_for_each(|arrow| self.push_line(at, arrow));
        };
        Err(self.source.unsupported(at, format!("{lacking} is not supported")))
    }

    /// Takes a group of cells that all differ as a house, if it holds every digit and there is room.
    pub fn take_house(&mut self, at: &'a str, group: &Cage, side: usize) -> Result<bool> {
        let is_house = [group.cells().len(), group.cell_set().len()] == [side; 2]
            && !group.allows_repeats()
            && group.sum().is_none_or(|sum| sum == DigitSet::all(side).sum())
            && self.of(RuleKind::House).count() < Puzzle::MAX_EXTRA_HOUSES;
        if is_house {
            self.push(at, Rule::new(RuleKind::House, group.cell_set()))?;
        }
        Ok(is_house)
    }

    /// Adds them in the order of the text. The puzzle must have its cages by now, for the signs.
    pub fn add_to(mut self, puzzle: &mut Puzzle) -> Result<()> {
        self.rules.sort_by_key(|(at, _)| offset_in(self.source.text, at));
        let mut rules = self.rules.into_iter();
        rules.try_for_each(|(at, rule)| self.source.check(at, puzzle.add_rule(rule)))
    }
}
