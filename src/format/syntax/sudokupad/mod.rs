//! SudokuPad's own format, which `scl` and `ctc` links hold.
//!
//! Cages, regions and givens are data, but every other rule is only drawn or put in words. A line
//! from corner to corner is read as a diagonal. The rest become notes, and a stated solution is the check that nothing else was misread.

mod diagonals;
mod shortened;

use super::fpuzzles;
use crate::format::error::Result;
use crate::format::grid::{self, FreeCages};
use crate::format::json_object::{self, Object, list, member, unquoted};
use crate::format::metadata::{self, Metadata};
use crate::format::notes::Notes;
use crate::format::source::{self, Source};
use crate::format::spec::Spec;
use crate::format::{houses, limits};
use crate::{Cage, Puzzle};

pub static SPEC: Spec = Spec { name: "sudokupad", claims, read, code: None };

const DRAWINGS: [&str; 3] = ["arrows", "overlays", "underlays"];
const HARMLESS: [&str; 6] = ["id", "cellSize", "videos", "settings", "foglight", "triggereffect"];
const CELL_MARKS: [&str; 3] = ["pencilMarks", "centremarks", "candidates"];
const CAGE_LOOKS: [&str; 7] =
    ["outlineC", "fontC", "borderColor", "c1", "textColor", "cageValue", "type"];
/// The values of a cage that only marks where fog is lifted.
const FOG: [&str; 2] = ["FOW", "FOGLIGHT"];

fn claims(text: &str) -> bool {
    let is_rows = |cells: &str| {
        cells.starts_with('[') && cells[1..].trim_start().starts_with('[') && cells.contains('{')
    };
    // Our own JSON has the word in every cage, so a rarer one is looked for first.
    let is_likely = ["\"regions\"", "\"metadata\"", "\"cellSize\"", "{}"]
        .iter()
        .any(|word| text.contains(word));
    is_shortened(text) && text.contains("ce:[[")
        || is_likely && member(text, "cells").is_some_and(is_rows)
}

fn is_shortened(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

fn read(source: Source, notes: &mut Notes) -> Result<Puzzle> {
    // The links that are written for SudokuPad hold the other format.
    if (fpuzzles::SPEC.claims)(source.text) {
        return (fpuzzles::SPEC.read)(source, notes);
    }
    if !is_shortened(source.text) {
        return read_json(source, notes);
    }
    let json = shortened::expand(source.text)
        .ok_or_else(|| source.fault(source.text, limits::too_long()))?;
    read_json(source.derive(&json), notes)
}

fn read_json(source: Source, notes: &mut Notes) -> Result<Puzzle> {
    let mut object = Object::new(source, source.text)?;
    let (rows, regions, cages) =
        (object.take_list("cells")?, object.take_list("regions")?, object.take_list("cages")?);
    let mut metadata = Metadata::default();
    metadata.add_object(&mut object, notes)?;
    if let Some(rule) = object.take_list("global")?.first() {
        return Err(source.unknown_rule(rule, unquoted(rule)));
    }
    let lines = object.take_raw("lines").map(json_object::items).unwrap_or_default();
    let mut drawings = object.take_present(&DRAWINGS);
    object.finish(&HARMLESS)?;

    let side = source.check(source.text, Puzzle::with_side(rows.len()))?.side();
    let cells = json_object::square(source, &rows, side)?;
    let mut puzzle = read_regions(source, &regions, side)?;
    add_givens(source, &cells, &mut puzzle, &mut drawings)?;
    let (cages, cosmetic) = sort_cages(source, &cages, &mut metadata, notes)?;
    drawings.extend((!cosmetic.is_empty()).then_some("cages"));
    add_cages(source, &cages, &mut puzzle)?;
    metadata.describe(&mut puzzle, notes);
    if !diagonals::absorb(&lines, metadata.rules.as_deref().unwrap_or_default(), &mut puzzle, notes)
    {
        drawings.insert(0, "lines");
    }
    puzzle.description_mut().meta = metadata::meta(source, Vec::new(), &drawings, metadata.rules)?;
    match grid::solution_fault(&puzzle) {
        Some(cause) => {
            Err(source
                .unsupported(source.text, format!("the puzzle has other rules, since {cause}")))
        }
        None => Ok(puzzle),
    }
}

/// Cells as lists of a row and a column, from 0.
fn read_cells(source: Source, pairs: &[&str], side: usize) -> Result<Vec<usize>> {
    let cell = |json: &&str| match list(source, json)?[..] {
        [row, col] => {
            let [row, col] = [json_object::number(source, row)?, json_object::number(source, col)?];
            source
                .check(json, grid::cell_index((row.saturating_add(1), col.saturating_add(1)), side))
        }
        _ => Err(source.expected(json, "a row and a column")),
    };
    pairs.iter().map(cell).collect()
}

fn read_regions(source: Source, regions: &[&str], side: usize) -> Result<Puzzle> {
    let mut labels = vec![None; side * side];
    for (region, json) in
        regions.iter().enumerate().filter(|(_, json)| !json_object::is_empty(json))
    {
        let cells = read_cells(source, &list(source, json)?, side)?;
        if cells.len() != side || cells.iter().any(|&cell| labels[cell].replace(region).is_some()) {
            let cause = format!(
                "regions are not supported unless they part the grid into {side} cells each"
            );
            return Err(source.unsupported(json, cause));
        }
    }
    let at = regions.first().unwrap_or(&source.text);
    houses::with_regions(source, at, &houses::renumbered(&labels), side)
}

fn add_givens(
    source: Source,
    cells: &[&str],
    puzzle: &mut Puzzle,
    drawings: &mut Vec<&str>,
) -> Result<()> {
    for (index, json) in cells.iter().enumerate() {
        let mut cell = Object::new(source, json)?;
        let digit = cell.take_raw("value").unwrap_or("null");
        if unquoted(digit) == "0" {
            return Err(
                source.unsupported(digit, "a given of 0 is not supported; digits start at 1")
            );
        }
        source.check(
            json,
            puzzle.set_given(index, json_object::digit(source, digit, puzzle.side())?),
        )?;
        let marks = cell.take_present(&CELL_MARKS);
        drawings.extend(marks.into_iter().find(|mark| !drawings.contains(mark)));
        cell.finish(&["given"])?;
    }
    Ok(())
}

/// Takes in the cages that are metadata, drops those that are fog, and gives the others: those that
/// are rules, and those that are only drawn. Sudoku Maker marks each of its rules as unique.
fn sort_cages<'a>(
    source: Source,
    cages: &[&'a str],
    metadata: &mut Metadata,
    notes: &mut Notes,
) -> Result<(Vec<&'a str>, Vec<&'a str>)> {
    let mut on_grid = Vec::new();
    for &json in cages {
        let value = member(json, "value").map(json_object::text).unwrap_or_default();
        if let Some(pair) = metadata::split(&value) {
            metadata.add(source, json, pair, notes)?;
        } else if !FOG.iter().any(|mark| source::trim(&value).eq_ignore_ascii_case(mark)) {
            on_grid.push(json);
        }
    }
    let marks_rules = metadata.source.as_ref().is_some_and(|it| it.starts_with("Sudoku Maker"));
    let is_cosmetic = |json: &str| {
        marks_rules
            && member(json, "unique") != Some("true")
            && member(json, "cells").is_some_and(|cells| !json_object::is_empty(cells))
    };
    Ok(on_grid.into_iter().partition(|json| !is_cosmetic(json)))
}

fn add_cages(source: Source, cages: &[&str], puzzle: &mut Puzzle) -> Result<()> {
    let mut free_cages = FreeCages::default();
    for json in cages {
        let mut object = Object::new(source, json)?;
        let is_hidden =
            object.take("hidden")? == Some(true) || object.take_raw("style") == Some("\"hidden\"");
        let cage = read_cage(object, puzzle.side());
        let Some(cage) = cage.map_err(|error| error.in_cage(puzzle.cages().len()))? else {
            continue;
        };
        if !(is_hidden && cage.sum().is_none() && houses::absorb(puzzle, cage.cell_set())) {
            source.add_cage(json, puzzle, Ok(free_cages.flag(cage)))?;
        }
    }
    Ok(())
}

/// A cage, unless it says nothing of any cell.
fn read_cage(mut object: Object, side: usize) -> Result<Option<Cage>> {
    let source = object.source;
    let cells = read_cells(source, &object.take_list("cells")?, side)?;
    if cells.is_empty() {
        return Ok(None);
    }
    // The value is what the player sees, and the sum what the app checks.
    let (shown, checked) = (object.take_raw("value"), object.take_raw("sum"));
    let sum = json_object::cage_sum(source, shown)?.or(json_object::cage_sum(source, checked)?);
    let repeats = object.take("unique")? == Some(false);
    object.finish(&CAGE_LOOKS)?;
    Ok((sum.is_some() || !repeats).then(|| grid::cage(cells, sum).with_repeats(repeats)))
}
