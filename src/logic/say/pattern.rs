//! Explains the reasons that need no arithmetic.

use super::origin::houses;
use super::rule::state_sight;
use super::sum::place_digits;
use super::text::Text;
use crate::logic::board::{Board, Effect};
use crate::logic::reason::{Area, Pattern};
use crate::message::{Argument, Key};
use crate::puzzle::CellSet;

/// An empty effect is a dead end.
pub fn explain(board: &Board, pattern: Pattern, effect: &Effect) -> Text {
    let (layout, mut text) = (board.layout, Text::default());
    let name = |house: usize| Argument::from(layout.houses[house].name);
    let is_single = matches!(pattern, Pattern::Cell(_) | Pattern::Places { .. });
    let placed = effect.placement.filter(|_| is_single).map(|(cell, _)| cell);
    if let Some((cell, house)) = placed.and_then(|it| Some((it, board.house_completed_by(it)?))) {
        text.say(Key::LastInHouse, [Argument::cell(cell), house.into()]);
        return text;
    }
    match pattern {
        Pattern::Cell(cell) => text.say(key_of_cell(board, cell), [Argument::cell(cell)]),
        Pattern::Places { house, digit } => explain_places(board, house, digit, effect, &mut text),
        Pattern::NakedSubset { area: Area::House(house), cells, digits } => {
            text.say(Key::SubsetInHouse, [name(house), cells.into(), digits.into()]);
            text.exclude(effect.cells(), digits);
        }
        Pattern::NakedSubset { area: Area::Cage(cage), cells, digits } => {
            text.say(Key::SubsetInCage, [Argument::cage(cage), cells.into(), digits.into()]);
            let lost = (digits & effect.digits()).iter();
            for digit in lost.clone().filter(|&it| !cells.is_subset(board.places(it))) {
                let without = cells - board.places(digit);
                text.say(Key::CannotBe, [without.into(), Argument::digit(digit)]);
            }
            let holders = lost.map(|it| (it, board.places(it) & cells));
            place_digits(board, holders, cells, effect, &mut text);
        }
        Pattern::HiddenSubset { house, cells, digits } => {
            text.say(Key::FitOnlyInCells, [digits.into(), name(house), cells.into()]);
            cells.iter().for_each(|cell| text.leave(cell, digits));
        }
        Pattern::Fish { digit, base, cover } => {
            let [base, cover] = [base, cover].map(|lines| Argument::Houses(houses(layout, lines)));
            text.say(Key::Fish, [Argument::digit(digit), base, cover]);
        }
        Pattern::Wing { cells, candidates, digit } => {
            for (cell, digits) in cells.into_iter().zip(candidates) {
                text.say(Key::MustBe, [Argument::cell(cell), digits.into()]);
            }
            let wings = CellSet::from_iter([cells[1], cells[2]]);
            text.say(Key::Wing, [wings.into(), Argument::digit(digit), Argument::cell(cells[0])]);
            state_sight(board, effect.cells(), wings, &mut text);
        }
    }
    text
}

fn key_of_cell(board: &Board, cell: usize) -> Key {
    let seen = board.digits_seen_by(cell);
    match board.candidates(cell).is_empty() {
        true => Key::NoCandidate,
        false if seen.len() + 1 == board.layout.side => Key::SeesOtherDigits,
        false => Key::OnlyCandidate,
    }
}

fn explain_places(board: &Board, house: usize, digit: u8, effect: &Effect, text: &mut Text) {
    let (own, losers) = (&board.layout.houses[house], effect.cells());
    let (places, name, digit) =
        (own.cells & board.places(digit), own.name.into(), Argument::digit(digit));
    let mut others = board.layout.houses.iter().filter(|other| other.name != own.name);
    if places.is_empty() {
        text.say(Key::NoPlace, [name, digit]);
    } else if effect.placement.is_some() {
        text.say(Key::OnlyPlace, [name, digit]);
    } else if let Some(other) =
        others.find(|other| (places | losers).is_subset(other.cells) && !places.meets(losers))
    {
        text.say(Key::OnlyInHouse, [digit, name, other.name.into()]);
    } else {
        text.say(Key::OnlyInCells, [digit, name, places.into()]);
        if !state_sight(board, losers - places, places, text) && places.len() > 1 {
            text.say(Key::SeesAll, [losers.into()]);
        }
    }
}
