//! Causes of "no solution" that can be read off the puzzle without a search.

use crate::message::{Argument, Key, Message, Voice};
use crate::puzzle::CellSet;
use crate::{House, Puzzle};

/// That a puzzle has no solution, which must be known, and why.
pub fn plain_cause(voice: Voice) -> String {
    let violation = voice.puzzle.violations_in(voice.puzzle.givens()).next();
    let cause = match (violation, WrongTotal::of(voice.puzzle)) {
        (Some(first), _) => voice.phrase(Key::AmongGivens, &[&voice.clause(&first.cause)]),
        (None, Some(total)) => voice.clause(&total.message()),
        (None, None) => voice.phrase(Key::NoGrid, &[]),
    };
    voice.phrase(Key::NoSolution, &[&cause])
}

/// The grid, or a house, whose cages total something other than its digits do.
#[derive(Clone, Copy)]
pub struct WrongTotal {
    house: Option<House>,
    pub cells: CellSet,
    pub total: u32,
    pub needed: u32,
}

impl WrongTotal {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let houses = puzzle.house_sets().map(|(house, cells)| (Some(house), cells));
        let grid = (None, CellSet::all(puzzle.cell_count()));
        [grid].into_iter().chain(houses).find_map(|(house, cells)| {
            let (mut total, count) = (0, (cells.len() / puzzle.side()) as u32);
            let bare = puzzle.for_each_tile(cells, CellSet::EMPTY, |tile| total += tile.sum);
            let needed = count * puzzle.house_total();
            (bare.is_empty() && total != needed).then_some(Self { house, cells, total, needed })
        })
    }

    pub fn message(self) -> Message {
        let [total, needed] = [self.total, self.needed].map(|it| Argument::Totals(vec![it]));
        match self.house {
            Some(house) => Message::new(Key::WrongHouseTotal, [house.into(), total, needed]),
            None => Message::new(Key::WrongGridTotal, [total, needed]),
        }
    }
}
