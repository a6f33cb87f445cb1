//! The exact-cover matrix of a Killer Sudoku.
//!
//! | Option                  | Items that it covers                                         |
//! |-------------------------|--------------------------------------------------------------|
//! | digit `d` in a cell     | the cell; (house, `d`) and (cage, `d`) for each that holds it |
//! | digit set `S` in a cage | the cage; (cage, `d`) for each `d` that is not in `S`         |
//!
//! Each (cage, digit) is covered either by a placement or by a set that leaves the digit out, so
//! the covers are the solutions, one to one. In a sumless cage those items are secondary. Cells
//! that pruning has already solved are left out, with everything that they cover.

use super::cages::SumCage;
use super::candidates::{LANES, each_bit};
use super::geometry::Unit;
use super::model::{FIRST_BLOCK, Model};
use crate::dlx::{ItemId, Links, OptionId};
use crate::memory::Table;
use crate::puzzle::{CellSet, DigitSet};
use std::collections::TryReserveError;
use std::ops::Range;

/// An option, as one bit of one of the model's masks.
#[derive(Debug, Clone, Copy)]
pub struct Bit {
    pub mask: u16,
    pub lane: u8,
    /// The cell or cage item that the option covers.
    pub owner: u16,
}

/// What a cell or cage item stands for. These come first among the items.
#[derive(Debug, Clone, Copy)]
pub enum Owner {
    Cell(u8),
    Cage(u16),
}

impl Owner {
    /// The model's masks that hold the item's options.
    #[inline(always)]
    pub fn masks(self, model: &Model) -> Range<usize> {
        match self {
            Self::Cell(cell) => usize::from(cell)..usize::from(cell) + 1,
            Self::Cage(cage) => {
                let blocks = &model.stated.list[usize::from(cage)].blocks;
                FIRST_BLOCK + blocks.start..FIRST_BLOCK + blocks.end
            }
        }
    }
}

/// Translates between the links' options and the bits of the model's masks.
#[derive(Debug, Clone, Default)]
pub struct Matrix {
    pub bits: Table<Bit>,
    pub owners: Table<Owner>,
    /// The options of each cell.
    options: Table<Numbering>,
    /// The open cells of each cage and house, and its items.
    units: Table<(CellSet, Numbering)>,
}

/// Consecutive numbers for the set bits of a mask.
#[derive(Debug, Clone, Copy, Default)]
struct Numbering {
    first: u32,
    bits: u16,
}

impl Numbering {
    #[inline(always)]
    fn of(self, bit: u16) -> u32 {
        self.first + (self.bits & (bit - 1)).count_ones()
    }
}

impl Matrix {
    #[inline(always)]
    pub fn option(&self, cell: usize, digit: u16) -> OptionId {
        self.options[cell].of(digit)
    }

    /// The cell that an item stands for, if it is a cell's.
    #[inline(always)]
    pub fn cell(&self, item: ItemId) -> Option<usize> {
        match self.owners.get(item as usize)? {
            &Owner::Cell(cell) => Some(cell.into()),
            Owner::Cage(_) => None,
        }
    }

    /// Builds the matrix over the `open` cells. The digits of the others must have been pruned
    /// from their peers.
    #[inline(always)]
    pub fn build(
        &mut self,
        model: &Model,
        open: CellSet,
        links: &mut Links,
    ) -> Result<(), TryReserveError> {
        let cages =
            model.stated.list.iter().enumerate().filter(|(_, cage)| cage.unit.cells.meets(open));
        let cell_owners = open.iter().map(|cell| Owner::Cell(cell as u8));
        self.owners.reset(open.len() + model.stated.list.len())?;
        self.units
            .reset(model.stated.list.len() + model.geometry.houses.len() + model.sumless.len())?;
        let cage_owners = cages.clone().map(|(index, _)| Owner::Cage(index as u16));
        cell_owners.chain(cage_owners).for_each(|owner| self.owners.push(owner));

        let mut items = self.owners.len() as ItemId;
        for (_, cage) in cages.clone() {
            let in_sets = live_sets(model, cage).fold(0, |digits, (_, _, set)| digits | set);
            self.add_unit(model, &cage.unit, open, in_sets, &mut items);
        }
        for house in model.geometry.houses.iter().filter(|house| house.cells.meets(open)) {
            self.add_unit(model, house, open, DigitSet::all(model.geometry.side).0, &mut items);
        }
        let primary = items;
        model.sumless.iter().for_each(|cage| self.add_unit(model, cage, open, 0, &mut items));
        links.reset(primary, items - primary)?;
        self.reserve(model, open, links)?;

        self.add_placements(model, open, links)?;
        for (index, (_, cage)) in cages.enumerate() {
            self.add_sets(model, cage, open.len() + index, self.units[index].1, links);
        }
        Ok(())
    }

    /// Numbers the items of a house or cage: the digits that it may still place, or `needs` to.
    #[inline(always)]
    fn add_unit(
        &mut self,
        model: &Model,
        unit: &Unit,
        open: CellSet,
        needs: u16,
        items: &mut ItemId,
    ) {
        let digits_in =
            |cells: CellSet| cells.iter().fold(0, |digits, cell| digits | model.masks[cell]);
        let bits = (needs | digits_in(unit.cells & open)) & !digits_in(unit.cells - open);
        self.units.push((unit.cells & open, Numbering { first: *items, bits }));
        *items += bits.count_ones();
    }

    #[inline(always)]
    fn reserve(
        &mut self,
        model: &Model,
        open: CellSet,
        links: &mut Links,
    ) -> Result<(), TryReserveError> {
        let count = |mask: &u16| mask.count_ones() as usize;
        let placements =
            |cells: CellSet| cells.iter().map(|cell| count(&model.masks[cell])).sum::<usize>();
        let mut options = placements(open);
        let mut nodes =
            options + self.units.iter().map(|&(cells, _)| placements(cells)).sum::<usize>();
        let cages = model.stated.list.iter().filter(|cage| cage.unit.cells.meets(open));
        for (cage, (_, items)) in cages.zip(self.units.iter()) {
            for (_, _, set) in live_sets(model, cage) {
                options += 1;
                nodes += 1 + count(&(items.bits & !set));
            }
        }
        self.bits.reset(options)?;
        links.reserve(options, nodes)
    }

    #[inline(always)]
    fn add_placements(
        &mut self,
        model: &Model,
        open: CellSet,
        links: &mut Links,
    ) -> Result<(), TryReserveError> {
        self.options.pad(model.geometry.cell_count(), Numbering::default())?;
        let mut own_units = Table::try_collect(self.units.iter().map(|&(_, items)| items))?;
        for (owner, cell) in open.iter().enumerate() {
            let mut count = 0;
            for &(cells, items) in self.units.iter() {
                own_units[count] = items;
                count += usize::from(cells.contains(cell));
            }
            let units = &own_units[..count];
            self.options[cell] =
                Numbering { first: self.bits.len() as u32, bits: model.masks[cell] };
            for digit in each_bit(model.masks[cell]) {
                self.add_bit(cell, digit, owner);
                links.add_option(
                    [owner as ItemId].into_iter().chain(units.iter().map(|items| items.of(digit))),
                );
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add_sets(
        &mut self,
        model: &Model,
        cage: &SumCage,
        owner: usize,
        items: Numbering,
        links: &mut Links,
    ) {
        for (mask, lane, set) in live_sets(model, cage) {
            self.add_bit(mask, lane, owner);
            let left_out = each_bit(items.bits & !set).map(|digit| items.of(digit));
            links.add_option([owner as ItemId].into_iter().chain(left_out));
        }
    }

    #[inline(always)]
    fn add_bit(&mut self, mask: usize, bit: u16, owner: usize) {
        self.bits.push(Bit {
            mask: mask as u16,
            lane: bit.trailing_zeros() as u8,
            owner: owner as u16,
        });
    }
}

/// Each remaining set of a cage, as the index of its mask, its bit there, and its digits.
#[inline(always)]
fn live_sets(model: &Model, cage: &SumCage) -> impl Iterator<Item = (usize, u16, u16)> {
    cage.blocks.clone().flat_map(move |block| {
        let (mask, sets) = (FIRST_BLOCK + block, &model.stated.blocks[block]);
        each_bit(model.masks[mask])
            .map(move |lane| (mask, lane, sets.0[lane.trailing_zeros() as usize % LANES]))
    })
}
