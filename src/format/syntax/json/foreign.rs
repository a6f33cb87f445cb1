//! Tells this format from other programs' JSON, which is read as a table.

use crate::format::error::{ReadError, Result};
use crate::format::json_object::{for_each_member, items, member};
use crate::format::source::{self, Source};
use crate::format::{json_text, names};
use crate::puzzle::wording;

/// Keys by which other programs' objects are known. Any other strange key is taken for a mistake.
const THEIR_KEYS: [&str; 6] = ["name", "difficulty", "puzzle", "board", "grid", "sums"];
/// Keys that a table has no place for.
const ONLY_OUR_KEYS: [&str; 3] = ["regions", "diagonals", "meta"];
const SHARED_KEYS: [&str; 8] =
    ["id", "title", "author", "size", "box", "givens", "cages", "solution"];
const CAGE_KEYS: [&str; 4] = ["sum", "cells", "repeats", "overlaps"];
const RULE_KEYS: [&str; 3] = ["kind", "cells", "value"];

/// How the first cage of a list is written.
#[derive(PartialEq)]
enum Cages {
    Ours,
    /// `[15, [2, 3, 4]]`, which both readers take.
    SumAndCells,
    Theirs,
}

/// Whether an object is some other program's list of cages, with names of its own for the parts.
pub fn is_foreign<'a>(source: Source<'a>) -> Result<bool> {
    let (mut cages, mut has_list) = (None, false);
    let (mut has_ours, mut has_theirs, mut strange_keys) = (false, false, 0);
    let look = |key: String, json: &'a str| {
        let key = key.as_str();
        // Other programs have "rules" in words.
        let is_ours = ONLY_OUR_KEYS.contains(&key) || key == "rules" && opening(json) == Some('{');
        cages = cages.or((key == "cages").then_some(json));
        has_list |= json.starts_with(['[', '{']) && key != "box" && !is_ours;
        has_ours |= is_ours;
        has_theirs |= THEIR_KEYS.contains(&key);
        strange_keys += usize::from(!is_ours && !SHARED_KEYS.contains(&key));
    };
    let scanned = for_each_member(source.text, look);
    scanned.map_err(|error| json_text::explain(source, source.text, &error))?;
    Ok(cages.map_or(has_list || strange_keys > 1, |cages| match style(cages) {
        Cages::Ours => has_theirs && !has_ours,
        Cages::SumAndCells => strange_keys > 0,
        Cages::Theirs => true,
    }))
}

/// The error for the first key of the puzzle, a cage or a rule that is not ours. It may state a rule.
pub fn unknown_key(source: Source) -> Option<ReadError> {
    let check = |object, known: &[&str]| {
        let mut found = None;
        let look = |key: String, json| {
            if found.is_none() && !known.contains(&key.as_str()) {
                found = Some((key, json));
            }
        };
        for_each_member(object, look).ok();
        let (key, json) = found?;
        let (key, known) = (source::quote(&key), wording::join(known.iter(), "and"));
        Some(source.unsupported(json, format!("unknown key {key}; the keys here are {known}")))
    };
    let check_each = |key, known: &[&str]| {
        member(source.text, key).into_iter().flat_map(items).find_map(|item| check(item, known))
    };
    check(source.text, &[&SHARED_KEYS[..], &ONLY_OUR_KEYS, &["rules"]].concat())
        .or_else(|| check_each("cages", &CAGE_KEYS))
        .or_else(|| check_each("rules", &RULE_KEYS))
}

fn opening(list: &str) -> Option<char> {
    list.strip_prefix('[')?.trim_start().chars().next()
}

fn style(cages: &str) -> Cages {
    match opening(cages) {
        Some('{') if has_foreign_keys(&cages[1..]) => Cages::Theirs,
        Some('{' | ']') => Cages::Ours,
        _ if source::digit_runs(cages).next().is_none() => Cages::Ours,
        Some('[') if is_sum_and_cells(&cages[1..].trim_start()[1..]) => Cages::SumAndCells,
        _ => Cages::Theirs,
    }
}

fn is_sum_and_cells(items: &str) -> bool {
    items.split_once(',').is_some_and(|(sum, cells)| {
        !sum.contains(['[', '{', '"'])
            && opening(cells.trim_start()).is_some_and(|first| first.is_ascii_digit())
    })
}

/// Only the first object of `items` is looked at, so what follows it is no fault.
fn has_foreign_keys(items: &str) -> bool {
    let (mut has_cells, mut has_their_key) = (false, false);
    let look = |key: String, json| {
        has_cells |= key == "cells" && !matches!(opening(json), Some('{' | '"'));
        has_their_key |=
            key != "sum" && names::is_sum(&key) || names::has(&key, &["id", "color", "colour"]);
    };
    for_each_member(items, look).ok();
    has_their_key || !has_cells && items.contains('[')
}
