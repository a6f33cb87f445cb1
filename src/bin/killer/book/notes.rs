//! The ruled lines that fill the room under a puzzle or beside it.

use super::pages::{HAIRLINE, Pages};
use super::paper::{Area, MILLIMETRE};
use super::pdf::{LEFT, Stroke};
use super::typeface::Type;

const RULING: Stroke = Stroke { grey: 0.7, ..HAIRLINE };
const RULING_PITCH: f32 = 7.0 * MILLIMETRE;
/// No narrower space is ruled.
pub const NARROWEST_NOTES: f32 = 22.0 * MILLIMETRE;

impl Pages<'_> {
    /// Rules an area for notes, if it is large enough to write in.
    pub fn notes(&mut self, area: Area, style: Type) {
        let count = (area.height / RULING_PITCH).round();
        if count < 3.0 || area.width < NARROWEST_NOTES {
            return;
        }
        let level = |line: usize| area.top + line as f32 * area.height / count;
        self.document.text("Notes", style, [area.left, level(1) - style.size / 2.0], LEFT);
        let line = |line| [[area.left, level(line)], [area.right(), level(line)]];
        self.document.lines((1..=count as usize).map(line), RULING);
    }
}
