//! Writes the project's own JSON.

use crate::format::{grid, json_text};
use crate::puzzle::wording;
use crate::{Boxes, Diagonals, Puzzle, Result};
use serde::Serialize;
use serde_json::value::RawValue;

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<OutgoingRule<'a>>,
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

#[derive(Serialize)]
struct OutgoingRule<'a> {
    kind: &'static str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    cells: &'a [usize],
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u32>,
}

pub fn write(puzzle: &Puzzle) -> Result<String> {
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
    let rules = puzzle.rules().iter().map(|rule| OutgoingRule {
        kind: rule.kind().name(),
        cells: rule.cells(),
        value: rule.value(),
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
        rules: rules.collect(),
        solution: grid::solution(puzzle)?.map(wording::digit_text),
        meta: json_text::meta_of(puzzle)?.and_then(|meta| RawValue::from_string(meta).ok()),
    })
}
