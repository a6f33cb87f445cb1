//! The missing candidates that a sum's conclusion rests on. They are stated, even where the grid
//! shows them, since a reader cannot tell which of the many that it shows are meant.

use super::text::{Text, alike};
use crate::DigitSet;
use crate::limits::Stop;
use crate::logic::board::{Board, Memo};
use crate::logic::reason::loosen;
use crate::message::Key;
use crate::puzzle::CellSet;

/// The board with as many candidates given back to `cells` as `holds` allows. The cells in `first`
/// get theirs first. Only `allowed` digits come back.
pub fn fewest_premises<'a>(
    board: &Board<'a>,
    memo: &mut Memo,
    (cells, first): (CellSet, CellSet),
    allowed: DigitSet,
    mut holds: impl FnMut(&Board, &mut Memo) -> bool,
) -> Result<Board<'a>, Stop> {
    let all = board.layout.digits();
    let mut view = board.clone();
    loosen(&mut view, memo, [(cells, allowed)], &mut holds)?;
    loosen(&mut view, memo, restore_order(board, (cells, first), allowed), &mut holds)?;
    // Where a cell's candidates are quicker to list than those that it has lost to earlier steps,
    // they are the premise. That says more, and may make other premises needless.
    let present = if cells.len() > 1 { view.candidates_in(cells) } else { all };
    let is_brief = |&cell: &usize| {
        let lost = present - view.candidates(cell) - board.digits_seen_by(cell);
        board.candidates(cell).len() <= lost.len()
    };
    let listed: CellSet = cells.iter().filter(is_brief).collect();
    if !listed.is_empty() {
        listed.iter().for_each(|cell| view.remove(cell, all - board.candidates(cell)));
        let others = restore_order(&view, (cells - listed, first), allowed);
        loosen(&mut view, memo, others, holds)?;
    }
    Ok(view)
}

/// The order in which to give candidates back: whole cells, digits that no cell has, and the rest
/// one by one.
fn restore_order(
    board: &Board,
    (cells, first): (CellSet, CellSet),
    allowed: DigitSet,
) -> Vec<(CellSet, DigitSet)> {
    // With only two cells, a premise for both is no shorter than one for each.
    let present = if cells.len() > 2 { board.candidates_in(cells) } else { allowed };
    let in_order = || (cells & first).iter().chain(cells - first).map(CellSet::only);
    let by_cell = in_order().map(|cell| (cell, present));
    let by_digit = (allowed - present).iter().map(|digit| (cells, DigitSet::only(digit)));
    let singly =
        in_order().flat_map(|cell| present.iter().map(move |it| (cell, DigitSet::only(it))));
    [(cells, present)].into_iter().chain(by_cell).chain(by_digit).chain(singly).collect()
}

/// States the digits that none of a sum's cells has, where that is shorter than cell by cell.
pub fn state_absent(view: &Board, cells: CellSet, text: &mut Text) {
    let absent = view.layout.digits() - view.candidates_in(cells);
    let unlisted = cells.iter().filter(|&cell| !is_listed(view, cell, absent)).count();
    if !absent.is_empty() && unlisted > 1 {
        let key = if cells.len() > 2 { Key::NoneCanBe } else { Key::NeitherCanBe };
        text.say(key, [cells.into(), absent.into()]);
        cells.iter().for_each(|cell| text.premises.remove(cell, absent));
    }
}

/// Whether a cell's premise is the list of its candidates, once `stated` are known to be missing.
/// Digits that the cell sees count for less, since they are pointed out in any case.
fn is_listed(view: &Board, cell: usize, stated: DigitSet) -> bool {
    let (own, seen) = (view.candidates(cell), view.digits_seen_by(cell));
    let lacking = view.layout.digits() - own - stated;
    own.len() <= (lacking - seen).len() || 2 * own.len() < lacking.len()
}

/// States all that a sum's cells lack, starting with what none of them has.
pub fn state_all(view: &Board, cells: CellSet, text: &mut Text) {
    state_absent(view, cells, text);
    state(view, cells, text);
}

/// States whatever the cells lack that the text has not yet stated.
pub fn state(view: &Board, cells: CellSet, text: &mut Text) {
    let all = view.layout.digits();
    let claim = |cell| {
        let (own, stated) = (view.candidates(cell), text.premises.removed_from(cell));
        let claim = match is_listed(view, cell, stated) {
            _ if (all - own - stated).is_empty() => return None,
            true if own.len() == 1 && !view.open().contains(cell) => (Key::DigitIs, own),
            true if !own.is_empty() => (Key::MustBe, own),
            _ => (Key::CannotBe, all - own - stated),
        };
        Some((cell, claim))
    };
    for (cells, (key, digits)) in alike(cells.iter().filter_map(claim).collect::<Vec<_>>()) {
        text.say(key, [cells.into(), digits.into()]);
    }
    cells.iter().for_each(|cell| text.premises.remove(cell, all - view.candidates(cell)));
}
