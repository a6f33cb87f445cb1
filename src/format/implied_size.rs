//! The size of a puzzle whose text states none, if its cages fill some other grid than a 9x9.

use super::notes::{NoteKind, Notes};
use crate::puzzle::CellSet;
use crate::{Cage, DigitSet, Puzzle};

const USUAL_SIDE: usize = 9;
/// A mistyped sum may raise the total by this much. The same cells of a 9x9 total more even so.
const SLIP: u32 = 10;

/// The side of the grid that `cell_count` cells fill, each once and with no more than its total.
/// `cages_on` gives the cages as they would be on a grid of some side.
pub fn side(
    cell_count: usize,
    cages_on: impl FnOnce(usize) -> Option<Vec<Cage>>,
    notes: &mut Notes,
) -> Option<usize> {
    let side = cell_count.isqrt();
    let is_side = (Puzzle::MIN_SIDE..=Puzzle::MAX_SIDE).contains(&side) && side != USUAL_SIDE;
    let cages = (is_side && side * side == cell_count).then(|| cages_on(side))??;
    let covered = cages.iter().fold(CellSet::EMPTY, |covered, cage| covered | cage.cell_set());
    let total = cages.iter().filter_map(Cage::sum).fold(0, u32::saturating_add);
    let needed = side as u32 * DigitSet::all(side).sum();
    if covered != CellSet::all(cell_count) || side < USUAL_SIDE && total > needed + SLIP {
        return None;
    }
    if side < USUAL_SIDE && total != needed {
        let cause = format!("no size is stated and the cages fill a {side}x{side} grid");
        notes.add(NoteKind::Layout, format!("{cause}, so the puzzle was read as one"));
    }
    Some(side)
}
