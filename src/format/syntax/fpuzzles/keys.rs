//! The keys of f-puzzles that state no rule, and those of them that a puzzle's `meta` keeps.

use crate::format::json_object::{self, First, member};
use crate::format::limits::MAX_ITEMS;
use crate::format::metadata::{self, DESCRIBING, RULESET};
use crate::format::notes::{NoteKind, Notes};
use serde_json::value::RawValue;

pub const MAIN_DIAGONAL: &str = "diagonal-";
pub const ANTI_DIAGONAL: &str = "diagonal+";
pub const DRAWN_CAGES: &str = "cage";
/// They may tell a person of rules that no program can read, so `meta` keeps them.
pub const DRAWINGS: [&str; 5] = [DRAWN_CAGES, "line", "rectangle", "circle", "text"];
/// The editor's settings, messages and fog.
pub const HARMLESS: [&str; 7] = [
    "truecandidatesoptions",
    "disabledlogic",
    "highlightConflicts",
    "successMessage",
    "foglight",
    "fogofwar",
    "triggereffect",
];
/// A cell's colours, and a player's notes.
pub const CELL_MARKS: [&str; 8] = [
    "c",
    "cArray",
    "highlight",
    "highlightArray",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "_region",
];
pub const CAGE_COLOURS: [&str; 2] = ["outlineC", "fontC"];

pub fn value_of(cage: &str) -> String {
    member(cage, "value").map(json_object::text).unwrap_or_default()
}

fn items(list: &str) -> Vec<&str> {
    let items = serde_json::from_str::<First<&RawValue, MAX_ITEMS>>(list);
    items.map(|First(items)| items.into_iter().map(RawValue::get).collect()).unwrap_or_default()
}

/// What is kept of the drawings under `key`, if anything. A cage that only holds the title or the
/// solution goes, or it would outlive a change to them.
pub fn kept(key: &str, json: &str) -> Option<String> {
    let describes = |cage: &str| {
        metadata::split(&value_of(cage)).is_some_and(|(key, _)| DESCRIBING.contains(&key))
    };
    let mut cages = if key == DRAWN_CAGES { items(json) } else { Vec::new() };
    let count = cages.len();
    cages.retain(|cage| !describes(cage));
    let json = if cages.len() < count { format!("[{}]", cages.join(",")) } else { json.into() };
    (!json_object::is_empty(&json)).then_some(json)
}

/// A value from `meta`, unless it is someone's own that only has the same name.
pub fn in_meta<'a>(meta: &'a str, key: &str) -> Option<&'a str> {
    member(meta, key).filter(|json| json.starts_with(if key == RULESET { "\"" } else { "[{" }))
}

/// Notes the rules in words and the drawings that `meta` has kept.
pub fn note_meta(meta: &str, notes: &mut Notes) {
    if let Some(rules) = in_meta(meta, RULESET) {
        notes.quote(
            NoteKind::Rules,
            "rules that are stated in words were not used",
            &json_object::text(rules),
        );
    }
    let is_drawn = |cage: &&str| metadata::split(&value_of(cage)).is_none();
    let has_drawing = |key: &&str| {
        in_meta(meta, key)
            .is_some_and(|json| *key != DRAWN_CAGES || items(json).iter().any(is_drawn))
    };
    notes.drawings(&DRAWINGS.into_iter().filter(has_drawing).collect::<Vec<_>>());
}
