//! A renban line holds a run of consecutive digits, and its candidates allow only some runs.
//!
//! A line covers r1c1, r1c2 and r1c3, and r1c1 is 1 or 2. Its digits are 1 to 3 or 2 to 4, so the
//! other two cells are at most 4, and the rest of row 1 loses 2 and 3.

use super::prelude::*;
use super::virtual_cage::draw_from;
use crate::logic::reason::{Primitive, RuleUse};

pub fn find(board: &Board, _: &mut Memo, index: usize, found: &mut Findings) {
    let line = RuleUse::new(board, Primitive::SetCage(index));
    if let Some(ways) = line.ways(board).filter(|_| !line.open.is_empty()) {
        draw_from(&ways.summary(|_| true), board, found, |inference| Reason::Rule(line, inference));
    }
}
