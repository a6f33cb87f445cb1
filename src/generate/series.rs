//! What a seed names: a series of puzzles, of which each can be made without the others.
//!
//! Small grids have so few puzzles that chance would repeat them. Two puzzles with one fingerprint
//! have solutions of one [`family`], so indices that draw on different families never repeat.

use super::grid_spec::GridSpec;
use super::random::Random;
use super::settings::{RULE_TECHNIQUES, Settings};
use super::solution::all_solutions;
use super::symmetry::Symmetry;
use crate::limits::Meter;
use crate::logic::Technique;
use crate::{Puzzle, Result};
use std::collections::BTreeMap;

/// The families of a 4x4 are dealt into at most this many groups, and each gives so many puzzles.
const GROUPS: usize = 8;
const PUZZLES_PER_GROUP: u64 = 256;
/// The families of a 5x5 are divided into this many shares. A prime divides them evenly.
const SHARES: u64 = 257;
/// How often the digits of one solution are renamed, in search of a share.
const RENAMINGS: usize = 60;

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

    /// The solutions that an index draws on, for a 4x4 without random jigsaw regions.
    pub fn group(&self, spec: &GridSpec, index: u64, meter: &mut Meter) -> Result<Option<Group>> {
        if spec.side > Puzzle::MIN_SIDE || self.settings.jigsaw {
            return Ok(None);
        }
        let mut all = all_solutions(spec, meter)?;
        Random::new(self.words()).shuffle(&mut all);
        let mut families = BTreeMap::<u64, Vec<usize>>::new();
        for (place, solution) in all.iter().enumerate() {
            families.entry(family(solution, spec.side)).or_default().push(place);
        }
        // They are dealt in order of size, so that the groups have about as many puzzles.
        let mut families = Vec::from_iter(families.into_values());
        families.sort_by_key(|places| (places.len(), places[0]));
        let groups = families.len().clamp(1, GROUPS) as u64;
        let (number, position) = (index % groups, index / groups % PUZZLES_PER_GROUP);
        let dealt = families.into_iter().skip(number as usize).step_by(groups as usize);
        let mut places = Vec::from_iter(dealt.flatten());
        places.sort_unstable();
        let solutions = places.into_iter().map(|place| all[place].clone()).collect();
        Ok(Some(Group { solutions, number, position: position as usize }))
    }

    /// The same for a 5x5, which has too many solutions to list.
    pub fn share(&self, index: u64) -> Option<Share> {
        let first = Random::new(self.words()).below(SHARES as usize) as u64;
        (self.grid.side() == 5).then_some(Share((first + index % SHARES) % SHARES))
    }
}

/// A number that a solution shares only with its turned, mirrored and complemented copies. It fits
/// up to a 5x5.
fn family(solution: &[u8], side: usize) -> u64 {
    use Symmetry::{Mirror, MirrorDiagonal, QuarterTurn};
    let base = side as u64;
    let (append, highest) = (|all, it| all * base + it, base.pow(solution.len() as u32) - 1);
    let copies = [Symmetry::None, QuarterTurn, Mirror, MirrorDiagonal].into_iter().flat_map(|it| {
        let digits = (0..solution.len()).map(|cell| u64::from(solution[it.image(cell, side)] - 1));
        // Read backwards, a grid has had a half turn.
        [digits.clone().fold(0, append), digits.rev().fold(0, append)]
    });
    copies.fold(highest, |least, number| least.min(number).min(highest - number))
}

/// The families whose numbers leave this remainder.
#[derive(Clone, Copy)]
pub struct Share(u64);

impl Share {
    /// The solution with its digits renamed so that it is in this share, if a way is soon found.
    pub fn renamed(self, solution: &[u8], side: usize, rng: &mut Random) -> Option<Vec<u8>> {
        let mut names = Vec::from_iter(1..=side as u8);
        let rename = |_| {
            rng.shuffle(&mut names);
            Vec::from_iter(solution.iter().map(|&digit| names[usize::from(digit) - 1]))
        };
        (0..RENAMINGS).map(rename).find(|it| family(it, side) % SHARES == self.0)
    }
}

/// Families that no other group has. Its puzzles all come from one random stream, so the one at
/// `position` is found by making the earlier ones again and skipping repeats.
pub struct Group {
    pub solutions: Vec<Vec<u8>>,
    pub number: u64,
    pub position: usize,
}
