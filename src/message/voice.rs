//! Puts messages into the words of one language.

use super::{Argument, Key, Language, Message, Translation};
use crate::Puzzle;

/// So many numbers in a run are given as its two ends.
const SHORTEST_RANGE: usize = 4;
/// What may follow the colon in a slot, as in `{digits:or}`.
pub const STYLES: &[&str] = &["or", "plus", "list", "kind", "runs", "sums"];

#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub puzzle: &'a Puzzle,
    pub translation: &'a Translation,
    /// Cages and their combinations are written as forums do, as in `17(2) = {89}`.
    pub is_for_forum: bool,
}

impl<'a> Voice<'a> {
    pub fn new(puzzle: &'a Puzzle, translation: &'a Translation) -> Self {
        Self { puzzle, translation, is_for_forum: false }
    }

    pub fn english(puzzle: &'a Puzzle) -> Self {
        Self::new(puzzle, Language::English.translation())
    }

    /// This voice, or English if its translation lacks the message.
    pub(super) fn for_clause(self, message: &Message) -> Self {
        Self { translation: self.translation.for_clause(message.key, message.count()), ..self }
    }

    pub fn clause(&self, message: &Message) -> String {
        let voice = self.for_clause(message);
        voice.fill(message.key, message.count(), |index, style| {
            voice.argument(&message.arguments[index], style)
        })
    }

    /// Clauses that make one statement between them.
    pub fn clauses(&self, messages: &[Message]) -> String {
        self.chain(Key::Clauses, messages.iter().map(|message| self.clause(message)))
    }

    /// A clause with its capital and full stop.
    pub fn sentence(&self, clause: &str) -> String {
        self.translation.capitalised(self.phrase(Key::Sentence, &[clause]))
    }

    /// Sentences under the name of their technique.
    pub fn titled(&self, technique: Key, text: &str) -> String {
        let titled = self.phrase(Key::Titled, &[&self.phrase(technique, &[]), text]);
        self.translation.capitalised(titled)
    }

    /// The words for a key, with what `argument` gives for an index and a style in each `{slot}`.
    pub(super) fn fill(
        &self,
        key: Key,
        count: usize,
        argument: impl Fn(usize, &str) -> String,
    ) -> String {
        self.translation.fill(key, count, argument)
    }

    pub fn phrase(&self, key: Key, parts: &[&str]) -> String {
        self.translation.phrase(key, parts)
    }

    pub(super) fn chain(&self, link: Key, parts: impl Iterator<Item = String>) -> String {
        parts.reduce(|text, more| self.phrase(link, &[&text, &more])).unwrap_or_default()
    }

    pub(super) fn list(&self, items: impl IntoIterator<Item = String>, style: &str) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let conjunction = match style {
            "plus" => return items.join("+"),
            "or" => Key::ListOr,
            "list" => Key::List,
            _ => Key::ListAnd,
        };
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        self.phrase(conjunction, &[&self.chain(Key::List, items.into_iter()), &last])
    }

    pub fn argument(&self, argument: &Argument, style: &str) -> String {
        let sum = |digits: &Vec<u8>| self.list(digits.iter().map(u8::to_string), "plus");
        match argument {
            Argument::Cells(cells) => self.list(cells.iter().map(|&cell| self.cell(cell)), style),
            Argument::Cages(cages) if style == "sums" => self.addition(cages),
            Argument::Cages(cages) => self.list(cages.iter().map(|&cage| self.cage(cage)), style),
            Argument::Houses(houses) => self.houses(houses),
            Argument::Digits(digits) if style == "plus" => sum(digits),
            Argument::Digits(digits) => self.numbers(digits.iter().map(|&it| it.into()), style),
            Argument::Totals(totals) => self.numbers(totals.iter().copied(), style),
            Argument::Combinations(ways) if style == "runs" => {
                self.list(ways.iter().map(|way| self.run(way)), "or")
            }
            Argument::Combinations(ways) if self.is_for_forum => {
                let gap = if self.puzzle.side() > 9 { "," } else { "" };
                let set = |way: &Vec<u8>| Vec::from_iter(way.iter().map(u8::to_string)).join(gap);
                format!("{{{}}}", Vec::from_iter(ways.iter().map(set)).join("/"))
            }
            Argument::Combinations(ways) => self.list(ways.iter().map(sum), style),
            Argument::Placements(pairs) => {
                self.list(pairs.iter().map(|it| self.placement(it)), style)
            }
            Argument::Technique(term) => self.phrase(term.0, &[]),
            Argument::Rules(rules) => {
                let mut names: Vec<_> = rules.iter().map(|&it| self.rule(it, style)).collect();
                names.dedup();
                self.list(names, style)
            }
        }
    }

    /// "1, 3 or 5 to 9". A run may also fall.
    pub(super) fn numbers(&self, numbers: impl Iterator<Item = u32>, style: &str) -> String {
        let numbers: Vec<u32> = numbers.collect();
        let runs = numbers.chunk_by(|a, b| a.abs_diff(*b) == 1).flat_map(|run| match run {
            [first, .., last] if run.len() >= SHORTEST_RANGE => {
                vec![self.phrase(Key::Range, &[&first.to_string(), &last.to_string()])]
            }
            _ => run.iter().map(u32::to_string).collect(),
        });
        self.list(runs, style)
    }

    /// "12+9=21", or the sum alone of one cage.
    fn addition(&self, cages: &[usize]) -> String {
        let sums = cages.iter().filter_map(|&cage| self.puzzle.cages().get(cage)?.sum());
        let terms = self.list(sums.clone().map(|sum| sum.to_string()), "plus");
        if cages.len() > 1 { format!("{terms}={}", sums.sum::<u32>()) } else { terms }
    }

    /// Consecutive digits, as "3 to 6".
    fn run(&self, digits: &[u8]) -> String {
        let end = |digit: Option<&u8>| digit.map(u8::to_string).unwrap_or_default();
        self.phrase(Key::Range, &[&end(digits.first()), &end(digits.last())])
    }

    fn placement(&self, &(cell, digit): &(usize, u8)) -> String {
        self.phrase(Key::Placement, &[&self.cell(cell), &digit.to_string()])
    }
}
