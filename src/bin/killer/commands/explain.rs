use crate::messages::{JsonMessage, Wording, rules_key};
use crate::question::{Answer, Options, Question};
use killer::{Puzzle, RuleKind, Solver};
use serde::Serialize;

/// Find the few cages, givens and rules that leave a puzzle with no solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer explain mistyped.txt
  killer explain --json drafts.jsonl")]
pub struct Explain {
    #[command(flatten)]
    pub options: Options,
    #[command(flatten)]
    wording: Wording,
}

#[derive(Default, Serialize)]
pub struct Facts {
    cages: Vec<usize>,
    givens: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<usize>>,
    minimal: bool,
    causes: Vec<JsonMessage>,
}

impl Question for Explain {
    type Facts = Facts;

    fn wording(&self) -> Option<&Wording> {
        Some(&self.wording)
    }

    fn is_doubtful(answer: &Answer<Facts>) -> bool {
        !answer.facts.causes.is_empty()
    }

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let Some(conflict) = solver.conflict(puzzle)? else {
            let facts = Facts { rules: rules_key(Vec::new(), puzzle), ..Facts::default() };
            return Ok(Answer::ok(facts, self.wording.line("no_conflict")));
        };
        let (cages, givens, minimal) = (conflict.cages, conflict.givens, conflict.minimal);
        let rules = rules_key(conflict.rules, puzzle);
        let causes = self.wording.all(&conflict.causes, puzzle);
        Ok(Answer::ok(Facts { cages, givens, rules, minimal, causes }, conflict.message))
    }

    /// The puzzle with only the clues that conflict.
    fn display(facts: &Facts, puzzle: &Puzzle) -> killer::Result<String> {
        let rules = facts.rules.as_deref().unwrap_or_default();
        if facts.cages.is_empty() && facts.givens.is_empty() && rules.is_empty() {
            return Ok(String::new());
        }
        let mut culprits = puzzle.clone();
        let kind = |rule: usize| puzzle.rules()[rule].kind();
        let is_shown = |rule| rules.iter().any(|&it| it == rule || exempts(kind(rule), kind(it)));
        // Rules go first, since a cage takes its signs with it and so renumbers them.
        for rule in (0..puzzle.rules().len()).rev().filter(|&rule| !is_shown(rule)) {
            culprits.remove_rule(rule)?;
        }
        for cage in (0..puzzle.cages().len()).rev().filter(|cage| !facts.cages.contains(cage)) {
            culprits.remove_cage(cage)?;
        }
        for cell in (0..puzzle.cell_count()).filter(|cell| !facts.givens.contains(cell)) {
            culprits.set_given(cell, 0)?;
        }
        killer::render::text(&culprits, None)
    }
}

/// Whether a mark lifts a rule from a border, so that the rule would say too much without it.
fn exempts(mark: RuleKind, rule: RuleKind) -> bool {
    use RuleKind::*;
    matches!(
        (mark, rule),
        (WhiteDot | BlackDot, AllWhiteDots | AllBlackDots)
            | (X | V, AllXv)
            | (Minimum, Minimum)
            | (Maximum, Maximum)
    )
}
