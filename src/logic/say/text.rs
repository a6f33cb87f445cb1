//! The messages of a reason, as they are put together.

use crate::DigitSet;
use crate::logic::board::Effect;
use crate::message::{Argument, Key, Message};
use crate::puzzle::CellSet;

#[derive(Clone, Default)]
pub struct Text {
    pub messages: Vec<Message>,
    /// What the messages themselves rule out, whether or not the board still has it.
    pub covered: Effect,
    /// The eliminations that they state, and so rely on.
    pub premises: Effect,
    /// What a reader can see to be impossible, though the messages may not go into it.
    pub impossible: Effect,
    /// What they leave the reader to work out, in about as many words as it would take.
    pub unsaid_cost: usize,
    /// They say which digits are taken from the answer's cells, and nothing of what is left.
    pub is_exclusion: bool,
    /// The answer lists its digits from the highest, in the order of their partners in the premise.
    pub is_falling: bool,
}

impl Text {
    pub fn say<const COUNT: usize>(&mut self, key: Key, arguments: [Argument; COUNT]) {
        self.messages.push(Message::new(key, arguments));
    }

    pub fn append(&mut self, mut other: Self) {
        self.messages.append(&mut other.messages);
        self.covered.include(&other.covered);
        self.premises.include(&other.premises);
        self.impossible.include(&other.impossible);
        self.unsaid_cost += other.unsaid_cost;
        self.is_exclusion |= other.is_exclusion;
        self.is_falling |= other.is_falling;
    }

    /// Notes that the messages leave a cell only `digits`.
    pub fn leave(&mut self, cell: usize, digits: DigitSet) {
        self.covered.remove(cell, DigitSet::EVERY - digits);
    }

    /// Notes that the messages use up `digits` in cells that all of `cells` see.
    pub fn exclude(&mut self, cells: CellSet, digits: DigitSet) {
        cells.iter().for_each(|cell| self.covered.remove(cell, digits));
        self.is_exclusion = true;
    }

    /// How long it is to read, in any language.
    pub fn reading_cost(&self) -> usize {
        const PER_MESSAGE: usize = 3;
        let arguments = self.messages.iter().flat_map(Message::arguments);
        let items = arguments.map(|(name, argument)| match argument {
            Argument::Cells(cells) if name != "cells" || cells.len() > 2 => 1,
            _ => argument.count(),
        });
        PER_MESSAGE * self.messages.len() + items.sum::<usize>() + self.unsaid_cost
    }
}

/// Gathers the cells of which the same thing is said, in order of their first.
pub fn alike<T: PartialEq>(claims: impl IntoIterator<Item = (usize, T)>) -> Vec<(CellSet, T)> {
    let mut groups: Vec<(CellSet, T)> = Vec::new();
    for (cell, claim) in claims {
        match groups.iter_mut().find(|(_, other)| *other == claim) {
            Some((cells, _)) => cells.insert(cell),
            None => groups.push((CellSet::only(cell), claim)),
        }
    }
    groups
}
