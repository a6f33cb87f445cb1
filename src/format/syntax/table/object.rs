//! A JSON object of another program's, such as npm's `killer-sudoku-generator`: a table of cages
//! under some key, perhaps beside givens, a solution and a few words.

use super::verdict;
use crate::Puzzle;
use crate::format::digit_grid::DigitGrid;
use crate::format::error::Result;
use crate::format::json_object::{self, Object};
use crate::format::notes::Notes;
use crate::format::source::{self, Source, offset_in};
use crate::format::{grid, settings};

const GIVENS: [&str; 6] = ["givens", "puzzle", "board", "grid", "clues", "sudoku"];
/// Parts of the keys by which a rule is switched on.
const RULES: [&str; 4] = ["diag", "anti", "knight", "repeat"];

pub fn read_object(source: Source, notes: &mut Notes) -> Result<Puzzle> {
    let mut object = Object::new(source, source.text)?;
    let size = object.take_number("size")?;
    let mut text = |key| object.take_raw(key).map(json_object::text);
    let (id, author, title) = (text("id"), text("author"), text("title").or_else(|| text("name")));
    let solution = take_grid(&mut object, "solution");
    let givens = GIVENS.iter().find_map(|key| take_grid(&mut object, key));
    let accepted = verdict::decide(source, &table_lines(object, notes)?)?;

    let mut puzzle =
        source.check(source.text, settings::empty_grid(size.or(Some(accepted.side)), None))?;
    accepted.add_to(source, &mut puzzle, notes)?;
    givens.map(|givens| givens.add_to(source, &mut puzzle)).transpose()?;
    if let Some(DigitGrid { at, digits }) = solution {
        grid::check_count(source, at, digits.len(), puzzle.side())?;
        puzzle.description_mut().solution = Some(digits);
    }
    let description = puzzle.description_mut();
    (description.id, description.title, description.author) = (id, title, author);
    Ok(puzzle)
}

fn take_grid<'a>(object: &mut Object<'a>, key: &str) -> Option<DigitGrid<'a>> {
    let grid = DigitGrid::new(object.members.get(key)?)?;
    object.members.remove(key);
    Some(grid)
}

/// The lines of the lists that are left. A lone value is noted, unless it could be a rule or digits.
fn table_lines<'a>(object: Object<'a>, notes: &mut Notes) -> Result<Vec<&'a str>> {
    let (source, mut lists) = (object.source, Vec::new());
    for (key, json) in object.members.into_iter().filter(|(_, json)| !json_object::is_empty(json)) {
        let is_rule =
            json == "true" || RULES.iter().any(|part| key.to_ascii_lowercase().contains(part));
        if is_rule {
            return Err(source.unknown_rule(json, &key));
        } else if json.starts_with(['[', '{']) {
            lists.push(json);
        } else if GIVENS.contains(&key.as_str()) && json.len() > Puzzle::MIN_SIDE * Puzzle::MIN_SIDE
        {
            return Err(
                source.expected(json, "a digit or a blank for each cell, with none twice in a row")
            );
        } else {
            notes.text(&format!("{key}: {}", json_object::text(json)));
        }
    }
    lists.sort_by_key(|json| offset_in(source.text, json));
    source.gather(lists.into_iter().flat_map(source::lines))
}
