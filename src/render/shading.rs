//! Which extra houses a picture shades, and whether shade alone tells them apart.

use crate::puzzle::CellSet;
use crate::puzzle::adjacency::Neighbours;
use crate::{House, Puzzle};

const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWYZ";
/// The corner of a cell has room for no more.
const LETTERS_IN_A_CELL: usize = 3;

#[derive(Default)]
pub struct Shading {
    pub houses: Vec<CellSet>,
    /// Whether some touch, overlap or are in pieces, so that each needs a letter in its cells.
    pub is_lettered: bool,
    /// Those for which there is no letter, or no room for one.
    pub left_over: Vec<CellSet>,
}

impl Shading {
    pub fn of(puzzle: &Puzzle) -> Self {
        let neighbours = Neighbours::new(puzzle.side());
        let mut shading = Self::default();
        for &(house, cells) in &puzzle.primitives().houses {
            if !matches!(house, House::Extra(_)) || shading.houses.contains(&cells) {
                continue;
            }
            let reach = cells | neighbours.around(cells);
            shading.is_lettered |= neighbours.parts(cells).count() > 1
                || shading.houses.iter().any(|other| other.meets(reach));
            let has_room = shading.houses.len() < LETTERS.len()
                && cells.iter().all(|cell| shading.letters(cell).len() < LETTERS_IN_A_CELL);
            if has_room { &mut shading.houses } else { &mut shading.left_over }.push(cells);
        }
        shading
    }

    /// Those of the houses that hold a cell.
    pub fn letters(&self, cell: usize) -> String {
        let lettered = self.houses.iter().zip(LETTERS.chars());
        lettered.filter(|(house, _)| house.contains(cell)).map(|(_, letter)| letter).collect()
    }
}
