//! A cage's combinations, matched with the candidates of its cells.
//!
//! A 9-cage covers r1c1, with the candidates `134`, and r1c2, with `5678`. A 7 in r1c2 would need
//! a 2 in r1c1, so r1c2 cannot be 7.

use super::prelude::*;

/// The easiest case: only one combination is left.
pub fn find_one_combination(board: &Board, memo: &mut Memo, cage: usize, found: &mut Findings) {
    if memo.has_one_combination(board, cage) {
        find(board, memo, cage, found);
    }
}

/// The next easiest: two empty cells.
pub fn find_in_pair(board: &Board, memo: &mut Memo, cage: usize, found: &mut Findings) {
    if (board.layout.cages[cage].cells & board.open()).iter().count() == 2 {
        find(board, memo, cage, found);
    }
}

pub fn find(board: &Board, memo: &mut Memo, cage: usize, found: &mut Findings) {
    if let Some(combinations) = memo.combinations(board, cage) {
        combinations.summary(|_| true).narrow(board, &mut found.effect);
    } else if let Some((open, sum)) = board.remainder(cage) {
        SignedSum::plain(open, sum)
            .for_each_support(board, |cell, digits| found.narrow(board, cell, digits));
    }
    found.conclude_narrowing(board, || Reason::Sum(Sum::of_cage(board, cage), Inference::Inside));
}
