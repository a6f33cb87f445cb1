//! The library's messages, as `--json` and `--language` give them.

use killer::message::{Argument, Language, Message};
use killer::{House, Puzzle};
use serde::Serialize;
use serde_json::{Map, Value, json};

#[derive(clap::Args)]
pub struct Wording {
    /// The language of the explanation: en, or zh-Hans, which is model-translated
    #[arg(long, value_name = "TAG", default_value = "en")]
    pub language: Language,
}

#[derive(Serialize)]
pub struct JsonMessage {
    key: &'static str,
    arguments: Map<String, Value>,
    pub text: String,
}

impl Wording {
    pub fn one(&self, message: &Message, puzzle: &Puzzle) -> JsonMessage {
        let arguments = message.arguments().map(|(name, it)| (name.into(), value(it))).collect();
        JsonMessage { key: message.key(), arguments, text: message.sentence(puzzle, self.language) }
    }

    pub fn all(&self, messages: &[Message], puzzle: &Puzzle) -> Vec<JsonMessage> {
        messages.iter().map(|message| self.one(message, puzzle)).collect()
    }
}

/// The value of a `rules` key, which only the answers for a puzzle with rules have.
pub fn rules_key(rules: Vec<usize>, puzzle: &Puzzle) -> Option<Vec<usize>> {
    (!puzzle.rules().is_empty()).then_some(rules)
}

fn value(argument: &Argument) -> Value {
    match argument {
        Argument::Cells(items) | Argument::Cages(items) | Argument::Rules(items) => json!(items),
        Argument::Houses(houses) => houses.iter().map(house).collect(),
        Argument::Digits(digits) => json!(digits),
        Argument::Totals(totals) => json!(totals),
        Argument::Combinations(ways) => json!(ways),
        Argument::Placements(pairs) => json!(pairs),
        Argument::Technique(term) => json!(term.key()),
        _ => Value::Null,
    }
}

fn house(house: &House) -> Value {
    let (kind, index) = match *house {
        House::Row(index) => ("row", index),
        House::Column(index) => ("column", index),
        House::Box(index) => ("box", index),
        House::MainDiagonal => ("diagonal", 0),
        House::AntiDiagonal => ("diagonal", 1),
        House::Extra(index) => ("extra", index),
        House::DisjointGroup(index) => ("disjoint_group", index),
        _ => return Value::Null,
    };
    json!({"kind": kind, "index": index})
}
