//! The keys of f-puzzles that state no rule, and those of them that a puzzle's `meta` keeps.

use crate::format::json_object::{self, items, member, unquoted};
use crate::format::metadata::{self, DESCRIBING, RULESET};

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
/// The setter's colours, which may mark a rule.
pub const CELL_COLOURS: [&str; 2] = ["c", "cArray"];
/// A player's colours and notes.
pub const CELL_MARKS: [&str; 6] = [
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

/// The kinds of drawing that `meta` has kept.
pub fn drawings_in(meta: &str) -> impl Iterator<Item = &'static str> {
    let is_drawn = |cage: &&str| metadata::split(&value_of(cage)).is_none();
    DRAWINGS.into_iter().filter(move |key| {
        in_meta(meta, key)
            .is_some_and(|json| *key != DRAWN_CAGES || items(json).iter().any(is_drawn))
    })
}

/// Whether the value of one of [`CELL_COLOURS`] shades its cell. The editor's colour 0 is white.
pub fn is_shade(json: &str) -> bool {
    let colours = if json.starts_with('[') { items(json) } else { vec![json] };
    let is_white = |colour: &str| {
        ["", "0", "null", "#ffffff"].iter().any(|it| unquoted(colour).eq_ignore_ascii_case(it))
    };
    !colours.into_iter().all(is_white)
}
