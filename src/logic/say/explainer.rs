//! Makes a step of each deduction.

use super::answer::{ANSWER, Conclusion, Goal, THEN, answer, concluded};
use super::origin::Derived;
use super::text::Text;
use super::{highlights, pattern, rule, shared_house, sum, whereabouts};
use crate::limits::{Meter, Stop};
use crate::logic::board::{Board, Effect, Memo};
use crate::logic::reason::{Deduction, Reason, Supposition, prune};
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::message::{Argument, Key, Voice};
use crate::puzzle::CellSet;

/// Follows the reader's board through the steps.
pub struct Explainer<'a> {
    pub board: Board<'a>,
    pub voice: Voice<'a>,
    /// There are many steps to read, so none lists combinations only to cross them out.
    pub is_terse: bool,
    memo: Memo<'a>,
    derived: Derived,
    /// The candidates that the reader has been told are missing.
    told: Effect,
}

impl<'a> Explainer<'a> {
    pub fn new(board: Board<'a>, voice: Voice<'a>, meter: &'a Meter) -> Self {
        let (derived, told) = Default::default();
        Self {
            memo: Memo::new(&board, meter),
            board,
            voice,
            is_terse: voice.is_for_forum,
            derived,
            told,
        }
    }

    /// A step of a hint or a walkthrough. It may conclude more than was asked of it, and so leave a
    /// later one nothing to do, which is then `None`.
    pub fn say(&mut self, deduction: &Deduction) -> Result<Option<Step>, Stop> {
        let board = self.board.clone();
        let Some(wanted) = outstanding(&board, &deduction.effect) else { return Ok(None) };
        let goal = Goal { effect: &wanted, conclusion: Conclusion::Whole, is_terse: self.is_terse };
        let text = self.explain(&board, &deduction.reason, goal)?;
        let effect = concluded(&board, &wanted, &text);
        Ok(Some(self.take(deduction, &effect, text)))
    }

    /// A deduction with all that its reason rules out on the reader's board.
    pub fn in_full(&mut self, deduction: &Deduction) -> Deduction {
        let effect = deduction.redrawn(&self.board, &mut self.memo);
        Deduction { effect, ..deduction.clone() }
    }

    /// A step of the path that a grade measures. It derives any sum anew, and does just what it
    /// did for the grade.
    pub fn say_as_graded(&mut self, deduction: &Deduction) -> Result<Step, Stop> {
        let (board, Deduction { reason, effect, .. }) = (self.board.clone(), deduction);
        (self.derived, self.told) = Default::default();
        let goal = Goal { effect, conclusion: Conclusion::Exact, is_terse: false };
        let text = self.explain(&board, reason, goal)?;
        Ok(self.take(deduction, effect, text))
    }

    /// A digit from the solution, with the `excuse` for giving no reason.
    pub fn give_away(&mut self, cell: usize, digit: u8, excuse: Key) -> Step {
        let (reason, effect) = (Reason::Search(cell, digit), Effect::placing(cell, digit));
        let (deduction, mut text) =
            (Deduction { technique: Technique::Search, reason, effect }, Text::default());
        text.say(excuse, [Argument::cell(cell)]);
        self.take(&deduction, &deduction.effect, text)
    }

    fn take(&mut self, deduction: &Deduction, effect: &Effect, mut text: Text) -> Step {
        let (board, reason) = (&self.board, &deduction.reason);
        let technique = technique_as_told(deduction.technique, &text);
        let completed = text.messages.first().filter(|it| it.is(Key::LastInHouse));
        let place = completed.and_then(|it| it.argument("houses").cloned());
        let place = place.unwrap_or_else(|| highlights::place_of(board.layout, reason));
        let (nudge, answer) =
            (highlights::nudge(technique, place), answer(board, effect, &text, ANSWER));
        let mut located = CellSet::EMPTY;
        // What follows from a supposed digit is not to be remembered, nor to be seen in the grid.
        if !matches!(reason, Reason::Supposition(_)) {
            self.derived.listed.note(board, &text.messages);
            if !self.voice.is_for_forum {
                located = whereabouts::locate(board, &mut self.told, &mut text.messages);
            }
        }
        for cell in effect.cells() {
            self.told.remove(cell, effect.removed_from(cell) | text.covered.removed_from(cell));
        }
        let mut step = Step::new(self.voice, technique, nudge, text.messages, answer);
        step.placements.extend(effect.placement);
        step.eliminations.extend(&effect.removals);
        step.eliminations.sort_unstable();
        let basis =
            if let Reason::Pattern(it) = reason { it.basis(board.layout) } else { Vec::new() };
        let basis =
            basis.into_iter().flat_map(|(cells, digits)| cells.iter().map(move |it| (it, digits)));
        let witnesses = highlights::witnesses(board, located, basis.chain(text.premises.removals));
        let counted = reason.filled(board.layout) - board.open();
        highlights::fill_in(&mut step, board, effect, witnesses | counted);
        self.board.apply(effect);
        step
    }

    fn explain(&mut self, board: &Board, reason: &Reason, goal: Goal) -> Result<Text, Stop> {
        let (memo, derived, effect) = (&mut self.memo, &mut self.derived, goal.effect);
        memo.meter.check()?;
        match reason {
            Reason::Pattern(it) => Ok(pattern::explain(board, *it, effect)),
            Reason::Sum(it, inference) => {
                sum::explain(board, memo, derived, (it, *inference), goal)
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
            let goal = Goal { effect: &wanted, conclusion: Conclusion::Whole, is_terse: true };
            let mut own = self.explain(&board, &link.reason, goal)?;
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

/// On the reader's board a digit may have more places than it had, or more cells that see them all.
/// If one house no longer holds them, the step is not pointing or claiming.
fn technique_as_told(technique: Technique, text: &Text) -> Technique {
    let lists_places = text.messages.first().is_some_and(|it| it.is(Key::OnlyInCells));
    match technique {
        Technique::Pointing | Technique::Claiming if lists_places => Technique::CommonPeer,
        _ => technique,
    }
}

/// The part of an effect that is still to be done, if any. That of a dead end is empty.
fn outstanding(board: &Board, effect: &Effect) -> Option<Effect> {
    if effect.removals.is_empty() {
        return Some(effect.clone());
    }
    Some(effect.limited_to(|cell| board.candidates(cell))).filter(|rest| !rest.is_empty())
}
