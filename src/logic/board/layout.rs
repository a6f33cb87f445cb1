//! What the techniques need to know of a puzzle that no step changes.

use super::regions::Regions;
use super::work::Work;
use crate::puzzle::{CellSet, Peers};
use crate::{DigitSet, House, Puzzle};

pub struct Layout<'a> {
    pub puzzle: &'a Puzzle,
    pub side: usize,
    /// Rows, then columns, boxes and the others.
    pub houses: Vec<HouseCells>,
    pub cages: Vec<CageCells>,
    /// The cages that have a sum and share no cell with each other, so that their sums add up.
    pub tiles: Vec<usize>,
    pub peers: Peers,
    /// For each cell, a number that turning or mirroring the puzzle does not change. Ties between
    /// steps are broken by these, since reading order would make the score depend on the view.
    pub salts: Vec<u32>,
    pub regions: Regions,
    /// The work of the current call. It is here so that any board can add to it.
    pub work: Work,
}

pub struct HouseCells {
    pub name: House,
    pub cells: CellSet,
    list: [u8; Puzzle::MAX_SIDE],
    side: usize,
}

impl HouseCells {
    fn new((name, cells): (House, CellSet), side: usize) -> Self {
        let mut list = [0; Puzzle::MAX_SIDE];
        list.iter_mut().zip(cells).for_each(|(slot, cell)| *slot = cell as u8);
        Self { name, cells, list, side }
    }

    /// The cells in reading order, more quickly than the set gives them.
    pub fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        self.list[..self.side].iter().map(|&cell| usize::from(cell))
    }
}

pub struct CageCells {
    pub cells: CellSet,
    pub sum: Option<i32>,
    pub distinct: bool,
}

impl<'a> Layout<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let side = puzzle.side();
        let houses: Vec<_> =
            puzzle.house_sets().map(|house| HouseCells::new(house, side)).collect();
        let cages: Vec<_> = (puzzle.cages().iter())
            .map(|cage| CageCells {
                cells: cage.cell_set(),
                sum: cage.sum().map(|sum| sum as i32),
                distinct: !cage.allows_repeats(),
            })
            .collect();
        let mut tiles = Vec::with_capacity(cages.len());
        let grid = CellSet::all(puzzle.cell_count());
        puzzle.for_each_tile(grid, CellSet::EMPTY, |tile| tiles.push(tile.cage));
        let peers = Peers::new(puzzle);
        let house_cells: Vec<_> = houses.iter().map(|house| house.cells).collect();
        let tile_cells: Vec<_> = tiles.iter().map(|&tile| (tile, cages[tile].cells)).collect();
        let regions = Regions::new(puzzle, &house_cells, &tile_cells);
        let (salts, work) = (salts(puzzle), Work::default());
        Self { puzzle, side, houses, cages, tiles, peers, salts, regions, work }
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::all(self.side)
    }

    /// The tiles that have any of `cells`, with all their own cells.
    pub fn tiles_meeting(&self, cells: CellSet) -> impl Iterator<Item = (usize, CellSet)> {
        let tiles = self.tiles.iter().map(|&tile| (tile, self.cages[tile].cells));
        tiles.filter(move |(_, own)| own.meets(cells))
    }
}

/// A cell's salt comes from its distances to the edges, and from those and the sums of its cages.
fn salts(puzzle: &Puzzle) -> Vec<u32> {
    let side = puzzle.side();
    let depth = |line: usize| line.min(side - 1 - line) as u32 + 1;
    let place = |cell| scramble(depth(cell / side)).wrapping_add(scramble(depth(cell % side)));
    let places: Vec<u32> = (0..puzzle.cell_count()).map(place).collect();
    let mut salts = places.clone();
    for cage in puzzle.cages() {
        let cells = cage.cells().iter();
        let shape = cells.clone().map(|&cell| places[cell]);
        let salt = scramble(shape.fold(cage.sum().unwrap_or(0), u32::wrapping_add));
        cells.for_each(|&cell| salts[cell] = salts[cell].wrapping_add(salt));
    }
    salts
}

/// Spreads a number's bits, so that sums of scrambled numbers seldom agree by chance.
pub fn scramble(number: u32) -> u32 {
    const GOLDEN_RATIO: u32 = 0x9E37_79B9;
    let spread = number.wrapping_mul(GOLDEN_RATIO);
    (spread ^ spread >> 15).wrapping_mul(GOLDEN_RATIO)
}
