//! What follows from adding and subtracting cages and houses in any combination.

use super::derive::Reach;
use super::elimination::System;
use super::fractions;
use super::leftovers::Leftover;
use super::model::Model;
use super::signed_sum::{Shortest, SignedSum};
use crate::limits::{Meter, Stop};
use crate::puzzle::{CellSet, Puzzle};

/// The cells of a leftover's two groups, which are of one size. Each must fit a `CellList`.
const LONGEST_LEFTOVER: usize = 24;
/// Each costs time in every move. These two gave the shortest tail on random jigsaws.
const MOST_LEFTOVERS: usize = 64;

/// The short sums of open cells that are no cage or house. One with no cells is a contradiction.
pub fn sums(puzzle: &Puzzle, model: &Model, meter: &Meter) -> Result<Vec<SignedSum>, Stop> {
    let (open, longest) = (model.open_cells(), Reach::Far.longest_equation());
    let houses = model.geometry.houses.iter().map(|house| (house.cells, puzzle.house_total()));
    let cages = puzzle.cages().iter().filter_map(|cage| Some((cage.cell_set(), cage.sum()?)));
    let digit = |cell: usize| model.masks[cell].trailing_zeros() as i32 + 1;
    let open_part = |(cells, total): (CellSet, u32)| SignedSum {
        added: cells & open,
        subtracted: CellSet::EMPTY,
        total: total as i32 - (cells - open).iter().map(digit).sum::<i32>(),
    };
    let cages: Vec<_> = cages.map(open_part).collect();
    let mut stated: Vec<_> = cages.iter().copied().chain(houses.map(open_part)).collect();
    let mut system = System::new(open, &stated);
    let houses = model.geometry.houses.iter().map(|house| house.cells);
    let masks = &model.masks[..model.geometry.cell_count()];
    if !system.is_consistent(meter)?
        || fractions::are_impossible(&cages, houses, open, masks, meter)?
    {
        return Ok(vec![SignedSum::IMPOSSIBLE]);
    }
    stated.sort();
    let mut shortest = Shortest::up_to(longest);
    system.for_each_short_sum(longest, meter, |sum| {
        if stated.binary_search(&sum).is_err() {
            shortest.offer(sum);
        }
    })?;
    Ok(shortest.into_vec())
}

/// The smallest leftovers among the houses, or `None` if no digit can be once in each.
///
/// Here a cell counts 1 if it holds some chosen digit and 0 if not, so each house makes 1. A sum
/// that makes 0 then has that digit as often among its added cells as among the others.
pub fn leftovers(model: &Model, meter: &Meter) -> Result<Option<Vec<Leftover>>, Stop> {
    let geometry = &model.geometry;
    let once: Vec<_> = geometry.houses.iter().map(|it| SignedSum::plain(it.cells, 1)).collect();
    let mut system = System::new(CellSet::all(geometry.cell_count()), &once);
    if !system.is_consistent(meter)? {
        return Ok(None);
    }
    let mut shortest = Shortest::up_to(LONGEST_LEFTOVER);
    system.for_each_short_sum(LONGEST_LEFTOVER, meter, |sum| {
        if sum.total == 0 {
            shortest.offer(sum);
        }
    })?;
    let smallest = shortest.into_vec().into_iter().take(MOST_LEFTOVERS);
    Ok(Some(smallest.map(|sum| Leftover::new(sum.added, sum.subtracted)).collect()))
}
