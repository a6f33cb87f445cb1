use crate::arguments::technique;
use crate::messages::Wording;
use crate::output;
use crate::position::mark_words;
use crate::question::{Answer, Options, Question};
use killer::logic::{self, Technique};
use killer::{Puzzle, Solver};
use serde::Serialize;

/// List the positions of a puzzle in which a technique is the easiest way on
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer practice puzzle.txt --technique innie_outie
  killer generate --require x_wing | killer practice --technique x_wing --json")]
pub struct Practice {
    #[command(flatten)]
    pub options: Options,
    /// The technique to practise; the command `techniques` lists them
    #[arg(long, value_name = "NAME", value_parser = technique)]
    technique: Technique,
    #[command(flatten)]
    wording: Wording,
}

#[derive(Default, Serialize)]
pub struct Facts {
    positions: Vec<Position>,
}

/// As `hint` takes it.
#[derive(Serialize)]
struct Position {
    entries: String,
    marks: Vec<String>,
}

impl Question for Practice {
    type Facts = Facts;

    fn wording(&self) -> Option<&Wording> {
        Some(&self.wording)
    }

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let spell = |it: &logic::Position| Position {
            entries: output::grid_text(&it.entries),
            marks: mark_words(&it.marks),
        };
        let positions: Vec<_> =
            solver.practice(puzzle, self.technique)?.iter().map(spell).collect();
        let message = match positions.len() {
            0 => self.wording.line_with("no_position", self.technique.title(solver.translation())),
            count => self.wording.line_with("positions", count),
        };
        Ok(Answer::ok(Facts { positions }, message))
    }

    fn display(facts: &Facts, _: &Puzzle) -> killer::Result<String> {
        let line =
            |it: &Position| format!("--entries {} --marks {}\n", it.entries, it.marks.join(","));
        Ok(facts.positions.iter().map(line).collect())
    }
}
