//! The library's messages, as `--json` and `--language` give them.

use crate::status::Status;
use clap::builder::{PathBufValueParser, TypedValueParser};
use killer::message::{Argument, Language, Message, Translation};
use killer::{Error, House, Puzzle};
use serde::Serialize;
use serde_json::{Map, Value, json};
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Wording {
    /// The language of the answer: en, or zh-Hans, which is model-translated
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: Language,
    /// A gettext file that translates killer.pot, in the place of a language
    #[arg(long, value_name = "FILE.po", conflicts_with = "language")]
    #[arg(value_parser = PathBufValueParser::new().try_map(read_translation))]
    translation: Option<Translation>,
}

fn read_translation(
    path: PathBuf,
) -> Result<Translation, Box<dyn std::error::Error + Send + Sync>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Translation::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Translation::from_po(bytes)?)
}

#[derive(Serialize)]
pub struct JsonMessage {
    key: &'static str,
    arguments: Map<String, Value>,
    pub text: String,
}

impl Wording {
    pub fn translation(&self) -> &Translation {
        self.translation.as_ref().unwrap_or(self.language.as_ref())
    }

    /// The catalogue's words for `command_NAME`.
    pub fn line(&self, name: &str) -> String {
        self.line_with(name, "")
    }

    pub fn line_with(&self, name: &str, argument: impl ToString) -> String {
        self.translation().command_line(name, &argument.to_string())
    }

    /// Why there is no answer. The library's errors say more than these lines, but only in English.
    pub fn failure(&self, error: &Error) -> String {
        let name = match error.into() {
            Status::None => "no_solution",
            Status::Multiple => "several_solutions",
            Status::Stopped => "stopped",
            _ => return error.to_string(),
        };
        let (line, english) = (self.line(name), Language::English.as_ref().command_line(name, ""));
        if line == english { error.to_string() } else { line }
    }

    pub fn one(&self, message: &Message, puzzle: &Puzzle) -> JsonMessage {
        let arguments = message.arguments().map(|(name, it)| (name.into(), value(it))).collect();
        JsonMessage {
            key: message.key(),
            arguments,
            text: message.sentence(puzzle, self.translation()),
        }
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
