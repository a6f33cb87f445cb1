//! The puzzles of a file, and the way from one puzzle's text to its reading.

use super::error::{Position, ReadError, Result};
use super::frame::{Frame, Framer, NOT_TEXT};
use super::known::{self, InputFormat};
use super::notes::{Note, NoteKind, Notes};
use super::repair::{self, Page};
use super::source::Source;
use super::spec::Spec;
use super::unused_rules::UnusedRules;
use super::{grid, limits, settings, unknown};
use crate::Puzzle;
use std::io::{self, BufRead};

/// Reads the puzzles of a file one by one, in constant memory.
///
/// The file may hold one puzzle in any format, a JSON array of puzzles, or one puzzle after
/// another, each from a new line. It is UTF-8, or UTF-16 with a byte order mark. Text that is no
/// puzzle is an [`Entry`] that fails to parse, and the rest go on; an I/O error is the last item.
///
/// ```
/// use killer::format::Reader;
///
/// let file = "{\"cages\": []}\noops\n{\"size\": 6, \"cages\": []}\n";
/// let entries = Reader::new(file.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(entries[1].line(), 2);
/// assert!(entries[1].parse().is_err());
/// assert_eq!(entries[2].parse()?.side(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<R> {
    framer: Framer<R>,
    format: Option<InputFormat>,
    failed: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader at the start of `stream`.
    pub fn new(stream: R) -> Self {
        Self { framer: Framer::new(stream), format: None, failed: false }
    }

    /// Reads every puzzle in this format, or with `None` recognises each one's.
    #[must_use]
    pub fn with_format(self, format: Option<InputFormat>) -> Self {
        Self { format, ..self }
    }

    /// Whether to read on past JSON or a line of 81 cells before giving its entry, as is the default.
    /// The cells may be the givens of cages below them, and words below may belong to either.
    ///
    /// Turn it off to serve a program that sends a line and waits for the answer. Cages that follow
    /// a line of 81 cells are then an error.
    #[must_use]
    pub fn with_look_ahead(mut self, look_ahead: bool) -> Self {
        self.framer.looks_ahead = look_ahead;
        self
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let frame = self.framer.next_frame();
        self.failed = frame.is_err();
        Some(frame.transpose()?.map(|frame| Entry { frame, format: self.format }))
    }
}

/// The text of one puzzle in a file. It is not parsed yet, so that another thread can do that.
#[derive(Debug, Clone)]
pub struct Entry {
    frame: Frame,
    format: Option<InputFormat>,
}

/// A puzzle, with what its text had besides.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What was seen and not used as a rule.
    pub notes: Vec<Note>,
}

impl Entry {
    /// The line on which the entry starts, from 1.
    pub fn line(&self) -> usize {
        self.start().line
    }

    /// The puzzle. Errors are those of [`parse`](super::parse), with the file's lines and columns.
    pub fn parse(&self) -> crate::Result<Puzzle> {
        Ok(self.read()?.puzzle)
    }

    /// As [`parse`](Self::parse), with notes, and with the place of an error as data.
    pub fn read(&self) -> std::result::Result<Reading, ReadError> {
        let (source, mut notes) = (self.source()?, Notes::default());
        let page = Page::new(source, self.frame.body.clone());
        let read = |body: Source, implied: Option<&Spec>| {
            let spec = known::choose(self.format, implied, body.text);
            (spec.ok_or_else(|| unknown::text_error(body))?.read)(body, &mut notes)
        };
        let mut puzzle = repair::unwrap(page.body, read)?;
        page.describe(&mut puzzle, &mut notes)?;
        note_description(&puzzle, source.text, &mut notes);
        Ok(Reading { puzzle, notes: notes.finish() })
    }

    pub(super) fn start(&self) -> Position {
        self.frame.passage.start
    }

    fn source(&self) -> Result<Source<'_>> {
        let source = Source::new(&self.frame.passage.text, self.start());
        if self.frame.passage.is_too_long {
            return Err(source.fault(source.text, limits::too_long()));
        }
        if let Some(flaw) = self.frame.flaw {
            return Err(source.fault(source.text, flaw));
        }
        source.text.find(NOT_TEXT).map_or(Ok(source), |offset| {
            let cause =
                "expected text, found a NUL or a byte that is not UTF-8; save the file as UTF-8";
            Err(source.fault(&source.text[offset..], cause))
        })
    }
}

/// The description is kept when a puzzle is converted, so these notes come with any format.
fn note_description(puzzle: &Puzzle, text: &str, notes: &mut Notes) {
    // Whoever writes `title:` means no rule by it.
    let states_title = |line: &str| matches!(settings::key_of(line.trim()), Some(("title", _)));
    let title = puzzle.description().title.as_deref().filter(|title| !title.is_empty());
    if let Some(title) = title.filter(|_| !text.lines().any(states_title)) {
        notes.quote(NoteKind::Title, "the title was not used as a rule", title);
    }
    let UnusedRules { words, drawings } = UnusedRules::of(puzzle);
    if let Some(words) = words {
        notes.quote(NoteKind::Rules, "rules that are stated in words were not used", &words);
    }
    notes.drawings(&drawings);
    if let Some(cause) = grid::solution_fault(puzzle) {
        notes.add(NoteKind::Solution, cause);
    }
}
