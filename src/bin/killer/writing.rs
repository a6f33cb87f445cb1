//! The options of the subcommands that print a puzzle of their own making.

use crate::arguments::one_of;
use crate::output;
use killer::Puzzle;
use killer::format::{self, Format};

#[derive(clap::Args)]
pub struct Writing {
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, default_value_t = Format::Json)]
    #[arg(value_parser = one_of::<Format>(Format::ALL.iter().map(|it| it.name())))]
    pub to: Format,
    /// Leave out the solution, as for a player
    #[arg(long)]
    no_solution: bool,
}

impl Writing {
    pub fn write(&self, puzzle: &Puzzle) -> killer::Result<String> {
        self.write_as(puzzle, self.to)
    }

    /// For a place in a line of `--json`.
    pub fn json(&self, puzzle: &Puzzle) -> killer::Result<output::Json> {
        self.write_as(puzzle, Format::Json).map(output::raw_json)
    }

    fn write_as(&self, puzzle: &Puzzle, format: Format) -> killer::Result<String> {
        let mut puzzle = puzzle.clone();
        puzzle.description_mut().solution.take_if(|_| self.no_solution);
        format::write(&puzzle, format)
    }
}
