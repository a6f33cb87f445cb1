use crate::messages::{JsonMessage, Wording};
use crate::position::Entries;
use crate::question::{Answer, Options, Question};
use crate::status::Status;
use killer::logic::Extent;
use killer::message::Message;
use killer::{Puzzle, Solver, Violation};
use serde::Serialize;

/// Say whether a player's grid is solved, unfinished or wrong
#[derive(clap::Args)]
#[command(mut_arg("entries", |entries| entries.required(true)), after_help = "\
Examples:
  killer check small.txt --entries '12.. .... ..4. ....'

Exit status:
  0  solved
  5  unfinished, with no mistake
  6  wrong")]
pub struct Check {
    #[command(flatten)]
    pub options: Options,
    #[command(flatten)]
    entries: Entries,
    #[command(flatten)]
    wording: Wording,
}

#[derive(Default, Serialize)]
pub struct Facts {
    mistakes: Vec<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    cells: Vec<usize>,
    cause: JsonMessage,
}

/// A broken rule is a mistake whatever the solutions, so only the other kind needs exactly one.
fn mistakes(
    puzzle: &Puzzle,
    entries: &[u8],
    solver: &mut Solver,
) -> killer::Result<Vec<(Vec<usize>, Message)>> {
    let violations = puzzle.violations(entries)?;
    if violations.is_empty() && solver.wrong_entries(puzzle, entries)?.is_empty() {
        return Ok(Vec::new());
    }
    match solver.hint(puzzle, entries, None, Extent::Placement) {
        Ok(steps) => Ok(steps.into_iter().map(|mut it| (it.cells, it.answer.remove(0))).collect()),
        Err(error) if violations.is_empty() => Err(error),
        Err(_) => Ok(violations
            .into_iter()
            .map(|Violation { cells, cause, .. }| (cells, cause))
            .collect()),
    }
}

impl Question for Check {
    type Facts = Facts;

    fn wording(&self) -> Option<&Wording> {
        Some(&self.wording)
    }

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let (entries, wording) = (self.entries.of(puzzle), &self.wording);
        if puzzle.is_solved_by(entries)? {
            return Ok(Answer::new(Status::Solved, Facts::default(), wording.line("solved")));
        }
        let say = |(cells, cause)| Mistake { cells, cause: wording.one(&cause, puzzle) };
        let mistakes: Vec<_> = mistakes(puzzle, entries, solver)?.into_iter().map(say).collect();
        let empty = entries.iter().zip(puzzle.givens()).filter(|&cell| cell == (&0, &0)).count();
        let (status, message) = match mistakes.is_empty() {
            true => (Status::Unfinished, wording.line_with("unfinished", empty)),
            false => (Status::Wrong, wording.line("mistake")),
        };
        Ok(Answer::new(status, Facts { mistakes }, message))
    }

    fn display(facts: &Facts, _: &Puzzle) -> killer::Result<String> {
        Ok(facts.mistakes.iter().map(|mistake| format!("{}\n", mistake.cause.text)).collect())
    }
}
