//! Lays the cages over any group from a family of houses, and finds the sums that are left.

use super::candidates::each_bit;
use super::geometry::Unit;
use super::rule_sums::offer_shortened;
use super::shortest::Shortest;
use crate::memory::Table;
use crate::puzzle::{CellSet, Puzzle, SignedSum, Tile};
use std::collections::TryReserveError;

/// One for each way of treating the cages that straddle a region's edge.
const SUMS_PER_REGION: usize = 3;
/// A sum that is too long by more cells than this is not worth shortening by the sums of rules.
const MOST_ELIMINATED: usize = 3;

/// The houses from `first` to `last`, as a bit each.
#[inline(always)]
pub fn run(first: usize, last: usize) -> u16 {
    ((2_u32 << last) - (1 << first)) as u16
}

/// The open parts of the cages, leaving out any that overlap an earlier one.
pub struct Pieces {
    open: CellSet,
    /// The open cells in no piece.
    loose: CellSet,
    heads: CellSet,
    /// The piece of each cell, as an index into `cells`, whose first entry is empty.
    piece_of: [u16; Puzzle::MAX_CELLS],
    cells: Table<CellSet>,
    /// Each piece's sum at its head, and each solved cell's digit. Over whole pieces and solved
    /// cells, these total what the digits do.
    known: [i16; Puzzle::MAX_CELLS],
}

impl Pieces {
    #[inline(always)]
    pub fn new(
        puzzle: &Puzzle,
        candidates: &[u16],
        open: CellSet,
    ) -> Result<Self, TryReserveError> {
        let mut cells = Table::default();
        cells.make_room(puzzle.cages().len() + 1)?;
        cells.push(CellSet::EMPTY);
        let (piece_of, known) = ([0; Puzzle::MAX_CELLS], [0; Puzzle::MAX_CELLS]);
        let mut pieces = Self { open, loose: open, heads: CellSet::EMPTY, piece_of, cells, known };
        let solved = CellSet::all(puzzle.cell_count()) - open;
        for cell in solved {
            pieces.known[cell] = candidates[cell].trailing_zeros() as i16 + 1;
        }
        pieces.loose = puzzle.for_each_tile(open, solved, |tile| pieces.add(puzzle, tile));
        Ok(pieces)
    }

    #[inline(always)]
    fn add(&mut self, puzzle: &Puzzle, tile: Tile) {
        let (mut sum, piece) = (tile.sum as i16, self.cells.len() as u16);
        for &cell in puzzle.cages()[tile.cage].cells() {
            sum -= self.known[cell];
            self.piece_of[cell] = if tile.cells.contains(cell) { piece } else { 0 };
        }
        let head = tile.cells.first().expect("a tile has cells");
        self.known[head] = sum;
        self.heads.insert(head);
        self.cells.push(tile.cells);
    }

    #[inline(always)]
    fn at(&self, cell: usize) -> CellSet {
        self.cells[usize::from(self.piece_of[cell])]
    }

    #[inline(always)]
    fn known_in(&self, cells: CellSet) -> i32 {
        (cells & self.heads).iter().map(|cell| i32::from(self.known[cell])).sum()
    }
}

/// One house, or several that share no cell.
#[derive(Debug, Clone, Copy, Default)]
struct HouseGroup {
    /// Its open cells.
    cells: CellSet,
    /// The cells of the pieces that touch it.
    touched: CellSet,
    /// Its total, less the known values in it.
    unknown: i32,
}

/// Houses that share no cell, such as all the rows.
pub struct Family<'a> {
    pieces: &'a Pieces,
    houses: [HouseGroup; Puzzle::MAX_SIDE],
    /// The cells of the pieces that touch the houses before each one, or after it. Those that reach
    /// beyond all of the houses count as before.
    touched_before: [CellSet; Puzzle::MAX_SIDE],
    touched_after: [CellSet; Puzzle::MAX_SIDE],
    /// The houses that were last chosen, which the next choice often extends.
    latest: (u16, HouseGroup),
}

impl<'a> Family<'a> {
    #[inline(always)]
    pub fn new(pieces: &'a Pieces) -> Self {
        let (houses, touched_before, touched_after, latest) = Default::default();
        Self { pieces, houses, touched_before, touched_after, latest }
    }

    #[inline(always)]
    pub fn load(&mut self, units: &[Unit], house_total: u32) {
        let (pieces, mut outside, mut after) = (self.pieces, self.pieces.open, CellSet::EMPTY);
        for (index, unit) in units.iter().enumerate().rev() {
            let cells = unit.cells & pieces.open;
            let mut house =
                HouseGroup { cells, touched: CellSet::EMPTY, unknown: house_total as i32 };
            for &cell in unit.list.iter() {
                house.touched |= pieces.at(usize::from(cell));
                house.unknown -= i32::from(pieces.known[usize::from(cell)]);
            }
            (self.houses[index], self.touched_after[index]) = (house, after);
            outside -= cells;
            after |= house.touched;
        }
        let mut before = outside.iter().fold(CellSet::EMPTY, |all, cell| all | pieces.at(cell));
        for (touched, house) in self.touched_before.iter_mut().zip(&self.houses[..units.len()]) {
            *touched = before;
            before |= house.touched;
        }
        self.latest = Default::default();
    }

    /// The `chosen` houses as one, and the cells of the pieces that straddle its edge.
    #[inline(always)]
    fn region(&mut self, chosen: u16) -> (HouseGroup, CellSet) {
        let (had, mut region) =
            if self.latest.0 & !chosen == 0 { self.latest } else { Default::default() };
        let house = |bit: u16| &self.houses[bit.trailing_zeros() as usize % Puzzle::MAX_SIDE];
        for house in each_bit(chosen & !had).map(house) {
            region.cells |= house.cells;
            region.touched |= house.touched;
            region.unknown += house.unknown;
        }
        self.latest = (chosen, region);
        let (first, last) = (chosen.trailing_zeros() as usize, chosen.ilog2() as usize);
        let outer = self.touched_before[first] | self.touched_after[last];
        let gaps = each_bit(run(first, last) & !chosen).map(house);
        (region, region.touched & gaps.fold(outer, |all, gap| all | gap.touched))
    }

    /// Subtracts from some of the houses the pieces wholly inside them, which leaves the innies, or
    /// all that touch them, which leaves the outies. If sums may be `mixed`, it also tries those
    /// mostly inside, which leaves some of each.
    #[inline(always)]
    pub fn sums(&mut self, chosen: u16, mixed: bool, rules: &[SignedSum], found: &mut Shortest) {
        let (region, straddling) = self.region(chosen);
        let loose = region.cells & self.pieces.loose;
        let longest = found.longest + if rules.is_empty() { 0 } else { MOST_ELIMINATED };
        // Each piece that straddles the edge leaves a cell at least.
        if (loose | (straddling & self.pieces.heads)).len() > longest {
            return;
        }
        let mut mostly_inside = CellSet::EMPTY;
        if mixed {
            for head in straddling & self.pieces.heads {
                let piece = self.pieces.at(head);
                mostly_inside |= piece.only_if(2 * (piece & region.cells).len() > piece.len());
            }
        }
        let ways: [CellSet; SUMS_PER_REGION] = [CellSet::EMPTY, straddling, mostly_inside];
        for &taken in &ways[..SUMS_PER_REGION - usize::from(!mixed)] {
            let (added, subtracted) =
                (loose | ((straddling - taken) & region.cells), taken - region.cells);
            let length = (added | subtracted).len();
            if length <= longest {
                let total =
                    region.unknown + self.pieces.known_in(added) - self.pieces.known_in(subtracted);
                let sum = SignedSum::new(added, subtracted, total).normalised();
                found.offer(sum);
                if !rules.is_empty() {
                    offer_shortened(sum, rules, found);
                }
            }
        }
    }
}
