//! Makes a step of each deduction.

use super::answer::{ANSWER, Conclusion, THEN, answer, concluded};
use super::origin::Derived;
use super::text::Text;
use super::{highlights, pattern, rule, shared_house, sum};
use crate::limits::{Meter, Stop};
use crate::logic::board::{Board, Effect, Memo};
use crate::logic::reason::{Deduction, Reason, Supposition, prune};
use crate::logic::step::Step;
use crate::message::{Argument, Key, Voice};
use crate::puzzle::CellSet;

/// Follows the reader's board through the steps.
pub struct Explainer<'a> {
    pub board: Board<'a>,
    pub voice: Voice<'a>,
    memo: Memo<'a>,
    derived: Derived,
}

impl<'a> Explainer<'a> {
    pub fn new(board: Board<'a>, voice: Voice<'a>, meter: &'a Meter) -> Self {
        Self { memo: Memo::new(&board, meter), board, voice, derived: Derived::default() }
    }

    /// A step of a hint or a walkthrough. It may conclude more than was asked of it, and so leave a
    /// later one nothing to do, which is then `None`.
    pub fn say(&mut self, deduction: &Deduction) -> Result<Option<Step>, Stop> {
        let board = self.board.clone();
        let Some(wanted) = outstanding(&board, &deduction.effect) else { return Ok(None) };
        let text = self.explain(&board, &deduction.reason, (&wanted, Conclusion::Whole))?;
        let effect = concluded(&board, &wanted, &text);
        Ok(Some(self.take(deduction, &effect, text)))
    }

    /// A step of the path that a grade measures. It derives any sum anew, and does just what it
    /// did for the grade.
    pub fn say_as_graded(&mut self, deduction: &Deduction) -> Result<Step, Stop> {
        let (board, Deduction { reason, effect, .. }) = (self.board.clone(), deduction);
        self.derived = Derived::default();
        let text = self.explain(&board, reason, (effect, Conclusion::Exact))?;
        Ok(self.take(deduction, effect, text))
    }

    fn take(&mut self, deduction: &Deduction, effect: &Effect, text: Text) -> Step {
        let (board, Deduction { technique, reason, .. }) = (&self.board, deduction);
        let nudge = highlights::nudge(*technique, highlights::place_of(board.layout, reason));
        let answer = answer(board, effect, &text, ANSWER);
        let mut step = Step::new(self.voice, *technique, nudge, text.messages, answer);
        step.placements.extend(effect.placement);
        step.eliminations.extend(&effect.removals);
        step.eliminations.sort_unstable();
        let basis =
            if let Reason::Pattern(it) = reason { it.basis(board.layout) } else { Vec::new() };
        let basis =
            basis.into_iter().flat_map(|(cells, digits)| cells.iter().map(move |it| (it, digits)));
        let witnesses = highlights::witnesses(board, basis.chain(text.premises.removals));
        let counted = reason.filled(board.layout) - board.open();
        highlights::fill_in(&mut step, board, effect, witnesses | counted);
        self.board.apply(effect);
        step
    }

    fn explain(
        &mut self,
        board: &Board,
        reason: &Reason,
        (effect, conclusion): (&Effect, Conclusion),
    ) -> Result<Text, Stop> {
        let (memo, derived) = (&mut self.memo, &mut self.derived);
        memo.meter.check()?;
        match reason {
            Reason::Pattern(it) => Ok(pattern::explain(board, *it, effect)),
            Reason::Sum(it, inference) => {
                sum::explain(board, memo, derived, (it, *inference), (effect, conclusion))
            }
            Reason::Rule(it, inference) => rule::explain(board, memo, (*it, *inference), effect),
            Reason::SharedHouse(it) => shared_house::explain(board, memo, derived, it, effect),
            Reason::Blocked(it) => shared_house::explain_blocked(board, memo, derived, it, effect),
            Reason::Supposition(it) => self.follow(board, it),
            Reason::Search(cell, _) => {
                let mut text = Text::default();
                text.say(Key::FullSearch, [Argument::cell(*cell)]);
                Ok(text)
            }
        }
    }

    /// Only the links that the dead end needs, each with its own reason.
    fn follow(&mut self, real: &Board, supposed: &Supposition) -> Result<Text, Stop> {
        let mut board = real.supposing(supposed.cell, supposed.digit);
        let links = supposed.follow(real, &mut self.memo).unwrap_or_default();
        let links =
            links.into_iter().map(|(link, effect)| Deduction { effect, ..link.clone() }).collect();
        let mut text = Text::default();
        text.say(Key::Suppose, [Argument::cell(supposed.cell), Argument::digit(supposed.digit)]);
        // What the links have ruled out so far, which a later one must not offer again.
        let mut denied = Effect::default();
        for link in prune(&board, &mut self.memo, links, CellSet::EMPTY)? {
            let Some(wanted) = outstanding(&board, &link.effect) else { continue };
            let mut own = self.explain(&board, &link.reason, (&wanted, Conclusion::Whole))?;
            let effect = concluded(&board, &wanted, &own);
            for cell in effect.cells() {
                let supposed_peers = board.layout.peers[cell] & (real.open() - board.open());
                denied.remove(cell, board.candidates_in(supposed_peers));
            }
            own.impossible.include(&denied);
            let conclusion = answer(&board, &effect, &own, THEN);
            [&own.premises, &own.covered, &effect].into_iter().for_each(|it| denied.include(it));
            text.premises.include(&own.premises);
            text.messages.extend(own.messages.into_iter().chain(conclusion));
            board.apply(&effect);
        }
        Ok(text)
    }
}

/// The part of an effect that is still to be done, if any. That of a dead end is empty.
fn outstanding(board: &Board, effect: &Effect) -> Option<Effect> {
    if effect.removals.is_empty() {
        return Some(effect.clone());
    }
    Some(effect.limited_to(|cell| board.candidates(cell))).filter(|rest| !rest.is_empty())
}
