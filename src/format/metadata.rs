//! What SudokuPad keeps beside a puzzle, in its own format and in that of f-puzzles: an object, or
//! cages whose value is such as `title: X`.

use super::error::Result;
use super::json_object::{self, Object};
use super::notes::{NoteKind, Notes};
use super::source::{self, Source};
use super::stated_rules::StatedRules;
use super::{grid, json_text, names};
use crate::{Puzzle, RuleKind};

/// Where a puzzle's `meta` keeps rules that are stated in words.
pub const RULESET: &str = "ruleset";
/// Where it lists the kinds of drawing that were neither read nor kept.
pub const UNREAD_DRAWINGS: &str = "unread_drawings";
pub const COLOURED_CELLS: &str = "coloured cells";
/// The keys that have a place of their own in the description.
pub const DESCRIBING: [&str; 4] = ["title", "author", "rules", "solution"];
/// Messages, pictures and fog.
const HARMLESS: [&str; 3] = ["msg", "bgimage", "foglight"];
/// The switch for a grid without rows and columns, which a puzzle cannot be.
const LACKING: &str = "norowcol";

#[derive(Default)]
pub struct Metadata {
    pub title: Option<String>,
    pub author: Option<String>,
    pub rules: Option<String>,
    pub solution: Option<String>,
    /// The program that wrote the puzzle.
    pub source: Option<String>,
}

/// The rule that a key switches on.
pub fn switch(key: &str) -> Option<RuleKind> {
    match key {
        "antiknight" => Some(RuleKind::AntiKnight),
        "antiking" => Some(RuleKind::AntiKing),
        "nonconsecutive" => Some(RuleKind::NonConsecutive),
        _ => None,
    }
}

/// The key and the rest, if a cage's value is metadata.
pub fn split(value: &str) -> Option<(&str, &str)> {
    let (key, rest) = value.split_once(':')?;
    let is_key = key.len() > 2 && key.bytes().all(|byte| byte.is_ascii_lowercase());
    is_key.then(|| (key, rest.trim()))
}

impl Metadata {
    /// Takes in the puzzle's `metadata` object, if it has one.
    pub fn add_object<'a>(
        &mut self,
        puzzle: &mut Object<'a>,
        rules: &mut StatedRules<'a>,
        notes: &mut Notes,
    ) -> Result<()> {
        let Some(json) = puzzle.take_raw("metadata") else {
            return Ok(());
        };
        let mut members = Object::new(puzzle.source, json)?.members.into_iter();
        members.try_for_each(|(key, json)| match json_object::is_empty(json) {
            true => Ok(()),
            false => self.add(json, (&key, &json_object::text(json)), rules, notes),
        })
    }

    pub fn add<'a>(
        &mut self,
        at: &'a str,
        (key, value): (&str, &str),
        rules: &mut StatedRules<'a>,
        notes: &mut Notes,
    ) -> Result<()> {
        if let (Some(kind), "true") = (switch(key), value) {
            return rules.switch_on(at, kind);
        }
        match key {
            "title" => _ = self.title.get_or_insert_with(|| value.into()),
            "author" => _ = self.author.get_or_insert_with(|| value.into()),
            "solution" => self.solution = Some(value.into()),
            "source" => self.source = Some(value.into()),
            "rules" => match &mut self.rules {
                Some(rules) if rules != value => rules.extend(["\n", value]),
                rules => *rules = Some(value.into()),
            },
            _ if value == "false" || HARMLESS.iter().any(|start| key.starts_with(start)) => {}
            _ if names::is_switched_on(key, value) || key == LACKING || switch(key).is_some() => {
                return Err(rules.source.unknown_rule(at, key));
            }
            _ => notes.text(&format!("{key}: {value}")),
        }
        Ok(())
    }

    /// Gives the puzzle its title, author and solution. [`meta`] keeps the rules.
    pub fn describe(&mut self, puzzle: &mut Puzzle, notes: &mut Notes) {
        let side = puzzle.side();
        let description = puzzle.description_mut();
        (description.title, description.author) = (self.title.take(), self.author.take());
        let Some(text) = self.solution.take() else { return };
        let digit = |symbol| if symbol == '?' { Some(0) } else { grid::digit_value(symbol, side) };
        let digits: Option<Vec<u8>> = text.chars().map(digit).collect();
        description.solution = digits.filter(|digits| digits.len() == side * side);
        if description.solution.is_none() {
            notes.add(NoteKind::Solution, "the solution in the text is not a digit for each cell");
        }
    }
}

/// A puzzle's `meta`, from some members that are JSON already, the kinds of drawing that were not
/// read, and the rules in words.
pub fn meta(
    source: Source,
    mut members: Vec<(&str, String)>,
    unread: &[&str],
    rules: Option<String>,
) -> Result<Option<String>> {
    if let Some(rules) = rules.filter(|rules| !rules.is_empty()) {
        members.push((RULESET, serde_json::Value::String(rules).to_string()));
    }
    if !unread.is_empty() {
        members.push((UNREAD_DRAWINGS, serde_json::Value::from(unread).to_string()));
    }
    members.sort();
    let object = || json_text::meta(source, &json_text::object(&members));
    (!members.is_empty()).then(object).transpose()
}

/// The rest of a line that starts with `Rules:`.
pub fn rules_in_words(line: &str) -> Option<&str> {
    source::strip_prefix(line, "rules:").map(source::trim).filter(|words| !words.is_empty())
}

/// Adds to the rules in words that a puzzle's `meta` keeps.
pub fn add_rules(source: Source, puzzle: &mut Puzzle, rules: &str) -> Result<()> {
    let kept = &mut puzzle.description_mut().meta;
    let (mut members, mut rules) = (Vec::new(), rules.to_owned());
    json_object::for_each_member(kept.as_deref().unwrap_or("{}"), |key, json| {
        match key == RULESET {
            true => rules = format!("{}\n{rules}", json_object::text(json)),
            false => members.push(format!("{}:{json}", serde_json::Value::String(key))),
        }
    })
    .map_err(|error| source.fault(source.text, error))?;
    members.push(format!("\"{RULESET}\":{}", serde_json::Value::String(rules)));
    *kept = Some(format!("{{{}}}", members.join(",")));
    Ok(())
}
