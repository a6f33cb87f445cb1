//! Points and slanting lines in a picture for print.

use super::mark::Point;
use super::outline::{CELL, Rectangle};

pub fn corner(cell: usize, side: usize) -> Point {
    [cell % side, cell / side].map(|line| line as f64 * CELL)
}

pub fn centre(cell: usize, side: usize) -> Point {
    corner(cell, side).map(|edge| edge + CELL / 2.0)
}

pub fn distance([x, y]: Point, [to_x, to_y]: Point) -> f64 {
    ((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)).sqrt()
}

/// The point that is `share` of the way from one to another.
pub fn between(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

/// A place and a direction, from which a figure is drawn the same way however it is turned.
#[derive(Clone, Copy)]
pub struct Pen {
    pub at: Point,
    /// Its length is 1.
    pub heading: Point,
}

impl Pen {
    pub fn facing(at: Point, target: Point) -> Self {
        Self { at, heading: [0, 1].map(|axis| (target[axis] - at[axis]) / distance(at, target)) }
    }

    pub fn point(self, ahead: f64, aside: f64) -> Point {
        let ([x, y], [right, down]) = (self.at, self.heading);
        [x + ahead * right - aside * down, y + ahead * down + aside * right]
    }

    pub fn forward(self, length: f64) -> Self {
        Self { at: self.point(length, 0.0), ..self }
    }

    /// Two strokes that meet at the pen, and point the way that it faces.
    pub fn arrowhead(self, depth: f64, width: f64) -> [[Point; 2]; 2] {
        [-0.5, 0.5].map(|side| [self.point(-depth, side * width), self.at])
    }
}

/// A circle as short lines, so that gaps can be cut from it.
pub fn ring([x, y]: Point, radius: f64) -> impl Iterator<Item = [Point; 2]> {
    const SIDES: u32 = 48;
    let point = move |step: u32| {
        let (sin, cos) = (std::f64::consts::TAU * f64::from(step) / f64::from(SIDES)).sin_cos();
        [x + radius * cos, y + radius * sin]
    };
    (0..SIDES).map(move |step| [point(step), point(step + 1)])
}

/// What is left of some lines outside the gaps.
pub fn outside(lines: Vec<[Point; 2]>, gaps: &[Rectangle]) -> Vec<[Point; 2]> {
    gaps.iter().fold(lines, |lines, gap| lines.iter().flat_map(|&line| cut(line, gap)).collect())
}

fn cut([from, to]: [Point; 2], gap: &Rectangle) -> Vec<[Point; 2]> {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (axis, edges) in [[gap.left, gap.right], [gap.top, gap.bottom]].into_iter().enumerate() {
        // A line that is parallel to these edges meets them at infinity, which works as well.
        let [one, other] = edges.map(|edge| (edge - from[axis]) / (to[axis] - from[axis]));
        (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
    }
    if enters >= leaves {
        return vec![[from, to]];
    }
    let parts = [[0.0, enters], [leaves, 1.0]].into_iter().filter(|[start, end]| start < end);
    parts.map(|part| part.map(|share| between(from, to, share))).collect()
}
