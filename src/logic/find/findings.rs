//! Where a technique reports what it finds.
//!
//! A technique fills in `effect`, then calls `conclude` with a closure that gives the reason.
//! Grading never calls those closures.

use crate::DigitSet;
use crate::logic::board::{Board, Effect, scramble, sole_digit};
use crate::logic::reason::{Inference, Reason, RuleUse};
use crate::puzzle::CellSet;

/// Which findings are kept with their reasons.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Keep {
    #[default]
    None,
    /// Each that is the best so far, so that the best is the last.
    Best,
    All,
}

/// The steps that one technique finds in one unit: how many, and the best.
#[derive(Debug, Default)]
pub struct Findings {
    pub count: u32,
    pub best: Effect,
    pub merit: u64,
    /// Cells whose candidates these findings depend on, besides those that the unit always does.
    pub watched: CellSet,
    /// The step being put together. It removes only candidates that are still there.
    pub effect: Effect,
    pub keep: Keep,
    /// The steps that `keep` asks for. A reset does not clear them.
    pub kept: Vec<(Reason, Effect)>,
}

impl Findings {
    pub fn reset(&mut self) {
        (self.count, self.merit, self.watched) = (0, 0, CellSet::EMPTY);
        self.best.clear();
    }

    pub fn place(&mut self, cell: usize, digit: u8) {
        self.effect.placement = Some((cell, digit));
    }

    pub fn remove(&mut self, board: &Board, cells: CellSet, digits: DigitSet) {
        board.rule_out(cells, digits, &mut self.effect);
    }

    /// Rules out all the cell's candidates but `digits`.
    #[inline]
    pub fn narrow(&mut self, board: &Board, cell: usize, digits: DigitSet) {
        self.effect.remove(cell, board.candidates(cell) - digits);
    }

    /// Concludes what a rule takes from its own cells.
    pub fn narrow_by(&mut self, board: &Board, rule: RuleUse) {
        rule.rule_out(Inference::Inside, board, &mut self.effect);
        self.conclude_narrowing(board, || Reason::Rule(rule, Inference::Inside));
    }

    /// Ends the current effect, and says whether it does anything. If so, it counts as a step.
    #[inline]
    pub fn conclude(&mut self, board: &Board, reason: impl FnOnce() -> Reason) -> bool {
        !self.effect.is_empty() && self.record(board, false, reason)
    }

    /// The same for a reason that [narrows cells](Reason::narrows_cells). To say that a cell must
    /// be 2 is to place the 2, so that becomes the step.
    #[inline]
    pub fn conclude_narrowing(&mut self, board: &Board, reason: impl FnOnce() -> Reason) -> bool {
        !self.effect.is_empty() && self.record(board, true, reason)
    }

    fn record(&mut self, board: &Board, may_place: bool, reason: impl FnOnce() -> Reason) -> bool {
        self.count += 1;
        self.watched |= self.effect.cells();
        let merit = merit(&self.effect, board);
        if self.keep == Keep::All {
            let (reason, singles) = (reason(), singles(&self.effect, board).filter(|_| may_place));
            self.kept.extend(
                singles.map(|(cell, digit)| (reason.clone(), Effect::placing(cell, digit))),
            );
            self.kept.push((reason, std::mem::take(&mut self.effect)));
        } else if merit > self.merit {
            self.merit = merit;
            let singles = singles(&self.effect, board).filter(|_| may_place);
            match singles.max_by_key(|&(cell, digit)| (board.layout.salts[cell], digit)) {
                Some((cell, digit)) => self.best = Effect::placing(cell, digit),
                None => std::mem::swap(&mut self.best, &mut self.effect),
            }
            self.kept.extend((self.keep == Keep::Best).then(|| (reason(), self.best.clone())));
        }
        self.effect.clear();
        true
    }
}

/// The cells that an effect leaves with one candidate, each with that digit.
pub fn singles(effect: &Effect, board: &Board) -> impl Iterator<Item = (usize, u8)> {
    let single = |&(cell, lost): &(usize, DigitSet)| {
        Some((cell, sole_digit(board.candidates(cell) - lost)?))
    };
    effect.removals.iter().filter_map(single)
}

/// Higher for the effect that does more, with ties broken in a way that no turn or mirror of the
/// puzzle changes. It is never 0.
fn merit(effect: &Effect, board: &Board) -> u64 {
    const LEAVES_A_SINGLE: usize = 8;
    let placed = effect.placement.map(|(cell, digit)| (cell, DigitSet::only(digit)));
    let (mut progress, mut tie_break) = (singles(effect, board).count() * LEAVES_A_SINGLE, 0_u32);
    for &(cell, digits) in effect.removals.iter().chain(&placed) {
        progress += digits.len();
        let salt = scramble(board.layout.salts[cell] ^ u32::from(digits.0));
        tie_break = tie_break.wrapping_add(salt);
    }
    (progress as u64) << 32 | u64::from(tie_break)
}
