//! Clues about one cell.

use super::Painter;
use crate::Rule;
use crate::puzzle::adjacency::beside;
use crate::render::geometry::{Pen, centre};
use crate::render::look::{BLACK, Color};
use crate::render::mark::{Point, Shape};

/// Darker than any tint or shade behind it, and lighter than a line across it.
const PARITY_GREY: Color = [202; 3];
/// How far the arrowheads are from the middle of their cell: past a digit, short of an outline.
const ARROWHEADS: std::ops::Range<f64> = 17.0..21.5;
const UP: Point = [0.0, -1.0];

impl Painter<'_> {
    pub(super) fn odd(&mut self, rule: &Rule) {
        self.under(rule, PARITY_GREY, Shape::disc(centre(rule.cells()[0], self.side), 22.0));
    }

    pub(super) fn even(&mut self, rule: &Rule) {
        self.under(rule, PARITY_GREY, Shape::square(centre(rule.cells()[0], self.side), 41.0));
    }

    /// No arrowhead faces a cell of the same kind, for the two are not compared.
    pub(super) fn extreme(&mut self, rule: &Rule, point_inwards: bool) {
        let (cell, at) = (rule.cells()[0], centre(rule.cells()[0], self.side));
        let alike =
            beside(cell, self.side).filter(|&it| self.puzzle.is_marked(&[it], &[rule.kind()]));
        let spared = Vec::from_iter(alike.map(|it| Pen::facing(at, centre(it, self.side)).heading));
        let sum = self.labels.iter().find(|label| label.cell == cell);
        let past_sum = [sum.map_or(at[0], |label| at[0].max(label.room.right + 4.0)), at[1]];
        let headings = [UP, [-1.0, 0.0], [1.0, 0.0], [0.0, 1.0]];
        let arrowhead = |heading| {
            let at = if heading == UP { past_sum } else { at };
            let (pen, depth) = (Pen { at, heading }, ARROWHEADS.end - ARROWHEADS.start);
            match point_inwards {
                true => pen.forward(ARROWHEADS.start).arrowhead(-depth, 9.0),
                false => pen.forward(ARROWHEADS.end).arrowhead(depth, 9.0),
            }
        };
        let ends = headings.into_iter().filter(|it| !spared.contains(it)).flat_map(arrowhead);
        self.over(rule, BLACK, Shape::RoundLines { width: 1.6, ends: ends.collect() });
    }
}
