use crate::arguments::difficulty;
use crate::output::{Json, cell_names};
use crate::question::{Answer, Options, Question};
use crate::writing::Writing;
use killer::format::Format;
use killer::generate::{Clues, Reduction};
use killer::logic::Difficulty;
use killer::{Puzzle, Solver};
use serde::Serialize;

/// Name the redundant clues, and remove as many as the puzzle can spare
#[derive(clap::Args)]
#[command(mut_arg("to", |to| to.conflicts_with("json")))]
#[command(after_help = "\
Examples:
  killer reduce puzzle.txt --difficulty expert --to text > zero.txt
  killer generate | killer reduce --difficulty hard | killer render > zero.svg")]
pub struct Reduce {
    #[command(flatten)]
    pub options: Options,
    /// The hardest that the puzzle may become [default: its own grade]
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// Each seed tries the clues in other orders
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    writing: Writing,
}

#[derive(Default, Serialize)]
pub struct Facts {
    redundant: JsonClues,
    removed: JsonClues,
    needed: JsonClues,
    too_hard: JsonClues,
    unproven: JsonClues,
    puzzle: Option<Json>,
}

#[derive(Default, Serialize)]
struct JsonClues {
    cages: Vec<usize>,
    givens: Vec<usize>,
}

impl From<Clues> for JsonClues {
    fn from(Clues { cages, givens, .. }: Clues) -> Self {
        Self { cages, givens }
    }
}

impl Question for Reduce {
    type Facts = Facts;

    fn output_format(&self) -> Option<Format> {
        Some(self.writing.to)
    }

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let hardest = self
            .difficulty
            .map_or_else(|| Ok(solver.grade(puzzle)?.difficulty), Ok::<_, killer::Error>)?;
        let reduction = solver.reduce(puzzle, hardest, self.seed)?;
        let message = summary(&reduction, hardest, puzzle);
        let facts = Facts {
            redundant: reduction.redundant.into(),
            removed: reduction.removed.into(),
            needed: reduction.needed.into(),
            too_hard: reduction.too_hard.into(),
            unproven: reduction.unproven.into(),
            puzzle: Some(self.writing.json(&reduction.puzzle)?),
        };
        Ok(Answer::ok(facts, message).with_document(self.writing.write(&reduction.puzzle)?))
    }
}

/// What went, and why each of the other redundant clues stayed.
fn summary(reduction: &Reduction, hardest: Difficulty, puzzle: &Puzzle) -> String {
    let Reduction { removed, redundant, needed, too_hard, unproven, .. } = reduction;
    let [removed, redundant] = [removed, redundant].map(|it| name(it, puzzle));
    let mut text =
        format!("no harder than {hardest}; removed: {removed}; each redundant alone: {redundant}");
    for (kept, reason) in [
        (needed, "each is needed for a unique solution now that others are gone".into()),
        (too_hard, format!("without any one the puzzle would be harder than {hardest}")),
        (unproven, "the search for a second solution without each took too long".into()),
    ] {
        if *kept != Clues::default() {
            text += &format!("; kept, since {reason}: {}", name(kept, puzzle));
        }
    }
    text
}

/// A cage is named by the cell that shows its sum.
fn name(clues: &Clues, puzzle: &Puzzle) -> String {
    let heads: Vec<usize> =
        clues.cages.iter().map(|&cage| puzzle.cages()[cage].cells()[0]).collect();
    let kinds =
        [("cage", &heads), ("given", &clues.givens)].into_iter().filter(|it| !it.1.is_empty());
    let phrase = |(noun, cells): (&str, &Vec<usize>)| {
        let plural = if cells.len() == 1 { "" } else { "s" };
        format!("{} {noun}{plural}, at {}", cells.len(), cell_names(cells, puzzle.side()))
    };
    kinds
        .map(phrase)
        .reduce(|cages, givens| format!("{cages}, and {givens}"))
        .unwrap_or("none".into())
}
