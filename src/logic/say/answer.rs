//! What a step concludes.

use super::text::{Text, alike};
use crate::DigitSet;
use crate::logic::board::{Board, Effect};
use crate::message::{Argument, Key, Message};
use crate::puzzle::CellSet;

/// The keys for "is", "must be" and "cannot be".
pub type Verbs = [Key; 3];
pub const ANSWER: Verbs = [Key::DigitIs, Key::MustBe, Key::CannotBe];
/// For a link of a chain or a trial.
pub const THEN: Verbs = [Key::ThenIs, Key::ThenMustBe, Key::ThenCannotBe];

/// How a step's words are made to agree with its effect.
#[derive(Clone, Copy, PartialEq)]
pub enum Conclusion {
    /// The effect grows to all that the shortest text has [`concluded`].
    Whole,
    /// The effect is fixed, so words that go no further are preferred.
    Exact,
}

/// What a text is to show, and how.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    /// It is empty for a dead end.
    pub effect: &'a Effect,
    pub conclusion: Conclusion,
    /// Otherwise a short list of combinations is given whole.
    pub is_terse: bool,
}

/// All that the messages rule out in the cells of an effect. A hint asks of a step only the
/// eliminations that later steps need, but a reader who follows the reason sees the others too.
pub fn concluded(board: &Board, wanted: &Effect, text: &Text) -> Effect {
    let mut effect = wanted.clone();
    for (cell, lost) in &mut effect.removals {
        *lost |= text.covered.removed_from(*cell) & board.candidates(*cell);
    }
    effect
}

pub fn answer(
    board: &Board,
    effect: &Effect,
    text: &Text,
    [is, must, cannot]: Verbs,
) -> Vec<Message> {
    if let Some((cell, digit)) = effect.placement {
        return vec![Message::new(is, [Argument::cell(cell), Argument::digit(digit)])];
    }
    let mut removals = effect.removals.clone();
    removals.sort_unstable();
    let all = board.layout.digits();
    // A cell "must be" only what the messages leave it, and never one digit, which is a placement.
    // If that list has a digit which is impossible, the answer says what the cell cannot be.
    let kept = |cell| all - text.covered.removed_from(cell) - text.premises.removed_from(cell);
    let is_brief = |&(cell, lost): &(usize, DigitSet)| (2..=lost.len()).contains(&kept(cell).len());
    let claim = |&(cell, lost): &(usize, DigitSet)| {
        let (own, impossible) = (kept(cell), lost | text.impossible.removed_from(cell));
        let is_apt = !text.is_exclusion
            && removals.iter().any(|other| kept(other.0) == own && is_brief(other))
            && (own & impossible).is_empty()
            && (board.candidates(cell) - lost - own).is_empty();
        (cell, if is_apt { (must, own) } else { (cannot, lost) })
    };
    let mut claims: Vec<_> = removals.iter().map(claim).collect();
    // One list will do for all, if each cell has already lost the rest of it for the same reason.
    let union = effect.digits();
    let fits = |&(cell, lost): &(usize, DigitSet)| {
        union & board.candidates(cell) == lost
            && (union - text.covered.removed_from(cell)).is_empty()
    };
    if claims.iter().all(|(_, (verb, _))| *verb == cannot) && removals.iter().all(fits) {
        claims.iter_mut().for_each(|(_, (_, digits))| *digits = union);
    }
    let message = |(cells, (verb, digits)): (CellSet, (Key, DigitSet))| {
        let mut digits: Vec<u8> = digits.iter().collect();
        let key = if verb == must { Key::MustBe } else { Key::CannotBe };
        if text.is_falling && text.messages.last().is_some_and(|premise| premise.is(key)) {
            digits.reverse();
        }
        Message::new(verb, [cells.into(), Argument::Digits(digits)])
    };
    alike(claims).into_iter().map(message).collect()
}
