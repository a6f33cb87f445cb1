use crate::arguments::Bounds;
use crate::book::{self, Design, Entry};
use crate::output;
use crate::source::Source;
use crate::status::Status;
use crate::task::{Job, Reply, Task};
use killer::{Puzzle, Solver};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

/// A book is held in memory until all its puzzles are proven.
const MOST_PUZZLES: usize = 10_000;

/// Lay out puzzles as a PDF for print, with the rules in front and the answers at the back
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer generate --count 60 | killer book --out book.pdf
  killer book puzzles.jsonl --out book.pdf --title 'Winter Killers' --paper 6x9in --gutter 0.25in
  killer book puzzles.jsonl --out sheets.pdf --per-page 4 --answers-per-page 0")]
pub struct Book {
    #[command(flatten)]
    source: Source,
    /// The PDF to write, which is done only if every puzzle has exactly one solution
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    design: Design,
    /// A TrueType or OpenType font for the titles and rules [default: DejaVu Sans Condensed]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    #[command(flatten)]
    bounds: Bounds,
}

impl Book {
    pub fn run(&self) -> Result<Status, String> {
        let out = self.out.display();
        if self.out.canonicalize().is_ok_and(|it| self.source.input.canonicalize().ok() == Some(it))
        {
            return Err(format!("{out} is the file of puzzles; name another for --out"));
        }
        let read = |path: &PathBuf| {
            fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
        };
        let font = self.font.as_ref().map(read).transpose()?;
        let book = book::Book::new(&self.design, font.as_deref())?;

        let proofs = Proofs { bounds: &self.bounds, entries: Mutex::default() };
        let status = self.source.run(&proofs)?;
        let entries = proofs.entries.into_inner().expect("a panic ends the program");
        if status != Status::Ok {
            output::complain(&format!("{out} was not written"));
            return Ok(status);
        } else if entries.is_empty() {
            return Err("there is no puzzle to print".into());
        }
        let pdf = book.print(&Vec::from_iter(entries.into_values()))?;
        fs::write(&self.out, pdf).map_err(|error| format!("cannot write {out}: {error}"))?;
        Ok(status)
    }
}

struct Proofs<'a> {
    bounds: &'a Bounds,
    entries: Mutex<BTreeMap<usize, Entry>>,
}

/// The level is measured, whatever the puzzle's own description says.
fn prove(puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Entry> {
    let solution = solver.solve_unique(puzzle)?.into_unique()?;
    Ok(Entry { puzzle: puzzle.clone(), solution, level: solver.grade(puzzle)?.difficulty })
}

impl Task for Proofs<'_> {
    fn solver(&self) -> Solver {
        self.bounds.solver()
    }

    fn reply(&self, job: Job, solver: &mut Solver) -> Reply {
        if job.number() > MOST_PUZZLES {
            output::fail(&format!("a book holds at most {MOST_PUZZLES} puzzles; none was written"));
        }
        let proven = job.puzzle().and_then(|puzzle| prove(puzzle, solver)).map(|entry| {
            self.entries.lock().expect("a panic ends the program").insert(job.number(), entry);
            String::new()
        });
        let mut reply = job.reply(proven);
        if let Ok(puzzle) = job.puzzle()
            && reply.status != Status::Ok
        {
            let description = puzzle.description();
            let name = description.id.as_ref().or(description.title.as_ref());
            let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
            reply.complaints[0].insert_str(0, &format!("puzzle {}{name}: ", job.number()));
        }
        reply
    }
}
