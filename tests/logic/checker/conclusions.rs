//! Whether a conclusion that follows is also the one that its reason leads to. "The cage must be
//! 1+3, so r1c1 must be 1, 3 or 7" is true, and so is "so r1c1 cannot be 7", but neither will do.

use super::model::Model;
use super::{Arguments, Reader, Verdict, ensure};
use killer::DigitSet;
use killer::message::Message;

/// The most cells of a sum whose digits a reader tries against each other.
const LONGEST_MATCHED: usize = 6;

/// Cells, and the sets of digits that a reason says they may hold between them.
#[derive(Clone)]
pub struct Choices {
    pub cells: Vec<usize>,
    pub sets: Vec<DigitSet>,
}

impl Choices {
    fn digits(&self) -> DigitSet {
        self.sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set)
    }

    /// Whether some set has an order that fits the premises and has `digit` in `cell`.
    fn can_put(&self, premises: &Model, cell: usize, digit: u8) -> bool {
        self.sets.iter().any(|&set| {
            let mut model = premises.of_cells(&self.cells);
            self.cells.iter().for_each(|&it| model.domains[it] &= set);
            model.domains[cell] &= DigitSet::only(digit);
            model.is_possible()
        })
    }
}

impl Reader<'_> {
    pub fn ensure_is_natural(&self, conclusion: &Message) -> Verdict {
        conclusion.cells().into_iter().try_for_each(|cell| match conclusion.key() {
            "must_be" | "then_must_be" => ensure(
                conclusion.digits().iter().all(|digit| self.leaves(cell, digit)),
                "it offers a digit that the step rules out",
            ),
            "cannot_be" | "then_cannot_be" => {
                let spared = self.page.marks[cell] - conclusion.digits();
                ensure(
                    self.choices_of(cell).is_none_or(|it| (spared - it.digits()).is_empty()),
                    "it spares a digit that the step rules out",
                )
            }
            _ => Ok(()),
        })
    }

    /// A list, or the limits of a long sum, are taken at their word. Nobody need look for a clash
    /// that the step does not name.
    fn leaves(&self, cell: usize, digit: u8) -> bool {
        let is_long = self.model.equations.iter().any(|it| it.terms.len() > LONGEST_MATCHED);
        !self.denied[cell].contains(digit)
            && match self.choices_of(cell) {
                Some(choices) => choices.can_put(&self.model, cell, digit),
                None if is_long => !self.model.limits_rule_out(cell, digit),
                None => self.model.allows(cell, digit),
            }
    }

    fn choices_of(&self, cell: usize) -> Option<&Choices> {
        self.choices.iter().rfind(|it| it.cells.contains(&cell))
    }
}
