//! The project's own JSON.

mod cage;
mod cells;
mod foreign;
mod rule;
mod write;

pub use write::write;

use super::table;
use crate::format::error::Result;
use crate::format::json_object::{self, First, member};
use crate::format::json_text::{self, Whole, decode};
use crate::format::limits::MAX_ITEMS;
use crate::format::notes::{NoteKind, Notes};
use crate::format::source::{self, Source, is_blank};
use crate::format::spec::Spec;
use crate::format::stated_rules::StatedRules;
use crate::format::{grid, implied_size, settings};
use crate::{Diagonals, Puzzle};
use cage::IncomingCage;
use cells::Origin;
use foreign::is_foreign;
use rule::IncomingRule;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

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
    rules: Option<First<IncomingRule<'a>, { Puzzle::MAX_RULES + 1 }>>,
    solution: Option<&'a RawValue>,
    meta: Option<&'a RawValue>,
}

fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> std::result::Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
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
    let incoming = decode::<Incoming>(source, source.text);
    // An object that has only our keys, in its cages too, is no other program's.
    let has_keys = |it: &Incoming| it.cages.0.iter().all(|cage| !cage.is_list);
    let is_ours = source.text.starts_with('{') && incoming.as_ref().is_ok_and(has_keys);
    if !is_ours && is_foreign(source)? {
        return table::read_object(source, notes);
    }
    incoming.map_err(|error| foreign::unknown_key(source).unwrap_or(error))?.build(source, notes)
}

impl<'a> Incoming<'a> {
    fn rules(&self) -> &[IncomingRule<'a>] {
        self.rules.as_ref().map_or(&[], |First(rules)| rules)
    }

    fn cage_lines(&self) -> impl Iterator<Item = u8> + Clone {
        self.cages.0.iter().flat_map(|cage| cage.cells.lines())
    }

    fn lines(&self) -> impl Iterator<Item = u8> {
        let of_rules = self.rules().iter().flat_map(|rule| &rule.cells);
        self.cage_lines().chain(of_rules.flat_map(|cells| cells.lines()))
    }

    fn indices(&self) -> impl Iterator<Item = u32> {
        self.cages.0.iter().flat_map(|cage| cage.cells.indices())
    }

    /// The side of the grid that the pairs fill, if they fill one.
    fn side_of_pairs(&self) -> Option<usize> {
        let side = usize::from(self.cage_lines().max()? - self.cage_lines().min()?) + 1;
        (side >= Puzzle::MIN_SIDE && self.cage_lines().count() == 2 * side * side).then_some(side)
    }

    /// What the pairs count from, if there are any. A cell at an edge shows it.
    fn first_line(&self, source: Source, side: usize) -> Result<Option<u8>> {
        let ends = |(low, high): (u8, u8), line: u8| (low.min(line), high.max(line));
        match self.lines().fold((u8::MAX, 0), ends) {
            (first, last) if first > last => Ok(None),
            (0, _) => Ok(Some(0)),
            (_, last) if usize::from(last) >= side => Ok(Some(1)),
            _ => {
                let cause = "these [row, column] pairs could count from 0 or from 1, since none \
                             has a 0 or the grid's side; write each cell as row * side + column";
                Err(source.fault(place(source, "cages"), cause))
            }
        }
    }

    /// Cells count from 1 only if they are the whole grid that way, and so cannot count from 0.
    fn first_index(&self, side: usize) -> u32 {
        let indices = || self.indices();
        let is_whole = || (1..=(side * side) as u32).all(|cell| indices().any(|it| it == cell));
        u32::from(
            indices().all(|index| index > 0) && indices().count() == side * side && is_whole(),
        )
    }

    /// The side of the grid that the cages fill, if their cells are single numbers.
    fn side_of_indices(&self, notes: &mut Notes) -> Option<usize> {
        let cages_on = |side| {
            let origin = Origin { line: 0, index: self.first_index(side) };
            self.cages.0.iter().map(|cage| cage.build(side, origin).ok()).collect()
        };
        implied_size::side(self.indices().count(), cages_on, notes)
    }

    fn build(self, source: Source, notes: &mut Notes) -> Result<Puzzle> {
        let mut puzzle = self.houses(source, notes)?;
        let side = puzzle.side();
        if let Some(givens) = self.givens {
            source.check(
                givens.get(),
                grid::add_givens(&mut puzzle, &digits(source, givens, side)?),
            )?;
        }
        let line = self.first_line(source, side)?;
        let origin = Origin { line: line.unwrap_or(0), index: self.first_index(side) };
        if let Some(line) = line {
            let layout = format!("each cell was read as [row, column] from {line}");
            notes.add(NoteKind::Layout, format!("{layout}; {}", table::ORDER_NOT_SHOWN));
        }
        let mut rules = StatedRules::new(source);
        for rule in self.rules() {
            rules.push(rule.kind.get(), rule.build(source, side, origin)?)?;
        }
        for (index, cage) in self.cages.0.iter().enumerate() {
            let added = cage.build(side, origin).and_then(|cage| puzzle.add_cage(cage));
            added
                .map_err(|error| source.locate(cage_place(source, index), error).in_cage(index))?;
        }
        rules.add_to(&mut puzzle)?;
        let description = puzzle.description_mut();
        description.id = self.id.map(|raw| id(source, raw)).transpose()?;
        description.title = self.title;
        description.author = self.author;
        description.solution = self.solution.map(|raw| digits(source, raw, side)).transpose()?;
        description.meta = self.meta.map(|raw| json_text::raw_meta(source, raw)).transpose()?;
        Ok(puzzle)
    }

    fn houses(&self, source: Source, notes: &mut Notes) -> Result<Puzzle> {
        let at = |key| move |error| source.locate(place(source, key), error);
        let size =
            self.size.map(|size| size.0).or_else(|| Some(self.regions.as_ref()?.0.len().isqrt()));
        let implied = || self.side_of_pairs().or_else(|| self.side_of_indices(notes));
        let size = size.or_else(|| self.shape.is_none().then(implied)?);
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
