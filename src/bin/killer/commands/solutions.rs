use crate::output::grid_text;
use crate::question::{Answer, Options, Question};
use crate::status::Status;
use clap::builder::RangedU64ValueParser;
use killer::{Error, Puzzle, Solver, Stats};
use serde::Serialize;

/// A puzzle's list is held until it is printed, and this keeps that to tens of megabytes.
const MOST: u64 = 100_000;

/// List each puzzle's solutions, a line of digits for each
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer solutions draft.txt
  killer solutions --limit 1000 --json draft.txt")]
pub struct Solutions {
    #[command(flatten)]
    pub options: Options,
    /// Stop after this many solutions, at most 100000
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST))]
    limit: usize,
}

#[derive(Default, Serialize)]
pub struct Facts {
    solutions: Vec<String>,
    complete: bool,
}

impl Question for Solutions {
    type Facts = Facts;

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let (mut facts, mut stats) = (Facts::default(), Stats::default());
        let outcome = self.list(puzzle, solver, &mut facts, &mut stats);
        let count = facts.solutions.len();
        let found = format!("{count} solution{}", if count == 1 { "" } else { "s" });
        let (status, message) = match outcome {
            Ok(()) if facts.complete => (Status::Ok, found),
            Ok(()) => (
                Status::Ok,
                format!("{found}, and there are more; --limit sets how many are listed"),
            ),
            Err(stop @ Error::Stopped(_)) => (Status::Stopped, format!("{found} so far; {stop}")),
            Err(error) => return Err(error),
        };
        Ok(Answer { stats: Some(stats), ..Answer::new(status, facts, message) })
    }

    fn is_doubtful(answer: &Answer<Facts>) -> bool {
        let Facts { solutions, complete } = &answer.facts;
        if *complete {
            solutions.len() != 1
        } else {
            answer.status == Status::Ok || solutions.len() > 1
        }
    }

    fn brief(answer: &Answer<Facts>) -> String {
        let more = (!answer.facts.complete).then_some("...");
        answer.facts.solutions.iter().map(String::as_str).chain(more).collect::<Vec<_>>().join(" ")
    }

    fn display(facts: &Facts, _: &Puzzle) -> killer::Result<String> {
        Ok(facts.solutions.iter().flat_map(|grid| [grid, "\n"]).collect())
    }
}

impl Solutions {
    /// The limits bound the whole list, so each step gets only what the earlier ones have left.
    fn list(
        &self,
        puzzle: &Puzzle,
        solver: &Solver,
        facts: &mut Facts,
        spent: &mut Stats,
    ) -> killer::Result<()> {
        let (mut solver, mut place) = (solver.clone(), killer::Solutions::new(puzzle.clone()));
        loop {
            let next = solver.next_solution(&mut place);
            let Stats { guesses, elapsed, .. } = solver.stats();
            (spent.guesses, spent.elapsed) = (spent.guesses + guesses, spent.elapsed + elapsed);
            let limits = solver.limits_mut();
            limits.guesses = limits.guesses.map(|left| left - guesses);
            limits.time = limits.time.map(|left| left.saturating_sub(elapsed));
            match next? {
                Some(grid) if facts.solutions.len() < self.limit => {
                    facts.solutions.push(grid_text(&grid))
                }
                last => {
                    facts.complete = last.is_none();
                    return Ok(());
                }
            }
        }
    }
}
