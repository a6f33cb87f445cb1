//! The rules that a puzzle states beyond those of a plain Killer, and whether it needs each.

use crate::limits::Meter;
use crate::puzzle::{CellSet, Peers};
use crate::solver::Engine;
use crate::{Boxes, Diagonals, Error, Puzzle, Result, Rule, RuleKind, Verdict};
use std::fmt;

/// The most guesses for one question about a puzzle that lacks a rule.
const GUESSES: u64 = 200;
/// More `house` rules than this make one pattern, as those of windoku do, and count only together.
const MAX_SEPARATE_HOUSES: usize = 2;

/// Signs are not among these, since each is made to be needed.
#[derive(Clone, PartialEq)]
pub enum StatedRule {
    MainDiagonal,
    AntiDiagonal,
    /// On a 4x4 each follows from the other.
    BothDiagonals,
    /// Irregular ones, taken together.
    Regions,
    /// All the `house` rules together.
    Houses,
    Listed(Rule),
}

impl StatedRule {
    /// Those of a blank grid.
    pub fn all(grid: &Puzzle) -> impl Iterator<Item = Self> {
        let houses = grid.rules().iter().filter(|rule| rule.kind() == RuleKind::House).count();
        let unlisted = [
            (Self::MainDiagonal, grid.diagonals().has_main()),
            (Self::AntiDiagonal, grid.diagonals().has_anti()),
            (Self::BothDiagonals, grid.diagonals() == Diagonals::Both),
            (Self::Regions, matches!(grid.boxes(), Boxes::Irregular(_))),
            (Self::Houses, houses > 1),
        ];
        let unlisted =
            unlisted.into_iter().filter_map(|(rule, is_stated)| is_stated.then_some(rule));
        let stands_alone =
            move |rule: &&Rule| rule.kind() != RuleKind::House || houses <= MAX_SEPARATE_HOUSES;
        unlisted.chain(grid.rules().iter().filter(stands_alone).cloned().map(Self::Listed))
    }

    /// Whether the other rules let two cells that only this one keeps apart hold the same digit.
    /// If not, it follows from them, and no puzzle on this grid needs it.
    pub fn can_be_broken(
        &self,
        grid: &Puzzle,
        engine: &mut Engine,
        meter: &mut Meter,
    ) -> Result<bool> {
        let rest = self.taken_from(grid)?;
        let [with, without] = [grid, &rest].map(Peers::new);
        for cell in 0..grid.cell_count() {
            for other in with[cell] - without[cell] - CellSet::all(cell) {
                let mut broken = rest.clone();
                [cell, other].into_iter().try_for_each(|cell| broken.set_given(cell, 1))?;
                match meter.within(GUESSES, |meter| engine.solve(&broken, meter)) {
                    Err(Error::NoSolution(_)) => {}
                    outcome => return outcome.map(|_| true),
                }
            }
        }
        Ok(false)
    }

    /// Whether the solver finds a second solution without this rule. If that takes long, it looks
    /// only among those that share ever more rows with the `solution`.
    pub fn is_needed(
        &self,
        puzzle: &Puzzle,
        solution: &[u8],
        engine: &mut Engine,
        meter: &mut Meter,
    ) -> Result<bool> {
        let (mut rest, side) = (self.taken_from(puzzle)?, puzzle.side());
        for row in 0..side {
            if let Some(verdict) =
                meter.within(GUESSES, |meter| engine.solve_unique(&rest, meter))?
            {
                return Ok(matches!(verdict, Verdict::Multiple(..)));
            }
            (row * side..(row + 1) * side)
                .try_for_each(|cell| rest.set_given(cell, solution[cell]))?;
        }
        Ok(false)
    }

    fn taken_from(&self, puzzle: &Puzzle) -> Result<Puzzle> {
        let (mut rest, diagonals) = (puzzle.clone(), puzzle.diagonals());
        let or_none = |stays, other| if stays { other } else { Diagonals::None };
        match self {
            Self::MainDiagonal => {
                rest.set_diagonals(or_none(diagonals.has_anti(), Diagonals::Anti))
            }
            Self::AntiDiagonal => {
                rest.set_diagonals(or_none(diagonals.has_main(), Diagonals::Main))
            }
            Self::BothDiagonals => rest.set_diagonals(Diagonals::None),
            // Regions that are the rows add nothing to them.
            Self::Regions => rest.set_regions(&Vec::from_iter(
                (0..puzzle.cell_count()).map(|cell| cell / puzzle.side()),
            ))?,
            Self::Houses | Self::Listed(_) => {}
        }
        for (index, rule) in puzzle.rules().iter().enumerate().rev() {
            let is_house = *self == Self::Houses && rule.kind() == RuleKind::House;
            if is_house || matches!(self, Self::Listed(own) if own == rule) {
                rest.remove_rule(index)?;
            }
        }
        Ok(rest)
    }
}

/// To follow "without".
impl fmt::Display for StatedRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MainDiagonal => f.write_str("its main diagonal"),
            Self::AntiDiagonal => f.write_str("its anti-diagonal"),
            Self::BothDiagonals => f.write_str("its diagonals"),
            Self::Regions => f.write_str("its regions"),
            Self::Houses => f.write_str("its extra houses"),
            Self::Listed(rule) if rule.kind() == RuleKind::House => f.write_str("an extra house"),
            Self::Listed(rule) => rule.kind().fmt(f),
        }
    }
}
