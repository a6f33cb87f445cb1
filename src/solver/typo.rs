//! The sum whose mistyping best explains a wrong total.

use super::plain_cause::WrongTotal;
use super::{Allowance, Engine};
use crate::limits::Meter;
use crate::message::{Argument, Key, Message};
use crate::puzzle::{CellSet, sum_range};
use crate::{Puzzle, Result};

/// The guesses for each cage. Most are refuted at once, and the rest wait for the next round.
const ROUNDS: [u64; 3] = [50, 1000, u64::MAX];
/// More cages than this that are equally likely are no help.
const MOST_NAMED: usize = 4;

/// A cage, and the sum that would make the total right.
#[derive(Clone, Copy)]
struct Typo {
    cage: usize,
    typed: u32,
    meant: u32,
}

/// The cage that the stated solution points to. Or else those that give the puzzle one solution, or
/// else several, or else the only one that could not be refuted.
pub fn likeliest(
    puzzle: &Puzzle,
    wrong: WrongTotal,
    engine: &mut Engine,
    allowance: &mut Allowance,
    meter: &mut Meter,
) -> Result<Option<Message>> {
    let (mut open, mut solvable) = (Typo::all(puzzle, wrong), Vec::new());
    if let Some(typo) = open.iter().find(|typo| typo.fits_stated_solution(puzzle)) {
        return Ok(name(&[*typo]));
    }
    for guesses in ROUNDS {
        for typo in std::mem::take(&mut open) {
            let mended = typo.mend(puzzle)?;
            let count = |meter: &mut Meter| Ok(engine.tally(&mended, 2, meter)?.count);
            match allowance.search(guesses, meter, count)? {
                None => open.push(typo),
                Some(0) => {}
                Some(count) => solvable.push(((count, !typo.is_in_a_figure()), typo)),
            }
        }
        if allowance.is_spent() {
            break;
        }
    }
    let Some(best) = solvable.iter().map(|&(rank, _)| rank).min() else {
        return Ok(name(&open).filter(|_| open.len() == 1));
    };
    solvable.retain(|&(rank, _)| rank == best);
    Ok(name(&Vec::from_iter(solvable.into_iter().map(|(_, typo)| typo))))
}

fn name(typos: &[Typo]) -> Option<Message> {
    let mut cages = Vec::from_iter(typos.iter().map(|typo| typo.cage));
    cages.sort_unstable();
    match (typos, Argument::Cages(cages)) {
        ([only], cage) => {
            Some(Message::new(Key::LikeliestTypo, [cage, Argument::Totals(vec![only.meant])]))
        }
        ([_, ..], cages) if typos.len() <= MOST_NAMED => {
            Some(Message::new(Key::LikeliestTypos, [cages]))
        }
        _ => None,
    }
}

impl Typo {
    fn all(puzzle: &Puzzle, wrong: WrongTotal) -> Vec<Self> {
        let mut all = Vec::new();
        puzzle.for_each_tile(wrong.cells, CellSet::EMPTY, |tile| {
            let has_repeats = puzzle.cages()[tile.cage].allows_repeats();
            let possible = sum_range(tile.cells.len(), puzzle.side(), has_repeats);
            let meant = (tile.sum + wrong.needed).saturating_sub(wrong.total);
            if possible.contains(&meant) {
                all.push(Self { cage: tile.cage, typed: tile.sum, meant });
            }
        });
        all
    }

    fn mend(self, puzzle: &Puzzle) -> Result<Puzzle> {
        let mut mended = puzzle.clone();
        mended.set_sum(self.cage, Some(self.meant))?;
        Ok(mended)
    }

    fn fits_stated_solution(self, puzzle: &Puzzle) -> bool {
        puzzle.description().solution.as_ref().is_some_and(|grid| {
            let digits = puzzle.cages()[self.cage].cells().iter().filter_map(|&it| grid.get(it));
            digits.map(|&digit| u32::from(digit)).sum::<u32>() == self.meant
                && self.mend(puzzle).and_then(|it| it.is_solved_by(grid)) == Ok(true)
        })
    }

    fn is_in_a_figure(self) -> bool {
        differ_in_a_figure(self.typed, self.meant)
    }
}

/// One figure is wrong, missing or extra, or the last two changed places.
pub fn differ_in_a_figure(typed: u32, meant: u32) -> bool {
    let [(a, b), (c, d)] = [typed, meant].map(|number| (number / 10, number % 10));
    a == c || b == d || (a, b) == (d, c) || a == meant || c == typed
}
