//! Explains a sum one cell at a time: by what the other cells would then have to make.

use super::text::{Text, alike};
use super::{listing, premises};
use crate::DigitSet;
use crate::logic::board::{Board, Effect, Limit, sole_cell};
use crate::message::{Argument, Key, Message};
use crate::puzzle::{CellSet, Comparison, SignedSum};

/// The extra cost of premises on both cells of a pair: the reader then needs the combinations.
const BOTH_CITED: usize = 10;
/// The extra cost of saying that some cells cannot make a total, and not why.
const UNEXPLAINED: usize = 8;
/// The most digits of one cell that are tried in turn, each with the combinations that it needs.
const MOST_TRIED: usize = 2;
/// A reader keeps the digits of this many cells in mind at once.
const FEW_CELLS: usize = 3;

/// By the least and the greatest totals of the others, which must be enough on `view`.
pub fn by_bounds(view: &Board, equation: SignedSum, effect: &Effect) -> Text {
    let (mut text, mut bounds, mut settled) = (Text::default(), Text::default(), Vec::new());
    // The limit of a single cell is its own premise.
    let mut cited = CellSet::EMPTY;
    for (cell, lost) in effect.targets() {
        let (limits, _) = bound(view, equation, cell, lost & view.candidates(cell), &mut bounds);
        let mut scopes = Vec::new();
        for limit in limits {
            let is_shared = limit.cells.len() > 1
                && limit.cells.meets(effect.cells())
                && limit.is_alike_with(view, cell);
            let cells = if is_shared { limit.cells | CellSet::only(cell) } else { limit.cells };
            cited |= if cells.len() > 1 { cells } else { CellSet::EMPTY };
            scopes.push((limit, cells));
        }
        scopes.retain(|(limit, _)| !goes_without_saying(view, equation, limit, cited));
        let mut unsaid = messages(view, &scopes);
        unsaid.retain(|it| !bounds.messages.contains(it));
        // Limits for several cells are hard to follow, unless each set has its conclusion.
        if !unsaid.is_empty() && equation.len() > FEW_CELLS {
            settled.sort_unstable();
            for (cells, lost) in alike::<DigitSet>(settled.drain(..)) {
                bounds.say(Key::ThenCannotBe, [cells.into(), lost.into()]);
            }
        }
        bounds.messages.append(&mut unsaid);
        settled.push((cell, lost));
    }
    // A digit that is placed may rest on its own cell's premise too.
    if let Some((cell, _)) = effect.placement
        && (view.layout.digits() - bounds.covered.removed_from(cell)).len() > 1
    {
        cited.insert(cell);
    }
    premises::state(view, cited, &mut text);
    text.append(bounds);
    note_impossible(view, equation, &mut text);
    // In a long sum, the limits stated for one cell may leave another less than is noted.
    text.is_exclusion |= effect.removals.len() > 1 && !equation.is_short();
    text
}

/// In a sum of few cells, nobody need be told that one is at least 1 or at most 9, nor the limit of
/// a cell whose candidates are `stated`.
fn goes_without_saying(view: &Board, equation: SignedSum, limit: &Limit, stated: CellSet) -> bool {
    let plain = if limit.is_least { 1 } else { view.layout.side as i32 };
    equation.len() <= FEW_CELLS
        && limit.cells.len() == 1
        && (limit.total == plain || limit.cells.is_subset(stated))
}

/// Cell by cell, a reason deals only with the digits that it is after. The sum and the premises
/// may rule out others.
fn note_impossible(view: &Board, equation: SignedSum, text: &mut Text) {
    let (mut stated, all) = (view.clone(), view.layout.digits());
    for cell in equation.cells() {
        stated.restore(cell, all);
        stated.remove(cell, text.premises.removed_from(cell) | text.covered.removed_from(cell));
    }
    let mut possible = Effect::default();
    for exact in exact_cases(equation, view.layout.side) {
        exact.for_each_support(&stated, |cell, digits| possible.remove(cell, digits));
    }
    equation
        .cells()
        .iter()
        .for_each(|it| text.impossible.remove(it, all - possible.removed_from(it)));
}

/// A short bound as an equation for each total that it allows, and any other sum as it is.
fn exact_cases(sum: SignedSum, side: usize) -> Vec<SignedSum> {
    if sum.is_exact() || !sum.is_short() {
        return vec![sum];
    }
    let totals = -((sum.minus.len() * side) as i32)..=(sum.plus.len() * side) as i32;
    totals.filter(|&it| sum.allows(it)).map(|it| SignedSum::new(sum.plus, sum.minus, it)).collect()
}

/// Each limit is of its own cells, or of any so many of the cells beside it.
fn messages(view: &Board, limits: &[(Limit, CellSet)]) -> Vec<Message> {
    let mut messages = Vec::new();
    for &(limit, scope) in limits {
        let others = || limits.iter().map(|(other, _)| other).filter(|it| it.total == limit.total);
        let alike = others().filter(|it| it.cells.len() == 1 && it.is_least == limit.is_least);
        let alike = alike.fold(CellSet::EMPTY, |all, it| all | it.cells);
        let (total, key) =
            (Argument::total(limit.total), |least, most| if limit.is_least { least } else { most });
        let message = if scope != limit.cells {
            let count = Argument::total(limit.cells.len() as i32);
            Message::new(key(Key::AnyAtLeast, Key::AnyAtMost), [scope.into(), count, total])
        } else if others().any(|it| it.cells == scope && it.is_least != limit.is_least) {
            match view.candidates_in(scope) {
                digits if scope.len() > 1 && digits.len() == scope.len() => {
                    Message::new(Key::ExactlyThese, [scope.into(), digits.into(), total])
                }
                _ => Message::new(Key::Exactly, [scope.into(), total]),
            }
        } else if scope.len() == 1 && alike.len() > 1 {
            Message::new(key(Key::EachAtLeast, Key::EachAtMost), [alike.into(), total])
        } else {
            Message::new(key(Key::AtLeast, Key::AtMost), [scope.into(), total])
        };
        if !messages.contains(&message) {
            messages.push(message);
        }
    }
    messages
}

/// Each limit for just its own cells.
pub fn state_limits(view: &Board, limits: Vec<Limit>) -> Vec<Message> {
    messages(view, &Vec::from_iter(limits.into_iter().map(|it| (it, it.cells))))
}

/// By bounds as far as they go, and then by the totals that the others cannot make.
pub fn by_totals(view: &Board, equation: SignedSum, effect: &Effect) -> Text {
    let mut text = Text::default();
    premises::state_all(view, equation.cells(), &mut text);
    let is_cited = !text.premises.is_empty();
    for (cell, lost) in effect.targets() {
        let mut lost = lost & view.candidates(cell);
        match sole_cell(equation.cells() - CellSet::only(cell)).filter(|_| is_cited) {
            Some(partner) => lost &= pair_off(view, equation, (cell, partner), &mut text),
            None => {
                let mut limits;
                (limits, lost) = bound(view, equation, cell, lost, &mut text);
                limits
                    .retain(|limit| !goes_without_saying(view, equation, limit, equation.cells()));
                let mut unsaid = state_limits(view, limits);
                unsaid.retain(|it| !text.messages.contains(it));
                text.messages.append(&mut unsaid);
            }
        }
        state_gaps(view, equation, cell, lost, &mut text);
    }
    note_impossible(view, equation, &mut text);
    text
}

/// Between two cells a premise is the whole reason. Returns the digits that the partner does have
/// a match for, which can only be ruled out for being the same digit.
fn pair_off(
    view: &Board,
    equation: SignedSum,
    (cell, partner): (usize, usize),
    text: &mut Text,
) -> DigitSet {
    let is_matched = |&digit: &u8| {
        u8::try_from(equation.with(cell, digit).total)
            .is_ok_and(|it| view.candidates(partner).contains(it))
    };
    let matched: DigitSet = view.layout.digits().iter().filter(is_matched).collect();
    let is_twin = |&digit: &u8| {
        equation.with(cell, digit).total == i32::from(digit)
            && view.layout.peers[cell].contains(partner)
    };
    text.leave(cell, matched - matched.iter().filter(is_twin).collect());
    text.unsaid_cost += if text.premises.removed_from(cell).is_empty() { 0 } else { BOTH_CITED };
    text.is_falling = equation.minus.is_empty();
    matched
}

/// The limits that rule out any of `lost`, and the digits that are left.
fn bound(
    view: &Board,
    equation: SignedSum,
    cell: usize,
    mut lost: DigitSet,
    text: &mut Text,
) -> (Vec<Limit>, DigitSet) {
    let own = if equation.minus.contains(cell) { equation.reversed() } else { equation };
    let mut used = Vec::new();
    let sides = [(true, Comparison::AtLeast), (false, Comparison::AtMost)];
    for (from_above, _) in sides.into_iter().filter(|&(_, unbounded)| own.comparison != unbounded) {
        let limits = own.limits(view, cell, from_above);
        let signed = |it: &Limit| if it.cells.meets(own.plus) { it.total } else { -it.total };
        let edge = own.total - limits.iter().map(signed).sum::<i32>();
        let beyond = digits_beyond(view, edge, from_above);
        if !(lost & beyond).is_empty() {
            lost -= beyond;
            text.covered.remove(cell, beyond);
            used.extend(limits);
        }
    }
    // The limit of one cell rules out its other digits.
    for limit in &used {
        if let Some(other) = sole_cell(limit.cells) {
            text.covered.remove(other, digits_beyond(view, limit.total, !limit.is_least));
        }
    }
    (used, lost)
}

fn digits_beyond(view: &Board, edge: i32, is_above: bool) -> DigitSet {
    let is_beyond =
        |&digit: &u8| if is_above { i32::from(digit) > edge } else { i32::from(digit) < edge };
    view.layout.digits().iter().filter(is_beyond).collect()
}

fn state_gaps(view: &Board, equation: SignedSum, cell: usize, lost: DigitSet, text: &mut Text) {
    let rest = |digit| {
        let rest = equation.with(cell, digit);
        (digit, if rest.total < 0 && !rest.minus.is_empty() { rest.reversed() } else { rest })
    };
    text.covered.remove(cell, lost);
    let needs = lost.iter().map(|it| Some((it, listing::needed_with(view, equation, (cell, it))?)));
    if lost.len() <= MOST_TRIED
        && let Some(needs) = needs.collect::<Option<Vec<_>>>()
    {
        for (digit, ways) in needs {
            let others = equation.cells() - CellSet::only(cell);
            text.say(
                Key::WouldNeed,
                [Argument::digit(digit), Argument::cell(cell), others.into(), ways],
            );
        }
        return;
    }
    let rests: Vec<(u8, SignedSum)> = lost.iter().map(rest).collect();
    for run in rests.chunk_by(|(_, a), (_, b)| a.plus == b.plus && (a.total == 0) == (b.total == 0))
    {
        let (name, SignedSum { plus, minus, total, .. }) = (Argument::cell(cell), run[0].1);
        let digits = Argument::Digits(run.iter().map(|&(digit, _)| digit).collect());
        let totals = Argument::Totals(run.iter().map(|(_, it)| it.total.unsigned_abs()).collect());
        let is_same_digit = run.len() == 1
            && total == i32::from(run[0].0)
            && view.candidates_in(plus).contains(run[0].0);
        let is_twin = is_same_digit && equation.cells().len() == 2;
        match total {
            _ if is_twin => text.say(Key::CannotBothBe, [equation.cells().into(), digits]),
            _ if minus.is_empty() => text.say(Key::CannotMake, [digits, name, plus.into(), totals]),
            0 if (plus | minus).len() == 2 && view.layout.peers.all_differ(plus | minus) => {
                text.say(Key::CannotEqualPeer, [name, digits, plus.into(), minus.into()]);
            }
            0 => text.say(Key::CannotEqual, [name, digits, plus.into(), minus.into()]),
            _ => text.say(Key::CannotDifferBy, [name, digits, plus.into(), minus.into(), totals]),
        }
        text.unsaid_cost += UNEXPLAINED + run.len() * ((plus | minus).len() - 1).pow(2);
    }
}
