//! Notes, the places of errors, and files of many puzzles
//!
//! `format` names the format, such as "json" or "table"; docs/formats.md lists the names. Pass NULL
//! and 0 to have it recognised.
//!
//! Unless `report` is NULL, *report is always set, and is yours to free whatever the status. With
//! KILLER_OK it has an entry of a KILLER_NOTE_ kind for each thing that was seen and not used as a
//! rule; show them if the puzzle has no solution or several. If the text is at fault it has one
//! KILLER_NOTE_ERROR. Otherwise *report is NULL.

use super::arguments;
use super::basics::killer_puzzle;
use super::c_types::{c_char, size_t};
use super::guard::{self, Failure};
use super::report::{KILLER_LIST_CAGES, KILLER_LIST_PLACE, ReportEntry, killer_report};
use super::status::{KILLER_END_OF_TEXT, killer_status};
use crate::format::{self, InputFormat, Note, NoteKind, ReadError, Reader, Reading};
use std::io::Cursor;

/// A place in a text of many puzzles.
pub struct killer_reader {
    /// A bad format's name is reported later, where there is a handle for the message.
    entries: Result<Reader<Cursor<Vec<u8>>>, Failure>,
}

/// Why the text could not be read. Its lists are KILLER_LIST_PLACE and any cage at fault.
pub const KILLER_NOTE_ERROR: i32 = 1;
/// The title, which may name a variant.
pub const KILLER_NOTE_TITLE: i32 = 2;
/// Rules in words.
pub const KILLER_NOTE_RULES: i32 = 3;
/// Other text around the puzzle or in it.
pub const KILLER_NOTE_TEXT: i32 = 4;
/// Lines, shapes, colours or cages that are only drawn.
pub const KILLER_NOTE_DRAWING: i32 = 5;
/// Digits that are not marked as given, such as a player's.
pub const KILLER_NOTE_ENTRIES: i32 = 6;
/// A solution that breaks the rules as they were read.
pub const KILLER_NOTE_SOLUTION: i32 = 7;
/// How the text was understood, where it could be read in more than one way.
pub const KILLER_NOTE_LAYOUT: i32 = 8;

/// As killer_parse, with a format and a report.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_read(
    puzzle: *mut killer_puzzle,
    text: *const c_char,
    length: size_t,
    format: *const c_char,
    format_len: size_t,
    report: *mut *mut killer_report,
) -> killer_status {
    unsafe {
        read_into(puzzle, report, || {
            let text = arguments::bytes("text", text, length, format::MAX_INPUT)?;
            Ok(format::read(text, input_format(format, format_len)?))
        })
    }
}

/// A reader at the start of a copy of `text`, which may be of any length. It is NULL if `text` is
/// NULL and `length` is not 0, or if there is no memory for the copy. Free it with killer_reader_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_reader_new(
    text: *const c_char,
    length: size_t,
    format: *const c_char,
    format_len: size_t,
) -> *mut killer_reader {
    guard::create(|| {
        let text = unsafe { arguments::bytes("text", text, length, isize::MAX as usize) }.ok()?;
        let mut copy = Vec::new();
        copy.try_reserve_exact(text.len()).ok()?;
        copy.extend_from_slice(text);
        let format = unsafe { input_format(format, format_len) };
        let entries = format.map(|format| Reader::new(Cursor::new(copy)).with_format(format));
        Some(killer_reader { entries })
    })
}

/// Replaces the puzzle with the reader's next. The errors are those of killer_parse, and the reader
/// then goes on with the puzzle after the bad one.
///
/// KILLER_END_OF_TEXT: there is no further puzzle.
/// KILLER_ERROR_BAD_ARGUMENT: the reader's format is unknown. Every call then fails alike.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_read_next(
    puzzle: *mut killer_puzzle,
    reader: *mut killer_reader,
    report: *mut *mut killer_report,
) -> killer_status {
    unsafe {
        read_into(puzzle, report, || {
            let reader = reader.as_mut().ok_or_else(|| arguments::null("reader"))?;
            let entries = reader.entries.as_mut().map_err(|failure| failure.clone())?;
            // Reading from memory cannot fail.
            let entry = entries.flatten().next();
            Ok(entry
                .ok_or_else(|| Failure::new(KILLER_END_OF_TEXT, "there is no further puzzle"))?
                .read())
        })
    }
}

/// Frees a reader.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_reader_free(reader: *mut killer_reader) {
    unsafe { guard::free(reader) }
}

unsafe fn read_into(
    puzzle: *mut killer_puzzle,
    report: *mut *mut killer_report,
    read: impl FnOnce() -> Result<Result<Reading, ReadError>, Failure>,
) -> killer_status {
    let mut entries = None;
    let status = unsafe {
        guard::call(puzzle, |handle| {
            let reading = read()?.inspect_err(|error| entries = Some(vec![error_entry(error)]));
            let Reading { puzzle, notes } = reading.map_err(|error| error.error)?;
            entries = Some(notes.iter().map(note_entry).collect());
            handle.replace(puzzle);
            Ok(())
        })
    };
    if !report.is_null() {
        unsafe { report.write(entries.map(killer_report::create).unwrap_or_default()) };
    }
    status
}

unsafe fn input_format(
    name: *const c_char,
    length: size_t,
) -> Result<Option<InputFormat>, Failure> {
    let name = unsafe { arguments::bytes("format", name, length, format::MAX_INPUT) }?;
    Ok((!name.is_empty()).then(|| String::from_utf8_lossy(name).parse()).transpose()?)
}

fn error_entry(error: &ReadError) -> ReportEntry {
    ReportEntry::new(KILLER_NOTE_ERROR, &error.to_string())
        .with(KILLER_LIST_PLACE, [error.line, error.column])
        .with(KILLER_LIST_CAGES, error.cage)
}

fn note_entry(note: &Note) -> ReportEntry {
    let kind = match note.kind {
        NoteKind::Title => KILLER_NOTE_TITLE,
        NoteKind::Rules => KILLER_NOTE_RULES,
        NoteKind::Text => KILLER_NOTE_TEXT,
        NoteKind::Drawing => KILLER_NOTE_DRAWING,
        NoteKind::Entries => KILLER_NOTE_ENTRIES,
        NoteKind::Solution => KILLER_NOTE_SOLUTION,
        NoteKind::Layout => KILLER_NOTE_LAYOUT,
    };
    ReportEntry::new(kind, &note.message)
}
