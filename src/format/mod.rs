//! Puzzles as text.
//!
//! [`parse`] reads one puzzle in any known format, which it recognises unaided, and [`Reader`]
//! reads a file of many. [`write()`] prints one in a [`Format`]. `docs/formats.md` describes them.
//!
//! ```
//! use killer::format::{self, Format};
//!
//! let puzzle = format::parse("size: 4\n3: r1c1 r1c2")?;
//! let json = format::write(&puzzle, Format::Json)?;
//! assert_eq!(json, r#"{"size":4,"box":[2,2],"cages":[{"sum":3,"cells":[0,1]}]}"#);
//! # Ok::<(), killer::Error>(())
//! ```

mod arrows;
mod classic;
mod forum;
mod fpuzzles;
mod iss;
mod json;
mod letter_map;
mod link;
mod plain;
mod solo;
mod sudokuwiki;

mod grid;
mod json_text;
mod lz_string;
mod reader;
mod recognise;
mod refusal;
mod scanner;
mod settings;
mod source;

pub use reader::{Entry, Reader};

use crate::puzzle::wording;
use crate::{Error, Puzzle, Result};
use std::fmt;
use std::str::FromStr;

/// The most bytes of UTF-8 in one puzzle's text, packed or unpacked. The largest legal puzzle
/// takes three quarters of this in the plain form.
const MAX_TEXT: usize = 1 << 20;

/// The most bytes that [`parse`] takes: the longest puzzle in UTF-16, and as much again around it.
pub(crate) const MAX_INPUT: usize = 4 * MAX_TEXT;

/// A format that can be written. More can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// This project's JSON, on one line. It holds everything.
    Json,
    /// The plain form for typing by hand, one cage a line. It holds everything.
    Text,
    /// The `3x3::k:` line of the killer forums.
    ThreeByThreeK,
    /// The constraint text of the Interactive Sudoku Solver.
    Iss,
    /// A link that opens in f-puzzles.
    FPuzzles,
    /// A link that opens in SudokuPad.
    SudokuPad,
}

impl Format {
    /// Every format. Later versions may add to it.
    pub const ALL: &[Self] =
        &[Self::Json, Self::Text, Self::ThreeByThreeK, Self::Iss, Self::FPuzzles, Self::SudokuPad];

    /// The name that [`FromStr`] takes, such as `json`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Text => "text",
            Self::ThreeByThreeK => "3x3k",
            Self::Iss => "iss",
            Self::FPuzzles => "fpuzzles",
            Self::SudokuPad => "sudokupad",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let format = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        format.copied().ok_or_else(|| {
            let (name, known) = (source::quote(name), wording::join(Self::ALL, "or"));
            Error::BadArgument(format!("{name} is not a format; choose {known}"))
        })
    }
}

/// Reads exactly one puzzle in any known format, from UTF-8 or from UTF-16 with a byte order mark.
///
/// # Errors
/// [`Error::BadText`] and [`Error::BadCage`] give the line and column of the fault.
/// [`Error::Unsupported`] names a rule that a [`Puzzle`] cannot hold.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Puzzle> {
    let input = input.as_ref();
    // Reading from a slice cannot fail.
    let mut entries = Reader::new(&input[..input.len().min(MAX_INPUT)]).flatten();
    let puzzle = only_puzzle(&mut entries);
    match puzzle {
        Ok(_) if input.len() > MAX_INPUT => Err(Error::BadText(too_long())),
        _ => puzzle,
    }
}

/// As [`parse`].
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text)
    }
}

fn only_puzzle(entries: &mut impl Iterator<Item = Entry>) -> Result<Puzzle> {
    let first = entries.next().ok_or_else(|| Error::BadText("the text holds no puzzle".into()))?;
    let mut puzzle = match first.title().and_then(|_| entries.next()) {
        Some(second) if second.title().is_none() => second.parse()?,
        _ => first.parse()?,
    };
    if let Some(title) = first.title() {
        puzzle.description_mut().title.get_or_insert_with(|| title.into());
    }
    let Some(another) = entries.next() else {
        return Ok(puzzle);
    };
    another.parse()?;
    Err(Error::BadText(format!(
        "line {}: a second puzzle starts here; the text holds several puzzles, not one",
        another.line()
    )))
}

/// Writes a puzzle, with no line break at the end. Every format but [`Format::Text`] is one line.
///
/// # Errors
/// [`Error::Unsupported`] names a rule of the puzzle that the format cannot hold. The parts of the
/// [`Description`](crate::Description) that it has no place for are left out.
/// [`Error::BadArgument`] means that the description's solution or `meta` is malformed.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<String> {
    let text = match format {
        Format::Json => json::write(puzzle),
        Format::Text => plain::write(puzzle),
        Format::ThreeByThreeK => forum::write(puzzle),
        Format::Iss => iss::write(puzzle),
        Format::FPuzzles | Format::SudokuPad => link::write(puzzle, format),
    };
    readable(text?)
}

/// Refuses to write what could not be read back.
fn readable(text: String) -> Result<String> {
    if text.len() >= MAX_TEXT { Err(Error::Unsupported(too_long())) } else { Ok(text) }
}

fn too_long() -> String {
    format!("the text is too long; one puzzle may take at most {} MiB", MAX_TEXT >> 20)
}
