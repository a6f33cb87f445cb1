use crate::arguments::Bounds;
use crate::numbered_files::NumberedFiles;
use crate::output::one_line;
use crate::source::Source;
use crate::status::Status;
use crate::task::{self, Job, Reply, Task};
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
        let figures = self.pad.map(|figures| figures as usize);
        let create = |folder| NumberedFiles::create(folder, extension, figures);
        let files = self.out_dir.as_deref().map(create).transpose()?;
        let status = self.source.run(&Drawing { render: self, files: files.as_ref() });
        files.map_or(Ok(()), NumberedFiles::finish).and(status)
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

    fn reply(&self, job: Job, solver: &mut Solver) -> Reply {
        let picture =
            job.puzzle().and_then(|puzzle| self.render.draw(puzzle, job.number(), solver));
        job.reply(picture.and_then(|picture| {
            match self.files {
                Some(files) => files
                    .write(job.number(), &picture)
                    .map(|()| String::new())
                    .map_err(Error::BadArgument),
                None => Ok(task::paragraph(&picture, job.index)),
            }
        }))
    }
}
