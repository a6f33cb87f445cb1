//! What a seed names: a series of puzzles, of which each can be made without the others.

use super::grid_spec::GridSpec;
use super::random::Random;
use super::settings::{RULE_TECHNIQUES, Settings};
use super::solution::all_solutions;
use crate::limits::Meter;
use crate::logic::Technique;
use crate::{Puzzle, Result};

/// The solutions of a 4x4 are divided into this many groups, and each group gives so many puzzles.
const GROUPS: u64 = 8;
const PUZZLES_PER_GROUP: u64 = 256;

#[derive(Clone, Copy)]
pub struct Series<'a> {
    pub grid: &'a Puzzle,
    pub settings: &'a Settings,
    pub seed: u64,
}

impl Series<'_> {
    pub fn rng(&self, index: u64) -> Random {
        Random::new(self.words().chain([index]))
    }

    /// Every setting is mixed in, or the levels of a book would share their solutions.
    fn words(&self) -> impl Iterator<Item = u64> {
        let Settings {
            difficulty,
            symmetry,
            min_cage_size,
            max_cage_size,
            givens,
            scores,
            required,
            forbidden,
            max_trials,
            jigsaw,
            greater_than,
            hide_sums: _,
        } = self.settings;
        let set = |list: &[Technique]| list.iter().fold(0_u64, |set, &it| set | 1 << it as u64);
        let grade = scores.clone().map_or([0, *difficulty as u32], |it| [*it.end(), *it.start()]);
        let counts = [*min_cage_size, self.grid.side().min(*max_cage_size), *givens];
        let boxes = (0..self.grid.cell_count()).map(|cell| self.grid.box_of(cell).unwrap_or(0));
        let boxes = boxes.fold(0_u64, |all, it| all.wrapping_mul(31).wrapping_add(it as u64 + 1));
        // A plain Killer has no use for the techniques of rules, so they leave its series alone.
        let unused = if *greater_than { 0 } else { set(&RULE_TECHNIQUES) };
        let of_grid = self.grid.rules().iter().filter(|rule| rule.kind().is_of_grid());
        let rules =
            of_grid.flat_map(|rule| rule.cell_set().0.into_iter().chain([rule.kind() as u64]));
        [self.seed, *symmetry as u64, set(required), set(forbidden) & !unused, u64::from(*jigsaw)]
            .into_iter()
            .chain([boxes, self.grid.diagonals() as u64])
            .chain([max_trials.map_or(u64::MAX, |most| most as u64)])
            .chain(grade.map(u64::from))
            .chain(counts.map(|count| count as u64))
            .chain(greater_than.then_some(1))
            .chain(rules)
    }

    /// A 4x4 has so few puzzles that chance would repeat them, so each index draws on one group
    /// of its solutions. There are no groups for a larger grid, or for random jigsaw regions.
    pub fn group(&self, spec: &GridSpec, index: u64, meter: &mut Meter) -> Result<Option<Group>> {
        if spec.side > Puzzle::MIN_SIDE || self.settings.jigsaw {
            return Ok(None);
        }
        let mut all = all_solutions(spec, meter)?;
        Random::new(self.words()).shuffle(&mut all);
        let (number, position) = (index % GROUPS, index / GROUPS % PUZZLES_PER_GROUP);
        let solutions = all.into_iter().skip(number as usize).step_by(GROUPS as usize).collect();
        Ok(Some(Group { solutions, number, position: position as usize }))
    }
}

/// Solutions that no other group has. Its puzzles all come from one random stream, so the one at
/// `position` is found by making the earlier ones again and skipping repeats.
pub struct Group {
    pub solutions: Vec<Vec<u8>>,
    pub number: u64,
    pub position: usize,
}
