//! A cage's outline as corner points, for an app that draws for itself.

use super::outline::{Axis, CELL, Stroke, outline};
use crate::{Error, Puzzle, Result};

/// Strokes that run this far in end at different points even where cells meet corner to corner.
const PROBE: f64 = 1.0;

/// The closed loops that run `inset` inside the edge of a cage: one for each part and each hole.
///
/// A point is `[x, y]`, in cells from the top left of the grid, and `inset` is from 0 to below
/// half a cell. A loop starts at its top left corner, and has the cage on its right.
///
/// ```
/// let puzzle: killer::Puzzle = "3: r1c1 r1c2".parse()?;
/// let loops = killer::render::cage_outline(&puzzle, 0, 0.25)?;
/// assert_eq!(loops, [[[0.25, 0.25], [1.75, 0.25], [1.75, 0.75], [0.25, 0.75]]]);
/// # Ok::<(), killer::Error>(())
/// ```
pub fn cage_outline(puzzle: &Puzzle, cage: usize, inset: f64) -> Result<Vec<Vec<[f64; 2]>>> {
    if !(0.0..0.5).contains(&inset) {
        return Err(Error::BadArgument(format!(
            "the inset is {inset}; it must be from 0 to below 0.5"
        )));
    }
    let strokes = outline(puzzle.cage(cage)?.cell_set(), puzzle.side(), PROBE);
    let mut edges: Vec<[[f64; 2]; 2]> = strokes.iter().map(directed).collect();
    let move_in = |at: f64| {
        let line = (at / CELL).round();
        line + inset * (at - line * CELL).signum()
    };
    let mut loops = Vec::new();
    while let Some(mut corner) =
        edges.iter().map(|edge| edge[0]).min_by_key(|&[x, y]| (y as u32, x as u32))
    {
        let mut corners = Vec::new();
        while let Some(next) = edges.iter().position(|edge| edge[0] == corner) {
            corners.push(corner.map(move_in));
            corner = edges.swap_remove(next)[1];
        }
        loops.push(corners);
    }
    Ok(loops)
}

/// A stroke's two ends, in the order that has the cage on its right.
fn directed(&Stroke { axis, level, start, end }: &Stroke) -> [[f64; 2]; 2] {
    let is_top_or_left = level % CELL == PROBE;
    match (axis, is_top_or_left) {
        (Axis::Across, true) => [[start, level], [end, level]],
        (Axis::Across, false) => [[end, level], [start, level]],
        (Axis::Down, true) => [[level, end], [level, start]],
        (Axis::Down, false) => [[level, start], [level, end]],
    }
}
