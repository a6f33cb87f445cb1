//! Which of the mistakes that would explain a draft is the one that its setter made.
//!
//! A cell that was left out of a cage can always be read as a sum that is too high, so the numbers
//! cannot decide. The layout often can: setters draw connected cages, mostly over the whole grid,
//! and often with a symmetry.

use super::change::{Change, Fix};
use crate::generate::Symmetry;
use crate::generate::swaps::total;
use crate::puzzle::CellSet;
use crate::puzzle::adjacency::Neighbours;
use crate::solver::differ_in_a_figure;
use crate::{Puzzle, Result};

// The costs of mistakes. A higher cost means a rarer mistake.
const SWAPPED_NUMBERS: u32 = 5;
const NEAR_NUMBER: u32 = 10;
const WRONG_NUMBER: u32 = 18;
/// A rule that faces the wrong way, or is of the opposite kind.
const MISTAKEN_RULE: u32 = 10;
const MISPLACED_CELL: u32 = 10;
/// Taking a cell out of a cage loosens it, so that often fits by chance.
const EXTRA_CELL: u32 = 20;

/// A number that is out by no more than this is near. Among mistakes of equal cost, a misplaced
/// cell counts as being out by this much.
const NEAR_DISTANCE: u32 = 3;

// The costs of what is odd in a layout.
const DETACHED_PIECE: u32 = 16;
const NOT_FULLY_CAGED: u32 = 16;
const UNCAGED_PATCH: u32 = 6;
const NO_SYMMETRY: u32 = 12;

/// Lower is likelier. Each field only settles a tie in those before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// The cost of the mistakes, and of the layout that is left.
    points: u32,
    /// How far out the numbers were.
    distance: u32,
    /// The changes that a typo in one figure does not explain.
    not_in_a_figure: u32,
}

/// A way to give the draft a solution.
pub struct Correction {
    pub fix: Fix,
    pub is_unique: bool,
    /// Whether its solution is the one that the draft states.
    is_stated: bool,
    pub is_evident: bool,
    /// Whether it cages the last uncaged cells. That seldom fits the grid's total by chance.
    completes_the_cages: bool,
    cost: Cost,
}

impl Correction {
    /// Lower is likelier.
    pub fn rank(&self) -> impl Ord + use<> {
        let is_last_resort = self.removes_a_rule();
        (!self.is_stated, is_last_resort, !self.completes_the_cages, !self.is_unique, self.cost)
    }

    pub fn removes_a_rule(&self) -> bool {
        self.fix.changes.iter().any(|change| matches!(change, Change::Remove(_)))
    }
}

/// Ranks the changes to one draft by how likely they are.
pub struct Ranker<'a> {
    pub draft: &'a Puzzle,
    pub neighbours: Neighbours,
}

impl<'a> Ranker<'a> {
    pub fn new(draft: &'a Puzzle) -> Self {
        Self { draft, neighbours: Neighbours::new(draft.side()) }
    }

    pub fn correction(&self, mut fix: Fix, is_unique: bool) -> Result<Correction> {
        let changed = fix.apply(self.draft)?;
        let stated = self.stated_solution_of(&changed);
        if let Some(grid) = stated {
            fix.solution = grid.into();
        }
        Ok(Correction {
            is_unique,
            is_stated: stated.is_some(),
            completes_the_cages: changed.uncaged().is_empty() && !self.draft.uncaged().is_empty(),
            is_evident: self.is_evident(&fix, &changed),
            cost: self.cost(&fix, &changed),
            fix,
        })
    }

    /// The solution that the draft states, if it solves `puzzle`.
    pub fn stated_solution_of(&self, puzzle: &Puzzle) -> Option<&[u8]> {
        let stated = self.draft.description().solution.as_deref();
        stated.filter(|grid| puzzle.is_solved_by(grid) == Ok(true))
    }

    /// Whether the stated solution points to these changes, or the layout does to each of them.
    pub fn is_evident(&self, fix: &Fix, changed: &Puzzle) -> bool {
        let least_gain = UNCAGED_PATCH * fix.changes.len() as u32;
        self.stated_solution_of(changed).is_some()
            || self.oddness(changed) + least_gain <= self.oddness(self.draft)
    }

    pub fn breaks_a_cage(&self, changed: &Puzzle) -> bool {
        let cages = self.draft.cages().iter().zip(changed.cages());
        (cages.map(|(old, new)| (old.cell_set(), new.cell_set())))
            .any(|(old, new)| old != new && self.pieces(new) > self.pieces(old))
    }

    pub fn cost(&self, fix: &Fix, changed: &Puzzle) -> Cost {
        let mistakes = mistake_cost(self.draft, fix);
        Cost { points: mistakes.points + self.oddness(changed), ..mistakes }
    }

    fn oddness(&self, puzzle: &Puzzle) -> u32 {
        let detached: u32 = puzzle.cages().iter().map(|it| self.pieces(it.cell_set()) - 1).sum();
        let patches = self.pieces(puzzle.uncaged());
        DETACHED_PIECE * detached
            + UNCAGED_PATCH * patches
            + NOT_FULLY_CAGED * u32::from(patches > 0)
            + NO_SYMMETRY * u32::from(!has_symmetry(puzzle))
    }

    fn pieces(&self, cells: CellSet) -> u32 {
        self.neighbours.parts(cells).count() as u32
    }
}

fn has_symmetry(puzzle: &Puzzle) -> bool {
    Symmetry::ALL.iter().any(|&it| it != Symmetry::None && it.fits(puzzle))
}

fn mistake_cost(draft: &Puzzle, fix: &Fix) -> Cost {
    let (mut numbers, mut cost) = (Vec::new(), Cost::default());
    for &change in &fix.changes {
        if let Change::Move(moved) = change {
            let count = moved.cells.len() as u32;
            cost.points += count * if moved.to.is_some() { MISPLACED_CELL } else { EXTRA_CELL };
            cost.distance += count * NEAR_DISTANCE;
            cost.not_in_a_figure += count;
        } else if let Some((typed, meant)) = retyped(change, draft, &fix.solution) {
            let (distance, is_in_a_figure) =
                (typed.abs_diff(meant), differ_in_a_figure(typed, meant));
            let is_near = is_in_a_figure || distance <= NEAR_DISTANCE;
            cost.points += if is_near { NEAR_NUMBER } else { WRONG_NUMBER };
            cost.distance += distance;
            cost.not_in_a_figure += u32::from(!is_in_a_figure);
            numbers.push((typed, meant));
        } else if let Change::Amend(_) = change {
            cost.points += MISTAKEN_RULE;
        }
    }
    match numbers[..] {
        [(a, b), (c, d)] if (a, b) == (d, c) => Cost { points: SWAPPED_NUMBERS, ..Cost::default() },
        _ => cost,
    }
}

/// The number that was typed and the one that was meant, if the change is to a number.
fn retyped(change: Change, draft: &Puzzle, solution: &[u8]) -> Option<(u32, u32)> {
    match change {
        Change::State(number) => Some((number.value(draft)?, total(number.cells(draft), solution))),
        Change::Amend(amendment) => amendment.numbers(draft),
        _ => None,
    }
}
