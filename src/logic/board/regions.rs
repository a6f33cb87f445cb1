//! The regions to which the rule of 45 is applied, and the cages that cross their borders.

use crate::Puzzle;
use crate::puzzle::CellSet;
use crate::puzzle::adjacency::borders;
use std::ops::Range;

/// The most boxes in a region.
const MAX_BOXES: usize = 4;
/// Groups of boxes stop growing at this many. Only scattered irregular regions reach it.
const MAX_GROUPS_TO_GROW: usize = 120;

const _: () = assert!(3 * Puzzle::MAX_SIDE + 2 + Puzzle::MAX_EXTRA_HOUSES <= u128::BITS as usize);

/// Each house alone, in the layout's order, then runs of rows, runs of columns and groups of
/// boxes that touch.
pub struct Regions {
    pub list: Vec<Region>,
    /// For each region, the cages that cross its border.
    crossing: Vec<usize>,
}

pub struct Region {
    /// A bit for each of the layout's houses that it is made of.
    pub houses: u128,
    pub cells: CellSet,
    /// The cells that can be in its equations.
    pub border: CellSet,
    /// The cells inside that belong to no cage with a sum.
    pub loose: CellSet,
    crossing: Range<usize>,
    /// The region's total, less the cages wholly inside.
    pub surplus: i32,
}

impl Regions {
    /// `tiles` has each cage that counts, with its cells.
    pub fn new(puzzle: &Puzzle, houses: &[CellSet], tiles: &[(usize, CellSet)]) -> Self {
        let tiled = tiles.iter().fold(CellSet::EMPTY, |all, &(_, cells)| all | cells);
        let shapes = shapes(puzzle, houses, tiled == CellSet::all(puzzle.cell_count()));
        let mut list = Vec::with_capacity(shapes.len());
        let mut crossing = Vec::with_capacity(shapes.len() * puzzle.side());
        for (houses, cells) in shapes {
            let (start, loose) = (crossing.len(), cells - tiled);
            let mut border = loose;
            let mut surplus = (houses.count_ones() * puzzle.house_total()) as i32;
            for &(tile, own) in tiles.iter().filter(|(_, own)| own.meets(cells)) {
                if own.is_subset(cells) {
                    surplus -= puzzle.cages()[tile].sum().unwrap_or(0) as i32;
                } else {
                    border |= own;
                    crossing.push(tile);
                }
            }
            let crossing = start..crossing.len();
            list.push(Region { houses, cells, border, loose, crossing, surplus });
        }
        Self { list, crossing }
    }

    pub fn crossing(&self, region: &Region) -> &[usize] {
        &self.crossing[region.crossing.clone()]
    }
}

/// The houses and cells of every region.
fn shapes(puzzle: &Puzzle, houses: &[CellSet], is_tiled: bool) -> Vec<(u128, CellSet)> {
    let side = puzzle.side();
    let mut shapes: Vec<_> = houses.iter().zip(0..).map(|(h, i)| (1 << i, *h)).collect();
    // Where cages cover the grid, a long run says nothing that the rest of the grid does not.
    let longest = if is_tiled { side.div_ceil(2) } else { side };
    for lines in [0..side, side..2 * side] {
        for first in lines.clone() {
            let mut run = shapes[first];
            for next in (first + 1..lines.end).take(longest - 1) {
                run = (run.0 | 1 << next, run.1 | houses[next]);
                shapes.push(run);
            }
        }
    }
    let runs = houses.len()..shapes.len();
    for group in box_groups(puzzle) {
        let members = u128::from(group) << (2 * side);
        let cells = bits(members).fold(CellSet::EMPTY, |all, index| all | houses[index]);
        if shapes[runs.clone()].iter().all(|run| run.1 != cells) {
            shapes.push((members, cells));
        }
    }
    shapes
}

/// Every connected group of two to `MAX_BOXES` boxes, as a bit per box.
fn box_groups(puzzle: &Puzzle) -> Vec<u16> {
    let side = puzzle.side();
    let boxes: Vec<usize> = (0..side * side).map_while(|cell| puzzle.box_of(cell)).collect();
    let mut touching = [0_u16; Puzzle::MAX_SIDE];
    for (first, second) in borders(side).take_while(|_| !boxes.is_empty()) {
        touching[boxes[first]] |= 1 << boxes[second];
        touching[boxes[second]] |= 1 << boxes[first];
    }
    let mut groups = Vec::new();
    let mut latest: Vec<u16> = (0..side).map(|index| 1 << index).collect();
    for _ in 1..MAX_BOXES {
        if latest.len() > MAX_GROUPS_TO_GROW {
            break;
        }
        let grow = |&group: &u16| {
            let around = bits(group).fold(0_u16, |all, index| all | touching[index]);
            bits(around & !group).map(move |index| group | 1 << index)
        };
        latest = latest.iter().flat_map(grow).collect();
        latest.sort_unstable();
        latest.dedup();
        groups.extend(&latest);
    }
    groups
}

/// The positions of the bits that are set.
#[inline]
pub fn bits(mask: impl Into<u128>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let position = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(position)
    })
}
