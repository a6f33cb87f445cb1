use crate::arguments::difficulty;
use crate::messages::rules_key;
use crate::output::{Json, cell_names};
use crate::question::{Answer, Options, Question};
use crate::wishes::symmetry;
use crate::writing::Writing;
use killer::format::Format;
use killer::generate::{Clues, Reduction, Settings, Symmetry};
use killer::logic::Difficulty;
use killer::{Cage, Puzzle, Solver};
use serde::Serialize;
use std::collections::BTreeSet;

/// Remove as many clues as the puzzle can spare
#[derive(clap::Args)]
#[command(mut_arg("to", |to| to.conflicts_with("json")))]
#[command(after_help = "\
Examples:
  killer reduce puzzle.txt --difficulty expert --to text > zero.txt
  killer reduce puzzle.txt --hide-sums --symmetry none
  killer generate | killer reduce --difficulty hard | killer render > zero.svg")]
pub struct Reduce {
    #[command(flatten)]
    pub options: Options,
    /// The hardest that the puzzle may become [default: its own grade]
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// The most steps by trial that it may come to need; above 3, they may be searches [default: 3,
    /// or any number if it needs more already]
    #[arg(long, value_name = "N")]
    max_trials: Option<usize>,
    /// The symmetry to keep [default: all that the layout has]
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = symmetry())]
    symmetry: Option<Symmetry>,
    /// Take only a cage's sum, and leave its outline
    #[arg(long)]
    hide_sums: bool,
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
        let mut settings = Settings::default();
        (settings.max_trials, settings.hide_sums) = (self.max_trials, self.hide_sums);
        settings.symmetry = self.symmetry.unwrap_or_default();
        settings.difficulty = self
            .difficulty
            .map_or_else(|| Ok(solver.grade(puzzle)?.difficulty), Ok::<_, killer::Error>)?;
        let reduction = solver.reduce_with(puzzle, &settings, self.seed)?;
        let message = summary(&reduction, &settings, puzzle);
        let json = |Clues { cages, givens, rules, .. }| JsonClues {
            cages,
            givens,
            rules: rules_key(rules, puzzle),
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

/// What went, and why the other redundant clues stayed. Where the cages' sums cover the grid, each
/// follows from the rest, so it tells a setter nothing to name the cages that stayed.
fn summary(reduction: &Reduction, settings: &Settings, puzzle: &Puzzle) -> String {
    let (hardest, removed) = (settings.difficulty, name(&reduction.removed, settings, puzzle));
    let mut text = format!("no harder than {hardest}; removed: {removed}");
    let (too_hard, more) = match hardest {
        Difficulty::Extreme => ("would pass the limit on trials".into(), "--max-trials"),
        _ => (format!("would be harder than {hardest}"), "--difficulty"),
    };
    let one = if reduction.is_symmetric { "any one and its symmetric partners" } else { "any one" };
    let sums = puzzle.cages().iter().filter(|cage| cage.sum().is_some());
    let covered: BTreeSet<_> = sums.flat_map(Cage::cells).collect();
    for (kept, outcome) in [
        (&reduction.needed, "would now have several solutions"),
        (&reduction.too_hard, &too_hard),
        (&reduction.unproven, "took too long to prove unique"),
    ] {
        let mut kept = kept.clone();
        if covered.len() == puzzle.cell_count() {
            kept.cages.clear();
        }
        if kept != Clues::default() {
            let kept = name(&kept, settings, puzzle);
            text += &format!(
                "; spare at first, but kept since without {one} the puzzle {outcome}: {kept}"
            );
        }
    }
    if reduction.too_hard != Clues::default() {
        text += &format!("; a higher {more} may remove more");
    }
    text
}

/// A cage is named by the cell that shows its sum, and a rule by its kind and cells.
fn name(clues: &Clues, settings: &Settings, puzzle: &Puzzle) -> String {
    let at = |cells: &[usize]| format!("at {}", cell_names(cells, puzzle.side()));
    let heads: Vec<usize> =
        clues.cages.iter().map(|&cage| puzzle.cages()[cage].cells()[0]).collect();
    let rules = clues.rules.iter().map(|&index| &puzzle.rules()[index]);
    let rules: Vec<String> = rules.map(|it| format!("{} {}", it.kind(), at(it.cells()))).collect();
    let kinds = [
        (heads.len(), if settings.hide_sums { "sum" } else { "cage" }, at(&heads)),
        (clues.givens.len(), "given", at(&clues.givens)),
        (rules.len(), "rule", rules.join(", ")),
    ];
    let phrase = |(count, noun, which): (usize, &str, String)| {
        format!("{count} {noun}{}, {which}", if count == 1 { "" } else { "s" })
    };
    let phrases = kinds.into_iter().filter(|&(count, ..)| count > 0).map(phrase);
    phrases.reduce(|earlier, next| format!("{earlier}, and {next}")).unwrap_or("none".into())
}
