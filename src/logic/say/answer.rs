//! What a step concludes.

use super::script::{Script, alike};
use crate::DigitSet;
use crate::logic::board::{Board, Effect};
use crate::message::{Argument, Key, Message};

/// The keys for "is", "must be" and "cannot be".
pub type Verbs = [Key; 3];
pub const ANSWER: Verbs = [Key::DigitIs, Key::MustBe, Key::CannotBe];
/// For a link of a chain or a trial.
pub const THEN: Verbs = [Key::ThenIs, Key::ThenMustBe, Key::ThenCannotBe];

pub fn answer(
    board: &Board,
    effect: &Effect,
    script: &Script,
    [is, must, cannot]: Verbs,
) -> Vec<Message> {
    if let Some((cell, digit)) = effect.placement {
        return vec![Message::new(is, [Argument::cell(cell), Argument::digit(digit)])];
    }
    let mut removals = effect.removals.clone();
    removals.sort_unstable();
    let all = board.layout.digits();
    // A cell "must be" only what the messages leave it, and never one digit, which is a placement.
    let claim = |&(cell, lost): &(usize, DigitSet)| {
        let ruled_out = script.covered.removed_from(cell) | script.premises.removed_from(cell);
        let kept = (all - ruled_out) | (board.candidates(cell) - lost);
        let is_brief = (2..=lost.len()).contains(&kept.len()) && (kept & lost).is_empty();
        (cell, if is_brief { (must, kept) } else { (cannot, lost) })
    };
    let mut claims: Vec<_> = removals.iter().map(claim).collect();
    // One list will do for all, if each cell has already lost the rest of it for the same reason.
    let union = removals.iter().fold(DigitSet::EMPTY, |union, &(_, lost)| union | lost);
    let fits = |&(cell, lost): &(usize, DigitSet)| {
        union & board.candidates(cell) == lost
            && (union - script.covered.removed_from(cell)).is_empty()
    };
    if claims.iter().all(|(_, (verb, _))| *verb == cannot) && removals.iter().all(fits) {
        claims.iter_mut().for_each(|(_, (_, digits))| *digits = union);
    }
    let message = |(cells, (verb, digits)): (Argument, (Key, DigitSet))| {
        let mut digits: Vec<u8> = digits.iter().collect();
        let key = if verb == must { Key::MustBe } else { Key::CannotBe };
        if script.is_falling && script.messages.last().is_some_and(|premise| premise.is(key)) {
            digits.reverse();
        }
        Message::new(verb, [cells, Argument::Digits(digits)])
    };
    alike(claims).into_iter().map(message).collect()
}
