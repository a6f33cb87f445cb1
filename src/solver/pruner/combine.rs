//! What follows from adding and subtracting cages, houses and the sums of rules in any combination.

use super::derive::Reach;
use super::elimination::System;
use super::fractions;
use super::leftovers::Leftover;
use super::model::Model;
use super::shortest::Shortest;
use crate::Result;
use crate::limits::Meter;
use crate::memory::Table;
use crate::puzzle::{CellSet, Puzzle, SignedSum};

/// The cells of a leftover's two groups, which are of one size. Each must fit a `CellList`.
const LONGEST_LEFTOVER: usize = 24;
/// Each costs time in every move. These two gave the shortest tail on random jigsaws.
const MOST_LEFTOVERS: usize = 64;

/// The short sums of open cells that are no cage or house. One with no cells is a contradiction.
pub fn sums(puzzle: &Puzzle, model: &Model, meter: &Meter) -> Result<Table<SignedSum>> {
    let (open, longest) = (model.open_cells(), Reach::Far.longest_equation());
    let houses = model.geometry.houses.iter().map(|house| (house.cells, puzzle.house_total()));
    let cages = puzzle.cages().iter().filter_map(|cage| Some((cage.cell_set(), cage.sum()?)));
    let open_part = |sum: SignedSum| sum.among(open, |cell| model.digit(cell));
    let open_total =
        |(cells, total): (CellSet, u32)| open_part(SignedSum::plain(cells, total as i32));
    let cages = Table::try_collect(cages.map(open_total))?;
    let rules = model.rule_sums.iter().copied().filter(SignedSum::is_exact).map(open_part);
    let stated =
        Table::try_collect(cages.iter().copied().chain(houses.map(open_total)).chain(rules))?;
    let mut system = System::new(open, &stated)?;
    let houses = model.geometry.houses.iter().map(|house| house.cells);
    let masks = &model.masks[..model.geometry.cell_count()];
    if !system.is_consistent(meter)?
        || fractions::are_impossible(&cages, houses, open, masks, meter)?
    {
        return Ok(Table::try_collect([SignedSum::IMPOSSIBLE])?);
    }
    let mut shortest = Shortest::up_to(longest)?;
    system.for_each_short_sum(longest, meter, |sum| {
        if !stated.contains(&sum) {
            shortest.offer(sum);
        }
    })?;
    Ok(Table::try_collect(shortest.sorted())?)
}

/// The smallest leftovers among the houses, or `None` if no digit can be once in each.
///
/// Here a cell counts 1 if it holds some chosen digit and 0 if not, so each house makes 1. A sum
/// that makes 0 then has that digit as often among its added cells as among the others.
pub fn leftovers(model: &Model, meter: &Meter) -> Result<Option<Table<Leftover>>> {
    let geometry = &model.geometry;
    let once = Table::try_collect(geometry.houses.iter().map(|it| SignedSum::plain(it.cells, 1)))?;
    let mut system = System::new(CellSet::all(geometry.cell_count()), &once)?;
    if !system.is_consistent(meter)? {
        return Ok(None);
    }
    let mut shortest = Shortest::up_to(LONGEST_LEFTOVER)?;
    system.for_each_short_sum(LONGEST_LEFTOVER, meter, |sum| {
        if sum.total == 0 {
            shortest.offer(sum);
        }
    })?;
    let smallest = shortest.sorted().take(MOST_LEFTOVERS);
    Ok(Some(Table::try_collect(smallest.map(|sum| Leftover::new(sum.plus, sum.minus)))?))
}
