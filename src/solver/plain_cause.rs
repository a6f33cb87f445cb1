//! Causes of "no solution" that can be read off the puzzle without a search.

use crate::Puzzle;
use crate::message::{Argument, Key, Message, Voice};
use crate::puzzle::CellSet;

/// That a puzzle has no solution, which must be known, and why.
pub fn plain_cause(voice: Voice) -> String {
    let violations = voice.puzzle.violations(voice.puzzle.givens()).unwrap_or_default();
    let cause = match (violations.first(), wrong_total(voice.puzzle)) {
        (Some(first), _) => voice.phrase(Key::AmongGivens, &[&voice.clause(&first.cause)]),
        (None, Some(total)) => voice.clause(&total),
        (None, None) => voice.phrase(Key::NoGrid, &[]),
    };
    voice.phrase(Key::NoSolution, &[&cause])
}

/// The grid, or a house, whose cages total something other than its digits do.
pub fn wrong_total(puzzle: &Puzzle) -> Option<Message> {
    let totals = |cells: CellSet| {
        let needed = (cells.len() / puzzle.side()) as u32 * puzzle.house_total();
        let total = total_of_tiling(puzzle, cells).filter(|&total| total != needed)?;
        Some([total, needed].map(|number| Argument::Totals(vec![number])))
    };
    if let Some(totals) = totals(CellSet::all(puzzle.cell_count())) {
        return Some(Message::new(Key::WrongGridTotal, totals));
    }
    puzzle.house_sets().into_iter().find_map(|(house, cells)| {
        let [total, needed] = totals(cells)?;
        Some(Message::new(Key::WrongHouseTotal, [house.into(), total, needed]))
    })
}

/// The total of the cages inside `region`, if they cover it exactly.
fn total_of_tiling(puzzle: &Puzzle, region: CellSet) -> Option<u32> {
    let mut total = 0;
    let bare = puzzle.for_each_tile(region, CellSet::EMPTY, |tile| total += tile.sum);
    bare.is_empty().then_some(total)
}
