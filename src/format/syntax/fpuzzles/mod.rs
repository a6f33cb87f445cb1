//! The JSON of f-puzzles, which SudokuPad opens too.
//!
//! Each rule is under a key of its own, and many are beyond ours, so every key is either
//! understood, known to be harmless, empty, or refused.

mod drawings;
mod keys;
mod rules;
mod ruleset;
mod write;
mod write_rules;

pub use keys::{drawings_in, in_meta};
pub use write::write_link;

use crate::format::error::Result;
use crate::format::grid::{self, FreeCages};
use crate::format::houses;
use crate::format::json_object::{self, Object, items, list, member, unquoted};
use crate::format::metadata::{self, COLOURED_CELLS, Metadata, RULESET};
use crate::format::notes::Notes;
use crate::format::source::Source;
use crate::format::spec::Spec;
use crate::format::stated_rules::StatedRules;
use crate::{Cage, Diagonals, Puzzle};
use drawings::Drawings;
use keys::{
    ANTI_DIAGONAL, CAGE_COLOURS, CELL_COLOURS, CELL_MARKS, DRAWINGS, DRAWN_CAGES, EXTRA_REGIONS,
    HARMLESS, MAIN_DIAGONAL,
};

pub static SPEC: Spec = Spec { name: "fpuzzles", claims, read, code: None };

/// Other programs have a `grid` too, but of digits and not of objects.
fn claims(text: &str) -> bool {
    let has_objects = |grid: &str| {
        !grid.starts_with('{') && (grid.contains('{') || !grid.contains(char::is_numeric))
    };
    text.contains("\"grid\"")
        && member(text, "grid").is_some_and(has_objects)
        && member(text, "cages").is_none()
}

fn read(source: Source, notes: &mut Notes) -> Result<Puzzle> {
    let mut object = Object::new(source, source.text)?;
    let size = object.take_number("size")?;
    let rows = object.take_list("grid")?;
    let cages = [object.take_list("killercage")?, object.take_list(EXTRA_REGIONS)?];
    let main = object.take(MAIN_DIAGONAL)?.unwrap_or(false);
    let anti = object.take(ANTI_DIAGONAL)?.unwrap_or(false);
    let solution = object.take_raw("solution");
    let usual = source.check(source.text, Puzzle::with_side(size.unwrap_or(rows.len())));
    let mut rules = StatedRules::new(source);
    rules::take(&mut object, usual.as_ref().map_or(Puzzle::MAX_SIDE, Puzzle::side), &mut rules)?;
    let (mut metadata, drawings) = take_description(&mut object, &mut rules, notes)?;
    let words = metadata.rules.take().unwrap_or_default();
    object.finish(&HARMLESS)?;

    let mut puzzle = read_grid(source, &rows, &usual?, notes)?;
    let unread = has_colours(&rows).then_some(COLOURED_CELLS);
    puzzle.set_diagonals(Diagonals::from_parts(main, anti));
    add_cages(cages, &mut puzzle, &mut rules)?;
    metadata.describe(&mut puzzle, notes);
    if let Some(json) = solution {
        add_solution(source, json, &mut puzzle)?;
    }
    let used = drawings::take_used(&drawings, &words, &puzzle, &mut rules)?;
    rules.add_to(&mut puzzle)?;
    let kept =
        drawings.into_iter().filter_map(|(key, json)| Some((key, keys::kept(key, json, &used)?)));
    let words = Some(ruleset::without_own(&words, &puzzle).into());
    puzzle.description_mut().meta =
        metadata::meta(source, kept.collect(), unread.as_slice(), words)?;
    Ok(puzzle)
}

/// What is said about the puzzle, and its drawings.
fn take_description<'a>(
    object: &mut Object<'a>,
    rules: &mut StatedRules<'a>,
    notes: &mut Notes,
) -> Result<(Metadata, Drawings<'a>)> {
    let (title, author) = (object.take("title")?, object.take("author")?);
    let words =
        object.take_raw(RULESET).filter(|json| !json_object::is_empty(json)).map(json_object::text);
    let mut metadata = Metadata { title, author, rules: words, ..Metadata::default() };
    metadata.add_object(object, rules, notes)?;
    let drawings: Drawings =
        DRAWINGS.into_iter().filter_map(|key| Some((key, object.take_raw(key)?))).collect();
    if let Some((_, json)) = drawings.iter().find(|(key, _)| *key == DRAWN_CAGES) {
        for cage in list(object.source, json)? {
            let value = keys::value_of(cage);
            metadata::split(&value)
                .map(|pair| metadata.add(cage, pair, rules, notes))
                .transpose()?;
        }
    }
    Ok((metadata, drawings))
}

/// An empty grid with the regions and givens of `rows`.
fn read_grid(source: Source, rows: &[&str], usual: &Puzzle, notes: &mut Notes) -> Result<Puzzle> {
    let side = usual.side();
    let (mut givens, mut regions, mut entries) = (Vec::new(), Vec::new(), Vec::new());
    for (index, json) in json_object::square(source, rows, side)?.into_iter().enumerate() {
        let mut cell = Object::new(source, json)?;
        regions.push(match cell.members.remove("region") {
            None => Some(houses::usual_region(usual, index)),
            Some("null") => None,
            Some(json) => Some(json_object::number(source, json)?),
        });
        // A value without `given` is a player's entry or the answer.
        let (value, is_given) = (cell.take_raw("value"), cell.take("given")? == Some(true));
        entries.extend(
            value
                .filter(|json| !is_given && !json_object::is_empty(json) && *json != "0")
                .map(|_| index),
        );
        givens.push(json_object::digit(
            source,
            value.filter(|_| is_given).unwrap_or("null"),
            side,
        )?);
        cell.finish(&[&CELL_COLOURS[..], &CELL_MARKS].concat())?;
    }
    notes.entries(&entries, side);
    let mut puzzle = houses::with_regions(source, rows[0], &regions, side)?;
    source.check(rows[0], grid::add_givens(&mut puzzle, &givens))?;
    Ok(puzzle)
}

fn has_colours(rows: &[&str]) -> bool {
    let is_shaded =
        |cell| CELL_COLOURS.iter().any(|key| member(cell, key).is_some_and(keys::is_shade));
    rows.iter().filter(|row| row.contains("\"c")).flat_map(|row| items(row)).any(is_shaded)
}

/// An extra region that is no house is a sumless cage that may lie over any other.
fn add_cages<'a>(
    [cages, extra]: [Vec<&'a str>; 2],
    puzzle: &mut Puzzle,
    rules: &mut StatedRules<'a>,
) -> Result<()> {
    let source = rules.source;
    let (side, mut free_cages) = (puzzle.side(), FreeCages::default());
    for json in cages {
        source.add_cage(
            json,
            puzzle,
            read_cage(source, json, side).map(|cage| free_cages.flag(cage)),
        )?;
    }
    for json in extra {
        match read_cage(source, json, side) {
            Ok(region) if rules.take_house(json, &region, side)? => {}
            region => source.add_cage(json, puzzle, region.map(|cage| cage.with_overlaps(true)))?,
        }
    }
    Ok(())
}

fn read_cage(source: Source, json: &str, side: usize) -> Result<Cage> {
    let mut object = Object::new(source, json)?;
    let cells = rules::named_cells(source, &object.take_list("cells")?, side)?;
    let sum = json_object::cage_sum(source, object.take_raw("value"))?;
    let repeats = object.take("unique")? == Some(false);
    object.finish(&CAGE_COLOURS)?;
    Ok(grid::cage(cells, sum).with_repeats(repeats))
}

/// The solution is a list of digits, or one string of them.
fn add_solution(source: Source, json: &str, puzzle: &mut Puzzle) -> Result<()> {
    let side = puzzle.side();
    let digits = match json.starts_with('"') {
        true => source.gather(unquoted(json).matches(|_| true))?,
        false => list(source, json)?,
    };
    if let Some(at) = digits.first() {
        grid::check_count(source, at, digits.len(), side)?;
        let digits = digits.iter().map(|json| json_object::digit(source, json, side));
        puzzle.description_mut().solution = Some(digits.collect::<Result<_>>()?);
    }
    Ok(())
}
