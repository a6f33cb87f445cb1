//! The digits that a cage's sum allows, whatever the candidates of its cells.

use super::prelude::*;

pub fn find(board: &Board, _: &mut Memo, cage: usize, found: &mut Findings) {
    let Some((open, sum)) = board.remainder(cage).filter(|(open, _)| !open.is_empty()) else {
        return;
    };
    let whole = &board.layout.cages[cage];
    if !whole.distinct && !board.layout.peers.all_differ(open) {
        return find_with_repeats(board, cage, open, sum, found);
    }
    let taken = if whole.distinct { board.digits_in(whole.cells) } else { DigitSet::EMPTY };
    let (free, count) = (DigitSet::all(board.layout.side) - taken, open.len());
    let mut used = DigitSet::EMPTY;
    free.for_each_subset(count, sum as u32, |digits| used |= digits);
    open.iter().for_each(|cell| found.keep(board, cell, used));
    found.conclude(board, |_| {
        let mut sets = Vec::new();
        free.for_each_subset(count, sum as u32, |digits| sets.push(digits));
        let name = phrases::open_cage(board, cage);
        let mut with_taken = 0;
        (free | taken).for_each_subset(count, sum as u32, |_| with_taken += 1);
        let without = match with_taken > sets.len() {
            true => format!(", without another {},", phrases::digits(taken, "or")),
            false => String::new(),
        };
        let lead = if sets.len() <= phrases::MAX_LISTED {
            format!("{name}{without} must be {}, so", phrases::combinations(&sets))
        } else {
            let (cells, unused) = (wording::count(count, "cell"), free - used);
            let unused = phrases::digits(unused, "or");
            format!("no way to make {name} in {cells}{without} uses {unused}, so")
        };
        Reason::new(lead, open).in_cages([cage])
    });
}

/// Where digits may repeat, the other cells can all be 1 or all be the highest digit.
fn find_with_repeats(board: &Board, cage: usize, open: CellSet, sum: i32, found: &mut Findings) {
    let (others, side) = (open.len() as i32 - 1, board.layout.side);
    let (least, most) = (others, others * side as i32);
    let fits = |&digit: &u8| (least..=most).contains(&(sum - i32::from(digit)));
    let allowed = DigitSet::all(side).iter().filter(fits).collect();
    open.iter().for_each(|cell| found.keep(board, cell, allowed));
    found.conclude(board, |_| {
        let (name, cells) = (phrases::open_cage(board, cage), wording::count(open.len(), "cell"));
        let lead = format!(
            "{name} is shared by {cells}, and all but one of them total {least} to {most}, so"
        );
        Reason::new(lead, open).in_cages([cage])
    });
}
