use crate::arguments::Bounds;
use crate::source::Source;
use crate::status::Status;
use crate::task::{self, Job, Reply, Task};
use killer::{Error, Puzzle, Solver, render};
use std::fs;
use std::path::PathBuf;

/// Draw a puzzle, as SVG or for the terminal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer render puzzle.txt > puzzle.svg
  killer render puzzle.txt --to text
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
    /// Write the pictures to 1.svg, 2.svg and so on in this folder
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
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
        if let Some(folder) = &self.out_dir {
            let failed = |error| format!("cannot create {}: {error}", folder.display());
            fs::create_dir_all(folder).map_err(failed)?;
        }
        self.source.run(self)
    }

    fn draw(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<String> {
        let solution =
            self.solution.then(|| solver.solve_unique(puzzle)?.into_unique()).transpose()?;
        match self.to {
            Picture::Svg => render::svg(puzzle, solution.as_deref()),
            Picture::Text => render::text(puzzle, solution.as_deref()),
        }
    }

    /// Saves the picture if there is a folder for it, and gives what to print.
    fn deliver(&self, picture: &str, index: Option<usize>) -> killer::Result<String> {
        let Some(folder) = &self.out_dir else {
            return Ok(task::paragraph(picture, index));
        };
        let extension = if self.to == Picture::Svg { "svg" } else { "txt" };
        let path = folder.join(format!("{}.{extension}", index.unwrap_or(0) + 1));
        let failed = |error| format!("cannot write {}: {error}", path.display());
        fs::write(&path, picture).map_err(failed).map_err(Error::BadArgument)?;
        Ok(String::new())
    }
}

impl Task for Render {
    fn solver(&self) -> Solver {
        self.bounds.solver()
    }

    fn refuses_many(&self) -> Option<&str> {
        let is_one_document = self.to == Picture::Svg && self.out_dir.is_none();
        is_one_document.then_some("add --out-dir DIR to get an SVG file for each")
    }

    fn reply(&self, job: Job, solver: &mut Solver) -> Reply {
        let picture = job.puzzle().and_then(|puzzle| self.draw(puzzle, solver));
        job.reply(picture.and_then(|picture| self.deliver(&picture, job.index)))
    }
}
