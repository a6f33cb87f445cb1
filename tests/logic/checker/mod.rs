//! A reader who takes nothing on trust. It sees a step's messages, the grid and the pencil marks,
//! and never the solution.
//!
//! A premise is checked against the grid and the marks, and goes into a `Model`. Any other message,
//! the answer included, must follow from that model alone, by brute force. So a conclusion that
//! leans on a candidate which the step does not mention fails, even if the grid shows it. A
//! conclusion must also go as far as its reason, and the step's data must say the same.

mod arithmetic;
mod asides;
mod claims;
mod conclusions;
mod equation;
mod model;
mod page;
mod rules;

pub use page::Page;

use arithmetic::Ledger;
use conclusions::Choices;
use equation::{Equation, Sense};
use killer::logic::Step;
use killer::message::{Argument, Message};
use killer::{DigitSet, House};
use model::Model;

pub type Verdict = Result<(), String>;

fn ensure(holds: bool, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(fault.into()) }
}

/// What earlier steps of the same hint derived.
#[derive(Default)]
pub struct Memory {
    equations: Vec<Equation>,
    combinations: Vec<Choices>,
}

struct Reader<'a> {
    page: Page<'a>,
    model: Model,
    ledger: Option<Ledger>,
    /// The last message that was no aside.
    premise: Option<Message>,
    /// What may come of the two sums that the last message took together.
    outcomes: Option<Vec<Equation>>,
    /// The cells that the next total is said to count more than once, each with how often.
    weights: Vec<(usize, i32)>,
    /// What the reason, or its current link, has listed.
    choices: Vec<Choices>,
    /// For each cell, the digits that the step has said it cannot be, in any link.
    denied: Vec<DigitSet>,
    memory: &'a mut Memory,
    supposed: Option<(usize, u8)>,
    /// The last message was the conclusion of a link.
    is_between_links: bool,
    is_dead_end: bool,
}

pub fn check(page: &Page, memory: &mut Memory, step: &Step) -> Verdict {
    let mut reader = Reader {
        page: page.clone(),
        model: Model::new(page),
        ledger: None,
        premise: None,
        outcomes: None,
        weights: Vec::new(),
        choices: Vec::new(),
        denied: vec![DigitSet::EMPTY; page.marks.len()],
        memory,
        supposed: None,
        is_between_links: false,
        is_dead_end: false,
    };
    let at = |message: &Message, fault| format!("{}: {fault}", message.key());
    for message in &step.reason {
        reader.read(message).map_err(|fault| at(message, fault))?;
    }
    reader.close_ledger()?;
    let mut ruled_out = vec![DigitSet::EMPTY; page.marks.len()];
    for message in &step.answer {
        let claims = reader.answer(message).map_err(|fault| at(message, fault))?;
        claims.into_iter().for_each(|(cell, digits)| ruled_out[cell] |= digits);
    }
    ensure_data_agrees(page, step, &ruled_out)
}

/// The data is about the cells that the answer names, and erases just the marks that it rules out.
fn ensure_data_agrees(page: &Page, step: &Step, ruled_out: &[DigitSet]) -> Verdict {
    let others = |&(cell, digit): &(usize, u8)| (cell, page.marks[cell] - DigitSet::only(digit));
    let mut erased: Vec<_> = step.placements.iter().map(others).collect();
    erased.extend(&step.eliminations);
    erased.sort_unstable();
    let named = (0..ruled_out.len()).filter(|&cell| !ruled_out[cell].is_empty());
    let said = named.map(|cell| (cell, ruled_out[cell] & page.marks[cell]));
    ensure(said.eq(erased), "the data and the answer differ")
}

/// A message's arguments, by name.
trait Arguments {
    fn get(&self, name: &str) -> &Argument;

    fn has(&self, name: &str) -> bool;

    fn list(&self, name: &str) -> Vec<usize> {
        match self.get(name) {
            Argument::Cells(items) | Argument::Cages(items) | Argument::Rules(items) => {
                items.clone()
            }
            Argument::Digits(digits) => digits.iter().map(|&digit| digit.into()).collect(),
            Argument::Totals(totals) => totals.iter().map(|&total| total as usize).collect(),
            other => panic!("{name} is {other:?}"),
        }
    }

    fn cells(&self) -> Vec<usize> {
        self.list("cells")
    }

    fn digits(&self) -> DigitSet {
        self.list("digits").into_iter().map(|digit| digit as u8).collect()
    }

    fn total(&self) -> i32 {
        self.list("total")[0] as i32
    }

    /// The sum of its `cells`, less any `others`, against its `total` or 0.
    fn sum(&self, sense: Sense) -> Equation {
        let minus = if self.has("others") { self.list("others") } else { Vec::new() };
        let total = if self.has("total") { self.total() } else { 0 };
        Equation::compared(&self.cells(), &minus, sense, total)
    }

    fn houses(&self, name: &str) -> &[House] {
        let Argument::Houses(houses) = self.get(name) else { panic!("{name} is no houses") };
        houses
    }

    fn ways(&self) -> &[Vec<u8>] {
        let Argument::Combinations(ways) = self.get("combinations") else { panic!("no ways") };
        ways
    }
}

impl Arguments for Message {
    fn get(&self, name: &str) -> &Argument {
        self.argument(name).unwrap_or_else(|| panic!("{self:?} has no {name}"))
    }

    fn has(&self, name: &str) -> bool {
        self.argument(name).is_some()
    }
}
