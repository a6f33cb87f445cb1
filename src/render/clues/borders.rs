//! Signs, dots and letters on the border between two cells.

use super::{Figure, Painter};
use crate::Rule;
use crate::render::geometry::{Pen, between, centre};
use crate::render::labels::LABEL_PADDING;
use crate::render::look::{BLACK, Color, WHITE};
use crate::render::mark::{Point, Shape};
use crate::render::outline::{CELL, Rectangle};

/// The length of border that a symbol takes.
const SLOT: f64 = 18.0;
const SLOTS: usize = (CELL / SLOT) as usize;
const SIGN_WEIGHT: f64 = 2.4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    CageSign,
    Equals,
    CellSign,
    WhiteDot,
    BlackDot,
    Letter(char),
}

pub fn is_on_border(rule: &Rule, cells: &[usize]) -> bool {
    matches!(Figure::of(rule.kind()), Figure::Border(_))
        && cells.iter().all(|cell| rule.cells().contains(cell))
}

impl Painter<'_> {
    pub(super) fn border(&mut self, rule: &Rule, symbol: Symbol, rules: &[&Rule]) {
        let Some(pen) = self.slot(rule, rules) else { return self.spell_out(rule) };
        match symbol {
            Symbol::CageSign => self.sign(rule, pen, pen.forward(5.0).arrowhead(10.0, 16.0)),
            Symbol::Equals => {
                let bar = |aside| [pen.point(-7.0, aside), pen.point(7.0, aside)];
                let aside = (1.3 * self.pens.line).max(3.0);
                self.sign(rule, pen, [bar(-aside), bar(aside)]);
            }
            Symbol::CellSign => {
                self.dot(rule, pen.at, 9.0, WHITE);
                let ends = pen.forward(4.0).arrowhead(7.0, 8.0).into();
                self.over(rule, BLACK, Shape::RoundLines { width: 1.6, ends });
            }
            Symbol::WhiteDot => self.kropki_dot(rule, pen.at, WHITE, BLACK),
            Symbol::BlackDot => self.kropki_dot(rule, pen.at, BLACK, WHITE),
            Symbol::Letter(letter) => {
                self.drawn.gaps.push(Rectangle::around(pen.at, 10.0));
                self.over(rule, BLACK, Shape::text(pen.at, 17.0, letter));
            }
        }
    }

    /// Where a symbol goes, facing its second cell. Those on one border stand side by side, and
    /// move along it to clear a sum.
    fn slot(&self, rule: &Rule, rules: &[&Rule]) -> Option<Pen> {
        let cells = rule.cells();
        let sharers = rules.iter().filter(|other| is_on_border(other, cells)).take(SLOTS);
        let place = sharers.clone().position(|&other| other == rule)?;
        let length = sharers.count() as f64 * SLOT;
        let along = (place as f64 + 0.5) * SLOT - length / 2.0;
        let [from, to] = [cells[0], cells[1]].map(|cell| centre(cell, self.side));
        let [x, y] = between(from, to, 0.5);
        let at = if cells[0].abs_diff(cells[1]) == 1 {
            [x, y + along]
        } else {
            let below = self.labels.iter().filter(|label| label.cell == cells[0].max(cells[1]));
            let start = x - length / 2.0;
            let overlap = below.map(|label| label.room.right - LABEL_PADDING - start);
            [x + along + overlap.fold(0.0, f64::max).min((CELL - length) / 2.0), y]
        };
        Some(Pen { at, ..Pen::facing(from, to) })
    }

    fn sign(&mut self, rule: &Rule, pen: Pen, strokes: [[Point; 2]; 2]) {
        self.drawn.gaps.push(Rectangle::around(pen.at, 12.5));
        let width = SIGN_WEIGHT.max(1.5 * self.pens.line);
        self.over(rule, BLACK, Shape::RoundLines { width, ends: strokes.into() });
    }

    fn kropki_dot(&mut self, rule: &Rule, at: Point, fill: Color, ink: Color) {
        self.dot(rule, at, if rule.value().is_some() { 9.0 } else { 7.0 }, fill);
        if let Some(value) = rule.value() {
            self.over(rule, ink, Shape::text(at, if value < 10 { 13.0 } else { 11.0 }, value));
        }
    }

    fn dot(&mut self, rule: &Rule, at: Point, radius: f64, fill: Color) {
        self.over(rule, BLACK, Shape::disc(at, radius));
        if fill != BLACK {
            self.over(rule, fill, Shape::disc(at, radius - self.pens.line.max(1.2)));
        }
    }
}
