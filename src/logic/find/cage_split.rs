//! Where the rule of 45 gives the sum of part of a cage, real or virtual, the rest has a sum too.
//!
//! A 21-cage covers r1c8, r1c9, r2c8 and r2c9, and the other cages of row 1 fill r1c1 to r1c7 with
//! 41. So r1c8+r1c9 is 4, and r2c8+r2c9 is 21 - 4 = 17, which must be 8+9.

use super::prelude::*;
use super::virtual_cage::use_as_cage;

/// The most cells in the part that is split off.
const MAX_PART: usize = 4;
/// The most cells in the rest of a virtual cage. The rest of a real one may have any number.
const MAX_REST: usize = 4;

pub fn find(board: &Board, memo: &mut Memo, _: usize, found: &mut Findings) {
    let sums = memo.sums(board, MAX_PART + MAX_REST);
    for (part, region_sum) in sums.iter().filter(|(part, _)| part.plus.len() <= MAX_PART) {
        let rest_of = |cells: CellSet, total: i32| {
            let is_split = part.plus.is_subset(cells) && part.plus != cells;
            is_split.then(|| SignedSum::plain(cells - part.plus, total - part.total))
        };
        let cages = board.layout.cages.iter().enumerate();
        for (cage, _) in cages.filter(|(_, it)| it.cells.meets(part.plus)) {
            if memo.meter.check().is_err() {
                return;
            }
            if let Some(rest) = board.remainder(cage).and_then(|(open, sum)| rest_of(open, sum)) {
                let sum = || Sum::of_cage(board, cage).without(board, region_sum);
                use_as_cage(board, memo, rest, found, sum);
            }
        }
        for (whole, other) in &sums {
            let rest = rest_of(whole.plus, whole.total);
            if let Some(rest) = rest.filter(|it| it.plus.len() <= MAX_REST) {
                let sum = || Sum::of_region(board, other).without(board, region_sum);
                use_as_cage(board, memo, rest, found, sum);
            }
        }
    }
}
