//! Reading and writing text

use super::arguments::{self, OutList};
use super::basics::killer_puzzle;
use super::c_types::{c_char, size_t};
use super::guard::{self, Failure};
use super::status::killer_status;
use crate::format::{self, Format};
use crate::puzzle::wording;
use crate::{Error, Puzzle};

/// This library's JSON, on one line. It holds everything.
pub const KILLER_FORMAT_JSON: i32 = 0;
/// The plain form, one cage a line, as in "15: r1c3 r1c4 r1c5". It holds everything.
pub const KILLER_FORMAT_TEXT: i32 = 1;
/// The "3x3::k:" line of the killer forums.
pub const KILLER_FORMAT_3X3K: i32 = 2;
/// The constraint text of the Interactive Sudoku Solver.
pub const KILLER_FORMAT_ISS: i32 = 3;
/// A link that opens in f-puzzles.
pub const KILLER_FORMAT_FPUZZLES: i32 = 4;
/// A link that opens in SudokuPad.
pub const KILLER_FORMAT_SUDOKUPAD: i32 = 5;

/// The puzzle's name in a collection.
pub const KILLER_INFO_ID: i32 = 0;
/// The puzzle's title.
pub const KILLER_INFO_TITLE: i32 = 1;
/// Who set the puzzle.
pub const KILLER_INFO_AUTHOR: i32 = 2;
/// The solution that came with the puzzle: a character per cell, with "A" to "G" for 10 to 16 and
/// "." for none. Generating sets it, so clear it before writing a puzzle for a player.
pub const KILLER_INFO_SOLUTION: i32 = 3;
/// Anything else, as a JSON object.
pub const KILLER_INFO_META: i32 = 4;
/// A name for the puzzle's rules, such as "3f9a-0c12-77be-d410", which cannot be set. Copies that
/// are turned or mirrored, or have their digits complemented or their cages in another order, share
/// it. It is the same in every release.
pub const KILLER_INFO_FINGERPRINT: i32 = 5;

/// Replaces the puzzle, its size included, with the one in `text`; the handle keeps its limits.
/// The format is recognised unaided: any KILLER_FORMAT_, a table of cages, or another that
/// docs/formats.md lists. `text` is UTF-8, or UTF-16 with a byte order mark. `length` is in bytes,
/// counts no closing NUL, and is at most 4 MiB. killer_read also gives notes on the text.
///
/// KILLER_ERROR_BAD_TEXT: the text is not exactly one puzzle, or the puzzle takes over 1 MiB. The
/// message gives the line, the column and what was expected.
/// KILLER_ERROR_BAD_CAGE: as for killer_add_cage.
/// KILLER_ERROR_UNSUPPORTED: the text has a rule that this library lacks, which the message names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_parse(
    puzzle: *mut killer_puzzle,
    text: *const c_char,
    length: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            handle.replace(format::parse(arguments::bytes(
                "text",
                text,
                length,
                format::MAX_INPUT,
            )?)?);
            Ok(())
        })
    }
}

/// Writes the puzzle as text in a KILLER_FORMAT_, with no line break at the end. A KILLER_INFO_
/// field is left out where the format has no place for it, and so is a solution that breaks the
/// rules, as it may after an edit.
///
/// KILLER_ERROR_UNSUPPORTED: the format cannot hold one of the rules, which the message names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_write(
    puzzle: *mut killer_puzzle,
    format: i32,
    buffer: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let buffer = OutList::new("buffer", buffer, capacity, length)?;
            buffer.fill_text(&format::write(&handle.puzzle, format_of(format)?)?)
        })
    }
}

/// Writes the text of a KILLER_INFO_ field, which is "" if the puzzle has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_get_info(
    puzzle: *mut killer_puzzle,
    field: i32,
    buffer: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let buffer = OutList::new("buffer", buffer, capacity, length)?;
            let text = info(&handle.puzzle, field)?;
            buffer.fill_text(text.as_deref().unwrap_or_default())
        })
    }
}

/// Sets a KILLER_INFO_ field to `length` bytes of UTF-8, or clears it if `length` is 0. These
/// fields are for writing and drawing, and affect no answer, except that killer_repair prefers the
/// stated solution.
///
/// KILLER_ERROR_BAD_ARGUMENT: a solution is not a grid of this size, meta is no JSON object, or the
/// field is the fingerprint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_set_info(
    puzzle: *mut killer_puzzle,
    field: i32,
    text: *const c_char,
    length: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let text = str::from_utf8(arguments::bytes("text", text, length, format::MAX_INPUT)?)
                .map_err(|cause| {
                Failure::bad_argument(format!("text is not UTF-8: {cause}"))
            })?;
            handle.solver.give_caveats();
            // Not through `edit`, since the rules stay as they were.
            set_info(&mut handle.puzzle, field, Some(text).filter(|text| !text.is_empty()))
        })
    }
}

fn format_of(number: i32) -> Result<Format, Failure> {
    match number {
        KILLER_FORMAT_JSON => Ok(Format::Json),
        KILLER_FORMAT_TEXT => Ok(Format::Text),
        KILLER_FORMAT_3X3K => Ok(Format::ThreeByThreeK),
        KILLER_FORMAT_ISS => Ok(Format::Iss),
        KILLER_FORMAT_FPUZZLES => Ok(Format::FPuzzles),
        KILLER_FORMAT_SUDOKUPAD => Ok(Format::SudokuPad),
        _ => Err(Failure::bad_argument(format!("format is {number}, which is no KILLER_FORMAT_"))),
    }
}

fn info(puzzle: &Puzzle, field: i32) -> Result<Option<String>, Failure> {
    let description = puzzle.description();
    match field {
        KILLER_INFO_ID => Ok(description.id.clone()),
        KILLER_INFO_TITLE => Ok(description.title.clone()),
        KILLER_INFO_AUTHOR => Ok(description.author.clone()),
        KILLER_INFO_SOLUTION => Ok(description.solution.as_deref().map(wording::digit_text)),
        KILLER_INFO_META => Ok(description.meta.clone()),
        KILLER_INFO_FINGERPRINT => Ok(Some(puzzle.fingerprint())),
        _ => Err(no_field(field)),
    }
}

fn set_info(puzzle: &mut Puzzle, field: i32, text: Option<&str>) -> Result<(), Failure> {
    let (side, description) = (puzzle.side(), puzzle.description_mut());
    let bad = |error: Error| Failure::bad_argument(format!("text: {error}"));
    match field {
        KILLER_INFO_ID => description.id = text.map(String::from),
        KILLER_INFO_TITLE => description.title = text.map(String::from),
        KILLER_INFO_AUTHOR => description.author = text.map(String::from),
        KILLER_INFO_SOLUTION => {
            description.solution =
                text.map(|text| format::grid_from_text(text, side)).transpose().map_err(bad)?;
        }
        KILLER_INFO_META => {
            description.meta = text.map(format::checked_meta).transpose().map_err(bad)?
        }
        KILLER_INFO_FINGERPRINT => {
            return Err(Failure::bad_argument("the fingerprint follows from the rules alone"));
        }
        _ => return Err(no_field(field)),
    }
    Ok(())
}

fn no_field(field: i32) -> Failure {
    Failure::bad_argument(format!("field is {field}, which is no KILLER_INFO_"))
}
