//! SudokuPad's own format, which `scl` and `ctc` links hold.
//!
//! Cages, regions, givens and a few rules of the grid are data, but every other rule is only drawn or
//! put in words. Diagonals and signs between cages are read from their drawings. The rest become
//! notes, and a stated solution is the check that nothing else was misread.

mod diagonals;
mod rules;
mod shortened;

use super::fpuzzles;
use crate::format::error::Result;
use crate::format::grid::{self, FreeCages};
use crate::format::json_object::{self, Object, list, member, unquoted};
use crate::format::metadata::{self, Metadata};
use crate::format::notes::Notes;
use crate::format::source::{self, Source};
use crate::format::spec::Spec;
use crate::format::stated_rules::StatedRules;
use crate::format::{drawn_signs, houses, limits};
use crate::{Cage, Puzzle, RuleKind};

pub static SPEC: Spec = Spec { name: "sudokupad", claims, read, code: None };

/// The drawings that may have text.
const LAYERS: [&str; 2] = ["overlays", "underlays"];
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
    let mut rules = StatedRules::new(source);
    metadata.add_object(&mut object, &mut rules, notes)?;
    let globals = object.take_list("global")?;
    let lines = object.take_raw("lines").map(json_object::items).unwrap_or_default();
    let mut drawings = object.take_present(&["arrows"]);
    let layers = LAYERS.map(|key| object.take_raw(key).unwrap_or("[]"));
    object.finish(&HARMLESS)?;

    let side = source.check(source.text, Puzzle::with_side(rows.len()))?.side();
    let cells = json_object::square(source, &rows, side)?;
    let mut puzzle = read_regions(source, &regions, side)?;
    let mut cell_marks = Vec::new();
    add_givens(source, &cells, &mut puzzle, &mut cell_marks)?;
    let (cages, cosmetic) = sort_cages(&cages, &mut metadata, &mut rules, notes)?;
    rules::state_globals(&globals, &cages, &puzzle, &mut rules)?;
    add_cages(&cages, &mut puzzle, &mut rules)?;
    metadata.describe(&mut puzzle, notes);
    let words = metadata.rules.as_deref().unwrap_or_default();
    drawings.extend(take_signs(layers, words, &puzzle, &mut rules)?);
    drawings.extend(cell_marks.into_iter().chain((!cosmetic.is_empty()).then_some("cages")));
    rules.add_to(&mut puzzle)?;
    if !diagonals::absorb(&lines, words, &mut puzzle, notes) {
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

/// States the signs among the [`LAYERS`], and gives the layers that have other drawings too.
fn take_signs<'a>(
    layers: [&'a str; 2],
    words: &str,
    puzzle: &Puzzle,
    rules: &mut StatedRules<'a>,
) -> Result<Vec<&'static str>> {
    let (drawings, side) = (layers.map(json_object::items), puzzle.side());
    let marks: Vec<_> =
        drawings.iter().flatten().filter_map(|json| rules::mark(json, side)).collect();
    let signs = drawn_signs::take(&marks, words, puzzle, rules)?;
    let mut others = drawings.iter().flatten().filter(|json| !signs.contains(json));
    if rules.has(RuleKind::NonConsecutive)
        && let Some(dot) = others.find(|json| rules::edge_of(json, side).is_some())
    {
        let cause =
            "the rule \"nonconsecutive\" is not supported beside drawn dots, which may lift it";
        return Err(rules.source.unsupported(dot, cause));
    }
    let is_used = |index: usize| match &drawings[index][..] {
        [] => json_object::is_empty(layers[index]),
        all => all.iter().all(|json| signs.contains(json)),
    };
    Ok((0..LAYERS.len()).filter(|&index| !is_used(index)).map(|index| LAYERS[index]).collect())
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
    cages: &[&'a str],
    metadata: &mut Metadata,
    rules: &mut StatedRules<'a>,
    notes: &mut Notes,
) -> Result<(Vec<&'a str>, Vec<&'a str>)> {
    let mut on_grid = Vec::new();
    for &json in cages {
        let value = member(json, "value").map(json_object::text).unwrap_or_default();
        if let Some(pair) = metadata::split(&value) {
            metadata.add(json, pair, rules, notes)?;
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

/// A cage that is hidden, or is styled as a region, may be a house.
fn add_cages<'a>(
    cages: &[&'a str],
    puzzle: &mut Puzzle,
    rules: &mut StatedRules<'a>,
) -> Result<()> {
    let (source, mut free_cages) = (rules.source, FreeCages::default());
    let has_groups = rules.has(RuleKind::DisjointGroups);
    let groups =
        if has_groups { houses::of_rule(puzzle, RuleKind::DisjointGroups) } else { Vec::new() };
    for json in cages {
        let mut object = Object::new(source, json)?;
        let style = object.take_raw("style").map(unquoted);
        let is_region = style == Some("extraregion");
        if is_region {
            // The converter gives it the least sum that its cells could have.
            object.take_raw("sum");
        }
        let is_hidden = object.take("hidden")? == Some(true)
            || style == Some("hidden")
            || rules::is_disjoint_group(json);
        let cage = read_cage(object, puzzle.side());
        let Some(cage) = cage.map_err(|error| error.in_cage(puzzle.cages().len()))? else {
            continue;
        };
        let (cells, is_bare) = (cage.cell_set(), is_hidden && cage.sum().is_none());
        let is_known = is_bare && (groups.contains(&cells) || houses::absorb(puzzle, cells));
        if !(is_known || (is_bare || is_region) && rules.take_house(json, &cage, puzzle.side())?) {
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
