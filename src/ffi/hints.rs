//! Hints and grades
//!
//! Both solve as a person does, and need a puzzle with exactly one solution: any other gives
//! KILLER_NO_SOLUTION or KILLER_MULTIPLE_SOLUTIONS.

#![allow(dead_code)] // Only C reads the constants. A test holds them to the numbers of the enums.

use super::arguments::{self, Out, OutArray, natural};
use super::basics::killer_puzzle;
use super::c_types::{c_char, size_t};
use super::games::{KILLER_LIST_CHANGES, changes, technique_of};
use super::guard::{self, Failure};
use super::messages::{KILLER_DEPTH_ANSWER, KILLER_DEPTH_NUDGE, KILLER_DEPTH_REASON};
use super::report::*;
use super::status::killer_status;
use crate::logic::{Difficulty, Extent, Step};
use crate::message::Voice;

/// One step toward a placement, which may only remove candidates. For an app that keeps pencil
/// marks.
pub const KILLER_HINT_STEP: i32 = 0;
/// The shortest explanation of any digit: a step that places it, after those that it needs.
/// Past 600 words, or the time limit, it is a KILLER_TECHNIQUE_SEARCH that gives only the digit.
pub const KILLER_HINT_PLACEMENT: i32 = 1;
/// Every step to the solution, always the easiest next. This is the path that a grade measures.
pub const KILLER_HINT_PATH: i32 = 2;
/// The solution in few words, for a forum: only steps that are used, each under the name of its
/// technique, with each sum derived once and each run of singles as one step.
pub const KILLER_HINT_WALKTHROUGH: i32 = 4;

/// Add this to a mode if the marks are only notes, which need not list every candidate of a cell.
/// They then prove nothing and are never a mistake, and KILLER_HINT_STEP goes as far as the first
/// step that erases a note or places a digit.
pub const KILLER_PARTIAL_MARKS: i32 = 256;
/// This plus a KILLER_TECHNIQUE_ constant is a mode for killer_hint: a step by that technique, even if
/// an easier one exists. There is no entry if the position has none, or only easier steps in its
/// guise. KILLER_TECHNIQUE_SINGLES stands for any single, and KILLER_TECHNIQUE_SEARCH is given only
/// where nothing else is found.
pub const KILLER_BY_TECHNIQUE: i32 = 512;

/// The cells to highlight for a step: a cell, then a KILLER_ROLE_ constant, for each.
pub const KILLER_LIST_ROLES: i32 = 7;
/// The step fills the cell or takes candidates from it, or it is mistaken.
pub const KILLER_ROLE_TARGET: i32 = 1;
/// An empty cell that the reason is about.
pub const KILLER_ROLE_PREMISE: i32 = 2;
/// A filled cell whose digit the reason counts, or that rules out a candidate that it speaks of.
pub const KILLER_ROLE_WITNESS: i32 = 3;
/// Any other cell of the cages, rules and houses that are used.
pub const KILLER_ROLE_AREA: i32 = 4;

/// A mistake: entries break a rule.
pub const KILLER_TECHNIQUE_BROKEN_RULE: i32 = 1;
/// A mistake: an entry is not the solution's digit.
pub const KILLER_TECHNIQUE_WRONG_ENTRY: i32 = 2;
/// A mistake: a cell's pencil marks leave out the solution's digit.
pub const KILLER_TECHNIQUE_WRONG_MARKS: i32 = 3;
/// A cage has one empty cell.
pub const KILLER_TECHNIQUE_LAST_CELL: i32 = 4;
/// A cell has one candidate.
pub const KILLER_TECHNIQUE_NAKED_SINGLE: i32 = 5;
/// A digit has one place in a house.
pub const KILLER_TECHNIQUE_HIDDEN_SINGLE: i32 = 6;
/// A digit is in none of the combinations that make a cage's sum.
pub const KILLER_TECHNIQUE_CAGE_SUM: i32 = 7;
/// A cage's combinations are matched with the candidates of its cells.
pub const KILLER_TECHNIQUE_CAGE_CANDIDATES: i32 = 8;
/// The rule of 45 leaves one cell, inside or outside one or several houses.
pub const KILLER_TECHNIQUE_INNIE_OUTIE: i32 = 9;
/// A digit that a cage must hold leaves the cells that see all its places there.
pub const KILLER_TECHNIQUE_REQUIRED_DIGIT: i32 = 10;
/// A digit's places in a box lie in one line.
pub const KILLER_TECHNIQUE_POINTING: i32 = 11;
/// A digit's places in a line lie in one other house.
pub const KILLER_TECHNIQUE_CLAIMING: i32 = 12;
/// Two to four cells of a house have only that many candidates between them.
pub const KILLER_TECHNIQUE_NAKED_SUBSET: i32 = 13;
/// Two to four digits have only that many places in a house.
pub const KILLER_TECHNIQUE_HIDDEN_SUBSET: i32 = 14;
/// A digit's places in a house lie in one cage, which must then hold it.
pub const KILLER_TECHNIQUE_CONFINED_DIGIT: i32 = 15;
/// Two cages in a house, or a cage and a cell, cannot take the same digit.
pub const KILLER_TECHNIQUE_COMPETING_CAGES: i32 = 16;
/// Two digits fit in only two cages of a house, and one of those cannot hold both.
pub const KILLER_TECHNIQUE_HIDDEN_KILLER_PAIR: i32 = 17;
/// A way to fill a cage would leave a house no place for a digit, or a cell no candidate.
pub const KILLER_TECHNIQUE_BLOCKED_COMBINATION: i32 = 18;
/// The rule of 45 gives the sum of several cells, which then act as a cage.
pub const KILLER_TECHNIQUE_VIRTUAL_CAGE: i32 = 19;
/// A part of a cage, real or virtual, has a known sum, and so the rest has too.
pub const KILLER_TECHNIQUE_CAGE_SPLIT: i32 = 20;
/// The rule of 45 gives the difference between cells inside and cells outside.
pub const KILLER_TECHNIQUE_INNIE_OUTIE_DIFFERENCE: i32 = 21;
/// A cell sees every place that a digit has in a house.
pub const KILLER_TECHNIQUE_COMMON_PEER: i32 = 22;
/// A digit's places in two rows lie in two columns, or the other way round.
pub const KILLER_TECHNIQUE_X_WING: i32 = 23;
/// A digit's places in three rows lie in three columns, or the other way round.
pub const KILLER_TECHNIQUE_SWORDFISH: i32 = 24;
/// Whichever of its two candidates a cell takes, one of two others gets the same digit.
pub const KILLER_TECHNIQUE_XY_WING: i32 = 25;
/// A candidate is tried, and a short run of forced digits ends in a contradiction.
pub const KILLER_TECHNIQUE_TRIAL: i32 = 26;
/// No short trial is found, so a digit is taken from the solution that a full search found.
pub const KILLER_TECHNIQUE_SEARCH: i32 = 27;
/// The rule of 45 leaves many cells, whose least and greatest totals bound each of them.
pub const KILLER_TECHNIQUE_TOTAL_BOUNDS: i32 = 28;
/// A digit fits in only two cages of a house, so a combination without it gives it to the other.
pub const KILLER_TECHNIQUE_LOCKING_OUT_CAGES: i32 = 29;
/// Two or three cages in a house, real or virtual, are filled together.
pub const KILLER_TECHNIQUE_COMBINED_CAGES: i32 = 30;
/// A candidate leads, by one link after another and with no branch, to its own contradiction.
pub const KILLER_TECHNIQUE_CHAIN: i32 = 31;
/// A run of singles and last cells, which a walkthrough gives as one step.
pub const KILLER_TECHNIQUE_SINGLES: i32 = 32;
/// A rule allows a cell only some digits, as odd and even do.
pub const KILLER_TECHNIQUE_ALLOWED_DIGITS: i32 = 33;
/// A rule relates two cells, as a dot or a thermometer does, and a digit has no partner.
pub const KILLER_TECHNIQUE_RELATED_CELLS: i32 = 34;
/// A clue, such as a sign between cages, an arrow or an X, fixes or bounds a total.
pub const KILLER_TECHNIQUE_CLUE_SUM: i32 = 35;
/// A renban line has few runs of digits left.
pub const KILLER_TECHNIQUE_DIGIT_RUN: i32 = 36;
/// The total from a clue is added to or taken from a cage, another clue or the rule of 45.
pub const KILLER_TECHNIQUE_COMBINED_SUMS: i32 = 37;

/// Singles, cage sums and the plain rule of 45, with many ways forward.
pub const KILLER_DIFFICULTY_EASY: i32 = 1;
/// Needs pencil marks and the commoner patterns.
pub const KILLER_DIFFICULTY_MEDIUM: i32 = 2;
/// Needs virtual cages or cages played against each other, or has few ways forward.
pub const KILLER_DIFFICULTY_HARD: i32 = 3;
/// Needs the hardest techniques, or many hard steps, but no trial.
pub const KILLER_DIFFICULTY_EXPERT: i32 = 4;
/// Needs a trial. No other difficulty does.
pub const KILLER_DIFFICULTY_EXTREME: i32 = 5;

/// The next steps from a player's position, as far as `mode`, a KILLER_HINT_ constant, says.
///
/// `entries` is a grid, which may leave out the givens. `marks` is NULL, or the pencil marks as a
/// digit set per cell, with 0 where the player has made none. Marks that an entry rules out, as in
/// killer_pencil_marks, count as erased.
///
/// On KILLER_OK, *report receives an entry per step; free it with killer_report_free. An entry's
/// kind is a KILLER_TECHNIQUE_ constant, and it has cells, cages, rules, houses, placements,
/// eliminations, changes, roles and parts. If the position has mistakes, the entries name those and
/// nothing else. If the grid is complete and right, there are no entries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_hint(
    puzzle: *mut killer_puzzle,
    entries: *const u8,
    entries_len: size_t,
    marks: *const u32,
    marks_len: size_t,
    mode: i32,
    report: *mut *mut killer_report,
) -> killer_status {
    unsafe { hint(puzzle, (entries, entries_len), (marks, marks_len), (mode, None), report) }
}

/// As killer_hint, but toward the digit of the cell that the player has selected, which may need
/// other digits first. There are no entries if the cell is rightly filled. KILLER_HINT_PATH gives
/// the same as KILLER_HINT_PLACEMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_hint_for_cell(
    puzzle: *mut killer_puzzle,
    entries: *const u8,
    entries_len: size_t,
    marks: *const u32,
    marks_len: size_t,
    mode: i32,
    cell: i32,
    report: *mut *mut killer_report,
) -> killer_status {
    unsafe { hint(puzzle, (entries, entries_len), (marks, marks_len), (mode, Some(cell)), report) }
}

unsafe fn hint(
    puzzle: *mut killer_puzzle,
    entries: (*const u8, size_t),
    marks: (*const u32, size_t),
    (mode, cell): (i32, Option<i32>),
    report: *mut *mut killer_report,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let killer_puzzle { puzzle, solver, .. } = handle;
            let entries = arguments::per_cell("entries", entries.0, entries.1, puzzle)?;
            let marks = arguments::digit_sets("marks", marks.0, marks.1, puzzle)?;
            let (report, marks) = (Out::new("report", report)?, marks.as_deref());
            solver.set_partial_marks(mode & KILLER_PARTIAL_MARKS != 0);
            let steps = match (mode & !KILLER_PARTIAL_MARKS, cell) {
                (mode @ KILLER_BY_TECHNIQUE.., None) => {
                    let technique = technique_of(mode - KILLER_BY_TECHNIQUE)?;
                    solver.hint_by_technique(puzzle, entries, marks, technique)?
                }
                (KILLER_BY_TECHNIQUE.., Some(_)) => {
                    return Err(Failure::bad_argument(
                        "a hint is for a cell or by a technique, not both",
                    ));
                }
                (mode, None) => solver.hint(puzzle, entries, marks, extent(mode)?)?,
                (mode, Some(cell)) => solver.hint_for_cell(
                    puzzle,
                    entries,
                    marks,
                    extent(mode)?,
                    natural("cell", cell)?,
                )?,
            };
            report.set(killer_report::create(
                steps.into_iter().map(|step| entry(handle.voice(), step)),
            ));
            Ok(())
        })
    }
}

fn extent(mode: i32) -> Result<Extent, Failure> {
    match mode {
        KILLER_HINT_STEP => Ok(Extent::Step),
        KILLER_HINT_PLACEMENT => Ok(Extent::Placement),
        KILLER_HINT_PATH => Ok(Extent::Path),
        KILLER_HINT_WALKTHROUGH => Ok(Extent::Walkthrough),
        _ => Err(Failure::bad_argument(format!("mode is {mode}, not a KILLER_HINT_ constant"))),
    }
}

fn entry(voice: Voice, step: Step) -> ReportEntry {
    let changes = changes(&step);
    let pair = |(cell, digit): (usize, u8)| [cell, digit.into()];
    let eliminations = (step.eliminations.into_iter())
        .flat_map(|(cell, digits)| digits.iter().map(move |digit| (cell, digit)));
    ReportEntry::new(step.technique as i32, &step.message)
        .with_signed(KILLER_LIST_CHANGES, changes)
        .saying(voice, KILLER_DEPTH_NUDGE, &[step.nudge])
        .saying(voice, KILLER_DEPTH_REASON, &step.reason)
        .saying(voice, KILLER_DEPTH_ANSWER, &step.answer)
        .with(
            KILLER_LIST_ROLES,
            step.roles.into_iter().flat_map(|(cell, role)| [cell, role as usize]),
        )
        .with(KILLER_LIST_CELLS, step.cells)
        .with(KILLER_LIST_CAGES, step.cages)
        .with(KILLER_LIST_RULES, step.rules)
        .with_houses(step.houses)
        .with(KILLER_LIST_PLACEMENTS, step.placements.into_iter().flat_map(pair))
        .with(KILLER_LIST_ELIMINATIONS, eliminations.flat_map(pair))
}

/// How hard the puzzle is for a person. *difficulty receives a KILLER_DIFFICULTY_ constant.
/// *score is below 100 if the puzzle needs no trial, and from 100 to 200 if it does.
///
/// For each t below `counts_len`, counts[t] receives the number of steps that use the technique
/// whose KILLER_TECHNIQUE_ constant is t, or 0 if there is no such technique. Any length will do;
/// pass NULL and 0 for no counts. The constants will always be below 256.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_grade(
    puzzle: *mut killer_puzzle,
    difficulty: *mut i32,
    score: *mut f64,
    counts: *mut u32,
    counts_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let difficulty = Out::new("difficulty", difficulty)?;
            let score = Out::new("score", score)?;
            let counts = (counts_len > 0)
                .then(|| OutArray::new("counts", counts, counts_len, counts_len))
                .transpose()?;
            let grade = handle.solver.grade(&handle.puzzle)?;
            difficulty.set(grade.difficulty as i32);
            score.set(grade.score);
            if let Some(counts) = counts {
                counts.fill((0..).map(|number| {
                    let used = grade.techniques.iter().find(|used| used.0 as usize == number);
                    used.map_or(0, |&(_, count)| count as u32)
                }));
            }
            Ok(())
        })
    }
}

/// The name of a KILLER_TECHNIQUE_ constant, such as "naked_single", or NULL for any other number.
/// The names never change, and are not to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn killer_technique_name(technique: i32) -> *const c_char {
    technique_of(technique).map(|known| known.c_name().as_ptr()).unwrap_or_default()
}

/// The name of a KILLER_DIFFICULTY_ constant, such as "easy", or NULL for any other number. The
/// names never change, and are not to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn killer_difficulty_name(difficulty: i32) -> *const c_char {
    let known = Difficulty::ALL.into_iter().find(|&known| known as i32 == difficulty);
    known.map(|known| known.c_name().as_ptr()).unwrap_or_default()
}
