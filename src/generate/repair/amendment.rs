//! The other things that a setter may have meant by a rule.

use crate::puzzle::sum_range;
use crate::{Puzzle, Rule, RuleKind};

/// A rule keeps its cells, and gets another kind, direction or number.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Amendment {
    pub rule: usize,
    kind: RuleKind,
    is_turned: bool,
    value: Option<u32>,
}

impl Amendment {
    /// Each one for the draft's rule at `index`.
    pub fn all(draft: &Puzzle, index: usize) -> Vec<Self> {
        use RuleKind::*;
        let (rule, side) = (&draft.rules()[index], draft.side());
        let to = |kind| Self { rule: index, kind, is_turned: false, value: None };
        let turned = |kind| Self { is_turned: true, ..to(kind) };
        let renumbered = |values: std::ops::RangeInclusive<u32>| {
            let others = values.filter(|&value| value != rule.number(side));
            others.map(|value| Self { value: Some(value), ..to(rule.kind()) })
        };
        match rule.kind() {
            CageGreater => vec![turned(CageGreater), to(CageEqual)],
            CageEqual => vec![to(CageGreater), turned(CageGreater)],
            kind @ (GreaterThan | Thermometer | Arrow) => vec![turned(kind)],
            Odd => vec![to(Even)],
            Even => vec![to(Odd)],
            Minimum => vec![to(Maximum)],
            Maximum => vec![to(Minimum)],
            X => vec![to(V)],
            V => vec![to(X)],
            WhiteDot => renumbered(1..=side as u32 - 1).chain([to(BlackDot)]).collect(),
            BlackDot => renumbered(2..=side as u32).chain([to(WhiteDot)]).collect(),
            LittleKiller | WeightedSum => {
                renumbered(sum_range(rule.cells().len(), side, true)).collect()
            }
            House | Windoku | DisjointGroups | AntiKnight | AntiKing | Whisper | Palindrome
            | NonConsecutive | AllWhiteDots | AllBlackDots | AllXv | Renban => Vec::new(),
        }
    }

    /// The number that was typed and the one that was meant, if that is what changes.
    pub fn numbers(self, draft: &Puzzle) -> Option<(u32, u32)> {
        Some((draft.rules()[self.rule].number(draft.side()), self.value?))
    }

    pub fn apply(self, draft: &Puzzle) -> Rule {
        let mut cells = draft.rules()[self.rule].cells().to_vec();
        if self.is_turned {
            cells.reverse();
        }
        Rule::new(self.kind, cells).with_value(self.value)
    }
}
