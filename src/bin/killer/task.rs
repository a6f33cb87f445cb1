//! What a subcommand does with one puzzle, and what comes of it.

use crate::input::Entries;
use crate::status::Status;
use killer::format::{InputFormat, NoteKind, ReadError, Reading};
use killer::message::{Language, Translation};
use killer::{Puzzle, Solver};

/// What a subcommand does with each puzzle.
pub trait Task: Sync {
    /// A solver for one thread.
    fn solver(&self) -> Solver {
        Solver::new()
    }

    /// The format to read unless `--from` names one.
    fn input_format(&self) -> Option<InputFormat> {
        None
    }

    /// Why the input may hold only one puzzle, if that is so.
    fn refuses_many(&self) -> Option<&str> {
        None
    }

    /// A chance to look at many puzzles before the first is answered.
    fn preview(&self, entries: Entries) -> Entries {
        entries
    }

    fn reply(&self, job: Job, solver: &mut Solver) -> Reply;
}

pub struct Job {
    pub reading: Result<Reading, ReadError>,
    /// Where the puzzle starts in the input.
    pub line: usize,
    /// Its place among many puzzles, from 0, or `None` if it is the only one.
    pub index: Option<usize>,
}

impl Job {
    pub fn puzzle(&self) -> killer::Result<&Puzzle> {
        self.reading.as_ref().map(|reading| &reading.puzzle).map_err(|fault| fault.error.clone())
    }

    /// Its place in the input, from 1.
    pub fn number(&self) -> usize {
        self.index.unwrap_or(0) + 1
    }

    /// The notes to show. A title or other words come with most puzzles, and matter only when the
    /// answer is `in_doubt` or the output has `lost` them. The rest are shown whatever the answer.
    pub fn notes(&self, in_doubt: bool, lost: &[NoteKind]) -> impl Iterator<Item = String> {
        let is_words = |kind| matches!(kind, NoteKind::Title | NoteKind::Rules | NoteKind::Text);
        let is_shown = move |kind| in_doubt || !is_words(kind) || lost.contains(&kind);
        let notes = self.reading.iter().flat_map(|reading| &reading.notes);
        notes.filter(move |note| is_shown(note.kind)).map(|note| format!("note: {note}"))
    }

    /// A verdict of no solution or several, with the puzzle's caveat unless it has that already.
    pub fn with_caveat(&self, verdict: String, language: impl AsRef<Translation>) -> String {
        match self.reading.as_ref().ok().and_then(|reading| reading.puzzle.caveat(&language)) {
            Some(caveat) if !verdict.contains(&caveat) => {
                language.as_ref().command_clauses([&verdict, &caveat])
            }
            _ => verdict,
        }
    }

    /// The reply of a task that prints a text for a puzzle, or else nothing. That text has `lost`
    /// the words of some kinds of note.
    pub fn reply(&self, result: killer::Result<String>, lost: &[NoteKind]) -> Reply {
        let status = result.as_ref().err().map_or(Status::Ok, Status::from);
        let error = result.as_ref().err().map(ToString::to_string);
        let error = error.map(|it| {
            if status.is_doubtful() { self.with_caveat(it, Language::English) } else { it }
        });
        let complaints = error.into_iter().chain(self.notes(status.is_doubtful(), lost)).collect();
        Reply { status, text: result.unwrap_or_default(), complaints }
    }
}

pub struct Reply {
    pub status: Status,
    /// For standard output.
    pub text: String,
    /// For standard error.
    pub complaints: Vec<String>,
}

/// `text` as whole lines. Among many, a text of several lines is set off by a blank one.
pub fn paragraph(text: &str, index: Option<usize>) -> String {
    let text = text.trim_end_matches('\n');
    let gap = if index > Some(0) && text.contains('\n') { "\n" } else { "" };
    format!("{gap}{text}\n")
}
