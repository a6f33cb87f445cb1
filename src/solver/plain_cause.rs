//! Causes of "no solution" that can be read off the puzzle without a search.

use crate::Puzzle;
use crate::message::{Argument, Key, Language, Message, Voice};
use crate::puzzle::CellSet;

/// Why a puzzle that is known to have no solution has none.
pub fn plain_cause(puzzle: &Puzzle) -> String {
    let violations = puzzle.violations(puzzle.givens()).unwrap_or_default();
    let among_givens = violations.first().map(|it| format!("among the givens, {}", it.message));
    let voice = Voice { puzzle, language: Language::English };
    let cause = among_givens.or_else(|| wrong_total(puzzle).map(|cause| voice.clause(&cause)));
    cause.unwrap_or_else(|| "no grid keeps all the rules".into())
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
