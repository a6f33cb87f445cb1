//! The parts of a picture for print: the few shapes that SVG and PDF both can show.

use super::labels::DIGIT_HEIGHT;
use super::look::Color;

/// x and y, from the top left of the grid.
pub type Point = [f64; 2];

pub struct Mark {
    /// What a style sheet calls it.
    pub class: &'static str,
    pub color: Color,
    pub shape: Shape,
}

pub enum Shape {
    /// They have square caps.
    Lines { width: f64, ends: Vec<[Point; 2]> },
    /// They have round caps, so those that meet make one smooth line.
    RoundLines { width: f64, ends: Vec<[Point; 2]> },
    /// Filled, by their top left corners.
    Squares { size: f64, corners: Vec<Point> },
    /// Filled.
    Discs { radius: f64, centres: Vec<Point> },
    /// Each text has the start of its baseline, or the middle if it is centred.
    Words { size: f64, is_bold: bool, is_centred: bool, texts: Vec<(Point, String)> },
}

impl Shape {
    pub(super) fn disc(centre: Point, radius: f64) -> Self {
        Self::Discs { radius, centres: vec![centre] }
    }

    pub(super) fn square([x, y]: Point, size: f64) -> Self {
        Self::Squares { size, corners: vec![[x - size / 2.0, y - size / 2.0]] }
    }

    /// Bold figures or capitals, with their middle at a point.
    pub(super) fn text([x, y]: Point, size: f64, text: impl ToString) -> Self {
        let texts = vec![([x, y + DIGIT_HEIGHT * size / 2.0], text.to_string())];
        Self::Words { size, is_bold: true, is_centred: true, texts }
    }
}
