//! Subcommands that ask something of each puzzle. An answer is shown in one of three ways: as a
//! line of JSON, in full for a single puzzle, or as one row among many.

use crate::arguments::Bounds;
use crate::messages::Wording;
use crate::output::{self, one_line};
use crate::source::Source;
use crate::status::Status;
use crate::task::{self, Job, Reply, Task};
use crate::writing;
use killer::format::{Format, InputFormat, Note};
use killer::{Puzzle, Solver, Stats};
use serde::Serialize;

pub trait Question: Sync {
    /// The question's own JSON keys. The default stands in when there is no answer.
    type Facts: Serialize + Default;

    /// The format to read unless `--from` names one.
    const INPUT_FORMAT: Option<&str> = None;

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Self::Facts>>;

    /// The reader's language, if the answer is an explanation. What it cost is then not displayed.
    fn wording(&self) -> Option<&Wording> {
        None
    }

    /// The format of the answers, if they are [documents](Answer::document). Standard output then
    /// has nothing else, so that it can be piped on, and messages go to standard error.
    fn output_format(&self) -> Option<Format> {
        None
    }

    /// The last column of the puzzle's row among many.
    fn brief(answer: &Answer<Self::Facts>) -> String {
        answer.message.clone()
    }

    /// Whether the facts show that the puzzle has no solution or several, where the status does not.
    fn is_doubtful(_answer: &Answer<Self::Facts>) -> bool {
        false
    }

    /// What to try next, for the closing line of a puzzle that is the only one.
    fn advice(_status: Status) -> String {
        String::new()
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
    /// The cost, if the answer took more than the solver's last call.
    pub stats: Option<Stats>,
    /// A puzzle to print in the place of a display or a row.
    pub document: Option<String>,
}

impl<Facts> Answer<Facts> {
    pub fn ok(facts: Facts, message: impl Into<String>) -> Self {
        Self::new(Status::Ok, facts, message)
    }

    pub fn new(status: Status, facts: Facts, message: impl Into<String>) -> Self {
        Self { status, facts, message: message.into(), stats: None, document: None }
    }

    pub fn with_document(self, document: String) -> Self {
        Self { document: Some(document), ..self }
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
        let mut solver = self.options.bounds.solver();
        if let Some(wording) = self.question.wording() {
            solver.set_translation(wording.translation());
        }
        solver
    }

    fn input_format(&self) -> Option<InputFormat> {
        Q::INPUT_FORMAT.map(|name| name.parse().expect("a known format"))
    }

    fn reply(&self, job: Job, solver: &mut Solver) -> Reply {
        let result = job.puzzle().and_then(|puzzle| self.question.ask(puzzle, solver));
        if let Some(format) = self.question.output_format().filter(|_| !self.options.json) {
            return document_reply(&job, result, format);
        }
        let (is_answered, wording) = (result.is_ok(), self.question.wording());
        let mut answer = result.unwrap_or_else(|error| {
            let message = wording.map_or_else(|| error.to_string(), |it| it.failure(&error));
            Answer::new((&error).into(), Q::Facts::default(), message)
        });
        let is_doubtful = answer.status.is_doubtful() || is_answered && Q::is_doubtful(&answer);
        let qualified = |verdict| {
            if is_doubtful { job.with_caveat(verdict, solver.translation()) } else { verdict }
        };
        answer.message = qualified(answer.message);
        let stats =
            answer.stats.or(job.reading.is_ok().then(|| solver.stats())).unwrap_or_default();
        let text = match (job.puzzle(), job.index) {
            _ if self.options.json => json_line(&job, &answer, stats),
            (_, Some(_)) if is_answered => row(&job, answer.status, &qualified(Q::brief(&answer))),
            (_, Some(_)) => row(&job, answer.status, &answer.message),
            (Ok(puzzle), None) if answer.status != Status::Error => {
                let message = one_line(&(answer.message.clone() + &Q::advice(answer.status)));
                let shows_cost = wording.is_none() && stats != Stats::default();
                let cost = if shows_cost { cost_line(stats) } else { String::new() };
                match is_answered.then(|| Q::display(&answer.facts, puzzle)).transpose() {
                    Ok(above) => format!("{}{message}\n{cost}", above.unwrap_or_default()),
                    Err(error) => return job.reply(Err(error), &[]),
                }
            }
            (_, None) => String::new(),
        };
        let notes = job.notes(is_doubtful, &[]).filter(|_| !self.options.json);
        let error = (answer.status == Status::Error).then_some(answer.message);
        Reply { status: answer.status, text, complaints: error.into_iter().chain(notes).collect() }
    }
}

fn document_reply<Facts>(
    job: &Job,
    result: killer::Result<Answer<Facts>>,
    format: Format,
) -> Reply {
    let remark = result.as_ref().ok().map(|it| it.message.clone()).filter(|it| !it.is_empty());
    let text = |answer: Answer<_>| task::paragraph(&answer.document.unwrap_or_default(), job.index);
    let mut reply = job.reply(result.map(text), writing::words_lost_in(format));
    reply.complaints.extend(remark);
    reply
}

fn id(job: &Job) -> Option<&str> {
    job.reading.as_ref().ok()?.puzzle.description().id.as_deref()
}

#[derive(Serialize)]
struct JsonNote<'a> {
    kind: &'a str,
    message: &'a str,
}

impl<'a> From<&'a Note> for JsonNote<'a> {
    fn from(note: &'a Note) -> Self {
        Self { kind: note.kind.name(), message: &note.message }
    }
}

/// Where the text is at fault.
#[derive(Serialize)]
struct JsonError {
    line: usize,
    column: usize,
    cage: Option<usize>,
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
        notes: Vec<JsonNote<'a>>,
        error: Option<JsonError>,
    }
    let line = Line {
        id: id(job),
        status: answer.status.name(),
        facts: &answer.facts,
        guesses: stats.guesses,
        micros: stats.elapsed.as_micros(),
        line: job.line,
        message: &answer.message,
        notes: job.reading.iter().flat_map(|it| &it.notes).map(JsonNote::from).collect(),
        error: job.reading.as_ref().err().map(|it| JsonError {
            line: it.line,
            column: it.column,
            cage: it.cage,
        }),
    };
    output::json_line(&line)
}

fn row(job: &Job, status: Status, details: &str) -> String {
    let name = id(job).map_or_else(|| format!("line {}", job.line), output::table_cell);
    format!("{name}\t{}\t{}\n", status.name(), output::table_cell(details))
}

fn cost_line(Stats { guesses, elapsed, .. }: Stats) -> String {
    let plural = if guesses == 1 { "" } else { "es" };
    format!("{elapsed:.1?}, {guesses} search guess{plural}\n")
}
