use crate::output::Json;
use crate::question::{Answer, Options, Question};
use crate::wishes::Wishes;
use crate::writing::Writing;
use killer::format::Format;
use killer::{Puzzle, Solver};
use serde::Serialize;

/// Find sums for your own cages, so that the puzzle is unique and has the grade asked for
#[derive(clap::Args)]
#[command(mut_arg("to", |to| to.conflicts_with("json")))]
#[command(after_help = "\
A layout is a letter map with no sums, or a puzzle in any format whose cages lack some.
Its rules stay, and a cage beside a sign gets a sum only if it must.

Examples:
  killer fill layout.txt --difficulty hard --seed 3 --to sudokupad
  killer fill layout.txt --score 40-45 | killer render > puzzle.svg")]
pub struct Fill {
    #[command(flatten)]
    pub options: Options,
    #[command(flatten)]
    wishes: Wishes,
    /// Each seed gives other sums
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    writing: Writing,
}

#[derive(Default, Serialize)]
pub struct Facts {
    puzzle: Option<Json>,
}

impl Question for Fill {
    type Facts = Facts;

    const INPUT_FORMAT: Option<&str> = Some("layout");

    fn output_format(&self) -> Option<Format> {
        Some(self.writing.to)
    }

    fn ask(&self, layout: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let puzzle = solver.fill(layout, &self.wishes.settings(layout), self.seed)?;
        let facts = Facts { puzzle: Some(self.writing.json(&puzzle)?) };
        Ok(Answer::ok(facts, "").with_document(self.writing.write(&puzzle)?))
    }
}
