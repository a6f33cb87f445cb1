//! Extra houses: a flat shade, or stripes where the cages have tints.

use super::Painter;
use crate::puzzle::CellSet;
use crate::render::geometry::{corner, outside};
use crate::render::look::{BLACK, Color, GREY_TINTS};
use crate::render::mark::{Mark, Point, Shape};
use crate::render::outline::CELL;
use crate::render::shading::Shading;

const CLASS: &str = "house";
/// Houses that need letters take these in turn.
const SHADES: [Color; 6] =
    [[226; 3], [212, 230, 250], [252, 234, 196], [216, 240, 212], [252, 220, 224], [204, 240, 238]];
const GREY_SHADES: [Color; 2] = [GREY_TINTS[1], GREY_TINTS[2]];
const OVERLAP_GREY: Color = [214; 3];
const STRIPE_GREY: Color = [160; 3];
const STRIPES_IN_A_CELL: u32 = 6;
const LETTER_SIZE: f64 = 11.0;

impl Painter<'_> {
    pub(super) fn houses(&mut self, shading: &Shading) {
        let shades = if self.look.black { &GREY_SHADES[..] } else { &SHADES };
        let overlap = if self.look.black { GREY_TINTS[3] } else { OVERLAP_GREY };
        let mut covered = CellSet::EMPTY;
        for (index, &cells) in shading.houses.iter().enumerate() {
            let turn = if shading.is_lettered { index } else { 0 };
            if self.look.tinted {
                self.stripe(cells, turn % 2 == 0);
            } else {
                self.shade(cells - covered, shades[turn % shades.len()]);
                self.shade(cells & covered, overlap);
            }
            covered |= cells;
        }
        if shading.is_lettered {
            covered.iter().for_each(|cell| self.letter(cell, shading.letters(cell)));
            let key = "Cells with the same capital letter hold every digit once.";
            self.drawn.notes.push(key.into());
        }
    }

    fn shade(&mut self, cells: CellSet, color: Color) {
        if !cells.is_empty() {
            let corners = cells.iter().map(|cell| corner(cell, self.side)).collect();
            let shape = Shape::Squares { size: CELL, corners };
            self.drawn.under.push(Mark { class: CLASS, color, shape });
        }
    }

    fn stripe(&mut self, cells: CellSet, is_rising: bool) {
        let stripes = cells.iter().flat_map(|cell| stripes(corner(cell, self.side), is_rising));
        let ends = outside(stripes.collect(), &self.sum_rooms());
        let shape = Shape::RoundLines { width: 0.9, ends };
        self.drawn.under.push(Mark { class: CLASS, color: self.on_ground(STRIPE_GREY), shape });
    }

    /// In the corner that is farthest from a sum.
    fn letter(&mut self, cell: usize, letters: String) {
        let [x, y] = corner(cell, self.side).map(|edge| edge + CELL - 8.0);
        let at = [x - 0.36 * LETTER_SIZE * letters.len() as f64, y - 3.5];
        let shape = Shape::text(at, LETTER_SIZE, letters);
        self.drawn.over.push(Mark { class: CLASS, color: BLACK, shape });
    }
}

/// They run on into those of the next cell.
fn stripes([left, top]: Point, is_rising: bool) -> impl Iterator<Item = [Point; 2]> {
    (0..2 * STRIPES_IN_A_CELL).map(move |index| {
        let reach = (f64::from(index) + 0.5) * CELL / f64::from(STRIPES_IN_A_CELL);
        let (near, far) = ((reach - CELL).max(0.0), reach.min(CELL));
        [[near, far], [far, near]]
            .map(|[x, y]| [left + x, top + if is_rising { y } else { CELL - y }])
    })
}
