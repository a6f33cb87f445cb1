//! Links that open in f-puzzles and in SudokuPad.

use super::keys::{self, ANTI_DIAGONAL, DRAWINGS, MAIN_DIAGONAL};
use super::ruleset;
use super::write_rules::{self, cell_names};
use crate::format::metadata::RULESET;
use crate::format::output::Format;
use crate::format::{grid, houses, json_object, json_text, limits};
use crate::{Cage, Puzzle, Result};
use serde_json::{Map, Value, json};

pub fn write_link(puzzle: &Puzzle, format: Format) -> Result<String> {
    format.refuse_cages(puzzle, "a cage that allows repeats", Cage::allows_repeats)?;
    let json = limits::readable(write(puzzle, format)?)?;
    let packed = lz_str::compress_to_base64(&json);
    let payload = packed.trim_end_matches('=');
    Ok(match format {
        // Servers collapse two slashes in a path, and SudokuPad decodes escapes.
        Format::SudokuPad => format!("https://sudokupad.app/fpuz{}", payload.replace('/', "%2F")),
        // A query is passed on as it is, and f-puzzles is not known to decode escapes.
        _ => format!("https://www.f-puzzles.com/?load={payload}"),
    })
}

fn write(puzzle: &Puzzle, format: Format) -> Result<String> {
    let (side, description) = (puzzle.side(), puzzle.description());
    let usual = Puzzle::with_side(side)?;
    let cells: Vec<Value> = (0..side * side).map(|cell| write_cell(puzzle, &usual, cell)).collect();
    let cages: Vec<Value> =
        grid::cages_for_signs(puzzle).into_iter().map(|cage| write_cage(cage, side)).collect();
    let meta = json_text::meta_of(puzzle)?.unwrap_or_default();
    let setters_rules = keys::in_meta(&meta, RULESET).map(json_object::text).unwrap_or_default();
    // The size comes first, which gives the payload the start that programs look for.
    let values = [
        ("size", json!(side)),
        ("title", json!(description.title)),
        ("author", json!(description.author)),
        (RULESET, json!(ruleset::with_own(&setters_rules, puzzle))),
        ("grid", json!(cells.chunks(side).collect::<Vec<_>>())),
        (MAIN_DIAGONAL, json!(puzzle.diagonals().has_main())),
        (ANTI_DIAGONAL, json!(puzzle.diagonals().has_anti())),
        ("killercage", json!(cages)),
        ("solution", json!(grid::solution(puzzle)?)),
    ];
    let mut members = Vec::from(values.map(|(key, value)| (key, value.to_string())));
    members.retain(|(_, json)| !json_object::is_empty(json));
    members.extend(
        write_rules::members(puzzle, format)?.into_iter().map(|(key, it)| (key, it.to_string())),
    );
    for key in DRAWINGS {
        let Some(kept) = keys::in_meta(&meta, key).and_then(|json| keys::kept(key, json, &[]))
        else {
            continue;
        };
        match members.iter_mut().find(|(own, _)| *own == key) {
            Some((_, list)) => *list = format!("{},{}", &list[..list.len() - 1], &kept[1..]),
            None => members.push((key, kept)),
        }
    }
    Ok(json_text::object(&members))
}

fn write_cell(puzzle: &Puzzle, usual: &Puzzle, cell: usize) -> Value {
    let mut object = Map::new();
    if let digit @ 1.. = puzzle.givens()[cell] {
        object.extend([("value".into(), json!(digit)), ("given".into(), json!(true))]);
    }
    let region = puzzle.box_of(cell);
    if region != Some(houses::usual_region(usual, cell)) {
        object.insert("region".into(), json!(region));
    }
    object.into()
}

fn write_cage(cage: &Cage, side: usize) -> Value {
    let cells = cell_names(cage.cell_set(), side);
    match cage.sum() {
        Some(sum) => json!({ "cells": cells, "value": sum.to_string() }),
        None => json!({ "cells": cells }),
    }
}
