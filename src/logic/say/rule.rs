//! Says what a rule states, and explains what follows from one that needs no sum.

use super::premises;
use super::sum::conclude;
use super::text::{Text, alike};
use crate::limits::Stop;
use crate::logic::board::{Board, Effect, Memo};
use crate::logic::reason::{Inference, Primitive, Reason, RuleUse};
use crate::message::{Argument, Key};
use crate::puzzle::{CellSet, Comparison, Pair, Relation, Shape};
use crate::{DigitSet, Puzzle};

/// An empty effect is a dead end.
pub fn explain(
    board: &Board,
    memo: &mut Memo,
    (rule, inference): (RuleUse, Inference),
    effect: &Effect,
) -> Result<Text, Stop> {
    let (reason, all) = (Reason::Rule(rule, inference), board.layout.digits());
    let holds = |board: &Board, memo: &mut Memo| reason.proves(effect, board, memo);
    let mut view = premises::fewest_premises(board, memo, (rule.open, effect.cells()), all, holds)?;
    // Of a cell that is supposed to be 7, "it is 7" is plainer than "it must be 5, 6 or 7".
    for cell in rule.open - effect.cells() {
        if board.candidates(cell).len() == 1 && view.candidates(cell) != all {
            view.remove(cell, all - board.candidates(cell));
        }
    }
    let mut text = Text::default();
    state_primitive(board.layout.puzzle, rule, &mut text);
    state_placed(board, rule.filled, &mut text);
    state_premises(&view, rule, &mut text);
    match rule.ways(&view) {
        _ if effect.is_empty() => text.say(Key::RuleFails, [Argument::rule(rule.rule)]),
        Some(ways) => {
            let runs = ways.list.iter().map(|way| way.digits | board.digits_in(rule.filled));
            text.say(Key::Runs, [(rule.open | rule.filled).into(), Argument::sets(runs)]);
            conclude(&view, &ways, |_| true, inference, effect, &mut text);
        }
        None => effect.cells().iter().for_each(|cell| text.leave(cell, rule.allowed(&view, cell))),
    }
    Ok(text)
}

fn state_premises(view: &Board, rule: RuleUse, text: &mut Text) {
    let primitives = view.layout.puzzle.primitives();
    match rule.primitive {
        Primitive::SetCage(_) => premises::state_absent(view, rule.open, text),
        Primitive::Pair(at) if matches!(primitives.pairs[at].relation, Relation::Exceeds(_)) => {
            rule.open.iter().for_each(|cell| state_limit(view, cell, text));
        }
        _ => {}
    }
    premises::state(view, rule.open, text);
}

/// Gives a cell's premise as "at least" or "at most", if that says just what it lacks.
fn state_limit(view: &Board, cell: usize, text: &mut Text) {
    let (own, side) = (view.candidates(cell), view.layout.side);
    let lacking = view.layout.digits() - own;
    let (key, limit) = match own.len() {
        count if count < 2 || count == side => return,
        count if own == DigitSet::all(count) => (Key::AtMost, count),
        count if lacking == DigitSet::all(side - count) => (Key::AtLeast, side - count + 1),
        _ => return,
    };
    text.say(key, [Argument::cell(cell), Argument::total(limit as i32)]);
    text.premises.remove(cell, lacking);
}

pub fn state_placed(board: &Board, cells: CellSet, text: &mut Text) {
    if !cells.is_empty() {
        let digits = cells.iter().map(|cell| (cell, board.digit(cell)));
        text.say(Key::Placed, [Argument::Placements(digits.collect())]);
    }
}

fn state_primitive(puzzle: &Puzzle, rule: RuleUse, text: &mut Text) {
    let (name, cells) = (Argument::rule(rule.rule), rule.open | rule.filled);
    match rule.primitive {
        Primitive::CellDigits(index) => {
            let is_odd = puzzle.primitives().cell_digits[index].digits.contains(1);
            text.say(if is_odd { Key::RuleOdd } else { Key::RuleEven }, [name, cells.into()]);
        }
        Primitive::Pair(index) => state_pair(puzzle, &puzzle.primitives().pairs[index], text),
        Primitive::SetCage(_) => {
            text.say(Key::RuleRun, [name, cells.into(), Argument::total(cells.len() as i32)]);
        }
        Primitive::WeightedSum(index) => {
            let sum = &puzzle.primitives().weighted_sums[index];
            for (cells, weight) in alike(sum.layers[1].iter().map(|it| (it, sum.weight(it)))) {
                match weight {
                    2 => text.say(Key::RuleCountsTwice, [name.clone(), cells.into()]),
                    _ => text.say(
                        Key::RuleCounts,
                        [name.clone(), cells.into(), Argument::total(weight)],
                    ),
                }
            }
            text.say(Key::WeightedTotal, [name, cells.into(), Argument::total(sum.total)]);
        }
    }
}

fn state_pair(puzzle: &Puzzle, pair: &Pair, text: &mut Text) {
    let (name, both) = (Argument::rule(pair.rule), CellSet::from_iter(pair.cells).into());
    let [high, low] = pair.cells.map(Argument::cell);
    let number = |number: u8| Argument::total(number.into());
    match pair.relation {
        Relation::Exceeds(1) => {
            let key = match puzzle.rules()[pair.rule].kind().shape() {
                Shape::Line => Key::RuleAbove,
                Shape::Cell => Key::RuleExtreme,
                _ => Key::RuleGreater,
            };
            text.say(key, [name, high, low]);
        }
        Relation::Exceeds(by) => text.say(Key::RuleAboveBy, [name, high, low, number(by)]),
        Relation::DifferBy(by) => text.say(Key::RuleDifferBy, [name, both, number(by)]),
        Relation::DifferByAtLeast(by) => text.say(Key::RuleFarApart, [name, both, number(by)]),
        Relation::Ratio(2) => text.say(Key::RuleDouble, [name, both]),
        Relation::Ratio(by) => text.say(Key::RuleRatio, [name, both, number(by)]),
        Relation::Equal => text.say(Key::RuleSame, [name, both]),
        Relation::NotConsecutive => text.say(Key::RuleNotConsecutive, [name, both]),
        Relation::NotDouble => text.say(Key::RuleNotDouble, [name, both]),
        Relation::NotFiveOrTen => text.say(Key::RuleNotFiveOrTen, [name, both]),
    }
}

/// States the sum at `index` among the primitives, with all its cells.
pub fn state_rule_sum(puzzle: &Puzzle, index: usize, text: &mut Text) {
    let stated = puzzle.primitives().sums[index];
    let (sum, name) = (stated.sum, Argument::rule(stated.rule));
    let total = Argument::total(sum.total);
    let Some(mut cages) = puzzle.cages_of_sign(&puzzle.rules()[stated.rule]) else {
        return match sum.minus.is_empty() {
            true => text.say(Key::RuleTotal, [name, sum.plus.into(), total]),
            false => text.say(Key::RuleEquality, [name, sum.plus.into(), sum.minus.into()]),
        };
    };
    let has_sum = |cage: usize| puzzle.cages()[cage].sum().is_some();
    cages.sort_by_key(|&cage| has_sum(cage));
    let [cage, other] = cages.map(Argument::cage);
    match (has_sum(cages[1]), sum.comparison) {
        (true, Comparison::AtLeast) => text.say(Key::MoreThanSum, [cage, other, total, name]),
        (true, Comparison::AtMost) => text.say(Key::LessThanSum, [cage, other, total, name]),
        (true, Comparison::Exactly) => text.say(Key::SameAsSum, [cage, other, total, name]),
        (false, Comparison::Exactly) => text.say(Key::SameAsCage, [cage, other, name]),
        (false, _) => text.say(Key::MoreThanCage, [cage, other, name]),
    }
}

/// Names the rules without which some of `losers` would not see all the `holders`, if there are any.
pub fn state_sight(board: &Board, losers: CellSet, holders: CellSet, text: &mut Text) -> bool {
    let (layout, mut rules) = (board.layout, Vec::new());
    for (loser, holder) in losers.iter().flat_map(|it| holders.iter().map(move |other| (it, other)))
    {
        let both = CellSet::from_iter([loser, holder]);
        let cages = layout.cages.iter().filter(|cage| cage.distinct).map(|cage| cage.cells);
        let mut groups = layout.houses.iter().map(|house| house.cells).chain(cages);
        let rule = layout.puzzle.primitives().rule_parting(loser, holder);
        rules.extend(rule.filter(|_| !groups.any(|group| both.is_subset(group))));
    }
    rules.sort_unstable();
    rules.dedup();
    let is_needed = !rules.is_empty();
    if is_needed {
        text.say(Key::SeesAllByRules, [losers.into(), Argument::Rules(rules)]);
    }
    is_needed
}
