//! The outline of a set of cells, as straight strokes.
//!
//! Each stroke is found on its own: it stops short at an outer corner and runs on at an inner one.
//! Holes, separate parts and cells that meet at a point then need no special care.
//!
//! ```text
//!  +-------+-------+
//!  | .-----------. |  outer corner
//!  | |           | |
//!  + |   .-------' +  inner corner, in the middle
//!  | |   | |
//!  | '---' |
//!  +-------+
//! ```

use crate::puzzle::CellSet;

/// The width and height of a cell.
pub const CELL: f64 = 60.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Across,
    Down,
}

/// A line along `axis` from `start` to `end`, which lies at `level` on the other axis.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub axis: Axis,
    pub level: f64,
    pub start: f64,
    pub end: f64,
}

#[derive(Clone, Copy)]
pub struct Rectangle {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rectangle {
    /// The square that goes `reach` each way from a point.
    pub fn around([x, y]: [f64; 2], reach: f64) -> Self {
        Self { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }
    }

    pub fn contains(&self, [x, y]: [f64; 2]) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }
}

impl Stroke {
    pub fn length(&self) -> f64 {
        self.end - self.start
    }

    /// What is left of the stroke outside `gap`.
    pub fn outside(self, gap: &Rectangle) -> impl Iterator<Item = Self> + use<> {
        let (levels, along) = match self.axis {
            Axis::Across => (gap.top..gap.bottom, gap.left..gap.right),
            Axis::Down => (gap.left..gap.right, gap.top..gap.bottom),
        };
        let cut = if levels.contains(&self.level) { along } else { self.end..self.end };
        let before = Self { end: self.end.min(cut.start), ..self };
        let after = Self { start: self.start.max(cut.end), ..self };
        [before, after].into_iter().filter(|part| part.length() > 0.0)
    }
}

/// The strokes that run `inset` inside the edge of `cells`.
pub fn outline(cells: CellSet, side: usize, inset: f64) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    for axis in [Axis::Across, Axis::Down] {
        // A step off either end of the grid, by wrapping, is outside the set.
        let has = |line: usize, place: usize| {
            let (row, col) = if axis == Axis::Across { (line, place) } else { (place, line) };
            row < side && col < side && cells.contains(row * side + col)
        };
        for line in 0..side {
            let near = (line.wrapping_sub(1), line as f64 * CELL + inset);
            let far = (line + 1, (line + 1) as f64 * CELL - inset);
            for (beyond, level) in [near, far] {
                let on_edge = |place| has(line, place) && !has(beyond, place);
                let overrun = |next| if has(line, next) { inset } else { -inset };
                strokes.extend(runs(side, on_edge).map(|(first, past)| Stroke {
                    axis,
                    level,
                    start: first as f64 * CELL - overrun(first.wrapping_sub(1)),
                    end: past as f64 * CELL + overrun(past),
                }));
            }
        }
    }
    strokes
}

/// The first place of each run that passes `test`, and the place just past it.
fn runs(side: usize, test: impl Fn(usize) -> bool) -> impl Iterator<Item = (usize, usize)> {
    let mut past = 0;
    std::iter::from_fn(move || {
        let first = (past..side).find(|&place| test(place))?;
        past = (first..side).find(|&place| !test(place)).unwrap_or(side);
        Some((first, past))
    })
}
