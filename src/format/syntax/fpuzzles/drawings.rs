//! The drawings that show a rule: signs between cages, weighted sums, and the copies of lines that are data too.

use super::keys::{DRAWN_CAGES, DRAWN_LINES, FROM_RULE, RENBAN, SIGN, TOTAL, WEIGHTED_SUM};
use super::rules::named_cells;
use crate::format::drawn_signs::{self, Mark};
use crate::format::error::Result;
use crate::format::json_object::{items, member, unquoted};
use crate::format::source::{self, Source};
use crate::format::stated_rules::StatedRules;
use crate::puzzle::adjacency::beside;
use crate::{Puzzle, Rule, RuleKind};

/// The list under each key, as JSON.
pub type Drawings<'a> = Vec<(&'static str, &'a str)>;

/// States the rules that are only drawn, and gives every drawing that shows a rule.
pub fn take_used<'a>(
    drawings: &Drawings<'a>,
    words: &str,
    puzzle: &Puzzle,
    rules: &mut StatedRules<'a>,
) -> Result<Vec<&'a str>> {
    let (source, side) = (rules.source, puzzle.side());
    let (mut lines, mut shapes) = (Vec::new(), Vec::new());
    for &(key, json) in drawings.iter().filter(|(key, _)| *key != DRAWN_CAGES) {
        if key == DRAWN_LINES { &mut lines } else { &mut shapes }.extend(items(json));
    }
    let (gaps, shapes): (Vec<_>, Vec<_>) =
        shapes.into_iter().partition(|json| rules.has(RuleKind::Whisper) && is_from_whisper(json));
    let (sums, shapes): (Vec<_>, Vec<_>) =
        shapes.into_iter().partition(|json| origin(json) == Some(WEIGHTED_SUM));
    sums.iter().try_for_each(|json| rules.push(json, weighted_sum(source, json, side)?))?;
    let marks: Vec<Mark> = shapes.into_iter().filter_map(|json| mark(source, json, side)).collect();
    let signs = take_signs(&marks, words, puzzle, rules)?;
    Ok([copies_of_rules(&lines, side, rules), gaps, sums, signs].concat())
}

fn origin(drawing: &str) -> Option<&str> {
    member(drawing, FROM_RULE).map(unquoted)
}

fn is_from_whisper(drawing: &str) -> bool {
    origin(drawing).is_some_and(|name| name.ends_with("Whispers"))
}

fn weighted_sum(source: Source, json: &str, side: usize) -> Result<Rule> {
    let cells = named_cells(source, &member(json, "cells").map(items).unwrap_or_default(), side)?;
    let total = member(json, TOTAL).map(unquoted).and_then(source::number::<u32>);
    Ok(Rule::new(RuleKind::WeightedSum, cells).with_value(total))
}

fn mark<'a>(source: Source, json: &'a str, side: usize) -> Option<Mark<'a>> {
    let cells = named_cells(source, &items(member(json, "cells")?), side).ok()?;
    let [first, second] = cells.try_into().ok()?;
    Mark::new(json, "value", [first, second]).filter(|_| beside(first, side).any(|it| it == second))
}

/// The signs that this library wrote say what they are, so then no mark is guessed at.
fn take_signs<'a>(
    marks: &[Mark<'a>],
    words: &str,
    puzzle: &Puzzle,
    rules: &mut StatedRules<'a>,
) -> Result<Vec<&'a str>> {
    let mut taken = Vec::new();
    let labelled = marks.iter().filter(|mark| origin(mark.json) == Some(SIGN));
    for (json, sign) in labelled.filter_map(|mark| Some((mark.json, mark.sign()?))) {
        rules.push(json, sign)?;
        taken.push(json);
    }
    if taken.is_empty() { drawn_signs::take(marks, words, puzzle, rules) } else { Ok(taken) }
}

/// The editor shows renbans and whispers only through a script, which so saves a drawing of each.
/// A second drawing on the same cells may be another rule.
fn copies_of_rules<'a>(drawings: &[&'a str], side: usize, rules: &StatedRules) -> Vec<&'a str> {
    let stated = rules.of(RuleKind::Renban).chain(rules.of(RuleKind::Whisper));
    let mut undrawn: Vec<&[usize]> = stated.map(Rule::cells).collect();
    if undrawn.is_empty() {
        return Vec::new();
    }
    let mut is_copy = |line: &str| {
        named_cells(rules.source, &items(line), side).is_ok_and(|cells| {
            let is_same = |own: &&[usize]| *own == cells || own.iter().rev().eq(&cells);
            cells.len() < 2
                || undrawn.iter().position(is_same).map(|it| undrawn.remove(it)).is_some()
        })
    };
    let may_be_copy =
        |json: &&str| origin(json).is_none_or(|it| it == RENBAN) || is_from_whisper(json);
    let mut copies: Vec<&str> = drawings.iter().copied().filter(may_be_copy).collect();
    // The script's own drawing is the copy, and not one that the setter laid over it.
    copies.sort_by_key(|json| origin(json).is_none());
    let lines = |json| member(json, "lines").map(items).filter(|lines| !lines.is_empty());
    copies.retain(|json| lines(json).is_some_and(|it| it.into_iter().all(&mut is_copy)));
    copies
}
