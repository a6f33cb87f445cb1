//! Explains what follows from one sum, in whichever way is the lightest to read.

use super::answer::{Reach, concluded};
use super::origin::Derived;
use super::script::Script;
use super::{cellwise, premises};
use crate::DigitSet;
use crate::limits::Stop;
use crate::logic::board::{Board, Combination, Combinations, Effect, Memo};
use crate::logic::reason::{Aim, Reason, Source, Sum};
use crate::message::{Argument, Key, Message};
use crate::puzzle::CellSet;

/// The strain of seeing that a listed combination cannot put one of its digits in some cell.
const ARRANGEMENT: usize = 3;

/// An empty effect is a dead end.
pub fn explain(
    board: &Board,
    memo: &mut Memo,
    derived: &mut Derived,
    (sum, aim): (&Sum, Aim),
    (effect, reach): (&Effect, Reach),
) -> Result<Script, Stop> {
    let mut script = Script::default();
    derived.state(board, sum, &mut script);
    if sum.cells().len() > 1 || effect.is_empty() {
        let whole = |draft| {
            let mut whole = script.clone();
            whole.append(draft);
            name_whole_cage(sum, &mut whole);
            whole
        };
        let drafts = drafts(board, memo, (sum, aim), effect)?.into_iter().map(whole);
        let overshoots =
            |draft: &Script| reach == Reach::Exact && concluded(board, effect, draft) != *effect;
        return Ok(drafts.min_by_key(|it| (overshoots(it), it.weight())).unwrap_or(script));
    }
    Ok(script)
}

fn drafts(
    board: &Board,
    memo: &mut Memo,
    (sum, aim): (&Sum, Aim),
    effect: &Effect,
) -> Result<Vec<Script>, Stop> {
    let loosest = |memo: &mut Memo, aim, allowed| {
        let reason = Reason::Sum(sum.clone(), aim);
        let holds = |board: &Board, memo: &mut Memo| reason.proves(effect, board, memo);
        let cells = (sum.cells(), effect.cells());
        holds(board, memo)
            .then(|| premises::loosest(board, memo, cells, allowed, holds))
            .transpose()
    };
    let (mut drafts, all) = (Vec::new(), board.layout.digits());
    if effect.is_empty() {
        drafts.extend(loosest(memo, aim, all)?.map(|view| dead_end(&view, sum)));
        return Ok(drafts);
    }
    if aim != Aim::Bounds && sum.combinations(board, memo).is_some() {
        for allowed in [all, all - missing_from_lists(board, sum)] {
            let view = loosest(memo, aim, allowed)?;
            drafts.extend(view.and_then(|view| by_combinations(&view, memo, (sum, aim), effect)));
        }
    }
    if aim != Aim::Outside {
        let view = loosest(memo, Aim::Bounds, all)?;
        drafts.extend(view.map(|view| cellwise::by_bounds(&view, sum.equation, effect)));
    }
    if aim == Aim::Inside {
        let view = loosest(memo, aim, all)?;
        drafts.extend(view.map(|view| cellwise::by_totals(&view, sum.equation, effect)));
    }
    Ok(drafts)
}

/// The digits that no cell has, and that would otherwise lengthen the list of combinations.
fn missing_from_lists(board: &Board, sum: &Sum) -> DigitSet {
    let (cells, mut used) = (sum.cells(), DigitSet::EMPTY);
    board.layout.digits().for_each_subset(cells.len(), sum.equation.total as u32, |it| used |= it);
    used - board.candidates_in(cells)
}

fn dead_end(view: &Board, sum: &Sum) -> Script {
    let mut script = Script::default();
    premises::state_absent(view, sum.cells(), &mut script);
    premises::state(view, sum.cells(), &mut script);
    script.say(Key::NoWay, [sum.cells().into()]);
    script
}

fn by_combinations(
    view: &Board,
    memo: &mut Memo,
    (sum, aim): (&Sum, Aim),
    effect: &Effect,
) -> Option<Script> {
    let mut script = Script::default();
    let all = list_combinations(view, memo, sum, &mut script)?;
    conclude(view, all, |_| true, aim, effect, &mut script);
    if all.list.len() > 1 && aim == Aim::Inside {
        let lost = effect
            .targets()
            .fold(DigitSet::EMPTY, |all, (cell, it)| all | it & view.candidates(cell));
        script.strain +=
            ARRANGEMENT * all.list.iter().filter(|way| !(way.digits & lost).is_empty()).count();
    }
    Some(script)
}

/// States the premises and the combinations that they leave. A premise that leaves them all comes
/// after the list, next to the conclusion that it is for.
pub fn list_combinations<'a>(
    view: &Board,
    memo: &'a mut Memo,
    sum: &Sum,
    script: &mut Script,
) -> Option<&'a Combinations> {
    let (cells, first) = (sum.cells(), script.messages.len());
    premises::state_absent(view, cells, script);
    let stated =
        cells.iter().fold(DigitSet::EVERY, |all, cell| all & script.premises.removed_from(cell));
    let mut uncut = 0;
    (view.layout.digits() - stated)
        .for_each_subset(cells.len(), sum.equation.total as u32, |_| uncut += 1);
    let all = sum.combinations(view, memo)?;
    if all.list.len() < uncut {
        premises::state(view, cells, script);
    }
    let key = if script.messages.len() > first { Key::CombinationsLeft } else { Key::Combinations };
    script.say(key, [cells.into(), Argument::sets(all.list.iter().map(|way| way.digits))]);
    premises::state(view, cells, script);
    Some(all)
}

/// Makes "The 7-cage is r1c1+r1c2. That must be..." into one message.
pub fn name_whole_cage(sum: &Sum, script: &mut Script) {
    let Source::Cage(cage) = sum.source else { return };
    let is_pair = |pair: &[Message]| pair[0].is(Key::CageIs) && pair[1].is(Key::Combinations);
    if let Some(index) = script.messages.windows(2).position(is_pair) {
        let sets = script.messages.remove(index + 1).argument("combinations").cloned();
        let arguments =
            [Argument::cage(cage), sum.cells().into(), sets.unwrap_or(Argument::sets([]))];
        script.messages[index] = Message::new(Key::CageCombinations, arguments);
    }
}

/// Goes from the combinations that have been listed to the effect.
pub fn conclude(
    view: &Board,
    all: &Combinations,
    is_listed: impl Fn(&Combination) -> bool,
    aim: Aim,
    effect: &Effect,
    script: &mut Script,
) {
    let summary = all.summary(&is_listed);
    if aim != Aim::Outside {
        summary.shares().for_each(|(cell, digits)| script.leave(cell, digits));
        for (cell, digits) in summary.shares().filter(|&(cell, _)| effect.cells().contains(cell)) {
            let fits = |digit| {
                all.list.iter().any(|way| is_listed(way) && way.can_put(all.cells, cell, digit))
            };
            script.impossible.remove(cell, digits.iter().filter(|&it| !fits(it)).collect());
        }
        return;
    }
    let digits = effect.removals.iter().fold(DigitSet::EMPTY, |all, &(_, lost)| all | lost);
    place_digits(
        view,
        digits.iter().map(|digit| (digit, summary.holders(digit))),
        summary.cells,
        effect,
        script,
    );
}

/// Says where among `cells` each digit must be, so that the effect's cells can be seen to lose it.
pub fn place_digits(
    view: &Board,
    holders: impl Iterator<Item = (u8, CellSet)>,
    cells: CellSet,
    effect: &Effect,
    script: &mut Script,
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
        let house_of = |cell| {
            view.layout
                .houses
                .iter()
                .find(|it| holders.is_subset(it.cells) && it.cells.contains(cell))
        };
        let houses: Option<Vec<_>> = losers.iter().map(|cell| Some(house_of(cell)?.name)).collect();
        match houses.filter(|_| holders == cells) {
            Some(mut houses) => {
                houses.sort_unstable();
                houses.dedup();
                script
                    .say(Key::TakesDigits, [digits.into(), Argument::Houses(houses), cells.into()]);
            }
            None => script.say(Key::PutsDigits, [digits.into(), holders.into()]),
        }
        script.exclude(view.layout.peers.seeing_all(holders, effect.cells()), digits);
    }
}
