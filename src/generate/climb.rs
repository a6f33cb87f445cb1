//! Hill climbing from a random puzzle to one that meets the goal. A change is kept unless it makes
//! the puzzle worse. The search space decides what is changed: cages or digits.

use super::context::Context;
use super::goal::{Assessment, Goal, Miss};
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
        best: Option<&(Self::State, Miss)>,
        failures: u32,
        ctx: &mut Context,
    ) -> Result<Option<Self::State>>;

    /// The state's puzzle, with a solution in its description.
    fn puzzle(&self, state: &Self::State) -> Result<Puzzle>;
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
    let (mut best, mut acceptable): (Option<(T::State, Miss)>, _) = (None, None);
    let (mut failures, mut max_failures) = (0, MAX_FAILED_STARTS);
    while failures < max_failures && ctx.has_work_left() {
        ctx.meter.guess()?;
        failures += 1;
        let Some(state) = space.propose(best.as_ref(), failures, ctx)? else { continue };
        let puzzle = space.puzzle(&state)?;
        let (miss, is_acceptable) = match goal.assess(&puzzle, ctx)? {
            Assessment::Met => return Ok(Outcome::Found(puzzle.into())),
            Assessment::BelowAim(score) => (Miss::TooEasy { score }, true),
            Assessment::Missed(miss) => (miss, false),
        };
        let to_beat = best.as_ref().map_or(f64::MIN, |(_, best)| best.nearness());
        if miss.nearness() > to_beat {
            failures = 0;
        }
        if miss.nearness() >= to_beat {
            best = Some((state, miss));
            acceptable = is_acceptable.then_some(puzzle);
            max_failures = if is_acceptable { MAX_FAILURES_BELOW_AIM } else { MAX_FAILURES };
        }
    }
    Ok(acceptable.map_or(Outcome::Missed(best), |puzzle| Outcome::Found(puzzle.into())))
}
