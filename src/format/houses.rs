//! Houses from formats that list their cells, and have no words for boxes or diagonals.

use super::error::Result;
use super::source::Source;
use crate::puzzle::{CellSet, wording};
use crate::{Diagonals, House, Puzzle, Rule, RuleKind};

/// An empty grid with these regions, as boxes if they are rectangles. `None` is a cell in none.
pub fn with_regions(
    source: Source,
    at: &str,
    regions: &[Option<usize>],
    side: usize,
) -> Result<Puzzle> {
    let boxed = |rows: usize| source.check(at, Puzzle::with_boxes(rows, side / rows));
    if regions.iter().all(Option::is_none) {
        return boxed(1);
    }
    if let Some(cell) = regions.iter().position(Option::is_none) {
        let name = wording::cell_name(cell, side);
        let cause = format!("regions that leave out some cells ({name}) are not supported");
        return Err(source.unsupported(at, cause));
    }
    let regions: Vec<usize> = regions.iter().flatten().copied().collect();
    for rows in (1..side).filter(|&rows| side.is_multiple_of(rows)) {
        let puzzle = boxed(rows)?;
        if (0..regions.len()).all(|cell| regions[cell] == usual_region(&puzzle, cell)) {
            return Ok(puzzle);
        }
    }
    let mut puzzle = boxed(1)?;
    source.check(at, puzzle.set_regions(&regions))?;
    Ok(puzzle)
}

/// Where a side has no boxes, editors take the rows for them.
pub fn usual_region(puzzle: &Puzzle, cell: usize) -> usize {
    puzzle.box_of(cell).unwrap_or(cell / puzzle.side())
}

/// The same regions, numbered in the order of their first cells, as boxes are.
pub fn renumbered<T: PartialEq>(labels: &[Option<T>]) -> Vec<Option<usize>> {
    let mut seen = Vec::new();
    let mut number = |label| {
        seen.iter().position(|&other| other == label).unwrap_or_else(|| {
            seen.push(label);
            seen.len() - 1
        })
    };
    labels.iter().map(|label| label.as_ref().map(&mut number)).collect()
}

pub fn has_usual_boxes(puzzle: &Puzzle) -> bool {
    Puzzle::with_side(puzzle.side()).is_ok_and(|usual| usual.boxes() == puzzle.boxes())
}

/// The houses that a rule with no cells makes of the puzzle's boxes. There are none if it cannot.
pub fn of_rule(puzzle: &Puzzle, kind: RuleKind) -> Vec<CellSet> {
    let mut grid = puzzle.with_only(&[]);
    grid.add_rule(Rule::new(kind, [])).ok();
    grid.primitives().houses.iter().map(|&(_, cells)| cells).collect()
}

/// Whether `cells` are a house already, or are a diagonal, which then becomes one.
pub fn absorb(puzzle: &mut Puzzle, cells: CellSet) -> bool {
    let earlier = puzzle.diagonals();
    puzzle.set_diagonals(Diagonals::Both);
    let house = puzzle.house_sets().find(|&(_, own)| own == cells).map(|(house, _)| house);
    puzzle.set_diagonals(Diagonals::from_parts(
        earlier.has_main() || house == Some(House::MainDiagonal),
        earlier.has_anti() || house == Some(House::AntiDiagonal),
    ));
    house.is_some()
}
