use crate::name;
use crate::output::grid_text;
use crate::question::{Answer, Options, Question};
use crate::status::Status;
use killer::{Error, Puzzle, Solver, Verdict, render};
use serde::{Serialize, Serializer};

/// Solve each puzzle, and prove whether its solution is unique
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer solve puzzle.txt
  killer solve 'https://f-puzzles.com/?load=...'
  killer solve --json --time-limit 2 many.jsonl > answers.jsonl

Exit status: 0 unique, 1 no solution, 2 several, 3 stopped, 4 error.")]
pub struct Solve {
    #[command(flatten)]
    pub options: Options,
}

#[derive(Default, Serialize)]
pub struct Facts {
    #[serde(serialize_with = "as_text")]
    solution: Vec<u8>,
}

fn as_text<S: Serializer>(grid: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    (!grid.is_empty()).then(|| grid_text(grid)).serialize(serializer)
}

impl Question for Solve {
    type Facts = Facts;

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let (status, message, solution) = match solver.solve_unique(puzzle)? {
            Verdict::None(cause) => return Err(Error::NoSolution(cause)),
            Verdict::Unique(grid) => (Status::Unique, "the solution is unique".into(), grid),
            Verdict::Multiple(grid, other) => {
                (Status::Multiple, difference(&grid, &other, puzzle.side()), grid)
            }
        };
        Ok(Answer::new(status, Facts { solution }, message))
    }

    fn advice(status: Status) -> String {
        match status {
            Status::None => format!("; `{} explain` finds the cages at fault", name::current()),
            _ => String::new(),
        }
    }

    fn brief(answer: &Answer<Facts>) -> String {
        grid_text(&answer.facts.solution)
    }

    fn display(facts: &Facts, puzzle: &Puzzle) -> killer::Result<String> {
        render::text(puzzle, Some(&facts.solution))
    }
}

/// Shows a setter where to look.
fn difference(grid: &[u8], other: &[u8], side: usize) -> String {
    let cell = grid.iter().zip(other).take_while(|(a, b)| a == b).count();
    let (row, col) = (cell / side + 1, cell % side + 1);
    format!("there are multiple solutions: r{row}c{col} can be {} or {}", grid[cell], other[cell])
}
