//! The few rules that SudokuPad states as data, and the signs that it draws between cages.

use crate::format::drawn_signs::Mark;
use crate::format::error::Result;
use crate::format::json_object::{items, member, unquoted};
use crate::format::metadata;
use crate::format::stated_rules::StatedRules;
use crate::{Boxes, Puzzle, RuleKind};

/// How far from the middle of an edge a hand-placed mark may be, in cells.
const TOLERANCE: f64 = 0.22;

/// States the list `global`.
pub fn state_globals<'a>(
    names: &[&'a str],
    cages: &[&str],
    puzzle: &Puzzle,
    rules: &mut StatedRules<'a>,
) -> Result<()> {
    let has_rectangles = matches!(puzzle.boxes(), Boxes::Rectangles { .. });
    for &json in names {
        match (unquoted(json), metadata::switch(unquoted(json))) {
            (_, Some(kind)) => rules.switch_on(json, kind)?,
            ("disjoint", _) if has_rectangles => rules.switch_on(json, RuleKind::DisjointGroups)?,
            // On other grids, its cages are read as houses.
            ("disjoint", _) if cages.iter().any(|cage| is_disjoint_group(cage)) => {}
            (name, _) => return Err(rules.source.unknown_rule(json, name)),
        }
    }
    Ok(())
}

pub fn is_disjoint_group(cage: &str) -> bool {
    member(cage, "type") == Some("\"disjoint\"")
}

/// The two cells on whose edge a drawing stands, if it stands on one.
pub fn edge_of(drawing: &str, side: usize) -> Option<[usize; 2]> {
    let centre = items(member(drawing, "center")?)
        .into_iter()
        .map(|json| unquoted(json).parse::<f64>().ok());
    let [row, col] = centre.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    // In half cells, a line of the grid is even and the middle of a cell is odd.
    let halves = |place: f64| {
        let nearest = (2.0 * place).round();
        let is_near = (place - nearest / 2.0).abs() <= TOLERANCE;
        Some(nearest as usize).filter(|halves| is_near && (1..2 * side).contains(halves))
    };
    let (row, col) = (halves(row)?, halves(col)?);
    (row % 2 != col % 2).then(|| [(row - 1) / 2 * side + (col - 1) / 2, row / 2 * side + col / 2])
}

pub fn mark(drawing: &str, side: usize) -> Option<Mark<'_>> {
    Mark::new(drawing, "text", edge_of(drawing, side)?)
}
