use crate::arguments::Bounds;
use crate::book::{self, Design, Entry, Imprint};
use crate::output;
use crate::source::Source;
use crate::status::Status;
use crate::task::{Job, Reply, Task};
use killer::format::NoteKind;
use killer::logic::Grade;
use killer::{Error, Solver};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// A book is held in memory until all its puzzles are proven.
const MOST_PUZZLES: usize = 10_000;

/// Lay out puzzles as a PDF for print, in chapters by level and with the answers at the back
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer generate --count 60 | killer book --out book.pdf
  killer book puzzles.jsonl --out book.pdf --title 'Winter Killers' --paper 6x9in --imprint copyright.txt
  killer book week.jsonl --out week.pdf --grids-only --first-number 4512 --level-names easy=Gentle
  killer book puzzles.jsonl --out sheets.pdf --grids-only --per-page 4 --answers-per-page 0")]
pub struct Book {
    #[command(flatten)]
    source: Source,
    /// The PDF to write, which is done only if every puzzle has exactly one solution, or - for
    /// standard output
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    design: Design,
    /// A text file for the back of the title page, with your copyright, ISBN and so on
    #[arg(long, value_name = "FILE", conflicts_with = "grids_only")]
    imprint: Option<PathBuf>,
    /// A TrueType or OpenType font for all but the grids [default: DejaVu Sans Condensed]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    #[command(flatten)]
    bounds: Bounds,
}

impl Book {
    pub fn run(&self) -> Result<Status, String> {
        let inputs = [(&self.font, "the font"), (&self.imprint, "the imprint")];
        let inputs = inputs.into_iter().filter_map(|(path, role)| Some((path.as_ref()?, role)));
        let files = inputs.fold(self.source.files(), |it, (path, role)| it.sparing(path, role));
        let file = Some(&self.out).filter(|path| *path != Path::new("-"));
        file.map_or(Ok(()), |path| files.check(path))?;
        let font = self.font.as_deref().map(read).transpose()?;
        let imprint = self.imprint.as_deref().map(|path| Imprint::decode(path, &read(path)?));
        let book = book::Book::new(&self.design, imprint.transpose()?, font.as_deref())?;

        let proofs = Proofs { book: &book, bounds: &self.bounds, entries: Mutex::default() };
        let status = self.source.run(&proofs)?;
        let mut entries = proofs.entries.into_inner().expect("a panic ends the program");
        entries.sort_by_key(|entry| entry.place);
        let repeats = book::repeats(&entries);
        repeats.iter().for_each(|repeat| output::complain(repeat));
        let status = if repeats.is_empty() { status } else { Status::Error };
        if status != Status::Ok {
            output::complain(&format!("{} was not written", self.out.display()));
            return Ok(status);
        } else if entries.is_empty() {
            return Err("there is no puzzle to print".into());
        }
        let pdf = book.print(entries)?;
        match file {
            Some(path) => files.save(path, &pdf)?,
            None => output::print(pdf),
        }
        Ok(status)
    }
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}

struct Proofs<'a> {
    book: &'a book::Book<'a>,
    bounds: &'a Bounds,
    entries: Mutex<Vec<Entry>>,
}

impl Proofs<'_> {
    /// The level is measured, whatever the puzzle's own description says.
    fn prove(&self, job: &Job, solver: &mut Solver) -> killer::Result<Entry> {
        let puzzle = job.puzzle()?;
        let credit = self.book.credit(puzzle).map_err(Error::BadArgument)?;
        let solution = solver.solve_unique(puzzle)?.into_unique()?;
        let Grade { difficulty: level, score, .. } = solver.grade(puzzle)?;
        let mut puzzle = puzzle.clone();
        *puzzle.description_mut() = Default::default();
        Ok(Entry { puzzle, credit, solution, level, score, place: job.number(), line: job.line })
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
        let proven = self.prove(&job, solver).map(|entry| {
            self.entries.lock().expect("a panic ends the program").push(entry);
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
