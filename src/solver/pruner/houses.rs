//! Hidden singles, in sixteen houses at a time, one per vector lane.
//!
//! The links would find them too, but only after paying for a branch that may be about to fail.

use super::candidates::{Candidates, LANES, at_most_one, each_bit, gather};
use super::geometry::{Geometry, Unit};
use crate::puzzle::{CellSet, DigitSet};
use fearless_simd::prelude::*;
use fearless_simd::u16x16;

/// Solves each cell that is the last place for a digit, or returns the cells of a house that fails.
#[inline(always)]
pub fn filter<S: Simd>(
    simd: S,
    geometry: &Geometry,
    candidates: &mut Candidates,
) -> Result<(), CellSet> {
    let (none, all) = (u16x16::splat(simd, 0), DigitSet::all(geometry.side).0);
    for (houses, cells) in
        geometry.houses.chunks(LANES).zip(geometry.house_lanes.chunks(geometry.side))
    {
        let (mut anywhere, mut twice, mut open) = (none, none, none);
        for cells in cells {
            let masks = gather(simd, candidates, cells);
            twice |= anywhere & masks;
            anywhere |= masks;
            open |= at_most_one(masks).select(none, masks);
        }
        let hidden = open & !twice;
        let notable = (hidden | (anywhere ^ all)).simd_ne(0).to_bitmask() as u16;
        for lane in each_bit(notable & DigitSet::all(houses.len()).0) {
            let lane = lane.trailing_zeros() as usize;
            if anywhere[lane] != all {
                return Err(houses[lane].cells);
            }
            solve_homes(&houses[lane], hidden[lane], candidates)?;
        }
    }
    Ok(())
}

#[inline(always)]
fn solve_homes(house: &Unit, hidden: u16, candidates: &mut Candidates) -> Result<(), CellSet> {
    let mut crowded = 0;
    for &cell in house.list.iter() {
        let mask = &mut candidates[usize::from(cell)];
        let digits = *mask & hidden;
        crowded |= digits & digits.wrapping_sub(1);
        *mask = if digits == 0 { *mask } else { digits };
    }
    if crowded == 0 { Ok(()) } else { Err(house.cells) }
}
