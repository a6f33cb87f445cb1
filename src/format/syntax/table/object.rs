//! A JSON object of another program's, such as npm's `killer-sudoku-generator`: a table of cages
//! under some key, perhaps beside givens, a solution and a few words.

use super::{labelled, verdict};
use crate::Puzzle;
use crate::format::digit_grid::{self, DigitGrid};
use crate::format::error::Result;
use crate::format::json_object::{self, Object};
use crate::format::json_text::{Whole, decode};
use crate::format::notes::Notes;
use crate::format::source::{self, Source, offset_in};
use crate::format::{grid, names, prose, settings};

/// Keys that hold givens in some programs, and cages in others.
const BOARDS: [&str; 7] = ["puzzle", "board", "grid", "clue", "sudoku", "starting", "mission"];
const SOLUTIONS: [&str; 3] = ["solution", "solved", "answer"];

pub fn read_object(source: Source, notes: &mut Notes) -> Result<Puzzle> {
    let mut object = Object::new(source, source.text)?;
    lift_inner_puzzle(&mut object)?;
    let size = object.take_number("size")?;
    let mut text = |key| object.take_raw(key).map(json_object::text);
    let (id, author, title) = (text("id"), text("author"), text("title").or_else(|| text("name")));
    let solution = take_grids(&mut object, |key| names::has(key, &SOLUTIONS)).pop();
    let givens = take_grids(&mut object, |key| names::is_givens(key) || names::has(key, &BOARDS));
    let boxes = object.take_where(is_box_shape);
    let map = labelled::take(&mut object)?;
    let accepted = match (map, &table_lines(object, notes)?[..]) {
        (None, lines) => verdict::decide(source, lines)?,
        (Some(map), []) => verdict::confirm(source, map)?,
        (Some(_), [list, ..]) => return Err(source.expected(list, "only the map and its sums")),
    };

    let side = size.unwrap_or(accepted.side);
    let shape = boxes.first().map(|(key, json)| box_shape(source, key, json, side)).transpose()?;
    let mut puzzle = source.check(source.text, settings::empty_grid(Some(side), shape))?;
    accepted.add_to(source, &mut puzzle, notes)?;
    digit_grid::add_all(givens, source, &mut puzzle)?;
    if let Some(DigitGrid { at, digits }) = solution {
        grid::check_count(source, at, digits.len(), puzzle.side())?;
        puzzle.description_mut().solution = Some(digits);
    }
    let description = puzzle.description_mut();
    (description.id, description.title, description.author) = (id, title, author);
    Ok(puzzle)
}

/// Brings up the keys of an inner object that has the cages, as in `{"puzzle": {"cages": ...}}`.
fn lift_inner_puzzle(object: &mut Object) -> Result<()> {
    let has_cages =
        |_: &str, json: &str| json.starts_with(['[', '{']) && json.contains("\"cages\"");
    let Some((key, json)) = object.take_where(has_cages).pop() else {
        return Ok(());
    };
    if json.starts_with('[') || object.json.matches("\"cages\"").nth(1).is_some() {
        let key = source::quote(&key);
        let cause = format!("{key} holds puzzles; save them as an array that is the whole file");
        return Err(object.source.fault(json, cause));
    }
    object.members.append(&mut Object::new(object.source, json)?.members);
    Ok(())
}

fn take_grids<'a>(object: &mut Object<'a>, is_wanted: impl Fn(&str) -> bool) -> Vec<DigitGrid<'a>> {
    let taken = object.take_where(|key, json| is_wanted(key) && DigitGrid::new(json).is_some());
    let mut grids: Vec<_> =
        taken.into_iter().filter_map(|(_, json)| DigitGrid::new(json)).collect();
    grids.dedup_by(|one, other| one.digits == other.digits);
    grids
}

fn is_box_shape(key: &str, json: &str) -> bool {
    key == "box"
        || names::has(key, &["box", "block", "subgrid"]) && source::number::<u8>(json).is_some()
}

/// Rows and columns from a pair, a null for no boxes, or a number whose key says which it is.
fn box_shape(source: Source, key: &str, json: &str, side: usize) -> Result<(usize, usize)> {
    let Some(length) = source::number::<usize>(json).filter(|&length| length > 0) else {
        let pair = decode::<Option<(Whole, Whole)>>(source, json)?;
        return Ok(pair.map_or((1, side), |(rows, cols)| (rows.0, cols.0)));
    };
    match (
        names::has(key, &["height", "h", "row"]),
        names::has(key, &["width", "w", "col", "column"]),
    ) {
        (true, false) => Ok((length, side / length)),
        (false, true) => Ok((side / length, length)),
        _ => Ok((length, length)),
    }
}

/// The lines of the lists that are left. Words and lone values are noted, unless they are rules.
fn table_lines<'a>(object: Object<'a>, notes: &mut Notes) -> Result<Vec<&'a str>> {
    let (source, mut lists) = (object.source, Vec::new());
    for (key, json) in object.members.into_iter().filter(|(_, json)| !json_object::is_empty(json)) {
        let is_list = json.starts_with(['[', '{']);
        let has_numbers = source::digit_runs(json).next().is_some();
        let is_board = names::has(&key, &BOARDS) && json.len() > Puzzle::MIN_SIDE.pow(2);
        if names::is_switched_on(&key, json) || names::is_rule(&key) && !names::is_off(json) {
            return Err(source.unknown_rule(json, &key));
        } else if is_list && key == "rules" && json.contains("\"kind\"") {
            let cause = "\"rules\" can be read only beside cages that have \"sum\" and \"cells\"";
            return Err(source.unsupported(json, cause));
        } else if is_list && !has_numbers && names::is_rule(json) {
            return Err(source.unknown_rule(json, json.trim_matches(['[', ']', '"'])));
        } else if is_list && names::is_givens(&key)
            || !is_list && is_board && !prose::is_remark(json)
        {
            let cause = format!(
                "{} seems to hold givens, but not in a form that can be read; expected a digit or \
                 a blank for each cell, with none twice in a row",
                source::quote(&key)
            );
            return Err(source.fault(json, cause));
        } else if is_list && has_numbers {
            lists.push(json);
        } else if DigitGrid::new(json).is_some() {
            let cause = format!(
                "{} may be the givens or a player's digits; rename it \"givens\" or remove it",
                source::quote(&key)
            );
            return Err(source.fault(json, cause));
        } else {
            notes.text(&format!("{key}: {}", json_object::text(json)));
        }
    }
    lists.sort_by_key(|json| offset_in(source.text, json));
    source.gather(lists.into_iter().flat_map(source::lines))
}
