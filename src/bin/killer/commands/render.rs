use crate::arguments::Bounds;
use crate::input::Entries;
use crate::numbered_files::NumberedFiles;
use crate::output::one_line;
use crate::screening;
use crate::source::Source;
use crate::status::Status;
use crate::task::{self, Job, Reply, Task};
use killer::format::NoteKind;
use killer::{Error, Puzzle, Solver, render};
use std::path::PathBuf;

/// Draw a puzzle, as SVG or for the terminal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer render puzzle.txt > puzzle.svg
  killer render puzzle.txt --to text
  killer render book.jsonl --black --caption 'No. {number}, {difficulty}' --out-dir puzzles
  killer render book.jsonl --solution --out-dir answers")]
pub struct Render {
    #[command(flatten)]
    source: Source,
    /// The kind of picture
    #[arg(long, value_name = "PICTURE", default_value = "svg", ignore_case = true)]
    to: Picture,
    /// Solve the puzzle and draw its solution, which must be unique
    #[arg(long)]
    solution: bool,
    /// Draw every line and digit in pure black and tints in grey, for printing with one ink
    #[arg(long)]
    black: bool,
    /// Shade the cages, so that those which touch differ
    #[arg(long)]
    tint: bool,
    /// A line under the grid, in which {number}, {difficulty} and {id} stand for the puzzle's
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    /// Write the pictures to 1.svg, 2.svg and so on in this folder, or from 01.svg if there are
    /// ten or more, so that the names sort in order
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Pad those numbers to this many figures, however many puzzles there are; 1 never pads
    #[arg(long, value_name = "N", requires = "out_dir", value_parser = 1..=20)]
    pad: Option<i64>,
    #[command(flatten)]
    bounds: Bounds,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Picture {
    Svg,
    Text,
}

impl Render {
    pub fn run(&self) -> Result<Status, String> {
        let extension = if self.to == Picture::Svg { "svg" } else { "txt" };
        let create = |folder| NumberedFiles::create(self.source.files(), folder, extension);
        let files = self.out_dir.as_deref().map(create).transpose()?;
        if let Some((files, figures)) = files.as_ref().zip(self.pad) {
            files.figures.get_or_init(|| figures as usize);
        }
        let status = self.source.run(&Drawing { render: self, files: files.as_ref() });
        files.inspect(NumberedFiles::mention_older);
        status
    }

    fn draw(&self, puzzle: &Puzzle, number: usize, solver: &mut Solver) -> killer::Result<String> {
        let solution =
            self.solution.then(|| solver.solve_unique(puzzle)?.into_unique()).transpose()?;
        let mut look = render::Look::default();
        (look.black, look.tinted) = (self.black, self.tint);
        look.caption =
            self.caption.as_deref().map(|it| caption(it, puzzle, number, solver)).transpose()?;
        match self.to {
            Picture::Svg => render::svg_with(puzzle, solution.as_deref(), &look),
            Picture::Text => {
                let caption = look.caption.map(|text| one_line(&text) + "\n").unwrap_or_default();
                Ok(render::text(puzzle, solution.as_deref())? + &caption)
            }
        }
    }
}

/// The id comes last, so that nothing in it is taken for a blank to fill.
fn caption(
    form: &str,
    puzzle: &Puzzle,
    number: usize,
    solver: &mut Solver,
) -> killer::Result<String> {
    let mut text = form.replace("{number}", &number.to_string());
    if text.contains("{difficulty}") {
        text = text.replace("{difficulty}", solver.grade(puzzle)?.difficulty.name());
    }
    Ok(text.replace("{id}", puzzle.description().id.as_deref().unwrap_or_default()))
}

struct Drawing<'a> {
    render: &'a Render,
    files: Option<&'a NumberedFiles>,
}

impl Task for Drawing<'_> {
    fn solver(&self) -> Solver {
        self.render.bounds.solver()
    }

    fn refuses_many(&self) -> Option<&str> {
        let is_one_document = self.render.to == Picture::Svg && self.files.is_none();
        is_one_document.then_some("add --out-dir DIR to get an SVG file for each")
    }

    /// The width of the numbers depends on how many puzzles there are, so their texts are held.
    fn preview(&self, entries: Entries) -> Entries {
        let Some(files) = self.files.filter(|files| files.figures.get().is_none()) else {
            return entries;
        };
        let all: Vec<_> = entries.collect();
        files.figures.get_or_init(|| all.len().to_string().len());
        Box::new(all.into_iter())
    }

    fn reply(&self, job: Job, solver: &mut Solver) -> Reply {
        let picture =
            job.puzzle().and_then(|puzzle| self.render.draw(puzzle, job.number(), solver));
        let text = picture.and_then(|picture| self.deliver(&picture, &job));
        let mut reply = job.reply(text, &[NoteKind::Text]);
        if let (Status::Ok, Ok(puzzle)) = (reply.status, job.puzzle()) {
            reply.complaints.extend(screening::contradiction(puzzle, &mut screening::solver()));
        }
        reply
    }
}

impl Drawing<'_> {
    /// Saves a picture, or else gives it as text to print.
    fn deliver(&self, picture: &str, job: &Job) -> killer::Result<String> {
        let Some(files) = self.files else { return Ok(task::paragraph(picture, job.index)) };
        files.write(job.number(), picture).map(|()| String::new()).map_err(Error::BadArgument)
    }
}
