use crate::arguments::technique;
use crate::messages::{JsonMessage, Wording, rules_key};
use crate::position::{self, Entries};
use crate::question::{Answer, Options, Question};
use killer::logic::{self, Extent, Role, Technique};
use killer::message::{Argument, Message};
use killer::{DigitSet, Error, Puzzle, Solver};
use serde::Serialize;

/// Explain the steps to the next digit, or point out a mistake
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer hint puzzle.txt
  killer hint small.txt --entries '12.. .... ..4. ....'
  killer hint puzzle.txt --cell r5c5 --depth nudge
  killer hint puzzle.txt --technique innie_outie
  killer hint puzzle.txt --walkthrough --language zh-Hans")]
pub struct Hint {
    #[command(flatten)]
    pub options: Options,
    #[command(flatten)]
    entries: Entries,
    /// The player's pencil marks: a word of digits per cell, with . for none
    #[arg(long, value_name = "WORDS", value_parser = position::marks)]
    marks: Option<Box<[DigitSet]>>,
    /// The marks are only notes, which need not list every candidate of a cell
    #[arg(long)]
    partial_marks: bool,
    /// Head for this cell, such as r3c4
    #[arg(long, value_name = "CELL", value_parser = position::row_and_column, conflicts_with = "all")]
    cell: Option<(usize, usize)>,
    /// Give one step only, even if it places no digit
    #[arg(long, group = "extent")]
    step: bool,
    /// Give every step to the solution, always the easiest next
    #[arg(long, group = "extent")]
    all: bool,
    /// Give the solution in few words, as for a forum
    #[arg(long, group = "extent")]
    walkthrough: bool,
    /// Give a step by this technique, if the position has one; the command `techniques` lists them
    #[arg(long, value_name = "NAME", value_parser = technique, group = "extent", conflicts_with = "cell")]
    technique: Option<Technique>,
    /// How much of each step to print, in text and in JSON
    #[arg(long, default_value = "answer", ignore_case = true)]
    depth: Depth,
    #[command(flatten)]
    wording: Wording,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Depth {
    /// Where to look, and with what technique
    Nudge,
    /// The reasoning, without its conclusion
    Reason,
    /// The reasoning and its conclusion
    Answer,
}

#[derive(Default, Serialize)]
pub struct Facts {
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    technique: &'static str,
    /// Its words, to the depth that was asked for.
    message: String,
    cells: Vec<usize>,
    cages: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<usize>>,
    houses: Vec<String>,
    placements: Vec<(usize, u8)>,
    eliminations: Vec<(usize, u8)>,
    erasures: Vec<usize>,
    nudge: JsonMessage,
    reason: Vec<JsonMessage>,
    answer: Vec<JsonMessage>,
    roles: Vec<(usize, &'static str)>,
}

impl Hint {
    fn steps(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Vec<logic::Step>> {
        let extent = match (self.step, self.all, self.walkthrough) {
            (true, ..) => Extent::Step,
            (_, true, _) => Extent::Path,
            (.., true) => Extent::Walkthrough,
            _ => Extent::Placement,
        };
        solver.set_partial_marks(self.partial_marks);
        let (entries, marks, side) =
            (self.entries.of(puzzle), self.marks.as_deref(), puzzle.side());
        if let Some(technique) = self.technique {
            return solver.hint_by_technique(puzzle, entries, marks, technique);
        }
        match self.cell {
            None => solver.hint(puzzle, entries, marks, extent),
            Some((row, column)) if [row, column].iter().all(|line| (1..=side).contains(line)) => {
                solver.hint_for_cell(puzzle, entries, marks, extent, (row - 1) * side + column - 1)
            }
            Some((row, column)) => {
                Err(Error::BadArgument(format!("r{row}c{column} is off this {side}x{side} grid")))
            }
        }
    }

    fn convert(&self, mut step: logic::Step, puzzle: &Puzzle) -> Step {
        match self.depth {
            Depth::Nudge => keep_nudge(&mut step),
            Depth::Reason if step.reason.is_empty() => keep_nudge(&mut step),
            Depth::Reason => keep_reason(&mut step, puzzle),
            Depth::Answer => {}
        }
        let each = |(cell, digits): (usize, DigitSet)| digits.iter().map(move |it| (cell, it));
        let (nudge, reason) =
            (self.wording.one(&step.nudge, puzzle), self.wording.all(&step.reason, puzzle));
        let message = match self.depth {
            Depth::Answer => step.message,
            Depth::Reason if !reason.is_empty() => {
                reason.iter().map(|it| &*it.text).collect::<Vec<_>>().join(" ")
            }
            _ => nudge.text.clone(),
        };
        Step {
            technique: step.technique.name(),
            message,
            cells: step.cells,
            cages: step.cages,
            rules: rules_key(step.rules, puzzle),
            houses: step.houses.iter().map(ToString::to_string).collect(),
            placements: step.placements,
            eliminations: step.eliminations.into_iter().flat_map(each).collect(),
            erasures: step.erasures,
            nudge,
            reason,
            answer: self.wording.all(&step.answer, puzzle),
            roles: step.roles.into_iter().map(|(cell, role)| (cell, role.name())).collect(),
        }
    }
}

fn drop_answer(step: &mut logic::Step) {
    step.answer.clear();
    step.placements.clear();
    step.eliminations.clear();
    step.erasures.clear();
}

fn keep_nudge(step: &mut logic::Step) {
    drop_answer(step);
    step.reason.clear();
    step.cells.clear();
    step.cages.clear();
    step.rules.clear();
    step.houses.clear();
    step.roles.clear();
}

/// A target takes the role that the reason alone gives it, since a gap would point it out as well.
fn keep_reason(step: &mut logic::Step, puzzle: &Puzzle) {
    drop_answer(step);
    let is_named = |cell: usize| {
        let mut arguments = step.reason.iter().flat_map(Message::arguments);
        arguments.any(|(_, it)| matches!(it, Argument::Cells(cells) if cells.contains(&cell)))
    };
    let houses = puzzle.houses().into_iter().filter(|(house, _)| step.houses.contains(house));
    let mut area: Vec<usize> = houses.flat_map(|(_, cells)| cells).collect();
    area.extend(step.cages.iter().flat_map(|&cage| puzzle.cages()[cage].cells()));
    area.extend(step.rules.iter().flat_map(|&rule| puzzle.rules()[rule].cells()));
    let disguise = |&(cell, role): &(usize, Role)| match role {
        Role::Target if is_named(cell) => Some((cell, Role::Premise)),
        Role::Target => area.contains(&cell).then_some((cell, Role::Area)),
        _ => Some((cell, role)),
    };
    step.roles = step.roles.iter().filter_map(disguise).collect();
    step.cells.retain(|&cell| is_named(cell));
}

impl Question for Hint {
    type Facts = Facts;

    fn wording(&self) -> Option<&Wording> {
        Some(&self.wording)
    }

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let steps = self.steps(puzzle, solver)?;
        let wording = &self.wording;
        let message = match (steps.first(), self.technique) {
            (Some(first), _) if first.technique.is_mistake() => wording.line("mistake"),
            (Some(_), _) => wording.line_with("steps", steps.len()),
            (None, Some(it)) => wording.line_with("no_step", it.title(wording.translation())),
            (None, None) if self.cell.is_some() => wording.line("cell_is_right"),
            (None, None) => wording.line("solved"),
        };
        let steps = steps.into_iter().map(|step| self.convert(step, puzzle)).collect();
        Ok(Answer::ok(Facts { steps }, message))
    }

    fn brief(answer: &Answer<Facts>) -> String {
        let sentences: Vec<&str> = answer.facts.steps.iter().map(|step| &*step.message).collect();
        if sentences.is_empty() { answer.message.clone() } else { sentences.join(" ") }
    }

    fn display(facts: &Facts, _: &Puzzle) -> killer::Result<String> {
        let line = |(number, step): (usize, &Step)| format!("{number}. {}\n", step.message);
        Ok((1..).zip(&facts.steps).map(line).collect())
    }
}
