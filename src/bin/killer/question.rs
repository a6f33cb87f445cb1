//! Subcommands that ask something of each puzzle. An answer is shown in one of three ways: as a
//! line of JSON, in full for a single puzzle, or as one row among many.

use crate::arguments::Bounds;
use crate::output::one_line;
use crate::source::Source;
use crate::status::Status;
use crate::task::{Job, Reply, Task};
use killer::{Puzzle, Solver, Stats};
use serde::Serialize;

pub trait Question: Sync {
    /// The question's own JSON keys. The default stands in when there is no answer.
    type Facts: Serialize + Default;

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Self::Facts>>;

    /// The last column of the puzzle's row among many.
    fn brief(answer: &Answer<Self::Facts>) -> String {
        answer.message.clone()
    }

    /// Whole lines to print above the closing line, when the puzzle is the only one.
    fn display(_facts: &Self::Facts, _puzzle: &Puzzle) -> killer::Result<String> {
        Ok(String::new())
    }
}

#[derive(Default)]
pub struct Answer<Facts> {
    pub status: Status,
    pub facts: Facts,
    /// The answer in words.
    pub message: String,
}

impl<Facts> Answer<Facts> {
    pub fn ok(facts: Facts, message: impl Into<String>) -> Self {
        Self { status: Status::Ok, facts, message: message.into() }
    }
}

/// The arguments of every question.
#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    bounds: Bounds,
}

impl Options {
    pub fn ask(&self, question: &impl Question) -> Result<Status, String> {
        self.source.run(&Asking { options: self, question })
    }
}

struct Asking<'a, Q> {
    options: &'a Options,
    question: &'a Q,
}

impl<Q: Question> Task for Asking<'_, Q> {
    fn solver(&self) -> Solver {
        self.options.bounds.solver()
    }

    fn reply(&self, job: Job, solver: &mut Solver) -> Reply {
        let puzzle = job.puzzle.as_ref().map_err(Clone::clone);
        let result = puzzle.and_then(|puzzle| self.question.ask(puzzle, solver));
        let is_answered = result.is_ok();
        let answer = result.unwrap_or_else(|error| Answer {
            status: (&error).into(),
            facts: Q::Facts::default(),
            message: error.to_string(),
        });
        let stats = if job.puzzle.is_ok() { solver.stats() } else { Stats::default() };
        let text = match (&job.puzzle, job.index) {
            _ if self.options.json => json_line(&job, &answer, stats),
            (_, Some(_)) if is_answered => row(&job, answer.status, &Q::brief(&answer)),
            (_, Some(_)) => row(&job, answer.status, &answer.message),
            (Ok(puzzle), None) if answer.status != Status::Error => {
                match is_answered.then(|| Q::display(&answer.facts, puzzle)).transpose() {
                    Ok(above) => above.unwrap_or_default() + &closing_line(&answer.message, stats),
                    Err(error) => return Reply::of(Err(error)),
                }
            }
            (_, None) => String::new(),
        };
        let complaint = (answer.status == Status::Error).then_some(answer.message);
        Reply { status: answer.status, text, complaint }
    }
}

fn id(job: &Job) -> Option<&str> {
    job.puzzle.as_ref().ok()?.description().id.as_deref()
}

fn json_line(job: &Job, answer: &Answer<impl Serialize>, stats: Stats) -> String {
    #[derive(Serialize)]
    struct Line<'a, Facts> {
        id: Option<&'a str>,
        status: &'a str,
        #[serde(flatten)]
        facts: Facts,
        guesses: u64,
        micros: u128,
        line: usize,
        message: &'a str,
    }
    let line = Line {
        id: id(job),
        status: answer.status.name(),
        facts: &answer.facts,
        guesses: stats.guesses,
        micros: stats.elapsed.as_micros(),
        line: job.line,
        message: &answer.message,
    };
    serde_json::to_string(&line).expect("facts are a plain struct") + "\n"
}

fn row(job: &Job, status: Status, details: &str) -> String {
    let name = id(job).map_or_else(|| format!("line {}", job.line), one_line);
    format!("{name}\t{}\t{}\n", status.name(), one_line(details))
}

fn closing_line(message: &str, Stats { guesses, elapsed, .. }: Stats) -> String {
    let plural = if guesses == 1 { "" } else { "es" };
    format!("{}\n{elapsed:.1?}, {guesses} search guess{plural}\n", one_line(message))
}
