//! A JSON object that has a label for each cell, and an object of the labels' sums.
//!
//! ```text
//! {"cage_map": [["a", "a", "b", "b"], ...], "cage_sums": {"a": 4, "b": 7, ...}}
//! ```

use super::proposal::{Form, ListedCage, Proposal};
use crate::format::error::Result;
use crate::format::json_object::{self, Object};
use crate::format::source::{self, Source};
use crate::format::{grid, names};
use crate::puzzle::check_side;

/// Takes the map and the sums out of `object`, if it has both.
pub fn take<'a>(object: &mut Object<'a>) -> Result<Option<Proposal<'a>>> {
    let is_sums = |key: &str, json: &str| json.starts_with('{') && names::has(key, &["sum"]);
    let is_map = |_: &str, json: &str| {
        json.strip_prefix('[').is_some_and(|rows| rows.trim_start().starts_with('['))
            && json.contains('"')
            && !json.contains('{')
    };
    let only = |test: &dyn Fn(&str, &str) -> bool| {
        object.members.iter().filter(|(key, json)| test(key, json)).count() == 1
    };
    if !only(&is_sums) || !only(&is_map) {
        return Ok(None);
    }
    let (map, sums) = (object.take_where(is_map)[0].1, object.take_where(is_sums)[0].1);
    propose(object.source, map, Object::new(object.source, sums)?).map(Some)
}

fn propose<'a>(source: Source, map: &'a str, mut sums: Object<'a>) -> Result<Proposal<'a>> {
    let rows = json_object::list(source, map)?;
    let side = rows.len();
    source.check(map, check_side(side))?;
    let labels = json_object::square(source, &rows, side)?;
    let mut cages = Vec::new();
    for cells in grid::groups(&labels) {
        let (at, label) = (labels[cells[0]], json_object::text(labels[cells[0]]));
        let no_sum = || source.fault(at, format!("the label {} has no sum", source::quote(&label)));
        let sum = sums.take_number(&label)?.ok_or_else(no_sum)?.min(u16::MAX.into());
        cages.push(ListedCage {
            at,
            span: (0, 0),
            sum,
            cells: cells.into_iter().map(Some).collect(),
        });
    }
    if let Some((label, json)) = sums.members.first_key_value() {
        return Err(source.fault(json, format!("no cell has the label {}", source::quote(label))));
    }
    let layout = "a map of cages by label, and their sums".into();
    Ok(Proposal { side, cages, extras: Vec::new(), layout, form: Form::Map })
}
