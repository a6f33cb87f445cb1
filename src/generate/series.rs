//! What a seed names: a series of puzzles, of which each can be made without the others.

use super::canvas::Canvas;
use super::dice::Dice;
use super::settings::Settings;
use super::solution::all_solutions;
use crate::limits::Meter;
use crate::logic::Technique;
use crate::{Puzzle, Result};

/// How often a run of 4x4s goes through all its solutions before a puzzle may come again.
const LAPS: usize = 4;
const RANKS: usize = 6;

pub struct Series<'a> {
    pub grid: &'a Puzzle,
    pub settings: &'a Settings,
    pub seed: u64,
}

impl Series<'_> {
    pub fn dice(&self, index: u64) -> Dice {
        Dice::new(self.words().chain([index]))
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
        } = self.settings;
        let set = |list: &[Technique]| list.iter().fold(0, |set, &it| set | 1 << it as u64);
        let grade = scores.clone().map_or([0, *difficulty as u32], |it| [*it.end(), *it.start()]);
        let counts = [*min_cage_size, self.grid.side().min(*max_cage_size), *givens];
        let boxes = (0..self.grid.cell_count()).map(|cell| self.grid.box_of(cell).unwrap_or(0));
        let boxes = boxes.fold(0_u64, |all, it| all.wrapping_mul(31).wrapping_add(it as u64 + 1));
        [self.seed, *symmetry as u64, set(required), set(forbidden), u64::from(*jigsaw)]
            .into_iter()
            .chain([boxes, self.grid.diagonals() as u64])
            .chain([max_trials.map_or(u64::MAX, |most| most as u64)])
            .chain(grade.map(u64::from))
            .chain(counts.map(|count| count as u64))
    }

    /// A 4x4 has so few puzzles that chance would repeat them. So its solutions are dealt from a
    /// shuffled pack, and each lap through the pack takes another part of their layouts. Some
    /// solutions have no puzzle, so an index also has reserves among those of the next cards.
    pub fn shares(&self, canvas: &Canvas, index: u64, meter: &mut Meter) -> Result<Vec<Share>> {
        if canvas.side > Puzzle::MIN_SIDE || self.settings.jigsaw {
            return Ok(Vec::new());
        }
        let mut pack = all_solutions(canvas, meter)?;
        Dice::new(self.words()).shuffle(&mut pack);
        let Some(lap) = index.checked_div(pack.len() as u64) else { return Ok(Vec::new()) };
        let (place, lap) = ((index % pack.len() as u64) as usize, (lap % LAPS as u64) as usize);
        let share =
            |rank: usize| Share { solution: pack[(place + rank) % pack.len()].clone(), lap, rank };
        Ok((0..RANKS).map(share).collect())
    }
}

/// Puzzles that one index may take, and no index near it. Half of a solution's puzzles are of rank
/// 0, a quarter of rank 1, and so on.
pub struct Share {
    pub solution: Vec<u8>,
    lap: usize,
    rank: usize,
}

impl Share {
    /// Enough to meet the share four times by chance.
    pub fn tries(&self) -> usize {
        4 * LAPS * (2 << self.rank)
    }

    pub fn holds(&self, puzzle: &Puzzle) -> bool {
        let cages = puzzle.cages().iter().map(|cage| cage.cell_set().0[0]);
        let givens = puzzle.givens().iter().map(|&digit| u64::from(digit));
        let mut dice = Dice::new(cages.chain(givens));
        dice.below(LAPS) == self.lap && (0..RANKS).find(|_| dice.below(2) == 0) == Some(self.rank)
    }
}
