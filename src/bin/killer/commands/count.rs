use crate::question::{Answer, Options, Question};
use clap::value_parser;
use killer::{Puzzle, Solver};
use serde::Serialize;

/// Count each puzzle's solutions, or estimate their number
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer count puzzle.txt
  killer count --limit 100 --json drafts.jsonl
  killer count --estimate '17: r1c1 r1c2'")]
pub struct Count {
    #[command(flatten)]
    pub options: Options,
    /// Stop counting at this many solutions
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    limit: u64,
    /// Estimate the number by random sampling, when it is too large to count
    #[arg(long, conflicts_with = "limit")]
    estimate: bool,
    /// Samples for the estimate; four times as many about halve its error
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "estimate")]
    #[arg(value_parser = value_parser!(u64).range(2..))]
    samples: u64,
    /// Seed for the estimate
    #[arg(long, value_name = "N", default_value_t = 0, requires = "estimate")]
    seed: u64,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Facts {
    Counted { count: Option<u64>, exact: bool },
    Estimated { count: f64, exact: bool, standard_error: f64 },
}

impl Default for Facts {
    fn default() -> Self {
        Self::Counted { count: None, exact: false }
    }
}

impl Question for Count {
    type Facts = Facts;

    fn is_doubtful(answer: &Answer<Facts>) -> bool {
        match answer.facts {
            Facts::Counted { count, exact } => exact && count != Some(1) || count > Some(1),
            Facts::Estimated { count, .. } => count != 1.0,
        }
    }

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        if self.estimate {
            let estimate = solver.estimate_solutions(puzzle, self.samples, self.seed)?;
            let (count, standard_error) = (estimate.count, estimate.standard_error);
            let exact = standard_error == 0.0;
            let message = if exact {
                solutions(count as u64)
            } else {
                format!("about {count:.2e} solutions (standard error {standard_error:.1e})")
            };
            return Ok(Answer::ok(Facts::Estimated { count, exact, standard_error }, message));
        }
        let count = solver.count_solutions(puzzle, self.limit)?;
        let exact = count < self.limit;
        let bound = if exact { "" } else { "at least " };
        let message = format!("{bound}{}", solutions(count));
        Ok(Answer::ok(Facts::Counted { count: Some(count), exact }, message))
    }
}

fn solutions(count: u64) -> String {
    format!("{count} solution{}", if count == 1 { "" } else { "s" })
}
