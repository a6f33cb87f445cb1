//! The keys of f-puzzles, and those of them that a puzzle's `meta` keeps.

use crate::RuleKind;
use crate::format::json_object::{self, items, member, unquoted};
use crate::format::metadata::{self, DESCRIBING, RULESET};

/// The keys that hold a list of rules. `X` stands for V too.
pub const RULE_LISTS: [(&str, RuleKind); 13] = [
    ("odd", RuleKind::Odd),
    ("even", RuleKind::Even),
    ("thermometer", RuleKind::Thermometer),
    ("minimum", RuleKind::Minimum),
    ("maximum", RuleKind::Maximum),
    ("difference", RuleKind::WhiteDot),
    ("ratio", RuleKind::BlackDot),
    ("xv", RuleKind::X),
    ("whispers", RuleKind::Whisper),
    ("palindrome", RuleKind::Palindrome),
    ("littlekillersum", RuleKind::LittleKiller),
    ("arrow", RuleKind::Arrow),
    ("renban", RuleKind::Renban),
];
pub const SWITCHES: [(&str, RuleKind); 3] = [
    ("disjointgroups", RuleKind::DisjointGroups),
    ("antiknight", RuleKind::AntiKnight),
    ("antiking", RuleKind::AntiKing),
];
pub const NON_CONSECUTIVE: &str = "nonconsecutive";
/// It lists the keys all of whose clues are given.
pub const NEGATIVE: &str = "negative";
pub const EXTRA_REGIONS: &str = "extraregion";
/// Where a little killer points, with its step down and right.
pub const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];

/// The key by which a drawing names the rule that it stands for. The first two names are those of
/// the editor's script for further rules, and the others are this library's.
pub const FROM_RULE: &str = "fromConstraint";
pub const RENBAN: &str = "Renban";
pub const WHISPER: &str = "German Whispers";
pub const SIGN: &str = "Cage Sign";
/// It is written as a thermometer of two cells, which means the same to every program.
pub const GREATER_THAN: &str = "Greater Than";
/// No program draws it, so it is an empty text over its cells, with its value under [`TOTAL`].
pub const WEIGHTED_SUM: &str = "Weighted Sum";
pub const TOTAL: &str = "total";

pub const MAIN_DIAGONAL: &str = "diagonal-";
pub const ANTI_DIAGONAL: &str = "diagonal+";
pub const DRAWN_CAGES: &str = "cage";
pub const DRAWN_LINES: &str = "line";
pub const DRAWN_TEXT: &str = "text";
/// They may tell a person of rules that no program can read, so `meta` keeps them.
pub const DRAWINGS: [&str; 5] = [DRAWN_CAGES, DRAWN_LINES, "rectangle", "circle", DRAWN_TEXT];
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

/// The key of a kind that has one of its own.
pub fn of_rule(kind: RuleKind) -> &'static str {
    let mut keys = RULE_LISTS.iter().chain(&SWITCHES);
    keys.find(|&&(_, own)| own == kind).expect("the kind has a key").0
}

pub fn value_of(cage: &str) -> String {
    member(cage, "value").map(json_object::text).unwrap_or_default()
}

/// What is kept of the drawings under `key`, if anything. Those that are `used` as rules go, and so
/// does a cage that only holds the title, the solution or a switch, or it would outlive a change.
pub fn kept(key: &str, json: &str, used: &[&str]) -> Option<String> {
    let is_setting = |cage: &str| {
        metadata::split(&value_of(cage)).is_some_and(|(key, value)| {
            DESCRIBING.contains(&key) || metadata::switch(key).is_some() && value == "true"
        })
    };
    let mut drawings =
        if key == DRAWN_CAGES || !used.is_empty() { items(json) } else { Vec::new() };
    let count = drawings.len();
    drawings.retain(|&it| {
        !(used.iter().any(|&own| std::ptr::eq(own, it)) || key == DRAWN_CAGES && is_setting(it))
    });
    let json =
        if drawings.len() < count { format!("[{}]", drawings.join(",")) } else { json.into() };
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
