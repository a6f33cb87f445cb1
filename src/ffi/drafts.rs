//! A setter's drafts: filling in sums, repairing, and removing clues
//!
//! The same puzzle and seed give the same result on every machine, though another release may give
//! another. Each obeys the handle's limits, and works on one thread.

use super::arguments::Out;
use super::basics::killer_puzzle;
use super::c_types::size_t;
use super::generating::remake;
use super::guard::{self, Failure};
use super::report::{
    KILLER_LIST_CAGES, KILLER_LIST_CELLS, KILLER_LIST_RULES, ReportEntry, killer_report,
};
use super::settings::{checked, killer_settings, named};
use super::status::killer_status;
use crate::generate::{Clues, Settings, Suggestion};
use crate::logic::Difficulty;
use crate::{Puzzle, Verdict};

/// The draft has one solution, and needs no repair.
pub const KILLER_REPAIR_UNIQUE: i32 = 1;
/// The draft has no solution.
pub const KILLER_REPAIR_NO_SOLUTION: i32 = 2;
/// The draft has several solutions. KILLER_LIST_CELLS has the cells in which they were found to differ.
pub const KILLER_REPAIR_MULTIPLE_SOLUTIONS: i32 = 3;
/// A change that makes it unique. KILLER_LIST_CELLS has the cells of the clues that change.
pub const KILLER_REPAIR_SUGGESTION: i32 = 4;

/// The clues that went.
pub const KILLER_REDUCE_REMOVED: i32 = 1;
/// The clues without any one of which the puzzle was still unique, though perhaps far harder.
pub const KILLER_REDUCE_REDUNDANT: i32 = 2;

/// Gives a sum to each cage that has none, so that the puzzle is unique and has the difficulty,
/// scores and techniques in `settings`, which may be NULL for the defaults. The other sums, the
/// givens and the rules stay. The solution is written to `grid`, which needs room for side * side
/// digits. To read a letter map with no sums, name the format "layout" in killer_read.
///
/// A cage beside a sign gets a sum only if no such puzzle is found without it.
///
/// KILLER_ERROR_BAD_ARGUMENT: KILLER_SETTING_GREATER_THAN is set, and the layout has no sign.
/// KILLER_ERROR_UNATTAINABLE: a fixed amount of work found no such sums. The message has the
/// nearest grade that was reached, or the cells that stayed in doubt.
/// KILLER_NO_SOLUTION: no digits fit the layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_fill(
    puzzle: *mut killer_puzzle,
    settings: *const killer_settings,
    seed: u64,
    grid: *mut u8,
    grid_len: size_t,
) -> killer_status {
    unsafe {
        remake(puzzle, settings, grid, grid_len, |solver, layout, settings| {
            solver.fill(layout, settings, seed)
        })
    }
}

/// Finds a few small changes that make a draft unique, and leaves the draft as it is. With
/// KILLER_OK, *report is yours to free. Its first entry has one of the first three KILLER_REPAIR_
/// kinds. Up to five KILLER_REPAIR_SUGGESTION follow, the best first: a split cage, a new cage or a
/// given, the clue that was probably mistyped, or the cell that was probably left out of its cage
/// or put in another. A rule may be changed or removed. killer_report_puzzle gives each one's
/// puzzle. The messages are in the handle's language.
///
/// Beyond the verdict it does a fixed amount of work, or more under a guess budget of a million or
/// more. If that leaves something unproven, the first entry's message says so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_repair(
    puzzle: *mut killer_puzzle,
    seed: u64,
    report: *mut *mut killer_report,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let report = Out::new("report", report)?;
            let repair = handle.solver.repair(&handle.puzzle, seed)?;
            let first = ReportEntry::new(kind_of(&repair.verdict), &repair.message)
                .with(KILLER_LIST_CELLS, repair.differing);
            let suggestions = repair.suggestions.into_iter().map(suggestion_entry);
            report.set(killer_report::create([first].into_iter().chain(suggestions)));
            Ok(())
        })
    }
}

fn kind_of(verdict: &Verdict) -> i32 {
    match verdict {
        Verdict::Unique(_) => KILLER_REPAIR_UNIQUE,
        Verdict::None(_) => KILLER_REPAIR_NO_SOLUTION,
        Verdict::Multiple(..) => KILLER_REPAIR_MULTIPLE_SOLUTIONS,
    }
}

fn suggestion_entry(Suggestion { message, cells, puzzle }: Suggestion) -> ReportEntry {
    let mut entry = ReportEntry::new(KILLER_REPAIR_SUGGESTION, &message);
    entry.puzzle = Some(puzzle.into());
    entry.with(KILLER_LIST_CELLS, cells)
}

/// A new handle with the puzzle of an entry, and no limits. It is NULL if the entry has none. Free
/// it with killer_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_report_puzzle(
    report: *const killer_report,
    entry: size_t,
) -> *mut killer_puzzle {
    guard::create(|| {
        let puzzle = unsafe { report.as_ref() }?.entries.get(entry)?.puzzle.as_deref()?;
        Some(killer_puzzle::new(puzzle.clone(), crate::Solver::new()))
    })
}

/// Removes as many cages, givens and rules as it can while the puzzle stays unique and no harder
/// than `difficulty`, a KILLER_DIFFICULTY_ constant. With KILLER_OK, *report is yours to free, and
/// has a KILLER_REDUCE_REMOVED and then a KILLER_REDUCE_REDUNDANT. Each has KILLER_LIST_CAGES and
/// KILLER_LIST_RULES, by their indices from before, and the givens as KILLER_LIST_CELLS. On any
/// other status nothing changes.
///
/// The layout keeps its symmetry, and a puzzle that needs at most three trials and no search stays so.
/// A redundant clue stays if it is needed once others are gone, if the puzzle would be too hard
/// without it, or if a fixed amount of work does not prove that it can go. A cage takes its signs
/// with it. Extra houses and rules with no cells always stay, and so does a mark that exempts its
/// cells from another rule, such as a dot under KILLER_RULE_ALL_WHITE_DOTS.
///
/// KILLER_NO_SOLUTION, KILLER_MULTIPLE_SOLUTIONS: the puzzle is not unique.
/// KILLER_ERROR_UNATTAINABLE: it is harder than `difficulty` already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_reduce(
    puzzle: *mut killer_puzzle,
    difficulty: i32,
    seed: u64,
    report: *mut *mut killer_report,
) -> killer_status {
    let settings = |_: &Puzzle| {
        let difficulty = named("difficulty", difficulty, &Difficulty::ALL, |it| it as i32)?;
        Ok(Settings { difficulty, ..Settings::default() })
    };
    unsafe { reduce(puzzle, settings, seed, report) }
}

/// As killer_reduce, with the difficulty in `settings`, which may be NULL for the defaults. Their
/// limit on trials, their symmetry and KILLER_SETTING_HIDE_SUMS apply too, and the rest play no part.
///
/// KILLER_ERROR_BAD_ARGUMENT: the cages lack the symmetry that is named.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_reduce_with(
    puzzle: *mut killer_puzzle,
    settings: *const killer_settings,
    seed: u64,
    report: *mut *mut killer_report,
) -> killer_status {
    unsafe { reduce(puzzle, |grid| checked(settings.as_ref(), grid), seed, report) }
}

unsafe fn reduce(
    puzzle: *mut killer_puzzle,
    settings: impl FnOnce(&Puzzle) -> Result<Settings, Failure>,
    seed: u64,
    report: *mut *mut killer_report,
) -> killer_status {
    let entry = |kind, text, Clues { cages, givens, rules }| {
        ReportEntry::new(kind, text)
            .with(KILLER_LIST_CAGES, cages)
            .with(KILLER_LIST_CELLS, givens)
            .with(KILLER_LIST_RULES, rules)
    };
    unsafe {
        guard::call(puzzle, |handle| {
            let report = Out::new("report", report)?;
            let settings = settings(&handle.puzzle)?;
            let reduction = handle.solver.reduce_with(&handle.puzzle, &settings, seed)?;
            report.set(killer_report::create([
                entry(KILLER_REDUCE_REMOVED, "these clues were removed", reduction.removed),
                entry(KILLER_REDUCE_REDUNDANT, "each of these was redundant", reduction.redundant),
            ]));
            handle.replace(reduction.puzzle);
            Ok(())
        })
    }
}
