//! Causes of "no solution" that can be read off the puzzle without a search.

use crate::Puzzle;
use crate::puzzle::CellSet;

/// The message for a puzzle that is known to have no solution.
pub fn no_solution(puzzle: &Puzzle) -> String {
    match plain_cause(puzzle) {
        Some(cause) => format!("no solution: {cause}"),
        None => "no solution: no grid keeps all the rules".into(),
    }
}

pub fn plain_cause(puzzle: &Puzzle) -> Option<String> {
    let violations = puzzle.violations(puzzle.givens()).unwrap_or_default();
    if let Some(violation) = violations.first() {
        return Some(format!("among the givens, {}", violation.message));
    }
    let grid = ("the grid".to_string(), CellSet::all(puzzle.cell_count()));
    let houses = puzzle.house_sets().into_iter().map(|(house, cells)| (house.to_string(), cells));
    [grid].into_iter().chain(houses).find_map(|(name, cells)| {
        let needed = (cells.len() / puzzle.side()) as u32 * puzzle.house_total();
        let total = total_of_tiling(puzzle, cells).filter(|&total| total != needed)?;
        Some(format!("the cages that cover {name} total {total}, but its digits total {needed}"))
    })
}

/// The total of the cages inside `region`, if they cover it exactly.
fn total_of_tiling(puzzle: &Puzzle, region: CellSet) -> Option<u32> {
    let mut total = 0;
    let bare = puzzle.for_each_tile(region, CellSet::EMPTY, |tile| total += tile.sum);
    bare.is_empty().then_some(total)
}
