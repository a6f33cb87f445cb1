use crate::output;
use crate::question::{Answer, Options, Question};
use killer::{Puzzle, Solver};
use serde::Serialize;

/// List the digits that each cell has in at least one solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer candidates draft.txt
  killer candidates --json '17: r1c1 r1c2'")]
pub struct Candidates {
    #[command(flatten)]
    pub options: Options,
}

#[derive(Default, Serialize)]
pub struct Facts {
    candidates: Option<Vec<String>>,
}

impl Facts {
    fn cells(&self) -> &[String] {
        self.candidates.as_deref().unwrap_or_default()
    }
}

impl Question for Candidates {
    type Facts = Facts;

    fn is_doubtful(answer: &Answer<Facts>) -> bool {
        answer.facts.cells().iter().any(|digits| digits.len() > 1)
    }

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let sets = solver.candidates(puzzle)?;
        let settled = sets.iter().filter(|set| set.len() == 1).count();
        let candidates = Some(sets.iter().map(ToString::to_string).collect());
        Ok(Answer::ok(Facts { candidates }, format!("settled cells: {settled} of {}", sets.len())))
    }

    fn brief(answer: &Answer<Facts>) -> String {
        answer.facts.cells().join(" ")
    }

    fn display(facts: &Facts, puzzle: &Puzzle) -> killer::Result<String> {
        Ok(output::columns(facts.cells(), puzzle.side()))
    }
}
