//! Where a sum comes from: its cage, its rule, or the arithmetic of the rule of 45.

use super::listing::Listed;
use super::rule::{state_placed, state_rule_sum};
use super::text::Text;
use crate::House;
use crate::logic::board::{Board, Derivation, Layout, bits};
use crate::logic::reason::{Source, Sum};
use crate::message::{Argument, Key};
use crate::puzzle::{CellSet, Comparison, SignedSum};

/// What has been worked out in the reader's sight, and need only be recalled.
#[derive(Default)]
pub struct Derived {
    equations: Vec<SignedSum>,
    pub listed: Listed,
    has_named_rule: bool,
}

impl Derived {
    /// Says why the sum holds. The last message states it, unless it has only one cell.
    pub fn state(&mut self, board: &Board, sum: &Sum, text: &mut Text) {
        if sum.less.is_some() && self.recall(board, sum.equation, text) {
            return;
        }
        match &sum.source {
            Source::Cage(cage) => state_cage(board, *cage, sum.whole(), text),
            Source::Region(steps) => self.derive(board, steps, sum.less.is_some(), text),
            Source::Rule(index) => {
                let must_state = sum.cells().len() > 1 || !sum.equation.is_exact();
                state_rule(board, *index, sum, must_state, text);
            }
            Source::Combined(parts) => self.combine(board, parts, sum.equation, text),
        }
        if let Some(part) = &sum.less {
            self.derive(board, part, true, text);
            text.say(Key::SplitLeaves, [sum.cells().into(), Argument::total(sum.equation.total)]);
            self.equations.push(sum.equation);
        }
    }

    fn combine(&mut self, board: &Board, parts: &[Sum; 2], result: SignedSum, text: &mut Text) {
        if self.recall(board, result, text) {
            return;
        }
        for part in parts {
            match part.source {
                Source::Rule(index) => state_rule(board, index, part, true, text),
                _ => self.state(board, part, text),
            }
        }
        let [whole, rule] = parts.each_ref().map(|part| part.equation);
        match whole.is_exact() && whole.eliminate(&rule).is_none() {
            true => text.say(Key::SharedBySides, [Argument::total(whole.total)]),
            false => text.say(Key::TakenTogether, []),
        }
        state_left(result, text);
        self.equations.extend(result.is_exact().then_some(result));
    }

    fn derive(&mut self, board: &Board, steps: &Derivation, must_state: bool, text: &mut Text) {
        let equation = steps.equation;
        if self.recall(board, equation, text) {
            return;
        }
        if !std::mem::replace(&mut self.has_named_rule, true) {
            text.say(Key::RuleOf45, [Argument::total(board.layout.puzzle.house_total() as i32)]);
        }
        add_up(board, steps, text);
        let is_outside = !equation.plus.meets(board.layout.regions.list[steps.region].cells);
        match (equation.cells().len() > 1 || must_state, is_outside) {
            (false, false) => {}
            (false, true) => text.say(Key::ExcessOutside, []),
            (true, false) => state_left(equation, text),
            (true, true) => {
                text.say(Key::ExcessIs, [equation.plus.into(), Argument::total(equation.total)])
            }
        }
        self.equations.push(equation);
    }

    /// Recalls an equation that comes to the same now that some of its cells may be filled.
    fn recall(&self, board: &Board, equation: SignedSum, text: &mut Text) -> bool {
        let is_same = |known: &&SignedSum| {
            let filled = known.cells() - equation.cells();
            let fill = |rest: SignedSum, cell| rest.with(cell, board.digit(cell));
            let is_filled = filled.iter().all(|cell| board.digit(cell) != 0);
            let rest = is_filled.then(|| filled.iter().fold(**known, fill));
            rest.is_some_and(|rest| rest == equation || rest.reversed() == equation)
        };
        let Some(&known) = self.equations.iter().rev().find(is_same) else { return false };
        state_equation(known, [Key::KnownSum, Key::KnownDifference, Key::KnownEquality], text);
        if known.cells() != equation.cells() && equation.cells().len() > 1 {
            state_left(equation, text);
        }
        true
    }
}

/// The rule, and then any digits that are placed in it, with what they leave if that `must_state`.
fn state_rule(board: &Board, index: usize, sum: &Sum, must_state: bool, text: &mut Text) {
    state_rule_sum(board.layout.puzzle, index, text);
    let filled = sum.filled(board.layout);
    state_placed(board, filled, text);
    if must_state && !filled.is_empty() {
        state_left(sum.equation, text);
    }
}

/// States what the last messages leave, in a form that has no negative number.
fn state_left(sum: SignedSum, text: &mut Text) {
    let turns = sum.total < 0 || sum.total == 0 && sum.comparison == Comparison::AtMost;
    let sum = if turns { sum.reversed() } else { sum };
    let keys = match sum.comparison {
        Comparison::Exactly => [Key::Leaves, Key::Difference, Key::Equality],
        Comparison::AtLeast => [Key::LeavesAtLeast, Key::DifferenceAtLeast, Key::NoLess],
        Comparison::AtMost => [Key::LeavesAtMost, Key::DifferenceAtMost, Key::NoLess],
    };
    state_equation(sum, keys, text);
}

fn state_equation(equation: SignedSum, [sum, difference, equality]: [Key; 3], text: &mut Text) {
    let SignedSum { plus, minus, total, .. } =
        if equation.total < 0 { equation.reversed() } else { equation };
    match total {
        _ if minus.is_empty() => text.say(sum, [plus.into(), Argument::total(total)]),
        0 => text.say(equality, [plus.into(), minus.into()]),
        _ => text.say(difference, [plus.into(), minus.into(), Argument::total(total)]),
    }
}

fn state_cage(board: &Board, index: usize, equation: SignedSum, text: &mut Text) {
    let SignedSum { plus, total, .. } = equation;
    let (cage, name) = (&board.layout.cages[index], Argument::cage(index));
    let so_far = Argument::total(cage.sum.unwrap_or(0) - total);
    match (plus.len() == 1, plus == cage.cells) {
        (true, true) => text.say(Key::CageOfOne, [name]),
        (true, false) => text.say(Key::CageWithOneLeft, [name, so_far]),
        (false, true) => text.say(Key::CageIs, [name, plus.into()]),
        (false, false) => text.say(Key::CageHasLeft, [name, plus.into(), Argument::total(total)]),
    }
}

pub fn houses(layout: &Layout, indexes: impl Into<u128>) -> Vec<House> {
    bits(indexes).map(|index| layout.houses[index].name).collect()
}

/// The region's total, and then all that is known of it.
fn add_up(board: &Board, steps: &Derivation, text: &mut Text) {
    let (layout, region) = (board.layout, &board.layout.regions.list[steps.region]);
    let whole = (region.houses.count_ones() * layout.puzzle.house_total()) as i32;
    let is_grid = region.cells.len() == layout.puzzle.cell_count();
    let key = if is_grid { Key::GridTotal } else { Key::HousesTotal };
    text.say(key, [Argument::Houses(houses(layout, region.houses)), Argument::total(whole)]);

    let inside = layout.tiles_meeting(region.cells).filter(|(_, own)| own.is_subset(region.cells));
    let inside: Vec<usize> = inside.map(|(cage, _)| cage).collect();
    let mut add_cages = |key, cages: Vec<usize>| {
        let total = Argument::total(cages.iter().filter_map(|&cage| layout.cages[cage].sum).sum());
        if !cages.is_empty() {
            text.say(key, [Argument::Cages(cages), total]);
        }
    };
    let innies = steps.added | steps.equation.cells() & region.cells;
    if innies.is_empty() {
        add_cages(Key::CagesCovering, [inside, steps.counted.clone()].concat());
    } else {
        add_cages(Key::CagesInside, inside);
        add_cages(Key::CagesAdd, steps.counted.clone());
    }
    let mut add_cells = |key, cells: CellSet| {
        if !cells.is_empty() {
            text.say(key, [cells.into(), Argument::total(board.total(cells))]);
        }
    };
    add_cells(Key::SolvedAdd, steps.added);
    add_cells(Key::SolvedOutside, steps.taken);
    // With so many terms, or one that is taken off, the reader is spared the arithmetic.
    if !steps.taken.is_empty() || !steps.added.is_empty() && !steps.counted.is_empty() {
        let is_inside = steps.equation.plus.meets(region.cells);
        let left = if is_inside { steps.equation.total } else { -steps.equation.total };
        text.say(Key::TotalSoFar, [Argument::total(whole - left)]);
    }
}
