//! Explains what follows from one sum, in whichever way is the easiest to read.

use super::answer::{Conclusion, Goal, concluded};
use super::origin::Derived;
use super::rule::state_sight;
use super::text::Text;
use super::{cellwise, listing, premises};
use crate::DigitSet;
use crate::limits::Stop;
use crate::logic::board::{Board, Combination, Combinations, Effect, Memo};
use crate::logic::reason::{Inference, Reason, Sum};
use crate::message::{Argument, Key, Message};
use crate::puzzle::{CellSet, sum_range};

/// The reader's cost of seeing that a listed combination cannot put one of its digits in some cell.
const ARRANGEMENT: usize = 3;
/// The cost of being offered, as one of those left, a combination that the grid plainly rules out.
const DEAD: usize = 3;

pub fn explain(
    board: &Board,
    memo: &mut Memo,
    derived: &mut Derived,
    (sum, inference): (&Sum, Inference),
    Goal { effect, conclusion, is_terse }: Goal,
) -> Result<Text, Stop> {
    let overshoots = |version: &Text| {
        conclusion == Conclusion::Exact && concluded(board, effect, version) != *effect
    };
    let has_ways = sum.cells().len() > 1 && sum.equation.minus.is_empty();
    if has_ways
        && !effect.is_empty()
        && let Some(text) = derived.listed.recall(board, memo, (sum.cells(), inference), effect)?
    {
        return Ok(text);
    }
    let mut origin = Text::default();
    derived.state(board, sum, &mut origin);
    if sum.cells().len() == 1 && sum.equation.is_exact() && !effect.is_empty() {
        return Ok(origin);
    }
    let whole = |version| {
        let mut whole = origin.clone();
        whole.append(version);
        name_whole_cages(&mut whole.messages, Key::Combinations);
        whole
    };
    let rank = |version: &Text| (overshoots(version), whole(version.clone()).reading_cost());
    let versions = versions(board, memo, (sum, inference), effect)?;
    let mut best = versions.into_iter().min_by_key(rank).unwrap_or_default();
    if !is_terse {
        listing::spell_out(board, sum.equation, &mut best);
    }
    Ok(whole(best))
}

fn versions(
    board: &Board,
    memo: &mut Memo,
    (sum, inference): (&Sum, Inference),
    effect: &Effect,
) -> Result<Vec<Text>, Stop> {
    let fewest_premises = |memo: &mut Memo, inference, allowed| {
        let reason = Reason::Sum(sum.clone(), inference);
        let holds = |board: &Board, memo: &mut Memo| reason.proves(effect, board, memo);
        let cells = (sum.cells(), effect.cells());
        holds(board, memo)
            .then(|| premises::fewest_premises(board, memo, cells, allowed, holds))
            .transpose()
    };
    let (mut versions, all) = (Vec::new(), board.layout.digits());
    if effect.is_empty() {
        versions.extend(fewest_premises(memo, inference, all)?.map(|view| dead_end(&view, sum)));
        return Ok(versions);
    }
    let has_combinations = sum.combinations(board, memo).is_some();
    if inference != Inference::Bounds && has_combinations {
        let missing = missing_from_lists(board, sum);
        let mut choices =
            vec![all, all - (missing & seen_by_all(board, sum.cells())), all - missing];
        choices.dedup();
        for allowed in choices {
            let view = fewest_premises(memo, inference, allowed)?;
            versions.extend(
                view.and_then(|view| by_combinations(&view, memo, (sum, inference), effect)),
            );
        }
    }
    let is_exact = inference == Inference::Inside && sum.equation.is_exact();
    let view = if is_exact { fewest_premises(memo, inference, all)? } else { None };
    if !has_combinations {
        versions
            .extend(view.as_ref().and_then(|it| listing::with_repeats(it, sum.equation, effect)));
    }
    // Players know the combinations of two cells by heart, so no other way is as plain.
    if sum.cells().len() == 2 && sum.equation.is_exact() && !versions.is_empty() {
        return Ok(versions);
    }
    if inference != Inference::Outside {
        let view = fewest_premises(memo, Inference::Bounds, all)?;
        versions.extend(view.map(|view| cellwise::by_bounds(&view, sum.equation, effect)));
    }
    versions.extend(view.map(|view| cellwise::by_totals(&view, sum.equation, effect)));
    Ok(versions)
}

/// The digits that no cell has, and that would otherwise lengthen the list of combinations.
fn missing_from_lists(board: &Board, sum: &Sum) -> DigitSet {
    let (cells, mut used) = (sum.cells(), DigitSet::EMPTY);
    board.layout.digits().for_each_subset(cells.len(), sum.equation.total as u32, |it| used |= it);
    used - board.candidates_in(cells)
}

fn seen_by_all(board: &Board, cells: CellSet) -> DigitSet {
    cells.iter().fold(DigitSet::EVERY, |all, cell| all & board.digits_seen_by(cell))
}

fn dead_end(view: &Board, sum: &Sum) -> Text {
    let mut text = Text::default();
    premises::state_all(view, sum.cells(), &mut text);
    // Nobody could try the ways to fill more cells than a house has.
    if sum.cells().len() > view.layout.side {
        let limits = sum.equation.limits_against(view).unwrap_or_default();
        text.messages.extend(cellwise::state_limits(view, limits));
    }
    text.say(Key::NoWay, [sum.cells().into()]);
    text
}

fn by_combinations(
    view: &Board,
    memo: &mut Memo,
    (sum, inference): (&Sum, Inference),
    effect: &Effect,
) -> Option<Text> {
    let (mut text, mut view) = (Text::default(), view.clone());
    // Once some cells are said to lack a digit, one that sees it must not be offered as its place.
    if inference == Inference::Outside {
        let lacked = |digit: &u8| !sum.cells().is_subset(view.places(*digit));
        let digits: DigitSet = effect.digits().iter().filter(lacked).collect();
        sum.cells().iter().for_each(|it| view.remove(it, digits & view.digits_seen_by(it)));
    }
    let view = &view;
    let all = list_combinations(view, memo, sum, &mut text)?;
    if text.messages.iter().any(|it| it.is(Key::CombinationsLeft)) {
        let seen = seen_by_all(view, sum.cells());
        text.unsaid_cost +=
            DEAD * all.list.iter().filter(|it| !(it.digits & seen).is_empty()).count();
    }
    listing::say_orders(all, effect, &mut text);
    conclude(view, all, |_| true, inference, effect, &mut text);
    if all.list.len() > 1 && inference == Inference::Inside {
        let lost = effect
            .targets()
            .fold(DigitSet::EMPTY, |all, (cell, it)| all | it & view.candidates(cell));
        text.unsaid_cost +=
            ARRANGEMENT * all.list.iter().filter(|way| !(way.digits & lost).is_empty()).count();
    }
    Some(text)
}

/// States the premises and the combinations that they leave. A premise that leaves them all comes
/// after the list, next to the conclusion that it is for.
pub fn list_combinations<'a>(
    view: &Board,
    memo: &'a mut Memo,
    sum: &Sum,
    text: &mut Text,
) -> Option<&'a Combinations> {
    let (cells, first) = (sum.cells(), text.messages.len());
    premises::state_absent(view, cells, text);
    let stated =
        cells.iter().fold(DigitSet::EVERY, |all, cell| all & text.premises.removed_from(cell));
    let mut uncut = 0;
    let totals = sum_range(cells.len(), view.layout.side, false);
    for total in totals.filter(|&total| sum.equation.allows(total as i32)) {
        (view.layout.digits() - stated).for_each_subset(cells.len(), total, |_| uncut += 1);
    }
    let all = sum.combinations(view, memo)?;
    if all.list.len() < uncut {
        premises::state(view, cells, text);
    }
    let key = if text.messages.len() > first { Key::CombinationsLeft } else { Key::Combinations };
    text.say(key, [cells.into(), Argument::sets(all.list.iter().map(|way| way.digits))]);
    premises::state(view, cells, text);
    Some(all)
}

/// Makes "Take the 7-cage" and a `list` of its combinations straight after it into one message.
pub fn name_whole_cages(messages: &mut Vec<Message>, list: Key) {
    let is_pair = |pair: &[Message]| {
        pair[0].is(Key::CageIs) && pair[1].is(list) && pair[0].cells() == pair[1].cells()
    };
    while let Some(index) = messages.windows(2).position(is_pair) {
        let (cage, list) = (messages.remove(index), &mut messages[index]);
        let copy = |(message, name)| Message::argument(message, name).cloned();
        let arguments = [(&cage, "cages"), (list, "cells"), (list, "combinations")].map(copy);
        *list = Message::new(
            Key::CageCombinations,
            arguments.map(|it| it.unwrap_or(Argument::sets([]))),
        );
    }
}

/// Goes from the combinations that have been listed to the effect.
pub fn conclude(
    view: &Board,
    all: &Combinations,
    is_listed: impl Fn(&Combination) -> bool,
    inference: Inference,
    effect: &Effect,
    text: &mut Text,
) {
    let summary = all.summary(&is_listed);
    if inference != Inference::Outside {
        summary.by_cell().for_each(|(cell, digits)| text.leave(cell, digits));
        for (cell, digits) in summary.by_cell().filter(|&(cell, _)| effect.cells().contains(cell)) {
            let fits = |digit| {
                all.list.iter().any(|way| is_listed(way) && way.can_put(all.cells, cell, digit))
            };
            text.impossible.remove(cell, digits.iter().filter(|&it| !fits(it)).collect());
        }
        return;
    }
    let holders = effect.digits().iter().map(|digit| (digit, summary.holders(digit)));
    place_digits(view, holders, summary.cells, effect, text);
}

/// Says where among `cells` each digit must be, so that the effect's cells can be seen to lose it.
pub fn place_digits(
    view: &Board,
    holders: impl Iterator<Item = (u8, CellSet)>,
    cells: CellSet,
    effect: &Effect,
    text: &mut Text,
) {
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for (digit, holders) in holders {
        match groups.iter_mut().find(|(other, _)| *other == holders) {
            Some((_, digits)) => digits.insert(digit),
            None => groups.push((holders, DigitSet::only(digit))),
        }
    }
    for (holders, digits) in groups {
        let losers = effect.limited_to(|_| digits).cells();
        let holding = || view.layout.houses.iter().filter(|it| holders.is_subset(it.cells));
        let of_all = holding().find(|it| losers.is_subset(it.cells));
        let house_of = |cell| of_all.or_else(|| holding().find(|it| it.cells.contains(cell)));
        let houses: Option<Vec<_>> = losers.iter().map(|cell| Some(house_of(cell)?.name)).collect();
        match houses.filter(|_| holders == cells) {
            Some(mut houses) => {
                houses.sort_unstable();
                houses.dedup();
                text.say(Key::TakesDigits, [digits.into(), Argument::Houses(houses), cells.into()]);
            }
            None => {
                text.say(Key::PutsDigits, [digits.into(), holders.into()]);
                state_sight(view, view.layout.peers.seeing_all(holders, losers), holders, text);
            }
        }
        text.exclude(view.layout.peers.seeing_all(holders, effect.cells()), digits);
    }
}
