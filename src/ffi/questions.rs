//! A setter's and a player's questions
//!
//! `entries` is a player's grid, kept apart from the givens: 0 is an empty cell, or the given there.

use super::arguments::{self, Out, OutArray, OutList, natural};
use super::basics::killer_puzzle;
use super::c_types::size_t;
use super::guard;
use super::messages::KILLER_DEPTH_ANSWER;
use super::report::{
    KILLER_LIST_CAGES, KILLER_LIST_CELLS, KILLER_LIST_RULES, ReportEntry, killer_report,
};
use super::status::killer_status;
use crate::message::Voice;
use crate::{Conflict, DigitSet, Violation, ViolationKind};

/// A conflict that needs every one of its clues: without any one, the rest can hold.
pub const KILLER_CONFLICT_MINIMAL: i32 = 1;
/// A conflict that might have shrunk further, had the work not been cut short.
pub const KILLER_CONFLICT_NOT_MINIMAL: i32 = 2;

/// A digit stands more than once in a house.
pub const KILLER_VIOLATION_REPEAT_IN_HOUSE: i32 = 1;
/// A digit stands more than once in a cage that allows no repeats.
pub const KILLER_VIOLATION_REPEAT_IN_CAGE: i32 = 2;
/// A cage's digits total more than its sum.
pub const KILLER_VIOLATION_SUM_EXCEEDED: i32 = 3;
/// A full cage totals less than its sum.
pub const KILLER_VIOLATION_SUM_MISSED: i32 = 4;
/// No digits in a cage's empty cells could make up its sum.
pub const KILLER_VIOLATION_SUM_OUT_OF_REACH: i32 = 5;
/// An entry differs from the given in its cell.
pub const KILLER_VIOLATION_GIVEN_CHANGED: i32 = 6;
/// No digits in the empty cells could keep a rule of the puzzle's list. A repeat in a house that
/// such a rule adds is a repeat in a house.
pub const KILLER_VIOLATION_RULE_BROKEN: i32 = 7;

/// Writes pencil marks for a player's grid, as a digit set per cell: the digits that stand in no
/// cell that it sees, or 0 if it is filled. It looks no further, so it gives nothing away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_pencil_marks(
    puzzle: *mut killer_puzzle,
    entries: *const u8,
    entries_len: size_t,
    sets: *mut u32,
    sets_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let entries = arguments::per_cell("entries", entries, entries_len, &handle.puzzle)?;
            let sets = OutArray::new("sets", sets, sets_len, handle.puzzle.cell_count())?;
            sets.fill(masks(handle.puzzle.pencil_marks(entries)?));
            Ok(())
        })
    }
}

/// Writes a digit set per cell: exactly the digits that occur there in some solution. That is for
/// a setter, since it is the solution if there is only one.
///
/// KILLER_NO_SOLUTION: there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_candidates(
    puzzle: *mut killer_puzzle,
    sets: *mut u32,
    sets_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let sets = OutArray::new("sets", sets, sets_len, handle.puzzle.cell_count())?;
            sets.fill(masks(handle.solver.candidates(&handle.puzzle)?));
            Ok(())
        })
    }
}

/// Finds why the puzzle has no solution. With KILLER_OK, *report is yours to free. It is empty if
/// there is a solution. Otherwise it has one entry of a KILLER_CONFLICT_ kind, whose cages, rules
/// and cells (those of givens) cannot hold together. A sign's two cages are among the cages.
///
/// Beyond the verdict it does a fixed amount of work, or as much as a larger guess budget allows.
/// If that or a limit ends it, the entry is KILLER_CONFLICT_NOT_MINIMAL.
///
/// KILLER_STOPPED: a limit was reached before it was known whether there is a solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_conflict(
    puzzle: *mut killer_puzzle,
    report: *mut *mut killer_report,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let report = Out::new("report", report)?;
            let conflict = handle.solver.conflict(&handle.puzzle)?;
            report
                .set(killer_report::create(conflict.map(|it| conflict_entry(handle.voice(), it))));
            Ok(())
        })
    }
}

fn conflict_entry(voice: Voice, conflict: Conflict) -> ReportEntry {
    let kind = if conflict.minimal { KILLER_CONFLICT_MINIMAL } else { KILLER_CONFLICT_NOT_MINIMAL };
    ReportEntry::new(kind, &conflict.message)
        .saying(voice, KILLER_DEPTH_ANSWER, &conflict.causes)
        .with(KILLER_LIST_CAGES, conflict.cages)
        .with(KILLER_LIST_CELLS, conflict.givens)
        .with(KILLER_LIST_RULES, conflict.rules)
}

/// Checks a player's grid against the rules, without solving. With KILLER_OK, *report is yours to
/// free, and has an entry of a KILLER_VIOLATION_ kind for each broken rule, with its cells and its
/// cage, house or rule. *finished is 1 if the grid is full and breaks no rule, or else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_check_entries(
    puzzle: *mut killer_puzzle,
    entries: *const u8,
    entries_len: size_t,
    report: *mut *mut killer_report,
    finished: *mut i32,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let entries = arguments::per_cell("entries", entries, entries_len, &handle.puzzle)?;
            let (report, finished) = (Out::new("report", report)?, Out::new("finished", finished)?);
            let violations = handle.puzzle.violations(entries)?;
            finished.set(handle.puzzle.is_solved_by(entries)?.into());
            let entries = violations.into_iter().map(|it| violation_entry(handle.voice(), it));
            report.set(killer_report::create(entries));
            Ok(())
        })
    }
}

fn violation_entry(voice: Voice, violation: Violation) -> ReportEntry {
    let kind = match violation.kind {
        ViolationKind::RepeatInHouse => KILLER_VIOLATION_REPEAT_IN_HOUSE,
        ViolationKind::RepeatInCage => KILLER_VIOLATION_REPEAT_IN_CAGE,
        ViolationKind::SumExceeded => KILLER_VIOLATION_SUM_EXCEEDED,
        ViolationKind::SumMissed => KILLER_VIOLATION_SUM_MISSED,
        ViolationKind::SumOutOfReach => KILLER_VIOLATION_SUM_OUT_OF_REACH,
        ViolationKind::GivenChanged => KILLER_VIOLATION_GIVEN_CHANGED,
        ViolationKind::RuleBroken => KILLER_VIOLATION_RULE_BROKEN,
    };
    ReportEntry::new(kind, &voice.clause(&violation.cause))
        .saying(voice, KILLER_DEPTH_ANSWER, &[violation.cause])
        .with(KILLER_LIST_CELLS, violation.cells)
        .with(KILLER_LIST_CAGES, violation.cage)
        .with(KILLER_LIST_RULES, violation.rule)
        .with_houses(violation.house)
}

/// Lists the cells whose entries break no rule yet, but differ from the solution.
///
/// KILLER_NO_SOLUTION, KILLER_MULTIPLE_SOLUTIONS: the puzzle does not have exactly one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_wrong_entries(
    puzzle: *mut killer_puzzle,
    entries: *const u8,
    entries_len: size_t,
    cells: *mut i32,
    capacity: size_t,
    length: *mut size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let entries = arguments::per_cell("entries", entries, entries_len, &handle.puzzle)?;
            let cells = OutList::new("cells", cells, capacity, length)?;
            let wrong = handle.solver.wrong_entries(&handle.puzzle, entries)?;
            cells.fill(wrong.into_iter().map(|cell| cell as i32))
        })
    }
}

/// Lists each set of `count` different digits of this grid that totals `sum`, lowest digits first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_sum_combinations(
    puzzle: *mut killer_puzzle,
    count: i32,
    sum: i32,
    sets: *mut u32,
    capacity: size_t,
    length: *mut size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let sets = OutList::new("sets", sets, capacity, length)?;
            let (count, sum) = (natural("count", count)?, natural("sum", sum)? as u32);
            sets.fill(masks(handle.puzzle.sum_combinations(count, sum)))
        })
    }
}

/// Lists the digit sets that can fill a cage, given the digits that stand in it or that its cells
/// can see. It looks no further, so it gives nothing away. `marks` is NULL, or the player's pencil
/// marks as a digit set per cell, with 0 for a cell that has not been marked.
///
/// KILLER_ERROR_UNSUPPORTED: the cage allows repeats, so its digits are no set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cage_combinations(
    puzzle: *mut killer_puzzle,
    cage: i32,
    entries: *const u8,
    entries_len: size_t,
    marks: *const u32,
    marks_len: size_t,
    sets: *mut u32,
    capacity: size_t,
    length: *mut size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let puzzle = &handle.puzzle;
            let entries = arguments::per_cell("entries", entries, entries_len, puzzle)?;
            let marks = arguments::digit_sets("marks", marks, marks_len, puzzle)?;
            let sets = OutList::new("sets", sets, capacity, length)?;
            sets.fill(masks(puzzle.cage_combinations(
                natural("cage", cage)?,
                entries,
                marks.as_deref(),
            )?))
        })
    }
}

fn masks(sets: Vec<DigitSet>) -> impl ExactSizeIterator<Item = u32> {
    sets.into_iter().map(|set| u32::from(set.0))
}
