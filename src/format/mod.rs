//! Puzzles as text.
//!
//! [`parse`] reads one puzzle in any known format, which it recognises unaided. [`read`] also gives
//! [notes](Note) on what it passed over, and errors with their places as data. [`Reader`] reads a
//! file of many, and [`write()`] prints one in a [`Format`]. `docs/formats.md` describes them.
//!
//! ```
//! use killer::format::{self, Format};
//!
//! let puzzle = format::parse("size: 4\n3: r1c1 r1c2")?;
//! let json = format::write(&puzzle, Format::Json)?;
//! assert_eq!(json, r#"{"size":4,"box":[2,2],"cages":[{"sum":3,"cells":[0,1]}]}"#);
//! # Ok::<(), killer::Error>(())
//! ```

// Reading goes one way. `frame` cuts the input into the texts of puzzles, `repair` takes off what
// is around one, `known` recognises its format, and that format's file in `syntax` parses it.
mod entry;
mod frame;
mod known;
mod repair;
mod syntax;

// What those share.
mod digit_grid;
mod drawn_signs;
mod error;
mod grid;
mod houses;
mod implied_size;
mod json_object;
mod json_text;
mod limits;
mod metadata;
mod names;
mod notes;
mod output;
mod prose;
mod rule_line;
mod rule_words;
mod scanner;
mod settings;
mod source;
mod spec;
mod stated_rules;
mod unknown;
mod unused_rules;

pub use entry::{Entry, Reader, Reading};
pub use error::ReadError;
pub use known::InputFormat;
pub(crate) use limits::MAX_INPUT;
pub use notes::{Note, NoteKind};
pub use output::Format;
pub use rule_words::rules_in_words;
pub(crate) use unused_rules::UnusedRules;

use crate::{Error, Puzzle, Result};
use error::Position;
use source::Source;
use std::str::FromStr;
use syntax::{forum, fpuzzles, iss, json, plain};

/// Reads exactly one puzzle in any known format, from UTF-8 or from UTF-16 with a byte order mark.
///
/// # Errors
/// [`Error::BadText`] and [`Error::BadCage`] give the line and column of the fault.
/// [`Error::Unsupported`] names a rule that a [`Puzzle`] cannot hold.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Puzzle> {
    Ok(read(input, None)?.puzzle)
}

/// As [`parse`].
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text)
    }
}

/// As [`parse`], with notes, and with the place of an error as data. A `format` saves recognising.
///
/// ```
/// use killer::format::{self, NoteKind};
///
/// let reading = format::read("Knight killer\n3: r1c1 r1c2", None)?;
/// assert_eq!(reading.notes[0].kind, NoteKind::Title);
///
/// let error = format::read("3: r1c1 r1c2\n2: r2c1 r2c2", Some("text".parse()?)).unwrap_err();
/// assert_eq!((error.line, error.column, error.cage), (2, 1, Some(1)));
/// # Ok::<(), killer::Error>(())
/// ```
pub fn read(input: impl AsRef<[u8]>, format: Option<InputFormat>) -> Result<Reading, ReadError> {
    let input = input.as_ref();
    let unplaced = |cause| ReadError::new(Error::BadText(cause), Position::START);
    if input.len() > MAX_INPUT {
        return Err(unplaced(limits::too_long()));
    }
    // Reading from a slice cannot fail.
    let mut entries = Reader::new(input).with_format(format).flatten();
    let first = entries.next().ok_or_else(|| unplaced("the text holds no puzzle".into()))?;
    let reading = first.read()?;
    let Some(another) = entries.next() else {
        return Ok(reading);
    };
    // If what follows is no puzzle, its own error says more.
    another.read()?;
    let cause = "a second puzzle starts here; the text holds several puzzles, not one";
    Err(Source::new("", another.start()).fault("", cause))
}

/// Writes a puzzle, with no line break at the end. Every format but [`Format::Text`] is one line.
///
/// The solution in the [`Description`](crate::Description) is written too, unless it breaks the
/// puzzle's rules, as it may after an edit. Clear it first if the text is for a player.
///
/// # Errors
/// [`Error::Unsupported`] names a rule of the puzzle that the format cannot hold. The parts of the
/// description that it has no place for are left out.
/// [`Error::BadArgument`] means that the description's solution or `meta` is malformed.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<String> {
    let text = match format {
        Format::Json => json::write(puzzle),
        Format::Text => plain::write(puzzle),
        Format::ThreeByThreeK => forum::write(puzzle),
        Format::Iss => iss::write(puzzle),
        Format::FPuzzles | Format::SudokuPad => fpuzzles::write_link(puzzle, format),
    };
    limits::readable(text?)
}

/// A grid from the text of a character per cell, for callers that set a solution as text.
pub(crate) fn grid_from_text(text: &str, side: usize) -> Result<Vec<u8>> {
    let source = Source::new(text, Position::START);
    Ok(grid::digits(source, text, source::symbols(text), side)?)
}

/// `meta` on one line, if it is a JSON object.
pub(crate) fn checked_meta(text: &str) -> Result<String> {
    Ok(json_text::meta(Source::new(text, Position::START), text)?)
}
