//! Reads the rules that f-puzzles states as data, each under a key of its own.

use super::keys::{self, FROM_RULE, GREATER_THAN, NEGATIVE, NON_CONSECUTIVE, RULE_LISTS, SWITCHES};
use crate::format::error::{ReadError, Result};
use crate::format::grid;
use crate::format::json_object::{self, Object, list, unquoted};
use crate::format::json_text::decode;
use crate::format::source::{self, Source};
use crate::format::stated_rules::StatedRules;
use crate::{Rule, RuleKind};

/// Takes every key that states a rule which a puzzle can hold.
pub fn take<'a>(object: &mut Object<'a>, side: usize, rules: &mut StatedRules<'a>) -> Result<()> {
    for (key, kind) in RULE_LISTS {
        for json in object.take_list(key)? {
            let mut item = Item { object: Object::new(object.source, json)?, side };
            item.read(kind, rules)?;
            item.object.finish(&[])?;
        }
    }
    for (key, kind) in SWITCHES {
        take_switch(object, key, kind, rules)?;
    }
    // A dot of either colour lifts it.
    let has_dots = rules.has(RuleKind::WhiteDot) || rules.has(RuleKind::BlackDot);
    let kind = if has_dots { RuleKind::AllWhiteDots } else { RuleKind::NonConsecutive };
    take_switch(object, NON_CONSECUTIVE, kind, rules)?;
    object.take_list(NEGATIVE)?.into_iter().try_for_each(|json| read_negative(json, rules))
}

fn take_switch<'a>(
    object: &mut Object<'a>,
    key: &str,
    kind: RuleKind,
    rules: &mut StatedRules<'a>,
) -> Result<()> {
    match object.take_raw(key).filter(|json| !json_object::is_empty(json)) {
        Some(json) if decode(object.source, json)? => rules.switch_on(json, kind),
        _ => Ok(()),
    }
}

fn read_negative<'a>(json: &'a str, rules: &mut StatedRules<'a>) -> Result<()> {
    // The ratios that it forbids are those that the dots have.
    let has_other_ratio =
        rules.of(RuleKind::BlackDot).any(|dot| dot.value().is_some_and(|ratio| ratio != 2));
    match unquoted(json) {
        "ratio" if has_other_ratio => {
            Err(rules.source.unknown_rule(json, "negative ratio other than 2"))
        }
        "ratio" => rules.switch_on(json, RuleKind::AllBlackDots),
        "xv" => rules.switch_on(json, RuleKind::AllXv),
        "foglight" => Ok(()),
        other => Err(rules.source.unknown_rule(json, &format!("negative {other}"))),
    }
}

pub fn named_cells(source: Source, names: &[&str], side: usize) -> Result<Vec<usize>> {
    names.iter().map(|json| grid::named_cell(source, json, unquoted(json), side)).collect()
}

/// One object in the list under a rule's key.
struct Item<'a> {
    object: Object<'a>,
    side: usize,
}

impl<'a> Item<'a> {
    /// `kind` is the one that [`RULE_LISTS`] has for its key.
    fn read(&mut self, kind: RuleKind, rules: &mut StatedRules<'a>) -> Result<()> {
        let at = self.object.json;
        match kind {
            RuleKind::Odd | RuleKind::Even | RuleKind::Minimum | RuleKind::Maximum => {
                let name = Vec::from_iter(self.object.take_raw("cell"));
                rules.push(at, Rule::new(kind, named_cells(rules.source, &name, self.side)?))
            }
            RuleKind::WhiteDot | RuleKind::BlackDot => {
                rules.push(at, Rule::new(kind, self.cells()?).with_value(self.value()?))
            }
            RuleKind::X => rules.push(at, self.x_or_v()?),
            RuleKind::LittleKiller => rules.push(at, self.little_killer()?),
            RuleKind::Arrow => rules.push_arrows(at, &self.cells()?, self.lines()?),
            _ => self.read_lines(kind, rules),
        }
    }

    /// A line that branches is stored as a whole line to each tip.
    fn read_lines(&mut self, kind: RuleKind, rules: &mut StatedRules<'a>) -> Result<()> {
        let is_pair = self.object.take_raw(FROM_RULE).map(unquoted) == Some(GREATER_THAN);
        let value = self.value()?;
        for line in self.lines()? {
            let rule = match (kind, &line[..]) {
                (RuleKind::Thermometer, &[bulb, tip]) if is_pair => {
                    Rule::new(RuleKind::GreaterThan, [tip, bulb])
                }
                _ => Rule::new(kind, line),
            };
            rules.push_line(self.object.json, rule.with_value(value))?;
        }
        Ok(())
    }

    fn x_or_v(&mut self) -> Result<Rule> {
        let kind = match self.object.take_raw("value").map(unquoted) {
            Some("X" | "x") => RuleKind::X,
            Some("V" | "v") => RuleKind::V,
            _ => return Err(self.lacking("an xv mark that is neither X nor V")),
        };
        Ok(Rule::new(kind, self.cells()?))
    }

    /// The clue's own cell is outside the grid. The list of cells only repeats what that implies.
    fn little_killer(&mut self) -> Result<Rule> {
        let sum = self.value()?.ok_or_else(|| self.lacking("a little killer with no sum"))?;
        let listed = self.cells()?;
        let clue = self.object.take_raw("cell").map(unquoted).and_then(grid::coordinates);
        let name = self.object.take_raw("direction").map(unquoted);
        let step = keys::DIRECTIONS.iter().find(|(known, _)| Some(*known) == name);
        let cells = clue.zip(step).map(|(clue, &(_, step))| grid::diagonal(clue, step, self.side));
        Ok(Rule::new(RuleKind::LittleKiller, cells.unwrap_or(listed)).with_value(sum))
    }

    fn cells(&mut self) -> Result<Vec<usize>> {
        named_cells(self.object.source, &self.object.take_list("cells")?, self.side)
    }

    fn lines(&mut self) -> Result<Vec<Vec<usize>>> {
        let (source, side) = (self.object.source, self.side);
        let line = |json| named_cells(source, &list(source, json)?, side);
        self.object.take_list("lines")?.into_iter().map(line).collect()
    }

    /// A number, where the editor allows any text.
    fn value(&mut self) -> Result<Option<u32>> {
        let text = self.object.take_raw("value").map(unquoted).filter(|text| !text.is_empty());
        let lacking =
            |text| self.lacking(&format!("the clue {}, which is no number,", source::quote(text)));
        text.map(|text| source::number(text).ok_or_else(|| lacking(text))).transpose()
    }

    fn lacking(&self, what: &str) -> ReadError {
        self.object.source.unsupported(self.object.json, format!("{what} is not supported"))
    }
}
