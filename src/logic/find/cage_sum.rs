//! The digits that a cage's sum allows, whatever the candidates of its cells.
//!
//! A 7-cage covers r1c1, r1c2 and r1c3. The only three different digits that total 7 are 1+2+4, so
//! those cells lose every other candidate.

use super::prelude::*;

pub fn find(board: &Board, _: &mut Memo, cage: usize, found: &mut Findings) {
    let Some((open, sum)) = board.remainder(cage).filter(|(open, _)| !open.is_empty()) else {
        return;
    };
    let (whole, all) = (&board.layout.cages[cage], board.layout.digits());
    let mut allowed = DigitSet::EMPTY;
    if whole.distinct || board.layout.peers.all_differ(open) {
        let taken = if whole.distinct { board.digits_in(whole.cells) } else { DigitSet::EMPTY };
        (all - taken).for_each_subset(open.len(), sum as u32, |digits| allowed |= digits);
    } else {
        // The other cells can all be 1, or all be the highest digit.
        let others = open.len() as i32 - 1;
        let totals = others..=others * board.layout.side as i32;
        allowed = all.iter().filter(|&digit| totals.contains(&(sum - i32::from(digit)))).collect();
    }
    open.iter().for_each(|cell| found.narrow(board, cell, allowed));
    found.conclude_narrowing(board, || Reason::Sum(Sum::of_cage(board, cage), Inference::Inside));
}
