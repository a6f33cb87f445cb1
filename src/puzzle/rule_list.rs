//! A puzzle's list of rules: editing it, and keeping it in step with the cages and the primitives.

use super::wording::{self, cell_name};
use super::{Cage, Primitives, Puzzle, Rule, RuleKind, lowering};
use crate::{Error, Result};

impl Puzzle {
    /// The most rules in a puzzle.
    pub const MAX_RULES: usize = 512;
    /// The most houses that the rules may add.
    pub const MAX_EXTRA_HOUSES: usize = 64;

    /// The rules beyond cages, givens, boxes and diagonals, in the order they were added.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// Adds a rule after the others. A sign needs its two cages first. Rules that contradict each
    /// other are well formed, and have no solution.
    pub fn add_rule(&mut self, mut rule: Rule) -> Result<()> {
        let (index, side) = (self.rules.len(), self.side);
        let refuse = |rule: &Rule, cause: String| {
            Error::BadArgument(format!("{}: {cause}", rule.describe(index, side)))
        };
        rule.check(self).map_err(|cause| refuse(&rule, cause))?;
        rule.normalise(side);
        self.rules.push(rule);
        // Only an exemption changes what the earlier rules come to.
        if self.is_exemption(&self.rules[index]) {
            self.lower();
        } else {
            let earlier = std::mem::take(&mut self.primitives);
            self.primitives = lowering::lower(self, index, earlier);
        }
        if self.primitives.houses.len() > Self::MAX_EXTRA_HOUSES {
            let cause = format!("the rules may add at most {} houses", Self::MAX_EXTRA_HOUSES);
            return Err(refuse(&self.remove_rule(index)?, cause));
        }
        Ok(())
    }

    /// Removes a rule. The later ones move down by one.
    pub fn remove_rule(&mut self, index: usize) -> Result<Rule> {
        self.rule(index)?;
        let rule = self.rules.remove(index);
        self.lower();
        Ok(rule)
    }

    /// A rule by an index that came from outside.
    pub(crate) fn rule(&self, index: usize) -> Result<&Rule> {
        self.rules.get(index).ok_or_else(|| {
            let count = wording::count(self.rules.len(), "rule");
            Error::BadArgument(format!("no rule has index {index}; the puzzle has {count}"))
        })
    }

    /// What the rules come to, for code that knows no kinds.
    #[inline]
    pub(crate) fn primitives(&self) -> &Primitives {
        &self.primitives
    }

    /// Call this after any change to the rules, or to a cage that has a sign.
    pub(super) fn lower(&mut self) {
        self.primitives = lowering::lower(self, 0, Primitives::default());
    }

    /// The cage that a sign means by a cell: the one there that allows no overlaps, or else the
    /// only one there.
    pub(crate) fn cage_at(&self, cell: usize) -> Option<usize> {
        let is_claimed = self.claimed.contains(cell);
        let counts =
            |cage: &Cage| cage.cell_set().contains(cell) && cage.allows_overlaps() != is_claimed;
        let mut holders = (0..self.cages.len()).filter(|&index| counts(&self.cages[index]));
        holders.next().filter(|_| holders.next().is_none())
    }

    /// The two cages of one of the puzzle's rules, if it is a sign.
    pub(crate) fn cages_of_sign(&self, rule: &Rule) -> Option<[usize; 2]> {
        let cells = rule.kind().is_sign().then_some(rule.cells())?;
        Some([self.cage_at(cells[0])?, self.cage_at(cells[1])?])
    }

    pub(crate) fn has_sign_beside(&self, cage: usize) -> bool {
        self.rules.iter().filter_map(|rule| self.cages_of_sign(rule)).any(|it| it.contains(&cage))
    }

    /// Why a new cage would change what a sign means, if it would.
    pub(super) fn check_signs_under(&self, cage: &Cage) -> Result<()> {
        let signs = self.rules.iter().enumerate().filter(|(_, rule)| rule.kind().is_sign());
        for (index, sign) in signs {
            if let Some(cell) = ((sign.cell_set() & cage.cell_set()) - self.claimed).first() {
                let (name, number) = (cell_name(cell, self.side), index + 1);
                let cause =
                    format_args!("the sign of rule {number} would have two cages at {name}");
                return Err(cage.fault(self.cages.len(), self.side, &cause));
            }
        }
        Ok(())
    }

    /// The rules, and the exemptions that a [part](Self::with_only) of a puzzle has left out.
    pub(super) fn marks(&self) -> impl Iterator<Item = &Rule> {
        self.rules.iter().chain(&self.omitted_marks)
    }

    /// Whether a mark of one of these kinds has just these cells, which are in reading order.
    pub(crate) fn is_marked(&self, cells: &[usize], kinds: &[RuleKind]) -> bool {
        self.marks().any(|rule| rule.cells() == cells && kinds.contains(&rule.kind()))
    }

    /// Whether another of the puzzle's rules would forbid more without this one.
    pub(crate) fn is_exemption(&self, rule: &Rule) -> bool {
        let has = |kind| self.rules.iter().any(|other| other.kind() == kind);
        match rule.kind() {
            RuleKind::WhiteDot | RuleKind::BlackDot => {
                has(RuleKind::AllWhiteDots) || has(RuleKind::AllBlackDots)
            }
            RuleKind::X | RuleKind::V => has(RuleKind::AllXv),
            kind @ (RuleKind::Minimum | RuleKind::Maximum) => {
                let mut around = super::adjacency::beside(rule.cells()[0], self.side);
                around.any(|cell| self.is_marked(&[cell], &[kind]))
            }
            _ => false,
        }
    }
}
