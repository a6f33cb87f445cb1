//! What a subcommand does with one puzzle, and what comes of it.

use crate::status::Status;
use killer::{Puzzle, Solver};

/// What a subcommand does with each puzzle.
pub trait Task: Sync {
    /// A solver for one thread.
    fn solver(&self) -> Solver {
        Solver::new()
    }

    /// Why the input may hold only one puzzle, if that is so.
    fn refuses_many(&self) -> Option<&str> {
        None
    }

    fn reply(&self, job: Job, solver: &mut Solver) -> Reply;
}

pub struct Job {
    pub puzzle: killer::Result<Puzzle>,
    /// Where the puzzle starts in the input.
    pub line: usize,
    /// Its place among many puzzles, from 0, or `None` if it is the only one.
    pub index: Option<usize>,
}

pub struct Reply {
    pub status: Status,
    /// For standard output.
    pub text: String,
    /// For standard error.
    pub complaint: Option<String>,
}

impl Reply {
    /// The reply of a task that prints a text for a puzzle, or else nothing.
    pub fn of(result: killer::Result<String>) -> Self {
        match result {
            Ok(text) => Self { status: Status::Ok, text, complaint: None },
            Err(error) => {
                let complaint = Some(error.to_string());
                Self { status: (&error).into(), text: String::new(), complaint }
            }
        }
    }
}

/// `text` as whole lines. Among many, a text of several lines is set off by a blank one.
pub fn paragraph(text: &str, index: Option<usize>) -> String {
    let text = text.trim_end_matches('\n');
    let gap = if index > Some(0) && text.contains('\n') { "\n" } else { "" };
    format!("{gap}{text}\n")
}
