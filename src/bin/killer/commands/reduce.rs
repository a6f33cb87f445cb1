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
    /// Only for a puzzle that has rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<usize>>,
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
        let json = |Clues { cages, givens, rules, .. }| JsonClues {
            cages,
            givens,
            rules: (!puzzle.rules().is_empty()).then_some(rules),
        };
        let facts = Facts {
            redundant: json(reduction.redundant),
            removed: json(reduction.removed),
            needed: json(reduction.needed),
            too_hard: json(reduction.too_hard),
            unproven: json(reduction.unproven),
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

/// A cage is named by the cell that shows its sum, and a rule by its kind and cells.
fn name(clues: &Clues, puzzle: &Puzzle) -> String {
    let at = |cells: &[usize]| format!("at {}", cell_names(cells, puzzle.side()));
    let heads: Vec<usize> =
        clues.cages.iter().map(|&cage| puzzle.cages()[cage].cells()[0]).collect();
    let rules = clues.rules.iter().map(|&index| &puzzle.rules()[index]);
    let rules: Vec<String> = rules.map(|it| format!("{} {}", it.kind(), at(it.cells()))).collect();
    let kinds = [
        (heads.len(), "cage", at(&heads)),
        (clues.givens.len(), "given", at(&clues.givens)),
        (rules.len(), "rule", rules.join(", ")),
    ];
    let phrase = |(count, noun, which): (usize, &str, String)| {
        format!("{count} {noun}{}, {which}", if count == 1 { "" } else { "s" })
    };
    let phrases = kinds.into_iter().filter(|&(count, ..)| count > 0).map(phrase);
    phrases.reduce(|earlier, next| format!("{earlier}, and {next}")).unwrap_or("none".into())
}
