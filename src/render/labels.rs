//! Where the sums go in a picture for print, and how each layer of cages looks.

use super::geometry::corner;
use super::look::{BLACK, Color};
use super::outline::{CELL, Rectangle, Stroke};
use super::pens::Pens;
use super::scene::{DrawnCage, Scene};

pub const LABEL_PADDING: f64 = 2.5;
/// Proportions of the font, as parts of its size. They err on the wide side.
const DIGIT_WIDTH: f64 = 0.58;
pub const DIGIT_HEIGHT: f64 = 0.73;

/// How the cages of one layer look. The dashes differ too, for print without colour.
pub struct Layer {
    pub inset: f64,
    dash: f64,
    gap: f64,
}

/// Cages that overlap deeper than this are listed.
pub const LAYERS: usize = 2;
pub const LAYER_COLORS: [Color; LAYERS] = [BLACK, [179, 64, 26]];

impl Layer {
    /// The pattern grows with the line's width, or its square caps would close the gaps.
    pub fn new(layer: usize, pens: Pens) -> Self {
        let inset = pens.inset + layer as f64 * (2.0 * pens.line).max(5.0);
        let gap = (3.0 * pens.line).max(4.0);
        Self { inset, dash: [0.75, 2.25][layer] * gap, gap }
    }

    /// Stretches the pattern to put a dash at both ends, so that every corner is inked.
    pub fn dashes(&self, stroke: Stroke) -> impl Iterator<Item = Stroke> {
        let period = self.dash + self.gap;
        let count = ((stroke.length() + self.gap) / period).round().max(1.0);
        let step = (stroke.length() + self.gap) / count;
        (0..count as u32).map(move |index| {
            let start = stroke.start + f64::from(index) * step;
            Stroke { start, end: start + step - self.gap, ..stroke }
        })
    }
}

pub struct PlacedLabel {
    pub cell: usize,
    pub layer: usize,
    pub text: String,
    /// The space that outlines keep clear of.
    pub room: Rectangle,
}

/// Puts each label on the corner of its outline, or beside the label that is there already, or at
/// the foot of the cell if both do not fit.
pub fn place_labels(scene: &Scene, pens: Pens) -> Vec<PlacedLabel> {
    let mut cages: Vec<&DrawnCage> = scene.cages.iter().collect();
    cages.sort_by_key(|cage| cage.layer);
    let mut placed: Vec<PlacedLabel> = Vec::new();
    for &DrawnCage { layer, ref labels, .. } in cages {
        for label in labels.iter().filter(|label| !label.text.is_empty()) {
            let [x, y] = corner(label.cell, scene.puzzle.side());
            let width = label.text.len() as f64 * DIGIT_WIDTH * pens.sum_size + 2.0 * LABEL_PADDING;
            let height = DIGIT_HEIGHT * pens.sum_size + 2.0 * LABEL_PADDING;
            let inset = Layer::new(layer, pens).inset - pens.line / 2.0 - LABEL_PADDING;
            let (left, top) = match placed.iter().find(|other| other.cell == label.cell) {
                Some(other) if other.room.right + width <= x + CELL => {
                    (other.room.right, y + inset)
                }
                Some(_) => (x + inset, y + CELL - height - 1.0),
                None => (x + inset, y + inset),
            };
            let room = Rectangle { left, top, right: left + width, bottom: top + height };
            placed.push(PlacedLabel { cell: label.cell, layer, text: label.text.clone(), room });
        }
    }
    placed
}
