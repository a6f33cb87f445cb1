//! A rule allows a cell only some digits.
//!
//! A grey circle makes r1c1 odd, so it loses 2, 4, 6 and 8.

use super::prelude::*;
use crate::logic::reason::{Primitive, RuleUse};

pub fn find(board: &Board, _: &mut Memo, index: usize, found: &mut Findings) {
    found.narrow_by(board, RuleUse::new(board, Primitive::CellDigits(index)));
}
