//! Writes each kind of rule under its key, with the drawings that f-puzzles and SudokuPad need.

use super::keys::{
    self, DRAWN_LINES, DRAWN_TEXT, EXTRA_REGIONS, FROM_RULE, NEGATIVE, NON_CONSECUTIVE,
};
use crate::format::output::Format;
use crate::format::{drawn_signs, grid, houses, rule_words};
use crate::puzzle::wording;
use crate::{Puzzle, Result, Rule, RuleKind};
use serde_json::{Value, json};

/// The keys in the order of their first rules, which is the order in which they are read back.
pub fn members(puzzle: &Puzzle, format: Format) -> Result<Vec<(&'static str, Value)>> {
    refuse_inexact(puzzle, format)?;
    let mut writer = Writer { puzzle, side: puzzle.side(), members: Vec::new() };
    puzzle.rules().iter().for_each(|rule| writer.write(rule));
    Ok(writer.members)
}

fn refuse_inexact(puzzle: &Puzzle, format: Format) -> Result<()> {
    let is_other_ratio = |dot: &Rule| dot.kind() == RuleKind::BlackDot && dot.value().is_some();
    format.refuse_rules(puzzle, " beside dots, which would lift it", |rule| {
        rule.kind() == RuleKind::NonConsecutive && rule_words::has_dots(puzzle)
    })?;
    format.refuse_rules(puzzle, " beside a black dot whose ratio is not 2", |rule| {
        rule.kind() == RuleKind::AllBlackDots && puzzle.rules().iter().any(is_other_ratio)
    })
}

pub fn cell_names(cells: impl IntoIterator<Item = usize>, side: usize) -> Vec<String> {
    cells
        .into_iter()
        .map(|cell| wording::cell_name(cell, side).to_string().to_ascii_uppercase())
        .collect()
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    side: usize,
    members: Vec<(&'static str, Value)>,
}

impl Writer<'_> {
    fn write(&mut self, rule: &Rule) {
        use RuleKind::*;
        let (kind, cells) = (rule.kind(), cell_names(rule.cells().iter().copied(), self.side));
        let number = rule.number(self.side).to_string();
        match kind {
            CageGreater | CageEqual => {
                self.label(&cells, drawn_signs::symbol(rule).into(), keys::SIGN)
            }
            House => self.list(EXTRA_REGIONS, json!({ "cells": cells })),
            Windoku => {
                for house in houses::of_rule(self.puzzle, Windoku) {
                    self.list(EXTRA_REGIONS, json!({ "cells": cell_names(house, self.side) }));
                }
            }
            DisjointGroups | AntiKnight | AntiKing => self.switch_on(keys::of_rule(kind)),
            NonConsecutive | AllWhiteDots => self.switch_on(NON_CONSECUTIVE),
            AllBlackDots => self.list(NEGATIVE, json!("ratio")),
            AllXv => self.list(NEGATIVE, json!("xv")),
            Odd | Even | Minimum | Maximum => self.item(kind, json!({ "cell": cells[0] })),
            WhiteDot | BlackDot if rule.value().is_none() => {
                self.item(kind, json!({ "cells": cells }))
            }
            WhiteDot | BlackDot => self.item(kind, json!({ "cells": cells, "value": number })),
            X | V => self.item(X, json!({ "cells": cells, "value": kind.name().to_uppercase() })),
            Thermometer | Palindrome => self.item(kind, json!({ "lines": [cells] })),
            GreaterThan => {
                let rising =
                    json!({ "lines": [[cells[1], cells[0]]], FROM_RULE: keys::GREATER_THAN });
                self.item(Thermometer, rising);
            }
            Arrow => self.item(kind, json!({ "cells": [cells[0]], "lines": [cells] })),
            LittleKiller => self.little_killer(rule, &cells),
            WeightedSum => {
                let blank = json!({ "cells": cells, "value": "", keys::TOTAL: number, FROM_RULE: keys::WEIGHTED_SUM });
                self.list(DRAWN_TEXT, blank);
            }
            Renban => {
                self.item(kind, json!({ "lines": [cells] }));
                self.line(&cells, "#F067F0", keys::RENBAN);
            }
            Whisper => {
                self.item(kind, json!({ "lines": [cells], "value": number }));
                self.line(&cells, "#67F067", keys::WHISPER);
                if rule.value().is_some() {
                    self.label(&cells[..2], number, keys::WHISPER);
                }
            }
        }
    }

    fn little_killer(&mut self, rule: &Rule, cells: &[String]) {
        let (first, side) = (rule.cells()[0], self.side);
        for (direction, step @ (down, right)) in keys::DIRECTIONS {
            let row = (first / side + 1).wrapping_add_signed(-down);
            let col = (first % side + 1).wrapping_add_signed(-right);
            let is_outside = grid::cell_index((row, col), side).is_err();
            if is_outside && grid::diagonal((row, col), step, side) == rule.cells() {
                let (cell, sum) = (format!("R{row}C{col}"), rule.number(side).to_string());
                let clue =
                    json!({ "cell": cell, "cells": cells, "direction": direction, "value": sum });
                return self.item(rule.kind(), clue);
            }
        }
        unreachable!("a little killer runs along a whole diagonal");
    }

    fn line(&mut self, cells: &[String], colour: &str, origin: &str) {
        let line =
            json!({ "lines": [cells], "outlineC": colour, "width": 0.25, FROM_RULE: origin });
        self.list(DRAWN_LINES, line);
    }

    /// Text, halfway between two cells.
    fn label(&mut self, cells: &[String], text: String, origin: &str) {
        let label = json!({ "cells": cells, "value": text, "fontC": "#000000", "size": 0.6, FROM_RULE: origin });
        self.list(DRAWN_TEXT, label);
    }

    fn item(&mut self, kind: RuleKind, item: Value) {
        self.list(keys::of_rule(kind), item);
    }

    fn list(&mut self, key: &'static str, item: Value) {
        match self.members.iter_mut().find(|(own, _)| *own == key) {
            Some((_, Value::Array(items))) => items.push(item),
            _ => self.members.push((key, json!([item]))),
        }
    }

    fn switch_on(&mut self, key: &'static str) {
        if self.members.iter().all(|(own, _)| *own != key) {
            self.members.push((key, json!(true)));
        }
    }
}
