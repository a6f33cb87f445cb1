//! A cell that is x or y sees one that is x or z and one that is y or z. One of those two is z,
//! which leaves the cells that see both.
//!
//! r1c1, r1c5 and r5c1 have the candidates `12`, `13` and `23`. If r1c1 is 1 then r1c5 is 3, and if
//! it is 2 then r5c1 is 3. r5c5 sees both, so it cannot be 3.

use super::prelude::*;
use crate::logic::board::sole_digit;

pub fn find(board: &Board, _: &mut Memo, _: usize, found: &mut Findings) {
    let peers = &board.layout.peers;
    let pairs: CellSet = board.open().iter().filter(|&c| board.candidates(c).len() == 2).collect();
    for pivot in pairs {
        let wings = pairs & peers[pivot];
        for first in wings {
            for second in wings.iter().take_while(|&second| second < first) {
                let cells = [pivot, second, first];
                let candidates @ [own, a, b] = cells.map(|cell| board.candidates(cell));
                if let Some(digit) = sole_digit(a & b).filter(|_| (a | b) - (a & b) == own) {
                    found.remove(board, board.places(digit) & peers[first] & peers[second], a & b);
                    found.conclude(board, || {
                        Reason::Pattern(Pattern::Wing { cells, candidates, digit })
                    });
                }
            }
        }
    }
}
