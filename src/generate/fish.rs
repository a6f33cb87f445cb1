//! An X-wing or a swordfish that is built into the cages, since chance seldom makes one.
//!
//! A two-cell cage that totals 9 or less has no 9. If such cages cover two rows but for two columns,
//! the 9s are an X-wing from the start. The climb then has only to make the player need it.

use super::context::Context;
use super::grid_spec::GridSpec;
use super::settings::Settings;
use crate::logic::Technique;
use crate::puzzle::CellSet;

/// How many choices of lines are tried on one solution.
const TRIES: u64 = 200;

pub struct Fish {
    /// The solution, with its digits counted from the other end for a fish of 1s.
    heights: Vec<usize>,
    side: usize,
    /// The cells where the lines cross, whose cages must allow the digit.
    body: CellSet,
    /// The rest of the base lines, whose cages must rule it out.
    pub barred: CellSet,
}

impl Fish {
    pub fn lines_required(settings: &Settings) -> Option<usize> {
        let kinds = [(Technique::Swordfish, 3), (Technique::XWing, 2)];
        kinds.into_iter().find(|(kind, _)| settings.required.contains(kind)).map(|(_, lines)| lines)
    }

    /// A fish of the highest or the lowest digit, if the solution seems to have room for one.
    pub fn plan(lines: usize, spec: &GridSpec, solution: &[u8], ctx: &mut Context) -> Option<Self> {
        ctx.work += TRIES;
        (0..TRIES)
            .map(|_| Self::random(lines, spec, solution, ctx))
            .find(|fish| fish.has_room(spec))
    }

    fn random(lines: usize, spec: &GridSpec, solution: &[u8], ctx: &mut Context) -> Self {
        let (side, is_high) = (spec.side, ctx.rng.below(2) == 0);
        let height =
            |&digit: &u8| if is_high { digit.into() } else { side + 1 - usize::from(digit) };
        let heights: Vec<usize> = solution.iter().map(height).collect();
        let mut places: Vec<usize> = spec.cells.iter().filter(|&it| heights[it] == side).collect();
        ctx.rng.shuffle(&mut places);
        let mut sides = [CellSet::EMPTY; 2];
        for cell in &places[..lines] {
            sides[0] |= spec.houses[cell / side];
            sides[1] |= spec.houses[side + cell % side];
        }
        let body = sides[0] & sides[1];
        Self { heights, side, body, barred: sides[ctx.rng.below(2)] - body }
    }

    /// Whether each barred cell has a neighbour to share a cage with. Two cells of the body in one
    /// box would let an easier technique do the fish's work.
    fn has_room(&self, spec: &GridSpec) -> bool {
        let has_partner = |cell| {
            let mut pairs = spec.neighbours[cell].iter().map(|it| CellSet::from_iter([cell, it]));
            pairs.any(|pair| self.allows(spec.closure(pair), spec))
        };
        spec.houses[2 * self.side..].iter().all(|&house| (house & self.body).len() < 2)
            && self.barred.iter().all(has_partner)
    }

    /// Whether a cage and its images leave the fish whole.
    pub fn allows(&self, cage: CellSet, spec: &GridSpec) -> bool {
        spec.orbit(cage).all(|image| self.allows_one(image))
    }

    fn allows_one(&self, cage: CellSet) -> bool {
        let least_with_digit = self.side + (0..cage.len()).sum::<usize>();
        let rules_it_out =
            cage.iter().map(|cell| self.heights[cell]).sum::<usize>() < least_with_digit;
        !cage.meets(if rules_it_out { self.body } else { self.barred })
    }
}
