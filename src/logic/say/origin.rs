//! Where a sum comes from: its cage, or the arithmetic of the rule of 45.

use super::script::Script;
use crate::House;
use crate::logic::board::{Board, Equation, Layout, Tally, bits};
use crate::logic::reason::{Source, Sum};
use crate::message::{Argument, Key};
use crate::puzzle::CellSet;

/// The equations that have been derived in the reader's sight, and need only be recalled.
#[derive(Default)]
pub struct Derived(Vec<Equation>);

impl Derived {
    /// Says why the sum holds. The last message states it, unless it has only one cell.
    pub fn state(&mut self, board: &Board, sum: &Sum, script: &mut Script) {
        if sum.less.is_some() && self.recall(board, sum.equation, script) {
            return;
        }
        match &sum.source {
            Source::Cage(cage) => state_cage(board, *cage, sum.whole(), script),
            Source::Region(tally) => self.state_tally(board, tally, sum.less.is_some(), script),
        }
        if let Some(part) = &sum.less {
            self.state_tally(board, part, true, script);
            script.say(Key::SplitLeaves, [sum.cells().into(), Argument::total(sum.equation.total)]);
            self.0.push(sum.equation);
        }
    }

    fn state_tally(&mut self, board: &Board, tally: &Tally, must_state: bool, script: &mut Script) {
        let equation = tally.equation;
        if self.recall(board, equation, script) {
            return;
        }
        add_up(board, tally, script);
        let is_outside = !equation.plus.meets(board.layout.regions.list[tally.region].cells);
        match (equation.cells().len() > 1 || must_state, is_outside) {
            (false, false) => {}
            (false, true) => script.say(Key::ExcessOutside, []),
            (true, false) => {
                state_equation(equation, [Key::Leaves, Key::Difference, Key::Equality], script)
            }
            (true, true) => {
                script.say(Key::ExcessIs, [equation.plus.into(), Argument::total(equation.total)])
            }
        }
        self.0.push(equation);
    }

    /// Recalls an equation that comes to the same now that some of its cells may be filled.
    fn recall(&self, board: &Board, equation: Equation, script: &mut Script) -> bool {
        let is_same = |known: &&Equation| {
            let filled = known.cells() - equation.cells();
            let fill = |rest: Equation, cell| rest.with(cell, board.digit(cell));
            let rest = filled
                .iter()
                .all(|cell| board.digit(cell) != 0)
                .then(|| filled.iter().fold(**known, fill));
            rest.is_some_and(|rest| rest == equation || rest.reversed() == equation)
        };
        let Some(&known) = self.0.iter().rev().find(is_same) else { return false };
        state_equation(known, [Key::KnownSum, Key::KnownDifference, Key::KnownEquality], script);
        if known.cells() != equation.cells() && equation.cells().len() > 1 {
            state_equation(equation, [Key::Leaves, Key::Difference, Key::Equality], script);
        }
        true
    }
}

fn state_equation(equation: Equation, [sum, difference, equality]: [Key; 3], script: &mut Script) {
    let Equation { plus, minus, total } =
        if equation.total < 0 { equation.reversed() } else { equation };
    match total {
        _ if minus.is_empty() => script.say(sum, [plus.into(), Argument::total(total)]),
        0 => script.say(equality, [plus.into(), minus.into()]),
        _ => script.say(difference, [plus.into(), minus.into(), Argument::total(total)]),
    }
}

fn state_cage(
    board: &Board,
    index: usize,
    Equation { plus, total, .. }: Equation,
    script: &mut Script,
) {
    let (cage, name) = (&board.layout.cages[index], Argument::cage(index));
    let so_far = Argument::total(cage.sum.unwrap_or(0) - total);
    match (plus.len() == 1, plus == cage.cells) {
        (true, true) => script.say(Key::CageOfOne, [name]),
        (true, false) => script.say(Key::CageWithOneLeft, [name, so_far]),
        (false, true) => script.say(Key::CageIs, [name, plus.into()]),
        (false, false) => script.say(Key::CageHasLeft, [name, plus.into(), Argument::total(total)]),
    }
}

pub fn houses(layout: &Layout, indexes: u64) -> Vec<House> {
    bits(indexes).map(|index| layout.houses[index].name).collect()
}

/// The region's total, and then all that is known of it.
fn add_up(board: &Board, tally: &Tally, script: &mut Script) {
    let (layout, region) = (board.layout, &board.layout.regions.list[tally.region]);
    let total = Argument::total((region.houses.count_ones() * layout.puzzle.house_total()) as i32);
    let is_grid = region.cells.len() == layout.puzzle.cell_count();
    let key = if is_grid { Key::GridTotal } else { Key::HousesTotal };
    script.say(key, [Argument::Houses(houses(layout, region.houses)), total]);

    let inside = layout.tiles_meeting(region.cells).filter(|(_, own)| own.is_subset(region.cells));
    let inside: Vec<usize> = inside.map(|(cage, _)| cage).collect();
    let mut add_cages = |key, cages: Vec<usize>| {
        let total = Argument::total(cages.iter().filter_map(|&cage| layout.cages[cage].sum).sum());
        if !cages.is_empty() {
            script.say(key, [Argument::Cages(cages), total]);
        }
    };
    let innies = tally.added | tally.equation.cells() & region.cells;
    if innies.is_empty() {
        add_cages(Key::CagesCovering, [inside, tally.counted.clone()].concat());
    } else {
        add_cages(Key::CagesInside, inside);
        add_cages(Key::CagesAdd, tally.counted.clone());
    }
    let mut add_cells = |key, cells: CellSet| {
        if !cells.is_empty() {
            script.say(key, [cells.into(), Argument::total(board.total(cells))]);
        }
    };
    add_cells(Key::SolvedAdd, tally.added);
    add_cells(Key::SolvedOutside, tally.taken);
}
