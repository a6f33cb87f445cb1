use crate::question::{Answer, Options, Question};
use killer::logic::{self, Extent};
use killer::{DigitSet, Puzzle, Solver};
use serde::Serialize;

/// Explain the steps to the next digit, or point out a mistake
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer hint puzzle.txt
  killer hint small.txt --entries '12.. .... ..4. ....'
  killer hint puzzle.txt --all")]
pub struct Hint {
    #[command(flatten)]
    pub options: Options,
    /// The player's digits: a character per cell, with . or 0 for empty and A to G for 10 to 16;
    /// or a word per cell, in which those may be 10 to 16
    #[arg(long, value_name = "GRID", value_parser = entries)]
    entries: Option<Entries>,
    /// The player's pencil marks: a word of digits per cell, with . for none
    #[arg(long, value_name = "WORDS", value_parser = marks)]
    marks: Option<Box<[DigitSet]>>,
    /// Give one step only, even if it places no digit
    #[arg(long, conflicts_with = "all")]
    step: bool,
    /// Give every step to the solution
    #[arg(long)]
    all: bool,
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ','
}

/// The two ways to read `--entries`. Only the puzzle's size can tell which was meant.
#[derive(Clone)]
struct Entries {
    by_character: Box<[u8]>,
    by_word: Option<Box<[u8]>>,
}

impl Entries {
    fn of(&self, puzzle: &Puzzle) -> &[u8] {
        self.by_word
            .as_deref()
            .filter(|grid| grid.len() == puzzle.cell_count())
            .unwrap_or(&self.by_character)
    }
}

fn entries(text: &str) -> Result<Entries, String> {
    let digit = |word: &str| {
        if word.len() == 1 { digits(word).ok()?.first().copied() } else { word.parse().ok() }
    };
    Ok(Entries { by_character: digits(text)?, by_word: words(text).map(digit).collect() })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn digits(text: &str) -> Result<Box<[u8]>, String> {
    let digit = |symbol: char| match symbol.to_digit(17) {
        Some(digit) => Ok(digit as u8),
        None if symbol == '.' => Ok(0),
        None => Err(format!("{symbol:?} is not a digit, a letter from A to G or a dot")),
    };
    text.chars().filter(|&symbol| !is_separator(symbol)).map(digit).collect()
}

fn marks(text: &str) -> Result<Box<[DigitSet]>, String> {
    words(text).map(|word| Ok(digits(word)?.into_iter().collect())).collect()
}

#[derive(Default, Serialize)]
pub struct Facts {
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    technique: &'static str,
    message: String,
    cells: Vec<usize>,
    cages: Vec<usize>,
    houses: Vec<String>,
    placements: Vec<(usize, u8)>,
    eliminations: Vec<(usize, u8)>,
}

impl From<logic::Step> for Step {
    fn from(step: logic::Step) -> Self {
        let each = |(cell, digits): (usize, DigitSet)| digits.iter().map(move |it| (cell, it));
        Self {
            technique: step.technique.name(),
            message: step.message,
            cells: step.cells,
            cages: step.cages,
            houses: step.houses.iter().map(ToString::to_string).collect(),
            placements: step.placements,
            eliminations: step.eliminations.into_iter().flat_map(each).collect(),
        }
    }
}

impl Question for Hint {
    type Facts = Facts;

    fn ask(&self, puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let extent = match (self.step, self.all) {
            (true, _) => Extent::Step,
            (_, true) => Extent::Path,
            _ => Extent::Placement,
        };
        let entries = self.entries.as_ref().map_or(puzzle.givens(), |entries| entries.of(puzzle));
        let steps = solver.hint(puzzle, entries, self.marks.as_deref(), extent)?;
        let message = match steps.as_slice() {
            [] => "the grid is complete and right".into(),
            [first, ..] if first.technique.is_mistake() => "the position has a mistake".into(),
            [_] => "1 step".into(),
            _ => format!("{} steps", steps.len()),
        };
        Ok(Answer::ok(Facts { steps: steps.into_iter().map(Step::from).collect() }, message))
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
