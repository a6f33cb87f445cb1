//! Games and tutorials: applying a step, teaching a technique, and practising it

use super::arguments::{self, Out, OutArray, natural};
use super::basics::killer_puzzle;
use super::c_types::size_t;
use super::guard::{self, Failure};
use super::messages::KILLER_DEPTH_REASON;
use super::report::{ReportEntry, killer_report};
use super::status::killer_status;
use crate::Puzzle;
use crate::logic::apply::Change;
use crate::logic::{Position, Step, Technique};

/// A step may erase each cell, and eliminate or place each digit there.
const MOST_CHANGES: usize = Puzzle::MAX_CELLS * (Puzzle::MAX_SIDE + 1);

/// All that a step does, for killer_apply_step: a cell, then a number, for each change. The number
/// is a digit to place, minus a digit to rule out, or 0 to clear a cell that is mistaken.
pub const KILLER_LIST_CHANGES: i32 = 9;
/// The digit of each cell of a position, or 0 if it is empty.
pub const KILLER_LIST_ENTRIES: i32 = 10;
/// The pencil marks of each cell of a position, as a digit set.
pub const KILLER_LIST_MARKS: i32 = 11;

/// Carries out a step of a hint, given its KILLER_LIST_CHANGES, on a player's grid and pencil marks.
/// `marks` has a digit set per cell, with 0 where the player has made none, and is never NULL.
///
/// A placed digit leaves the marks of the cells that see it. A cell with no marks that loses a
/// candidate gets its other marks, as from killer_pencil_marks. A wrong entry or wrong marks are
/// cleared. So asking killer_hint with both arrays and applying its steps, again and again, finishes
/// any game in any mode. On an error nothing changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_apply_step(
    puzzle: *mut killer_puzzle,
    changes: *const i32,
    changes_len: size_t,
    entries: *mut u8,
    entries_len: size_t,
    marks: *mut u32,
    marks_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let (puzzle, cells) = (&handle.puzzle, handle.puzzle.cell_count());
            let changes = arguments::array("changes", changes, changes_len, 2 * MOST_CHANGES)?;
            let changes = changes.chunks(2).map(change).collect::<Result<Vec<_>, _>>()?;
            let mut grid = arguments::per_cell("entries", entries, entries_len, puzzle)?.to_vec();
            let sets = arguments::digit_sets("marks", marks, marks_len, puzzle)?;
            let mut sets = sets.ok_or_else(|| arguments::null("marks"))?;
            puzzle.apply_changes(&changes, &mut grid, &mut sets)?;
            OutArray::new("entries", entries, entries_len, cells)?.fill(grid);
            OutArray::new("marks", marks, marks_len, cells)?
                .fill(sets.iter().map(|it| it.0.into()));
            Ok(())
        })
    }
}

fn change(pair: &[i32]) -> Result<(usize, Change), Failure> {
    let &[cell, number] = pair else {
        return Err(Failure::bad_argument("changes has a cell without its number"));
    };
    let digit = u8::try_from(number.unsigned_abs())
        .map_err(|_| Failure::bad_argument(format!("changes has {number}, which is no digit")))?;
    let change = match number {
        0 => Change::Erase,
        1.. => Change::Place(digit),
        _ => Change::Eliminate(digit),
    };
    Ok((natural("a cell of changes", cell)?, change))
}

/// The step's `KILLER_LIST_CHANGES`.
pub(super) fn changes(step: &Step) -> Vec<i32> {
    let number = |change| match change {
        Change::Erase => 0,
        Change::Place(digit) => i32::from(digit),
        Change::Eliminate(digit) => -i32::from(digit),
    };
    step.changes().into_iter().flat_map(|(cell, change)| [cell as i32, number(change)]).collect()
}

/// Every technique, in the handle's language. With KILLER_OK, *report is yours to free. An entry's
/// kind is a KILLER_TECHNIQUE_ constant, its text is the technique's name for a player, and the text
/// of its one part explains it in a sentence or two. The easiest come first, and after the hardest
/// come KILLER_TECHNIQUE_SINGLES and the mistakes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_techniques(
    puzzle: *mut killer_puzzle,
    report: *mut *mut killer_report,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let words = handle.solver.translation();
            let entries = Technique::easiest_first().into_iter().map(|technique| {
                let mut entry = ReportEntry::new(technique as i32, &technique.title(words));
                let part = ReportEntry::new(KILLER_DEPTH_REASON, &technique.explanation(words));
                entry.parts.entries.push(part);
                entry
            });
            Out::new("report", report)?.set(killer_report::create(entries));
            Ok(())
        })
    }
}

/// The positions on the puzzle's easiest path in which `technique`, a KILLER_TECHNIQUE_ constant, is
/// the easiest way on. With KILLER_OK, *report is yours to free, and has an entry for each in the
/// order of play, with KILLER_LIST_ENTRIES and KILLER_LIST_MARKS. There are as many as killer_grade
/// counts, which may be none.
///
/// KILLER_NO_SOLUTION, KILLER_MULTIPLE_SOLUTIONS: the puzzle does not have exactly one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_practice(
    puzzle: *mut killer_puzzle,
    technique: i32,
    report: *mut *mut killer_report,
) -> killer_status {
    let entry = |Position { entries, marks }| {
        ReportEntry::new(technique, "")
            .with(KILLER_LIST_ENTRIES, entries.into_iter().map(usize::from))
            .with(KILLER_LIST_MARKS, marks.into_iter().map(|set| set.0.into()))
    };
    unsafe {
        guard::call(puzzle, |handle| {
            let report = Out::new("report", report)?;
            let positions = handle.solver.practice(&handle.puzzle, technique_of(technique)?)?;
            report.set(killer_report::create(positions.into_iter().map(entry)));
            Ok(())
        })
    }
}

pub(super) fn technique_of(number: i32) -> Result<Technique, Failure> {
    let known = Technique::ALL.iter().copied().find(|&known| known as i32 == number);
    known.ok_or_else(|| {
        Failure::bad_argument(format!("technique is {number}, not a KILLER_TECHNIQUE_ constant"))
    })
}
