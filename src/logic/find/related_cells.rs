//! A rule relates two cells, and each loses the digits for which the other has no partner.
//!
//! r1c2 is above r1c1 on a thermometer, and r1c1 is at least 3. So r1c2 cannot be 1, 2 or 3.

use super::prelude::*;
use crate::logic::reason::{Primitive, RuleUse};

/// For a pair with `OPEN` empty cells.
pub fn find<const OPEN: usize>(board: &Board, _: &mut Memo, index: usize, found: &mut Findings) {
    let pair = RuleUse::new(board, Primitive::Pair(index));
    if pair.open.len() == OPEN {
        found.narrow_by(board, pair);
    }
}
