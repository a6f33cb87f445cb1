//! Naked and hidden pairs, triples and quads.
//!
//! - Naked: r1c1, r1c4 and r1c7 have the candidates `12`, `23` and `13`. They use up 1, 2 and 3,
//!   which leave the rest of row 1.
//! - Hidden: in row 1, 1 and 2 fit only in r1c1 and r1c5. Those cells lose every other candidate.

use super::prelude::*;
use crate::Puzzle;
use crate::logic::board::bits;
use crate::logic::reason::Area;

/// `N` cells that have `N` candidates between them keep those from the rest of the house.
pub fn find_naked<const N: usize>(board: &Board, _: &mut Memo, house: usize, found: &mut Findings) {
    let own = &board.layout.houses[house];
    let candidates = own.iter().map(|cell| board.candidates(cell).0);
    for_each_tight_group(candidates, N, |members, digits| {
        let (area, cells, digits) =
            (Area::House(house), pick(own.iter(), members), DigitSet(digits));
        found.remove(board, (own.cells & board.open()) - cells, digits);
        found.conclude(board, || Reason::Pattern(Pattern::NakedSubset { area, cells, digits }));
    });
}

/// `N` digits that have `N` places in a house leave no room there for others.
pub fn find_hidden<const N: usize>(
    board: &Board,
    _: &mut Memo,
    house: usize,
    found: &mut Findings,
) {
    let own = &board.layout.houses[house];
    let mut places = [0_u16; Puzzle::MAX_SIDE];
    for (position, cell) in own.iter().enumerate() {
        bits(board.candidates(cell).0).for_each(|index| places[index] |= 1 << position);
    }
    for_each_tight_group(places.into_iter(), N, |digits, members| {
        let (cells, digits) = (pick(own.iter(), members), DigitSet(digits));
        cells.iter().for_each(|cell| found.narrow(board, cell, digits));
        found.conclude(board, || Reason::Pattern(Pattern::HiddenSubset { house, cells, digits }));
    });
}

fn pick(cells: impl Iterator<Item = usize>, positions: u16) -> CellSet {
    cells.zip(0..).filter(|(_, bit)| positions >> bit & 1 != 0).map(|(cell, _)| cell).collect()
}

/// Calls `found` for each `size` of the masks whose union has `size` bits, with a bit for each of
/// those masks, and the union. Empty masks take no part.
pub fn for_each_tight_group(
    masks: impl Iterator<Item = u16>,
    size: usize,
    mut found: impl FnMut(u16, u16),
) {
    let (mut small, mut count, mut taking_part) = ([(0, 0); Puzzle::MAX_SIDE], 0, 0);
    for (index, mask) in masks.enumerate().filter(|&(_, mask)| mask != 0) {
        taking_part += 1;
        if has_at_most(mask, size) {
            small[count] = (1 << index, mask);
            count += 1;
        }
    }
    if taking_part > size {
        extend(&small[..count], (0, 0), size, size, &mut found);
    }
}

fn extend(
    mut rest: &[(u16, u16)],
    (members, union): (u16, u16),
    missing: usize,
    size: usize,
    found: &mut impl FnMut(u16, u16),
) {
    if missing == 0 {
        return found(members, union);
    }
    while rest.len() >= missing {
        let (member, mask) = rest[0];
        rest = &rest[1..];
        if has_at_most(union | mask, size) {
            extend(rest, (members | member, union | mask), missing - 1, size, found);
        }
    }
}

/// Quicker than counting, where the CPU is not known to have an instruction for that.
fn has_at_most(mask: u16, bits: usize) -> bool {
    (0..bits).fold(mask, |rest, _| rest & rest.wrapping_sub(1)) == 0
}
