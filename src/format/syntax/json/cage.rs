//! A cage as it is read.

use super::cells::{Cells, Origin};
use crate::format::grid;
use crate::format::json_text::Whole;
use crate::{Cage, Puzzle};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cage, as an object with \"sum\" and \"cells\"")]
pub struct IncomingCage {
    sum: Option<Whole>,
    pub cells: Cells<{ Puzzle::MAX_CELLS + 1 }>,
    #[serde(default)]
    repeats: bool,
    #[serde(default)]
    overlaps: bool,
}

impl IncomingCage {
    pub fn build(&self, side: usize, origin: Origin) -> crate::Result<Cage> {
        let plain = grid::cage(self.cells.build(side, origin)?, self.sum.map(|sum| sum.0 as u32));
        Ok(plain.with_repeats(self.repeats).with_overlaps(self.overlaps))
    }
}
