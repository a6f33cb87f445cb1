use crate::arguments::Bounds;
use crate::book::{self, Design, Entry};
use crate::output;
use crate::source::Source;
use crate::status::Status;
use crate::task::{Job, Reply, Task};
use killer::format::NoteKind;
use killer::{Error, Puzzle, Solver};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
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
    /// The PDF to write, which is done only if every puzzle has exactly one solution, or - for
    /// standard output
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
        let files =
            self.font.iter().fold(self.source.files(), |it, font| it.sparing(font, "the font"));
        let file = Some(&self.out).filter(|path| *path != Path::new("-"));
        file.map_or(Ok(()), |path| files.check(path))?;
        let read = |path: &PathBuf| {
            fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
        };
        let font = self.font.as_ref().map(read).transpose()?;
        let book = book::Book::new(&self.design, font.as_deref())?;

        let proofs = Proofs { book: &book, bounds: &self.bounds, entries: Mutex::default() };
        let status = self.source.run(&proofs)?;
        let entries = proofs.entries.into_inner().expect("a panic ends the program");
        if status != Status::Ok {
            output::complain(&format!("{out} was not written"));
            return Ok(status);
        } else if entries.is_empty() {
            return Err("there is no puzzle to print".into());
        }
        let pdf = book.print(&Vec::from_iter(entries.into_values()))?;
        match file {
            Some(path) => files.save(path, &pdf)?,
            None => output::print(pdf),
        }
        Ok(status)
    }
}

struct Proofs<'a> {
    book: &'a book::Book<'a>,
    bounds: &'a Bounds,
    entries: Mutex<BTreeMap<usize, Entry>>,
}

impl Proofs<'_> {
    /// The level is measured, whatever the puzzle's own description says.
    fn prove(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Entry> {
        let name = self.book.name(puzzle).map_err(Error::BadArgument)?;
        let solution = solver.solve_unique(puzzle)?.into_unique()?;
        let level = solver.grade(puzzle)?.difficulty;
        Ok(Entry { puzzle: puzzle.clone(), name, solution, level })
    }
}

impl Task for Proofs<'_> {
    fn solver(&self) -> Solver {
        self.bounds.solver()
    }

    fn reply(&self, job: Job, solver: &mut Solver) -> Reply {
        if job.number() > MOST_PUZZLES {
            output::fail(&format!("a book holds at most {MOST_PUZZLES} puzzles; none was written"));
        }
        let proven = job.puzzle().and_then(|puzzle| self.prove(puzzle, solver)).map(|entry| {
            self.entries.lock().expect("a panic ends the program").insert(job.number(), entry);
            String::new()
        });
        let mut reply = job.reply(proven, &[NoteKind::Rules, NoteKind::Text]);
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
