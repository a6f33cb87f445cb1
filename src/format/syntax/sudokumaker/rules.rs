//! Reads the constraints that are rules.

use super::{Constraints, numbered_cells};
use crate::format::error::{ReadError, Result};
use crate::format::grid;
use crate::format::json_object::{self, Object, list, member};
use crate::format::stated_rules::StatedRules;
use crate::puzzle::Shape;
use crate::{Rule, RuleKind};

const NON_CONSECUTIVE: usize = 15;
const WHITE_DOTS: usize = 200;
const BLACK_DOTS: usize = 201;
/// The kind of each type of constraint. `X` stands for V too.
const KINDS: [(usize, RuleKind); 17] = [
    (12, RuleKind::AntiKing),
    (13, RuleKind::AntiKnight),
    (14, RuleKind::DisjointGroups),
    (NON_CONSECUTIVE, RuleKind::NonConsecutive),
    (100, RuleKind::Even),
    (101, RuleKind::Odd),
    (102, RuleKind::Maximum),
    (103, RuleKind::Minimum),
    (WHITE_DOTS, RuleKind::WhiteDot),
    (BLACK_DOTS, RuleKind::BlackDot),
    (202, RuleKind::X),
    (300, RuleKind::Thermometer),
    (400, RuleKind::Renban),
    (401, RuleKind::Whisper),
    (402, RuleKind::Palindrome),
    (408, RuleKind::Arrow),
    (500, RuleKind::LittleKiller),
];
/// Whether a constraint's dots lift what the other colour forbids.
const WHITE_LIFTS: &str = "overrideNegativeRatios";
const BLACK_LIFTS: &str = "overrideNegativeDifferences";
const HARMLESS: [&str; 6] = ["type", "id", "name", "style", WHITE_LIFTS, BLACK_LIFTS];

pub fn kind_of(constraint_type: usize) -> Option<RuleKind> {
    KINDS.iter().find(|&&(own, _)| own == constraint_type).map(|&(_, kind)| kind)
}

pub fn state<'a>(
    constraints: &Constraints<'a>,
    side: usize,
    rules: &mut StatedRules<'a>,
) -> Result<()> {
    for &(constraint_type, json) in &constraints.0 {
        let Some(kind) = kind_of(constraint_type) else { continue };
        let object = Object::new(rules.source, json)?;
        let mut constraint = Constraint { object, kind, side, constraints };
        constraint.read(rules)?;
        constraint.object.finish(&HARMLESS)?;
    }
    Ok(())
}

struct Constraint<'a, 'b> {
    object: Object<'a>,
    kind: RuleKind,
    side: usize,
    constraints: &'b Constraints<'a>,
}

impl<'a> Constraint<'a, '_> {
    fn read(&mut self, rules: &mut StatedRules<'a>) -> Result<()> {
        let (source, at, kind) = (self.object.source, self.object.json, self.kind);
        match kind.shape() {
            Shape::Grid if kind == RuleKind::NonConsecutive => {
                rules.switch_on(at, self.non_consecutive()?)
            }
            Shape::Grid => rules.switch_on(at, kind),
            Shape::Cell => {
                let cells = numbered_cells(source, &self.object.take_list("cells")?, self.side)?;
                cells.into_iter().try_for_each(|cell| rules.push(at, Rule::new(kind, [cell])))
            }
            Shape::Border => {
                for json in self.object.take_list("clues")? {
                    rules.push(json, self.edge_clue(json)?)?;
                }
                self.negative()?.map_or(Ok(()), |kind| rules.switch_on(at, kind))
            }
            Shape::Diagonal => {
                let mut clues = self.object.take_list("clues")?.into_iter();
                clues.try_for_each(|json| rules.push(json, self.little_killer(json)?))
            }
            Shape::Line if kind == RuleKind::Arrow => self.read_arrows(rules),
            Shape::Line => self.read_lines(rules),
            Shape::House | Shape::Terms => unreachable!("no kind in KINDS has this shape"),
        }
    }

    fn read_lines(&mut self, rules: &mut StatedRules<'a>) -> Result<()> {
        if self.object.take("slow")? == Some(true) {
            return Err(self.lacking("a slow thermometer"));
        }
        let gap = self.object.take_number("minDifference")?.map(|gap| gap as u32);
        let key = if self.kind == RuleKind::Thermometer { "thermometers" } else { "lines" };
        for json in self.object.take_list(key)? {
            rules.push_line(json, Rule::new(self.kind, self.line(json)?).with_value(gap))?;
        }
        Ok(())
    }

    fn read_arrows(&mut self, rules: &mut StatedRules<'a>) -> Result<()> {
        for json in self.object.take_list("bulbsWithArrows")? {
            let mut bulb = Object::new(rules.source, json)?;
            let circle = numbered_cells(rules.source, &bulb.take_list("bulbCells")?, self.side)?;
            let lines = bulb.take_list("arrows")?.into_iter().map(|line| self.line(line));
            rules.push_arrows(json, &circle, lines.collect::<Result<_>>()?)?;
        }
        Ok(())
    }

    fn line(&self, json: &str) -> Result<Vec<usize>> {
        numbered_cells(self.object.source, &list(self.object.source, json)?, self.side)
    }

    /// Edges are numbered by rows: those on the left of each cell, and then those under each.
    fn edge_clue(&self, json: &str) -> Result<Rule> {
        let (mut clue, side) = (Object::new(self.object.source, json)?, self.side);
        let edge = clue.take_number("edge")?;
        let edge = edge.ok_or_else(|| clue.source.expected(json, "a clue with an edge"))?;
        let cell = edge / (2 * side) * side + edge % side;
        let cells = if edge % (2 * side) < side {
            [cell.saturating_sub(1), cell]
        } else {
            [cell, cell + side]
        };
        match (self.kind, clue.take_number("value")?) {
            (RuleKind::X, Some(10)) => Ok(Rule::new(RuleKind::X, cells)),
            (RuleKind::X, Some(5)) => Ok(Rule::new(RuleKind::V, cells)),
            (RuleKind::X, _) => Err(self.lacking("an XV clue that is neither 10 nor 5")),
            (kind, value) => Ok(Rule::new(kind, cells).with_value(value.map(|it| it as u32))),
        }
    }

    /// The rule that all of this constraint's clues are given, if it says so.
    fn negative(&mut self) -> Result<Option<RuleKind>> {
        let mut values: Vec<&str> = self.object.take_list("negative")?;
        values.sort_unstable();
        match (self.kind, &values[..]) {
            (_, []) => Ok(None),
            (RuleKind::WhiteDot, ["1"]) if self.all_lift(BLACK_DOTS, BLACK_LIFTS) => {
                Ok(Some(RuleKind::AllWhiteDots))
            }
            (RuleKind::BlackDot, ["2"]) if self.all_lift(WHITE_DOTS, WHITE_LIFTS) => {
                Ok(Some(RuleKind::AllBlackDots))
            }
            (RuleKind::WhiteDot, ["1"]) | (RuleKind::BlackDot, ["2"]) => {
                Err(self.lacking("a negative constraint that dots of the other colour do not lift"))
            }
            (RuleKind::X, ["10", "5"]) => Ok(Some(RuleKind::AllXv)),
            _ => Err(self.lacking("a negative constraint on other values than 1, 2, or 5 and 10")),
        }
    }

    /// Black dots may lift it. Whether white dots do is not known.
    fn non_consecutive(&self) -> Result<RuleKind> {
        let lifts = |json| member(json, BLACK_LIFTS) == Some("true");
        if self.with_dots(WHITE_DOTS).next().is_some() {
            Err(self.lacking("nonconsecutive beside white dots"))
        } else if !self.with_dots(BLACK_DOTS).any(lifts) {
            Ok(RuleKind::NonConsecutive)
        } else if self.all_lift(BLACK_DOTS, BLACK_LIFTS) {
            Ok(RuleKind::AllWhiteDots)
        } else {
            Err(self.lacking("nonconsecutive that only some black dots lift"))
        }
    }

    fn with_dots(&self, colour: usize) -> impl Iterator<Item = &'a str> {
        let has_dots =
            |json: &&str| member(json, "clues").is_some_and(|it| !json_object::is_empty(it));
        self.constraints.of(colour).filter(has_dots)
    }

    fn all_lift(&self, colour: usize, key: &str) -> bool {
        self.with_dots(colour).all(|json| member(json, key) == Some("true"))
    }

    /// Its cell is numbered in a grid with a border of one cell. Diagonal 1 rises to the right.
    fn little_killer(&self, json: &str) -> Result<Rule> {
        let (mut clue, side) = (Object::new(self.object.source, json)?, self.side);
        let sum = clue
            .take_number("value")?
            .ok_or_else(|| self.lacking("a little killer with no sum"))?;
        let (outer, right) = match (clue.take_number("outerCell")?, clue.take_raw("diagonal")) {
            (Some(outer), Some("1")) => (outer, -1),
            (Some(outer), Some("-1")) => (outer, 1),
            _ => return Err(clue.source.expected(json, "a clue with an outerCell and a diagonal")),
        };
        let place = (outer / (side + 2), outer % (side + 2));
        let cells = [(1, right), (-1, -right)].map(|step| grid::diagonal(place, step, side));
        Ok(Rule::new(RuleKind::LittleKiller, cells.concat()).with_value(sum as u32))
    }

    fn lacking(&self, what: &str) -> ReadError {
        self.object.source.unsupported(self.object.json, format!("{what} is not supported"))
    }
}
