//! A solution and its givens: the part of a puzzle that stays while its cages are changed.

use super::fish::Fish;
use super::grid_spec::GridSpec;
use super::random::Random;
use super::signs::Signs;
use super::stated_rules::StatedRule;
use super::swaps::{self, Swap, total};
use crate::limits::Meter;
use crate::puzzle::CellSet;
use crate::solver::Engine;
use crate::{Cage, Puzzle, Result};

pub struct SolvedGrid<'a> {
    pub spec: &'a GridSpec,
    pub solution: Vec<u8>,
    pub givens: CellSet,
    /// Those that no given rules out.
    pub swaps: Vec<Swap>,
    /// One that the cages must make.
    pub fish: Option<Fish>,
}

impl<'a> SolvedGrid<'a> {
    /// It knows of the swaps that have up to `largest_swap` cells.
    pub fn new(
        spec: &'a GridSpec,
        solution: Vec<u8>,
        givens: CellSet,
        largest_swap: usize,
    ) -> Self {
        let mut swaps = swaps::find(spec, &solution, largest_swap);
        swaps.retain(|swap| !swap.cells.meets(givens));
        Self { spec, solution, givens, swaps, fish: None }
    }

    /// The cells in which a second solution differs, if one is plain to see.
    pub fn ambiguity(&self, cages: &[CellSet]) -> Option<CellSet> {
        self.swaps
            .iter()
            .find(|swap| swap.keeps_cages(cages, &self.solution))
            .map(|swap| swap.cells)
    }

    /// The rules that a unique puzzle with this solution could need, and does not.
    pub fn spare_rules(
        &self,
        puzzle: &Puzzle,
        engine: &mut Engine,
        meter: &mut Meter,
    ) -> Result<Vec<StatedRule>> {
        let mut spare = Vec::new();
        for rule in StatedRule::all(&self.spec.blank) {
            if !rule.is_needed(puzzle, &self.solution, engine, meter)?
                && rule.can_be_broken(&self.spec.blank, engine, meter)?
            {
                spare.push(rule);
            }
        }
        Ok(spare)
    }

    /// The puzzle that these cages make, with them in reading order.
    pub fn puzzle(&self, cages: &[CellSet], signs: &Signs) -> Result<Puzzle> {
        let mut puzzle = self.spec.blank.clone();
        let mut cages = cages.to_vec();
        cages.sort_by_cached_key(|cage| cage.first());
        for cage in cages {
            puzzle.add_cage(match signs.sumless.contains(&cage) {
                true => Cage::sumless(cage),
                false => Cage::new(cage, total(cage, &self.solution)),
            })?;
        }
        for sign in signs.rules(&self.solution, self.spec.side) {
            puzzle.add_rule(sign)?;
        }
        for cell in self.givens {
            puzzle.set_given(cell, self.solution[cell])?;
        }
        puzzle.description_mut().solution = Some(self.solution.clone());
        Ok(puzzle)
    }
}

/// Places for `count` givens, which share the symmetry as far as that number allows. The
/// `spared` cells are the last to be taken.
pub fn random_givens(spec: &GridSpec, count: usize, spared: CellSet, rng: &mut Random) -> CellSet {
    let mut orbits: Vec<CellSet> = (spec.cells.iter())
        .map(|cell| (cell, spec.footprint(CellSet::only(cell))))
        .filter_map(|(cell, orbit)| (orbit.first() == Some(cell)).then_some(orbit))
        .collect();
    rng.shuffle(&mut orbits);
    orbits.sort_by_key(|orbit| orbit.meets(spared));
    // Only a cell that is its own image can make up an odd number, so one waits until the end.
    if let Some(place) = orbits.iter().position(|orbit| orbit.len() == 1) {
        orbits[place..].rotate_left(1);
    }
    let mut givens = CellSet::EMPTY;
    let singly = orbits.iter().flat_map(|orbit| orbit.iter()).map(CellSet::only);
    for more in orbits.iter().copied().chain(singly) {
        if (givens | more).len() <= count {
            givens |= more;
        }
    }
    givens
}
