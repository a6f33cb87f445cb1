//! A reason of any shape, with what is drawn from it.

use super::blocked::{Blocked, Need};
use super::pattern::Pattern;
use super::rule::RuleUse;
use super::shared_house::{Participant, SharedHouse};
use super::sum::{Inference, Sum};
use crate::DigitSet;
use crate::logic::board::{Board, Effect, Layout, Memo, Operation};
use crate::logic::technique::Technique;
use crate::puzzle::CellSet;

#[derive(Debug, Clone)]
pub struct Deduction {
    pub technique: Technique,
    pub reason: Reason,
    pub effect: Effect,
}

#[derive(Debug, Clone)]
pub enum Reason {
    Pattern(Pattern),
    Sum(Sum, Inference),
    Rule(RuleUse, Inference),
    SharedHouse(SharedHouse),
    Blocked(Blocked),
    Supposition(Supposition),
    /// The cell's digit, as a full search found it.
    Search(usize, u8),
}

/// A candidate that is false, because what follows from it comes to a dead end.
#[derive(Debug, Clone)]
pub struct Supposition {
    pub cell: usize,
    pub digit: u8,
    /// What to look at, in order. The effect of a link says only which digit it places, if any.
    pub links: Vec<Deduction>,
}

impl Supposition {
    /// The links that do something on this board, up to the first that fails, which has no effect.
    pub fn follow(&self, board: &Board, memo: &mut Memo) -> Option<Vec<(&Deduction, Effect)>> {
        let (mut board, mut steps) = (board.supposing(self.cell, self.digit), Vec::new());
        for link in &self.links {
            let fails = link.reason.fails(&board, memo);
            let effect = if fails { Effect::default() } else { link.redrawn(&board, memo) };
            if fails || !effect.is_empty() {
                board.apply(&effect);
                steps.push((link, effect));
            }
            if fails {
                return Some(steps);
            }
        }
        None
    }
}

impl Deduction {
    /// The candidates that `start` has and `now` lacks, and whose absence may matter to it.
    pub fn eliminated_between(&self, start: &Board, now: &Board) -> Vec<(usize, u8)> {
        let (mut basis, mut gone) = (self.reason.basis(start.layout), Vec::new());
        basis.extend(self.effect.placement.map(|(cell, _)| (CellSet::only(cell), DigitSet::EVERY)));
        for (cells, digits) in basis {
            for cell in cells {
                let lost = (digits & start.candidates(cell)) - now.candidates(cell);
                gone.extend(lost.iter().map(|digit| (cell, digit)));
            }
        }
        gone
    }

    /// Its placement, if that holds on this board. If it has none, all that its reason rules out.
    pub fn redrawn(&self, board: &Board, memo: &mut Memo) -> Effect {
        match self.effect.placement {
            Some((cell, _)) if !board.open().contains(cell) => Effect::default(),
            Some(_) => self.reason.proven(&self.effect, board, memo),
            None => self.reason.rules_out(board, memo),
        }
    }
}

impl Reason {
    /// The candidates that it removes from this board.
    fn rules_out(&self, board: &Board, memo: &mut Memo) -> Effect {
        board.layout.work.add(Operation::RetryReason, 1);
        let mut effect = Effect::default();
        match self {
            Self::Pattern(pattern) => pattern.rule_out(board, &mut effect),
            Self::Sum(sum, inference) => sum.rule_out(*inference, board, memo, &mut effect),
            Self::Rule(rule, inference) => rule.rule_out(*inference, board, &mut effect),
            Self::SharedHouse(shared) => _ = shared.rule_out(board, memo, &mut effect),
            Self::Blocked(blocked) => _ = blocked.rule_out(board, memo, &mut effect),
            Self::Supposition(supposed) if supposed.follow(board, memo).is_some() => {
                effect.remove(supposed.cell, DigitSet::only(supposed.digit));
            }
            Self::Supposition(_) => {}
            Self::Search(cell, digit) => {
                effect.remove(*cell, board.candidates(*cell) - DigitSet::only(*digit));
            }
        }
        effect
    }

    /// The part of `wanted` that is true once the reason has been applied to this board.
    pub fn proven(&self, wanted: &Effect, board: &Board, memo: &mut Memo) -> Effect {
        let removed = self.rules_out(board, memo);
        let left = |cell| board.candidates(cell) - removed.removed_from(cell);
        match wanted.placement {
            Some((cell, digit))
                if left(cell) == DigitSet::only(digit) && !self.has_other_place(board, cell) =>
            {
                wanted.clone()
            }
            _ => wanted.limited_to(|cell| DigitSet::EVERY - left(cell)),
        }
    }

    /// A hidden single must be one, even in a cell that has no other candidate.
    fn has_other_place(&self, board: &Board, cell: usize) -> bool {
        let Self::Pattern(Pattern::Places { house, digit }) = *self else { return false };
        board.places(digit) & board.layout.houses[house].cells != CellSet::only(cell)
    }

    /// Whether all of `wanted` follows. An empty `wanted` stands for a dead end.
    pub fn proves(&self, wanted: &Effect, board: &Board, memo: &mut Memo) -> bool {
        match wanted.is_empty() {
            true => self.fails(board, memo),
            false => self.proven(wanted, board, memo) == *wanted,
        }
    }

    pub fn fails(&self, board: &Board, memo: &mut Memo) -> bool {
        match self {
            Self::Pattern(pattern) => pattern.fails(board),
            Self::Sum(sum, _) => sum.fails(board, memo),
            Self::Rule(rule, _) => rule.fails(board),
            _ => false,
        }
    }

    /// Whether it says what a cell must be, and so places the digit if there is but one.
    pub fn narrows_cells(&self) -> bool {
        match self {
            Self::Sum(_, inference)
            | Self::Rule(_, inference)
            | Self::SharedHouse(SharedHouse { subject: Some((_, inference)), .. }) => {
                *inference != Inference::Outside
            }
            _ => false,
        }
    }

    /// Cells, each with the digits whose absence there may matter.
    pub fn basis(&self, layout: &Layout) -> Vec<(CellSet, DigitSet)> {
        let all = layout.digits();
        match self {
            Self::Pattern(pattern) => pattern.basis(layout),
            Self::Sum(sum, _) => vec![(sum.cells(), all)],
            Self::Rule(rule, _) => vec![(rule.open, all)],
            Self::SharedHouse(shared) => {
                vec![(shared.cells(), all), (layout.houses[shared.house].cells, shared.confined)]
            }
            Self::Blocked(Blocked { sum, need: Need::Candidate { cell } }) => {
                vec![(sum.cells() | CellSet::only(*cell), all)]
            }
            Self::Blocked(Blocked { sum, need: Need::Place { house, digit } }) => {
                vec![(sum.cells(), all), (layout.houses[*house].cells, DigitSet::only(*digit))]
            }
            Self::Supposition(supposed) => {
                supposed.links.iter().flat_map(|link| link.reason.basis(layout)).collect()
            }
            Self::Search(..) => Vec::new(),
        }
    }

    /// The filled cells that its sums and rules count on.
    pub fn filled(&self, layout: &Layout) -> CellSet {
        match self {
            Self::Rule(rule, _) => rule.filled,
            Self::Supposition(supposed) => {
                supposed.links.iter().fold(CellSet::EMPTY, |all, it| all | it.reason.filled(layout))
            }
            _ => self.sums().iter().fold(CellSet::EMPTY, |all, sum| all | sum.filled(layout)),
        }
    }

    /// The sums that it works with.
    pub fn sums(&self) -> Vec<&Sum> {
        match self {
            Self::Sum(sum, _) | Self::Blocked(Blocked { sum, .. }) => vec![sum],
            Self::SharedHouse(shared) => (shared.participants.iter())
                .filter_map(|participant| match participant {
                    Participant::Sum(sum) => Some(sum),
                    Participant::Cell(_) => None,
                })
                .collect(),
            Self::Supposition(supposed) => {
                supposed.links.iter().flat_map(|link| link.reason.sums()).collect()
            }
            Self::Pattern(_) | Self::Rule(..) | Self::Search(..) => Vec::new(),
        }
    }
}
