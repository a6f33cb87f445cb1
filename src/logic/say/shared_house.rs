//! Explains a sum that loses some of its combinations to what is around it.

use super::origin::Derived;
use super::premises;
use super::sum::{conclude, list_combinations, name_whole_cages};
use super::text::Text;
use crate::DigitSet;
use crate::limits::Stop;
use crate::logic::board::{Board, Combination, Effect, Memo, sole_digit};
use crate::logic::reason::{Blocked, Need, Participant, Reason, SharedHouse, Source, Sum};
use crate::message::{Argument, Key};
use crate::puzzle::CellSet;

fn fewest_premises<'a>(
    board: &Board<'a>,
    memo: &mut Memo,
    reason: &Reason,
    cells: CellSet,
    effect: &Effect,
) -> Result<Board<'a>, Stop> {
    let holds = |board: &Board, memo: &mut Memo| reason.proves(effect, board, memo);
    premises::fewest_premises(board, memo, (cells, effect.cells()), board.layout.digits(), holds)
}

pub fn explain(
    board: &Board,
    memo: &mut Memo,
    derived: &mut Derived,
    shared: &SharedHouse,
    effect: &Effect,
) -> Result<Text, Stop> {
    let (reason, mut view) = (Reason::SharedHouse(shared.clone()), board.clone());
    for participant in &shared.participants {
        view = fewest_premises(&view, memo, &reason, participant.cells(), effect)?;
    }
    let mut text = Text::default();
    state_confined(board, shared, &mut text);
    let subject = shared.subject.map(|(index, _)| index);
    let others = (0..shared.participants.len()).filter(|&index| Some(index) != subject);
    for index in others.chain(subject) {
        match &shared.participants[index] {
            Participant::Cell(cell) => premises::state(&view, CellSet::only(*cell), &mut text),
            Participant::Sum(sum) => {
                derived.state(board, sum, &mut text);
                list_combinations(&view, memo, sum, &mut text);
                name_whole_cages(&mut text.messages, Key::Combinations);
            }
        }
    }
    state_handover(&view, memo, shared, &mut text);
    state_conflict(&view, memo, shared, &mut text);
    state_outcome(&view, memo, shared, effect, &mut text);
    Ok(text)
}

fn state_confined(board: &Board, shared: &SharedHouse, text: &mut Text) {
    let (mut cages, mut cells) = (Vec::new(), CellSet::EMPTY);
    for participant in &shared.participants {
        match participant {
            Participant::Sum(Sum { source: Source::Cage(cage), .. }) => cages.push(*cage),
            _ => cells |= participant.cells(),
        }
    }
    let (digits, house) = (shared.confined.into(), board.layout.houses[shared.house].name.into());
    let cages = Argument::Cages(cages);
    match cells.is_empty() {
        _ if shared.confined.is_empty() => {}
        true => text.say(Key::FitOnlyInCages, [digits, house, cages]),
        false => text.say(Key::FitOnlyInCagesAndCells, [digits, house, cages, cells.into()]),
    }
}

/// For locking-out cages: what the other participant must be, if the subject leaves it the digit.
fn state_handover(
    view: &Board,
    memo: &mut Memo,
    shared: &SharedHouse,
    text: &mut Text,
) -> Option<()> {
    let digit = sole_digit(shared.confined)?;
    let (subject, _) = shared.subject?;
    let (other, house) =
        (shared.participants.get(1 - subject)?, view.layout.houses[shared.house].cells);
    let ways = match other {
        Participant::Cell(_) => Argument::sets([shared.confined]),
        Participant::Sum(sum) => {
            let ways = sum.combinations(view, memo)?.list.iter();
            let takers = ways.filter(|way| way.holders(sum.cells(), digit).meets(house));
            Argument::sets(takers.map(|way| way.digits))
        }
    };
    let cells = shared.participants[subject].cells().into();
    (ways.count() > 0).then(|| {
        text.say(Key::LeftToOther, [shared.confined.into(), cells, other.cells().into(), ways])
    })
}

fn state_conflict(view: &Board, memo: &mut Memo, shared: &SharedHouse, text: &mut Text) {
    let house = &view.layout.houses[shared.house];
    if shared.participants.len() == 1 {
        return;
    }
    for participant in
        shared.participants.iter().filter(|it| shared.confined.len() == 2 && it.cells().len() > 1)
    {
        let choices = participant.choices(view, memo, house.cells);
        if let Some(choices) = choices.filter(|it| !it.may_hold_all(shared.confined)) {
            text.say(Key::CannotHoldBoth, [choices.cells.into(), shared.confined.into()]);
        }
    }
    text.say(Key::CannotShare, [house.name.into(), (shared.cells() & house.cells).into()]);
}

fn state_outcome(
    view: &Board,
    memo: &mut Memo,
    shared: &SharedHouse,
    effect: &Effect,
    text: &mut Text,
) -> Option<()> {
    let compatible = shared.compatible(view, memo)?;
    let Some((index, inference)) = shared.subject else {
        let digits = effect.digits();
        let cells = shared.cells() & view.layout.houses[shared.house].cells;
        text.say(Key::AlwaysUse, [digits.into(), cells.into()]);
        text.exclude(effect.cells(), digits);
        return Some(());
    };
    match &shared.participants[index] {
        Participant::Cell(cell) => {
            let kept = compatible.kept(index, view.candidates(*cell).iter().map(DigitSet::only));
            text.leave(*cell, kept.fold(DigitSet::EMPTY, |all, digit| all | digit));
        }
        Participant::Sum(sum) => {
            let all = sum.combinations(view, memo)?;
            let kept: Vec<_> =
                compatible.kept(index, all.list.iter().map(|way| way.digits)).collect();
            let sets = Argument::sets(kept.iter().copied());
            match shared.participants.len() {
                1 => text.say(
                    Key::CombinationsHolding,
                    [shared.confined.into(), sum.cells().into(), sets],
                ),
                _ => text.say(Key::CombinationsLeftFor, [sum.cells().into(), sets]),
            }
            conclude(view, all, |way| kept.contains(&way.digits), inference, effect, text);
        }
    }
    Some(())
}

pub fn explain_blocked(
    board: &Board,
    memo: &mut Memo,
    derived: &mut Derived,
    blocked: &Blocked,
    effect: &Effect,
) -> Result<Text, Stop> {
    let Blocked { sum, need } = blocked;
    let view =
        fewest_premises(board, memo, &Reason::Blocked(blocked.clone()), sum.cells(), effect)?;
    let mut text = Text::default();
    match *need {
        Need::Candidate { cell } => {
            text.say(Key::MustBe, [Argument::cell(cell), board.candidates(cell).into()])
        }
        Need::Place { house, digit } => {
            let house = &board.layout.houses[house];
            let places = (house.cells & board.places(digit)).into();
            text.say(Key::OnlyInCells, [Argument::digit(digit), house.name.into(), places]);
        }
    }
    derived.state(board, sum, &mut text);
    premises::state_all(&view, sum.cells(), &mut text);
    effect
        .targets()
        .for_each(|target| _ = state_blocked_ways(&view, memo, blocked, target, &mut text));
    match *need {
        Need::Candidate { cell } => text.say(Key::WouldLeaveNoCandidate, [Argument::cell(cell)]),
        Need::Place { house, digit } => {
            let house = board.layout.houses[house].name.into();
            text.say(Key::WouldLeaveNoPlace, [house, Argument::digit(digit)]);
        }
    }
    Ok(text)
}

/// Lists the ways that have one of `digits` in `cell`. Their order is given only if it matters.
fn state_blocked_ways(
    view: &Board,
    memo: &mut Memo,
    Blocked { sum, need }: &Blocked,
    (cell, digits): (usize, DigitSet),
    text: &mut Text,
) -> Option<()> {
    let (all, cells) = (sum.combinations(view, memo)?, sum.cells());
    let has_digit =
        |way: &&Combination| !(way.digits_among(cells, CellSet::only(cell)) & digits).is_empty();
    let ways = || all.list.iter().filter(has_digit);
    let (key, ways) = match ways().any(|way| need.survives(view, cells, way)) {
        false => (Key::CombinationsWith, Argument::sets(ways().map(|way| way.digits))),
        true => {
            let orders = all.in_every_order()?.list;
            let orders = orders.iter().filter(has_digit).map(Combination::in_order);
            (Key::OrdersWith, Argument::Combinations(orders.collect()))
        }
    };
    if ways.count() > 0 {
        text.say(key, [Argument::cell(cell), digits.into(), cells.into(), ways]);
    }
    Some(())
}
