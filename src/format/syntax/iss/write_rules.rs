//! Writes each kind of rule as items.

use super::cells::parts;
use super::rules::{NAMES, diagonal_from, digits_of};
use super::signs;
use crate::format::{houses, rule_words};
use crate::puzzle::CellSet;
use crate::puzzle::adjacency::beside;
use crate::{Puzzle, Rule, RuleKind};

/// The items for a rule, or else the words that end its refusal.
pub fn items(rule: &Rule, puzzle: &Puzzle) -> Result<String, &'static str> {
    use RuleKind::*;
    let (kind, cells, side) = (rule.kind(), rule.cells(), puzzle.side());
    let has = |kind| puzzle.rules().iter().any(|other| other.kind() == kind);
    let item = |kind, cells: &[usize]| name(kind) + &parts(cells.iter().copied(), side);
    let house = |cells: CellSet| format!(".AllDifferent{}", parts(cells, side));
    Ok(match kind {
        CageGreater | CageEqual => signs::write(rule, puzzle).ok_or(", whose cages overlap")?,
        House => house(rule.cell_set()),
        Windoku | DisjointGroups if !houses::has_usual_boxes(puzzle) => {
            houses::of_rule(puzzle, kind).into_iter().map(house).collect()
        }
        WhiteDot | BlackDot if rule.value().is_some() => return Err(", since it has a value"),
        Windoku | DisjointGroups | AntiKnight | AntiKing | NonConsecutive | AllXv | Thermometer
        | GreaterThan | WhiteDot | BlackDot | X | V | Palindrome | Arrow => item(kind, cells),
        Odd | Even => {
            let digits = digits_of(kind, side).iter().map(|digit| format!("_{digit}"));
            format!(".{}{}", parts([cells[0]], side), digits.collect::<String>())
        }
        Minimum | Maximum => {
            let others = beside(cells[0], side).filter(|&it| !puzzle.is_marked(&[it], &[kind]));
            let pair = |other| if kind == Maximum { [cells[0], other] } else { [other, cells[0]] };
            others.map(|other| item(GreaterThan, &pair(other))).collect()
        }
        Whisper => format!("{}~{}{}", name(kind), rule.number(side), parts(cells.to_vec(), side)),
        // ISS would have a cell that is listed twice differ from itself.
        Renban => {
            let firsts = (0..cells.len()).filter(|&index| !cells[..index].contains(&cells[index]));
            item(kind, &firsts.map(|index| cells[index]).collect::<Vec<_>>())
        }
        AllWhiteDots if has(AllBlackDots) => ".StrictKropki".into(),
        AllWhiteDots if !rule_words::has_dots(puzzle) => name(NonConsecutive),
        AllWhiteDots => return Err(" without all_black_dots"),
        AllBlackDots if has(AllWhiteDots) => String::new(),
        AllBlackDots => return Err(" without all_white_dots"),
        LittleKiller => little_killer(rule, puzzle)?,
        WeightedSum => format!(".Sum~{}{}", rule.number(side), parts(cells.to_vec(), side)),
    })
}

fn name(kind: RuleKind) -> String {
    let (name, _) = NAMES.iter().find(|&&(_, own)| own == kind).expect("the kind has an item");
    format!(".{name}")
}

/// ISS has one place for each diagonal's clue, and none for a corner's.
fn little_killer(rule: &Rule, puzzle: &Puzzle) -> Result<String, &'static str> {
    let (kind, cells, side) = (rule.kind(), rule.cell_set(), puzzle.side());
    let is_rival =
        |it: &Rule| it.kind() == kind && it.cell_set() == cells && it.value() != rule.value();
    if puzzle.rules().iter().any(is_rival) {
        return Err(", whose diagonal has another sum too");
    }
    let is_start = |&cell: &usize| diagonal_from(cell, side).map(CellSet::from_iter) == Some(cells);
    let first = cells.iter().find(is_start).ok_or(", which is a corner alone")?;
    Ok(format!("{}~{}{}", name(kind), rule.number(side), parts([first], side)))
}
