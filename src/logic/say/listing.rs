//! Lists of combinations that do not come from the board's candidates: all that a short sum has,
//! those of cells that may repeat a digit, and those that an earlier step gave.

use super::premises;
use super::sum::conclude;
use super::text::Text;
use crate::DigitSet;
use crate::limits::Stop;
use crate::logic::board::{Board, Combinations, Effect, Memo};
use crate::logic::reason::Inference;
use crate::message::{Argument, Key, Message};
use crate::puzzle::{CellSet, SignedSum};

/// A reader takes in this many combinations at a glance.
const SHORT_LIST: usize = 4;
/// The most cells, and then the most combinations, to list where a digit may repeat.
const MOST_CELLS_WITH_REPEATS: usize = 3;
const MOST_WAYS_WITH_REPEATS: usize = 5;

/// Puts all of a sum's combinations before the premises, if they are few and most are crossed out.
pub fn spell_out(board: &Board, sum: SignedSum, text: &mut Text) {
    let left = text.messages.iter().find(|it| it.is(Key::CombinationsLeft) && sum.is_exact());
    let Some(left) = left.and_then(|it| it.argument("combinations")) else { return };
    let mut ways = Vec::new();
    if board.layout.peers.all_differ(sum.plus) {
        let list = |set: DigitSet| ways.push(set.iter().collect());
        board.layout.digits().for_each_subset(sum.len(), sum.total as u32, list);
    } else {
        ways = in_any_order(fillings(board, sum, |_| board.layout.digits()));
    }
    if (2 * left.count()..=SHORT_LIST).contains(&ways.len()) {
        let arguments = [sum.cells().into(), Argument::Combinations(ways)];
        text.messages.insert(0, Message::new(Key::Combinations, arguments));
    }
}

/// By the combinations of a few cells that need not all differ, such as 7+9 or 8+8.
pub fn with_repeats(view: &Board, sum: SignedSum, effect: &Effect) -> Option<Text> {
    if !sum.minus.is_empty() || sum.len() > MOST_CELLS_WITH_REPEATS {
        return None;
    }
    let (mut text, orders) = (Text::default(), fillings(view, sum, |cell| view.candidates(cell)));
    for (index, cell) in sum.plus.iter().enumerate() {
        text.leave(cell, orders.iter().map(|order| order[index]).collect());
    }
    let ways = in_any_order(orders);
    let is_cut = ways.len() < in_any_order(fillings(view, sum, |_| view.layout.digits())).len();
    let is_brief = ways.len() <= MOST_WAYS_WITH_REPEATS;
    if is_cut {
        premises::state_all(view, sum.plus, &mut text);
    }
    let key = if is_cut { Key::CombinationsLeft } else { Key::Combinations };
    text.say(key, [sum.plus.into(), Argument::Combinations(ways)]);
    premises::state(view, sum.plus, &mut text);
    (is_brief && follows(view, &text.covered, effect)).then_some(text)
}

/// The combinations that the rest of a short sum would need with `digit` in `cell`, if they are few.
/// They have only digits that some of those cells may take.
pub fn needed_with(view: &Board, sum: SignedSum, (cell, digit): (usize, u8)) -> Option<Argument> {
    let rest = sum.with(cell, digit);
    if !sum.minus.is_empty() || !(2..=MOST_CELLS_WITH_REPEATS).contains(&rest.len()) {
        return None;
    }
    let (any, peers) = (view.candidates_in(rest.plus), view.layout.peers[cell]);
    let free = |other| if peers.contains(other) { any - DigitSet::only(digit) } else { any };
    let ways = in_any_order(fillings(view, rest, free));
    (1..=SHORT_LIST).contains(&ways.len()).then_some(Argument::Combinations(ways))
}

/// A list that does not show why a cell has its digit gives way to the orders of its combinations,
/// if those are few.
pub fn say_orders(all: &Combinations, effect: &Effect, text: &mut Text) {
    let is_leap = effect.placement.is_some()
        && all.cells.len() > 2
        && all.list.len() > 1
        && text.messages.last().is_some_and(|it| it.is(Key::CombinationsLeft));
    let orders = is_leap.then(|| all.in_every_order()).flatten();
    if let Some(orders) = orders.filter(|it| it.list.len() <= SHORT_LIST) {
        let orders = Argument::Combinations(orders.list.iter().map(|it| it.in_order()).collect());
        text.messages.pop();
        text.say(Key::OrdersLeft, [all.cells.into(), orders]);
    }
}

/// Each way to give the cells of a short sum their digits, in reading order.
fn fillings(board: &Board, sum: SignedSum, digits: impl Fn(usize) -> DigitSet) -> Vec<Vec<u8>> {
    let mut orders: Vec<Vec<u8>> = vec![Vec::new()];
    for cell in sum.plus {
        let longer = |order: &Vec<u8>| {
            let earlier = sum.plus.iter().zip(order);
            let seen = earlier.filter(|&(other, _)| board.layout.peers[cell].contains(other));
            let free = digits(cell) - seen.map(|(_, &digit)| digit).collect();
            free.iter().map(|digit| [&order[..], &[digit]].concat()).collect::<Vec<_>>()
        };
        orders = orders.iter().flat_map(longer).collect();
    }
    orders.retain(|order| order.iter().copied().map(i32::from).sum::<i32>() == sum.total);
    orders
}

fn in_any_order(mut orders: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    orders.iter_mut().for_each(|order| order.sort_unstable());
    orders.sort_unstable();
    orders.dedup();
    orders
}

/// Whether what is `removed` comes to all of an effect.
fn follows(board: &Board, removed: &Effect, effect: &Effect) -> bool {
    let is_left = |cell| board.candidates(cell) - removed.removed_from(cell);
    effect.targets().all(|(cell, lost)| (is_left(cell) & lost).is_empty())
}

/// The combinations that earlier steps have left some cells.
#[derive(Default)]
pub struct Listed(Vec<(CellSet, Vec<DigitSet>)>);

impl Listed {
    pub fn note(&mut self, board: &Board, messages: &[Message]) {
        let lists = [
            Key::CageCombinations,
            Key::Combinations,
            Key::CombinationsLeft,
            Key::CombinationsLeftFor,
            Key::CombinationsHolding,
        ];
        for message in messages.iter().filter(|it| lists.iter().any(|&key| it.is(key))) {
            let cells = message.cells().filter(|&it| board.layout.peers.all_differ(it));
            if let (Some(cells), Some(Argument::Combinations(ways))) =
                (cells, message.argument("combinations"))
            {
                self.0.push((cells, ways.iter().map(|it| it.iter().copied().collect()).collect()));
            }
        }
    }

    /// By the last list for these cells, less the digits that have been placed since, if that is
    /// short.
    pub fn recall(
        &self,
        board: &Board,
        memo: &mut Memo,
        (cells, inference): (CellSet, Inference),
        effect: &Effect,
    ) -> Result<Option<Text>, Stop> {
        let is_filled = |cell| board.digit(cell) != 0;
        let is_same = |own: CellSet| cells.is_subset(own) && (own - cells).iter().all(is_filled);
        let Some((own, sets)) = self.0.iter().rfind(|(own, _)| is_same(*own)) else {
            return Ok(None);
        };
        let placed = board.digits_in(*own - cells);
        let sets = sets.iter().filter(|&&set| (placed - set).is_empty()).map(|&set| set - placed);
        let ways = |board: &Board| Combinations::of_sets(board, cells, sets.clone());
        let holds = |board: &Board, _: &mut Memo| {
            let mut removed = Effect::default();
            inference.draw(&ways(board).summary(|_| true), board, &mut removed);
            follows(board, &removed, effect)
        };
        if sets.clone().count() > SHORT_LIST || !holds(board, memo) {
            return Ok(None);
        }
        let (all, mut text) = (board.layout.digits(), Text::default());
        let view = premises::fewest_premises(board, memo, (cells, effect.cells()), all, holds)?;
        text.say(Key::KnownCombinations, [cells.into(), Argument::sets(sets.clone())]);
        premises::state_all(&view, cells, &mut text);
        let left = ways(&view);
        if left.list.len() < sets.count() {
            let sets = Argument::sets(left.list.iter().map(|way| way.digits));
            text.say(Key::CombinationsLeft, [cells.into(), sets]);
        }
        conclude(&view, &left, |_| true, inference, effect, &mut text);
        Ok(Some(text))
    }
}
