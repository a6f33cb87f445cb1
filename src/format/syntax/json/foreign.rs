//! Tells this format from other programs' JSON, which is read as a table.

use crate::format::error::Result;
use crate::format::json_object::for_each_member;
use crate::format::json_text;
use crate::format::source::{self, Source};

/// Whether an object is some other program's list of cages, with names of its own for the parts.
pub fn is_foreign<'a>(source: Source<'a>) -> Result<bool> {
    const THEIR_KEYS: [&str; 6] = ["name", "difficulty", "puzzle", "board", "grid", "sums"];
    let (mut cages, mut has_their_key, mut has_list) = (None, false, false);
    let look = |key: String, json: &'a str| {
        cages = cages.or((key == "cages").then_some(json));
        has_their_key |= THEIR_KEYS.contains(&key.as_str());
        has_list |= json.starts_with('[') && key != "box" && key != "regions";
    };
    let scanned = for_each_member(source.text, look);
    scanned.map_err(|error| json_text::explain(source, source.text, &error))?;
    Ok(cages.map_or(has_list, |cages| has_their_key || has_foreign_cage(cages)))
}

fn has_foreign_cage(cages: &str) -> bool {
    let opening =
        |list: &str| list.strip_prefix('[').and_then(|items| items.trim_start().chars().next());
    if opening(cages) != Some('{') {
        return opening(cages) != Some(']') && source::digit_runs(cages).next().is_some();
    }
    let (mut has_cells, mut has_their_key) = (false, false);
    let look = |key: String, json| {
        has_cells |= key == "cells" && !matches!(opening(json), Some('{' | '"'));
        has_their_key |= ["id", "total", "target", "value"].contains(&key.as_str());
    };
    // Only the first cage is wanted, so what follows it is no fault.
    for_each_member(&cages[1..], look).ok();
    has_their_key || !has_cells && cages[1..].contains('[')
}
