//! Makes a step of each deduction.

use super::answer::{ANSWER, THEN, answer};
use super::origin::Derived;
use super::script::Script;
use super::{pattern, pointers, share, sum};
use crate::limits::{Meter, Stop};
use crate::logic::board::{Board, Effect, Memo};
use crate::logic::reason::{Deduction, Reason, Supposition, prune};
use crate::logic::step::Step;
use crate::message::{Argument, Key, Voice};
use crate::puzzle::CellSet;

/// Follows the reader's board through the steps.
pub struct Speaker<'a> {
    pub board: Board<'a>,
    pub voice: Voice<'a>,
    memo: Memo<'a>,
    derived: Derived,
}

impl<'a> Speaker<'a> {
    pub fn new(board: Board<'a>, voice: Voice<'a>, meter: &'a Meter) -> Self {
        Self { memo: Memo::new(&board, meter), board, voice, derived: Derived::default() }
    }

    /// Makes the next step stand by itself: it derives any sum anew.
    pub fn forget(&mut self) {
        self.derived = Derived::default();
    }

    pub fn say(&mut self, deduction: &Deduction) -> Result<Step, Stop> {
        let (board, Deduction { technique, reason, effect }) = (self.board.clone(), deduction);
        let script = self.script(&board, reason, effect)?;
        let nudge = pointers::nudge(*technique, pointers::place_of(board.layout, reason));
        let answer = answer(&board, effect, &script, ANSWER);
        let mut step = Step::new(self.voice, *technique, nudge, script.messages, answer);
        step.placements.extend(effect.placement);
        step.eliminations.extend(&effect.removals);
        step.eliminations.sort_unstable();
        let basis =
            if let Reason::Pattern(it) = reason { it.basis(board.layout) } else { Vec::new() };
        let basis =
            basis.into_iter().flat_map(|(cells, digits)| cells.iter().map(move |it| (it, digits)));
        let witnesses = pointers::witnesses(&board, basis.chain(script.premises.removals));
        let counted = reason.filled(board.layout) - board.open();
        pointers::point_out(&mut step, &board, effect, witnesses | counted);
        self.board.apply(effect);
        Ok(step)
    }

    fn script(&mut self, board: &Board, reason: &Reason, effect: &Effect) -> Result<Script, Stop> {
        let (memo, derived) = (&mut self.memo, &mut self.derived);
        memo.meter.check()?;
        match reason {
            Reason::Pattern(it) => Ok(pattern::explain(board, *it, effect)),
            Reason::Sum(it, aim) => sum::explain(board, memo, derived, (it, *aim), effect),
            Reason::Share(it) => share::explain(board, memo, derived, it, effect),
            Reason::Blocked(it) => share::explain_blocked(board, memo, derived, it, effect),
            Reason::Supposition(it) => self.follow(board, it),
            Reason::Search(cell, _) => {
                let mut script = Script::default();
                script.say(Key::FullSearch, [Argument::cell(*cell)]);
                Ok(script)
            }
        }
    }

    /// Only the links that the dead end needs, each with its own reason.
    fn follow(&mut self, real: &Board, supposed: &Supposition) -> Result<Script, Stop> {
        let mut board = real.supposing(supposed.cell, supposed.digit);
        let links = supposed.follow(real, &mut self.memo).unwrap_or_default();
        let links =
            links.into_iter().map(|(link, effect)| Deduction { effect, ..link.clone() }).collect();
        let mut script = Script::default();
        script.say(Key::Suppose, [Argument::cell(supposed.cell), Argument::digit(supposed.digit)]);
        for link in prune(&board, &mut self.memo, links, CellSet::EMPTY)? {
            let own = self.script(&board, &link.reason, &link.effect)?;
            let conclusion = answer(&board, &link.effect, &own, THEN);
            for &(cell, digits) in &own.premises.removals {
                script.premises.remove(cell, digits);
            }
            script.messages.extend(own.messages.into_iter().chain(conclusion));
            board.apply(&link.effect);
        }
        Ok(script)
    }
}
