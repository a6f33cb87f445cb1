//! Hill climbing from a random puzzle to one that meets the goal. A change is kept unless it makes
//! the puzzle worse. The search space decides what is changed: cages or digits.

use super::context::Context;
use super::goal::{Assessment, Goal, Miss, Shortfall};
use crate::{Puzzle, Result};

/// A climb is given up after this many changes in a row that gain nothing.
const MAX_FAILURES: u32 = 40;
/// It is given up sooner if it finds nowhere to start, as when the cells that a symmetry puts in
/// the central cage repeat a digit.
const MAX_FAILED_STARTS: u32 = 3;
/// And sooner if it has a puzzle that will do, and is only short of its aim.
const MAX_FAILURES_BELOW_AIM: u32 = 3;

/// The puzzles among which a climb moves.
pub trait SearchSpace {
    type State;

    /// A change to the best state so far, or a state to start from if there is none yet.
    fn propose(
        &mut self,
        best: Option<(&Self::State, Miss)>,
        failures: u32,
        ctx: &mut Context,
    ) -> Result<Option<Self::State>>;

    /// The state's puzzle, with a solution in its description.
    fn puzzle(&self, state: &Self::State) -> Result<Puzzle>;

    /// How many of its rules a unique puzzle should need and does not.
    fn spare_rules(&mut self, _: &Puzzle, _: &mut Context) -> Result<usize> {
        Ok(0)
    }
}

pub enum Outcome<State> {
    Found(Box<Puzzle>),
    /// With the nearest state, if there was any.
    Missed(Option<(State, Miss)>),
}

pub fn climb<T: SearchSpace>(
    space: &mut T,
    goal: &mut Goal,
    ctx: &mut Context,
) -> Result<Outcome<T::State>> {
    let (mut best, mut acceptable): (Option<(T::State, Shortfall)>, _) = (None, None);
    let (mut failures, mut max_failures) = (0, MAX_FAILED_STARTS);
    while failures < max_failures && ctx.has_work_left() {
        ctx.meter.guess()?;
        failures += 1;
        let from = best.as_ref().map(|(state, shortfall)| (state, shortfall.miss));
        let Some(state) = space.propose(from, failures, ctx)? else { continue };
        let puzzle = space.puzzle(&state)?;
        let (shortfall, is_acceptable) = match goal.assess(&puzzle, ctx)? {
            Assessment::Missed(shortfall) => (shortfall, false),
            graded => {
                let techniques = goal.required_count();
                match (space.spare_rules(&puzzle, ctx)?, graded) {
                    (0, Assessment::BelowAim(score)) => {
                        (Shortfall { miss: Miss::TooEasy { score }, techniques }, true)
                    }
                    (0, _) => return Ok(Outcome::Found(puzzle.into())),
                    _ if acceptable.is_some() => continue,
                    (count, _) => {
                        (Shortfall { miss: Miss::SpareRules { count }, techniques }, false)
                    }
                }
            }
        };
        let to_beat = best.as_ref().map(|(_, best)| best.nearness());
        let is_first_to_do = is_acceptable && acceptable.is_none();
        if Some(shortfall.nearness()) > to_beat || is_first_to_do {
            failures = 0;
        }
        if Some(shortfall.nearness()) >= to_beat || is_first_to_do {
            best = Some((state, shortfall));
            acceptable = is_acceptable.then_some(puzzle);
            max_failures = if is_acceptable { MAX_FAILURES_BELOW_AIM } else { MAX_FAILURES };
        }
    }
    let nearest = best.map(|(state, shortfall)| (state, shortfall.miss));
    Ok(acceptable.map_or(Outcome::Missed(nearest), |puzzle| Outcome::Found(puzzle.into())))
}
