//! Lines through the middles of cells.

use super::Painter;
use super::borders::is_on_border;
use crate::Rule;
use crate::puzzle::CellSet;
use crate::render::geometry::{Pen, between, centre, distance, outside, ring};
use crate::render::look::{BLACK, Color};
use crate::render::mark::{Point, Shape};
use crate::render::outline::{CELL, Rectangle};

const RENBAN_PURPLE: Color = [218, 170, 244];
const RENBAN_GREY: Color = [196; 3];
const THERMOMETER_GREY: Color = [178; 3];
const WHISPER_GREEN: Color = [104, 214, 112];
/// For thin lines and dots, which need more ink to be seen, and so keep off the sums.
const DARK_GREY: Color = [160; 3];
const ARROW_GREY: Color = [112; 3];
const ARROW_CIRCLE: f64 = 21.0;
const DOT_SPACING: f64 = 12.0;

/// From the widest, so that each shows along another. Their widths tell them apart without colour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    Renban,
    Thermometer,
    Whisper,
    Palindrome,
    Arrow,
}

impl Painter<'_> {
    pub(super) fn line(&mut self, rule: &Rule, line: Line) {
        let ends = Vec::from_iter(rule.cells().windows(2).map(|cells| self.step(cells)));
        // A line that leapt would seem to take in the cells on its way.
        if ends.iter().any(|&[from, to]| distance(from, to) > 1.5 * CELL) {
            return self.spell_out(rule);
        }
        if self.is_tangled(rule, line) {
            self.spell_out(rule);
        }
        match line {
            Line::Renban => {
                let color = if self.look.black { RENBAN_GREY } else { RENBAN_PURPLE };
                self.under(rule, color, Shape::RoundLines { width: 21.0, ends });
            }
            Line::Thermometer => {
                self.under(rule, THERMOMETER_GREY, Shape::disc(ends[0][0], 18.5));
                self.under(rule, THERMOMETER_GREY, Shape::RoundLines { width: 13.0, ends });
            }
            Line::Whisper => self.whisper(rule, ends),
            Line::Palindrome => {
                let ends = outside(ends, &self.sum_rooms());
                self.under(rule, DARK_GREY, Shape::RoundLines { width: 4.5, ends });
            }
            Line::Arrow => self.arrow(rule, ends),
        }
    }

    fn step(&self, cells: &[usize]) -> [Point; 2] {
        [cells[0], cells[1]].map(|cell| centre(cell, self.side))
    }

    /// Whether a player could not tell where it runs, because it meets its like.
    fn is_tangled(&self, rule: &Rule, line: Line) -> bool {
        let confuses = |other: &Rule| {
            let pairs = rule.cells().iter().zip(other.cells());
            let stem: CellSet = pairs.take_while(|(a, b)| a == b).map(|(&cell, _)| cell).collect();
            let shared = rule.cell_set() & other.cell_set();
            match line {
                Line::Thermometer => shared != stem,
                // One that ended on the way of another would be hard to see.
                Line::Arrow => shared != stem || stem == rule.cell_set(),
                Line::Whisper => !shared.is_empty() && other.value() != rule.value(),
                Line::Renban | Line::Palindrome => !shared.is_empty(),
            }
        };
        let is_alike = |other: &&Rule| other.kind() == rule.kind() && *other != rule;
        self.puzzle.rules().iter().filter(is_alike).any(confuses)
            || line == Line::Palindrome && rule.cell_set().len() < rule.cells().len()
    }

    fn whisper(&mut self, rule: &Rule, ends: Vec<[Point; 2]>) {
        if self.look.black {
            let is_clear = |&at: &Point| self.labels.iter().all(|label| !label.room.contains(at));
            let centres = ends.into_iter().flat_map(dots).filter(is_clear).collect();
            self.under(rule, DARK_GREY, Shape::Discs { radius: 4.2, centres });
        } else {
            self.under(rule, WHISPER_GREEN, Shape::RoundLines { width: 9.0, ends });
        }
        let Some(value) = rule.value() else { return };
        let is_free =
            |cells: &&[usize]| !self.puzzle.rules().iter().any(|it| is_on_border(it, cells));
        let Some([from, to]) = rule.cells().windows(2).find(is_free).map(|it| self.step(it)) else {
            return self.spell_out(rule);
        };
        let at = between(from, to, 0.5);
        let color = if self.look.black { RENBAN_GREY } else { WHISPER_GREEN };
        self.over(rule, self.on_ground(color), Shape::square(at, 16.0));
        self.over(rule, BLACK, Shape::text(at, 13.0, value));
    }

    /// It is dark enough to spoil a sum, and so is broken there.
    fn arrow(&mut self, rule: &Rule, mut ends: Vec<[Point; 2]>) {
        let (last, [circle, next]) = (ends.len() - 1, ends[0]);
        let [before, end] = ends[last];
        // A digit would hide the head, which then stops short of it.
        let overrun = if self.digits[rule.cells()[last + 1]] == 0 { 6.0 } else { -12.0 };
        let tip = Pen::facing(before, end).forward(distance(before, end) + overrun);
        ends[0][0] = Pen::facing(circle, next).point(ARROW_CIRCLE, 0.0);
        ends[last][1] = tip.at;
        ends.extend(ring(circle, ARROW_CIRCLE));
        let mut ends = outside(ends, &self.sum_rooms());
        ends.extend(tip.arrowhead(11.0, 17.0));
        self.under(rule, ARROW_GREY, Shape::RoundLines { width: 2.0, ends });
    }

    pub(super) fn sum_rooms(&self) -> Vec<Rectangle> {
        self.labels.iter().map(|label| label.room).collect()
    }
}

/// Evenly along a step, with one at each end.
fn dots([from, to]: [Point; 2]) -> impl Iterator<Item = Point> {
    let count = (distance(from, to) / DOT_SPACING).round();
    (0..=count as u32).map(move |index| between(from, to, f64::from(index) / count))
}
