//! Totals outside the grid, each with an arrow along its diagonal.

use super::Painter;
use crate::Rule;
use crate::render::geometry::{Pen, between, centre};
use crate::render::look::BLACK;
use crate::render::mark::{Point, Shape};
use crate::render::outline::CELL;

const MARGIN: f64 = 48.0;
const TOTAL_SIZE: f64 = 18.0;
/// For three figures that share their place.
const CRAMPED_SIZE: f64 = 14.0;

impl Painter<'_> {
    pub(super) fn little_killer(&mut self, rule: &Rule, rules: &[&Rule]) {
        let [stand, first] = self.approach(rule);
        let others = rules.iter().filter(|other| other.kind() == rule.kind() && **other != rule);
        let beside = Vec::from_iter(others.filter(|other| self.approach(other)[0] == stand));
        if beside.iter().any(|other| other.cells() == rule.cells()) {
            return self.spell_out(rule);
        }
        let entry = between(stand, first, 0.5);
        let tip = Pen::facing(entry, first).forward(-6.0);
        let mut ends = vec![[tip.point(-18.0, 0.0), tip.at]];
        ends.extend(tip.arrowhead(6.5, 9.0));
        self.over(rule, BLACK, Shape::RoundLines { width: 1.8, ends });

        // Two totals that share a place part along the edge, each towards its own arrow.
        let span = self.side as f64 * CELL;
        let at =
            [0, 1].map(|axis| match !beside.is_empty() && (0.0..span).contains(&stand[axis]) {
                true => between(stand, entry, 0.55)[axis],
                false => stand[axis],
            });
        let total = rule.number(self.side);
        let size = if total < 100 || beside.is_empty() { TOTAL_SIZE } else { CRAMPED_SIZE };
        self.over(rule, BLACK, Shape::text(at, size, total));
        self.drawn.margin = MARGIN;
    }

    /// The middles of the place outside the grid where the total stands, and of the first cell.
    fn approach(&self, rule: &Rule) -> [Point; 2] {
        let first @ [x, y] = centre(rule.cells()[0], self.side);
        let outwards = |at: f64| if at < CELL { -CELL } else { CELL };
        let stand = match rule.cells().get(1) {
            Some(&second) => between(first, centre(second, self.side), -1.0),
            // The diagonal that has only a corner cell runs across that corner.
            None => [x - outwards(x), y + outwards(y)],
        };
        [stand, first]
    }
}
