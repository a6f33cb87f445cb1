//! Climbs from a random puzzle to one that meets the goal. A change is kept unless it is a step
//! back. What is changed, be it cages or digits, is up to the terrain.

use super::goal::{Goal, Judgement, Miss};
use super::workshop::Workshop;
use crate::{Puzzle, Result};

/// A climb is given up after this many changes in a row that gain nothing.
const PATIENCE: u32 = 40;
/// It is given up sooner if it finds nowhere to start, as when the cells that a symmetry puts in
/// the central cage repeat a digit.
const FIRST_PATIENCE: u32 = 3;
/// And sooner if it has a puzzle that will do, and is only short of its aim.
const LAST_PATIENCE: u32 = 3;

/// The puzzles among which a climb moves.
pub trait Terrain {
    type Place;

    /// A place that may be nearer than the best, or with none a place to start.
    fn propose(
        &mut self,
        best: Option<&(Self::Place, Miss)>,
        setbacks: u32,
        shop: &mut Workshop,
    ) -> Result<Option<Self::Place>>;

    /// It has a solution, which is in its description.
    fn puzzle(&self, place: &Self::Place) -> Result<Puzzle>;
}

pub enum Summit<Place> {
    Reached(Box<Puzzle>),
    /// With the nearest place, if there was any.
    Short(Option<(Place, Miss)>),
}

pub fn climb<T: Terrain>(
    terrain: &mut T,
    goal: &mut Goal,
    shop: &mut Workshop,
) -> Result<Summit<T::Place>> {
    let (mut best, mut tolerable): (Option<(T::Place, Miss)>, _) = (None, None);
    let (mut setbacks, mut patience) = (0, FIRST_PATIENCE);
    while setbacks < patience && shop.may_go_on() {
        shop.meter.guess()?;
        setbacks += 1;
        let Some(place) = terrain.propose(best.as_ref(), setbacks, shop)? else { continue };
        let puzzle = terrain.puzzle(&place)?;
        let (miss, will_do) = match goal.judge(&puzzle, shop)? {
            Judgement::Met => return Ok(Summit::Reached(puzzle.into())),
            Judgement::Tolerable(score) => (Miss::TooEasy { score }, true),
            Judgement::Missed(miss) => (miss, false),
        };
        let to_beat = best.as_ref().map_or(f64::MIN, |(_, best)| best.nearness());
        if miss.nearness() > to_beat {
            setbacks = 0;
        }
        if miss.nearness() >= to_beat {
            best = Some((place, miss));
            (tolerable, patience) =
                if will_do { (Some(puzzle), LAST_PATIENCE) } else { (None, PATIENCE) };
        }
    }
    Ok(tolerable.map_or(Summit::Short(best), |puzzle| Summit::Reached(puzzle.into())))
}
