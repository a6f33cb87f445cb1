use crate::output;
use crate::position::{Entries, mark_words};
use crate::question::{Answer, Options, Question};
use killer::{Puzzle, Solver};
use serde::Serialize;

/// Fill in pencil marks from a player's digits, giving nothing away
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer marks small.txt --entries '12.. .... ..4. ....'")]
pub struct Marks {
    #[command(flatten)]
    pub options: Options,
    #[command(flatten)]
    entries: Entries,
}

#[derive(Default, Serialize)]
pub struct Facts {
    /// As `hint --marks` takes them.
    marks: Vec<String>,
}

impl Question for Marks {
    type Facts = Facts;

    fn ask(&self, puzzle: &Puzzle, _: &mut Solver) -> killer::Result<Answer<Facts>> {
        let sets = puzzle.pencil_marks(self.entries.of(puzzle))?;
        let marked = sets.iter().filter(|set| !set.is_empty()).count();
        let facts = Facts { marks: mark_words(&sets) };
        Ok(Answer::ok(facts, format!("marked cells: {marked} of {}", sets.len())))
    }

    fn brief(answer: &Answer<Facts>) -> String {
        answer.facts.marks.join(" ")
    }

    fn display(facts: &Facts, puzzle: &Puzzle) -> killer::Result<String> {
        Ok(output::columns(&facts.marks, puzzle.side()))
    }
}
