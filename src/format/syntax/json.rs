//! The project's own JSON.

use super::table;
use crate::format::error::Result;
use crate::format::json_object::{self, First, for_each_member, member};
use crate::format::json_text::{self, Whole, WholeVisitor, decode};
use crate::format::limits::MAX_ITEMS;
use crate::format::notes::Notes;
use crate::format::source::{self, Source, is_blank};
use crate::format::spec::Spec;
use crate::format::{grid, settings};
use crate::puzzle::wording;
use crate::{Boxes, Cage, Diagonals, Puzzle};
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use std::fmt;

pub static SPEC: Spec = Spec { name: "json", claims, read, code: None };

/// A puzzle as it is read. What needs a message of its own stays raw, so that it has a place.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a puzzle, as an object with \"cages\"")]
struct Incoming<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    title: Option<String>,
    author: Option<String>,
    size: Option<Whole>,
    /// `Some(None)` is an explicit null, for a grid without boxes.
    #[serde(rename = "box", default, deserialize_with = "present")]
    shape: Option<Option<(Whole, Whole)>>,
    regions: Option<First<Whole, MAX_ITEMS>>,
    diagonals: Option<&'a RawValue>,
    givens: Option<&'a RawValue>,
    cages: First<IncomingCage, { Puzzle::MAX_CAGES + 1 }>,
    solution: Option<&'a RawValue>,
    meta: Option<&'a RawValue>,
}

fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> std::result::Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

#[derive(Serialize)]
struct Outgoing<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<&'a str>,
    size: usize,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    shape: Option<(usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<&'a [usize]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagonals: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<String>,
    cages: Vec<OutgoingCage<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<Box<RawValue>>,
}

#[derive(Serialize)]
struct OutgoingCage<'a> {
    sum: Option<u32>,
    cells: &'a [usize],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    repeats: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    overlaps: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cage, as an object with \"sum\" and \"cells\"")]
struct IncomingCage {
    sum: Option<Whole>,
    cells: First<Cell, { Puzzle::MAX_CELLS + 1 }>,
    #[serde(default)]
    repeats: bool,
    #[serde(default)]
    overlaps: bool,
}

#[derive(Clone, Copy)]
enum Cell {
    Index(u32),
    /// A row and a column, both from 0 or both from 1.
    Pair([u8; 2]),
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        from.deserialize_any(CellVisitor)
    }
}

struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = Cell;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number that is neither negative nor huge, or [row, column]")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> std::result::Result<Cell, E> {
        WholeVisitor.visit_u64(value).map(|Whole(index)| Cell::Index(index as u32))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> std::result::Result<Cell, E> {
        WholeVisitor.visit_f64(value).map(|Whole(index)| Cell::Index(index as u32))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, pair: A) -> std::result::Result<Cell, A::Error> {
        let pair = <[Whole; 2]>::deserialize(de::value::SeqAccessDeserializer::new(pair))?;
        Ok(Cell::Pair(pair.map(|Whole(line)| line.try_into().unwrap_or(u8::MAX))))
    }
}

fn claims(text: &str) -> bool {
    let has_key =
        |rest: &str| source::trim(rest).chars().next().is_none_or(|next| "\"}".contains(next));
    text.strip_prefix('{').is_some_and(has_key) && !json_object::is_cage(text)
}

fn read(source: Source, notes: &mut Notes) -> Result<Puzzle> {
    if source.text.starts_with('[') {
        return (table::SPEC.read)(source, notes);
    }
    if is_foreign(source)? {
        return table::read_object(source, notes);
    }
    decode::<Incoming>(source, source.text)?.build(source)
}

/// Whether an object is some other program's list of cages, with names of its own for the parts.
fn is_foreign<'a>(source: Source<'a>) -> Result<bool> {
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

impl IncomingCage {
    fn build(self, side: usize, first_line: u8) -> crate::Result<Cage> {
        let index = |cell| match cell {
            Cell::Index(index) => Ok(index as usize),
            Cell::Pair(pair) => {
                let [row, col] = pair.map(|line| usize::from(line) + 1 - usize::from(first_line));
                grid::cell_index((row, col), side)
            }
        };
        let mut cells = Vec::with_capacity(self.cells.0.len());
        self.cells.0.into_iter().try_for_each(|cell| index(cell).map(|cell| cells.push(cell)))?;
        let plain = grid::cage(cells, self.sum.map(|sum| sum.0 as u32));
        Ok(plain.with_repeats(self.repeats).with_overlaps(self.overlaps))
    }
}

impl Incoming<'_> {
    /// The row and column of each cell that is written as a pair.
    fn lines(&self) -> impl Iterator<Item = u8> + Clone {
        let cells = self.cages.0.iter().flat_map(|cage| &cage.cells.0);
        cells
            .filter_map(|&cell| if let Cell::Pair(pair) = cell { Some(pair) } else { None })
            .flatten()
    }

    /// The side of the grid that the pairs fill, if they fill one.
    fn side_of_pairs(&self) -> Option<usize> {
        let side = usize::from(self.lines().max()? - self.lines().min()?) + 1;
        (side >= Puzzle::MIN_SIDE && self.lines().count() == 2 * side * side).then_some(side)
    }

    /// What the pairs count from, which a cell at an edge shows.
    fn first_line(&self, source: Source, side: usize) -> Result<u8> {
        match (self.lines().min(), self.lines().max()) {
            (Some(1..), Some(last)) if usize::from(last) >= side => Ok(1),
            (Some(1..), _) => {
                let cause = "these [row, column] pairs could count from 0 or from 1, since none \
                             has a 0 or the grid's side; write each cell as row * side + column";
                Err(source.fault(place(source, "cages"), cause))
            }
            _ => Ok(0),
        }
    }

    fn build(self, source: Source) -> Result<Puzzle> {
        let mut puzzle = self.houses(source)?;
        let side = puzzle.side();
        if let Some(givens) = self.givens {
            source.check(
                givens.get(),
                grid::add_givens(&mut puzzle, &digits(source, givens, side)?),
            )?;
        }
        let first_line = self.first_line(source, side)?;
        for (index, cage) in self.cages.0.into_iter().enumerate() {
            let added = cage.build(side, first_line).and_then(|cage| puzzle.add_cage(cage));
            added
                .map_err(|error| source.locate(cage_place(source, index), error).in_cage(index))?;
        }
        let description = puzzle.description_mut();
        description.id = self.id.map(|raw| id(source, raw)).transpose()?;
        description.title = self.title;
        description.author = self.author;
        description.solution = self.solution.map(|raw| digits(source, raw, side)).transpose()?;
        description.meta = self.meta.map(|raw| json_text::meta(source, raw.get())).transpose()?;
        Ok(puzzle)
    }

    fn houses(&self, source: Source) -> Result<Puzzle> {
        let at = |key| move |error| source.locate(place(source, key), error);
        let size =
            self.size.map(|size| size.0).or_else(|| Some(self.regions.as_ref()?.0.len().isqrt()));
        let size = size.or_else(|| self.shape.is_none().then(|| self.side_of_pairs())?);
        let shape = self
            .shape
            .map(|shape| shape.map_or((1, size.unwrap_or(9)), |(rows, cols)| (rows.0, cols.0)));
        let key = if shape.is_some() { "box" } else { "size" };
        let mut puzzle = settings::empty_grid(size, shape).map_err(at(key))?;
        if let Some(First(regions)) = &self.regions {
            let regions: Vec<usize> = regions.iter().map(|region| region.0).collect();
            puzzle.set_regions(&regions).map_err(at("regions"))?;
        }
        puzzle.set_diagonals(match self.diagonals.map_or("false", RawValue::get) {
            "false" => Diagonals::None,
            "true" => Diagonals::Both,
            "\"main\"" => Diagonals::Main,
            "\"anti\"" => Diagonals::Anti,
            other => return Err(source.expected(other, r#"true, false, "main" or "anti""#)),
        });
        Ok(puzzle)
    }
}

/// A string, or a number as it is written.
fn id(source: Source, raw: &RawValue) -> Result<String> {
    let is_number = raw.get().starts_with(|symbol: char| symbol.is_ascii_digit());
    if is_number { Ok(raw.get().into()) } else { decode(source, raw.get()) }
}

fn digits(source: Source, raw: &RawValue, side: usize) -> Result<Vec<u8>> {
    let json = raw.get();
    let Some(text) = json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return Err(source.expected(json, "a string with a character per cell"));
    };
    let mut digits = Vec::with_capacity(side * side);
    for (offset, symbol) in text.char_indices() {
        match grid::digit_value(symbol, side) {
            Some(digit) => digits.push(digit),
            None if is_blank(symbol) => {}
            None => return Err(grid::no_digit(source, &text[offset..][..symbol.len_utf8()], side)),
        }
    }
    grid::check_count(source, json, digits.len(), side)?;
    Ok(digits)
}

/// Where a key's value is. Only an error pays for this second reading.
fn place<'a>(source: Source<'a>, key: &str) -> &'a str {
    member(source.text, key).unwrap_or(source.text)
}

fn cage_place<'a>(source: Source<'a>, index: usize) -> &'a str {
    let cages = decode::<First<&RawValue, MAX_ITEMS>>(source, place(source, "cages")).ok();
    cages.and_then(|First(cages)| Some(cages.get(index)?.get())).unwrap_or(source.text)
}

pub fn write(puzzle: &Puzzle) -> crate::Result<String> {
    let description = puzzle.description();
    let (shape, regions) = match puzzle.boxes() {
        Boxes::None => (Some((1, puzzle.side())), None),
        &Boxes::Rectangles { rows, cols } => (Some((rows, cols)), None),
        Boxes::Irregular(regions) => (None, Some(regions.as_slice())),
    };
    let cages = puzzle.cages().iter().map(|cage| OutgoingCage {
        sum: cage.sum(),
        cells: cage.cells(),
        repeats: cage.allows_repeats(),
        overlaps: cage.allows_overlaps(),
    });
    json_text::encode(&Outgoing {
        id: description.id.as_deref(),
        title: description.title.as_deref(),
        author: description.author.as_deref(),
        size: puzzle.side(),
        shape,
        regions,
        diagonals: match puzzle.diagonals() {
            Diagonals::None => None,
            Diagonals::Main => Some("main".into()),
            Diagonals::Anti => Some("anti".into()),
            Diagonals::Both => Some(true.into()),
        },
        givens: grid::givens(puzzle).map(wording::digit_text),
        cages: cages.collect(),
        solution: grid::solution(puzzle)?.map(wording::digit_text),
        meta: json_text::meta_of(puzzle)?.and_then(|meta| RawValue::from_string(meta).ok()),
    })
}
