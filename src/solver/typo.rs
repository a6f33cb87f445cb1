//! The one sum whose mistyping best explains a wrong total.

use super::plain_cause::WrongTotal;
use super::{Allowance, Engine};
use crate::limits::Meter;
use crate::message::{Argument, Key, Message};
use crate::puzzle::CellSet;
use crate::{Puzzle, Result};

/// The guesses for each cage. Most are refuted at once, and the rest wait for the next round.
const ROUNDS: [u64; 3] = [50, 1000, u64::MAX];

/// A cage, and the sum that would make the total right.
#[derive(Clone, Copy)]
pub struct Typo {
    cage: usize,
    typed: u32,
    meant: u32,
}

impl Typo {
    /// One that gives the puzzle a single solution, or else several, or else the only one that could
    /// not be refuted.
    pub fn likeliest(
        puzzle: &Puzzle,
        wrong: WrongTotal,
        engine: &mut Engine,
        allowance: &mut Allowance,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let (mut open, mut with_several) = (Self::all(puzzle, wrong), None);
        for guesses in ROUNDS {
            for typo in std::mem::take(&mut open) {
                let mut mended = puzzle.clone();
                if mended.set_sum(typo.cage, Some(typo.meant)).is_err() {
                    continue;
                }
                let count = |meter: &mut Meter| Ok(engine.tally(&mended, 2, meter)?.count);
                match allowance.search(guesses, meter, count)? {
                    None => open.push(typo),
                    Some(0) => {}
                    Some(1) => return Ok(Some(typo)),
                    Some(_) => with_several = with_several.or(Some(typo)),
                }
            }
            if allowance.is_spent() {
                break;
            }
        }
        Ok(with_several.or(open.first().copied().filter(|_| open.len() == 1)))
    }

    /// Those in one figure come first.
    fn all(puzzle: &Puzzle, wrong: WrongTotal) -> Vec<Self> {
        let mut all = Vec::new();
        puzzle.for_each_tile(wrong.cells, CellSet::EMPTY, |tile| {
            let meant = (tile.sum + wrong.needed).checked_sub(wrong.total);
            all.extend(meant.map(|meant| Self { cage: tile.cage, typed: tile.sum, meant }));
        });
        all.sort_by_key(|typo| !differ_in_a_figure(typo.typed, typo.meant));
        all
    }

    pub fn message(self) -> Message {
        let meant = Argument::Totals(vec![self.meant]);
        Message::new(Key::LikeliestTypo, [Argument::cage(self.cage), meant])
    }
}

/// One figure is wrong, missing or extra, or the last two changed places.
pub fn differ_in_a_figure(typed: u32, meant: u32) -> bool {
    let [(a, b), (c, d)] = [typed, meant].map(|number| (number / 10, number % 10));
    a == c || b == d || (a, b) == (d, c) || a == meant || c == typed
}
