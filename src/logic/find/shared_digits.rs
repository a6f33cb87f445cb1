//! Digits whose places in a house lie in just two cages, or in a cage and a cell.
//!
//! - Hidden killer pair: in row 1, 8 and 9 fit only in r1c3 and in a 12-cage on r1c1 and r1c2. The
//!   cage cannot hold both, so r1c3 is 8 or 9.
//! - Locking-out cages: in row 1, 1 fits only in a 7-cage on r1c1 and r1c2 and a 6-cage on r1c4 and
//!   r1c5. The 7-cage cannot be 2+5, since the 6-cage would then be 1+5 and repeat the 5.

use super::participants::{Choices, ParticipantId, cages_in, compare_choices};
use super::prelude::*;

/// If one of the two cannot hold both of two such digits, the other must hold at least one.
pub fn find_pair(board: &Board, memo: &mut Memo, house: usize, found: &mut Findings) {
    for (both, digits) in sharers(board, memo, house, found) {
        for high in digits.iter() {
            for low in digits.iter().take_while(|&low| low < high) {
                let pair = DigitSet::from_iter([low, high]);
                if both.iter().any(|it| !it.may_hold_all(pair)) {
                    compare_choices(board, memo, (house, pair), both.each_ref(), found);
                }
            }
        }
    }
}

/// A combination without such a digit leaves it to the other cage, which must then not clash.
pub fn find_locking_out(board: &Board, memo: &mut Memo, house: usize, found: &mut Findings) {
    for (both, digits) in sharers(board, memo, house, found) {
        for digit in digits.iter() {
            compare_choices(board, memo, (house, DigitSet::only(digit)), both.each_ref(), found);
        }
    }
}

/// Each two parts of the house, with the digits that both have and no other part has.
fn sharers<'a>(
    board: &Board,
    memo: &mut Memo,
    house: usize,
    found: &mut Findings,
) -> Vec<([Choices<'a>; 2], DigitSet)> {
    let open = board.layout.houses[house].cells & board.open();
    let mut parts = cages_in(board, memo, house, found);
    let loose = parts.iter().fold(open, |loose, cage| loose - cage.cells);
    parts.extend(
        loose.iter().filter_map(|cell| Choices::of_cell(ParticipantId::Cell(cell), board, cell)),
    );
    let mut sharers = Vec::new();
    for (index, first) in parts.iter().enumerate().filter(|(_, part)| !part.id.is_cell()) {
        for second in &parts[index + 1..] {
            let (one, other) = (first.cells, second.cells);
            let shared = board.candidates_in(one) & board.candidates_in(other);
            let shared = shared - board.candidates_in(open - one - other);
            sharers.extend((!shared.is_empty()).then_some(([*first, *second], shared)));
        }
    }
    sharers
}
