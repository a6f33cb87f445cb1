//! The rule of 45: regions made of whole houses, and what is left when their cages are taken off.
//!
//! A cage that crosses a region's border can be left out, which leaves its cells inside (innies),
//! or counted, which leaves its cells outside (outies). Each choice gives an equation,
//! `innies - outies = total`. Filled cells are known, so equations shorten as the grid fills.

use super::board::Board;
use super::findings::Reason;
use super::layout::{CageCells, HouseCells};
use super::phrases;
use super::totals::Equation;
use crate::puzzle::adjacency::borders;
use crate::puzzle::{CellSet, wording};
use crate::{House, Puzzle};
use std::ops::Range;

/// The most boxes in a region.
const MAX_BOXES: usize = 4;
/// Groups of boxes stop growing at this many. Only scattered irregular regions reach it.
const MAX_GROUPS_TO_GROW: usize = 120;
/// A border with more unsettled cages than this gives no equation short enough to use.
const MAX_CROSSINGS: usize = 5;

/// Each house alone, in the layout's order, then runs of rows, runs of columns and groups of
/// boxes that touch.
pub struct Regions {
    pub list: Vec<Region>,
    /// For each region, the cages that cross its border.
    crossing: Vec<usize>,
}

pub struct Region {
    /// A bit for each of the layout's houses that it is made of.
    houses: u64,
    cells: CellSet,
    /// The cells that can be in its equations.
    pub border: CellSet,
    /// The cells inside that belong to no cage with a sum.
    loose: CellSet,
    crossing: Range<usize>,
    /// The region's total, less the cages wholly inside.
    surplus: i32,
}

impl Regions {
    pub fn new(
        puzzle: &Puzzle,
        houses: &[HouseCells],
        cages: &[CageCells],
        tiles: &[usize],
    ) -> Self {
        let tiled = tiles.iter().fold(CellSet::EMPTY, |all, &tile| all | cages[tile].cells);
        let shapes = shapes(puzzle, houses, tiled == CellSet::all(puzzle.cell_count()));
        let mut list = Vec::with_capacity(shapes.len());
        let mut crossing = Vec::with_capacity(shapes.len() * puzzle.side());
        for (houses, cells) in shapes {
            let (start, loose) = (crossing.len(), cells - tiled);
            let mut border = loose;
            let mut surplus = (houses.count_ones() * puzzle.house_total()) as i32;
            for &tile in tiles.iter().filter(|&&tile| cages[tile].cells.meets(cells)) {
                if cages[tile].cells.is_subset(cells) {
                    surplus -= cages[tile].sum.unwrap_or(0);
                } else {
                    border |= cages[tile].cells;
                    crossing.push(tile);
                }
            }
            let crossing = start..crossing.len();
            list.push(Region { houses, cells, border, loose, crossing, surplus });
        }
        Self { list, crossing }
    }

    fn crossing(&self, region: &Region) -> &[usize] {
        &self.crossing[region.crossing.clone()]
    }
}

/// The houses and cells of every region.
fn shapes(puzzle: &Puzzle, houses: &[HouseCells], is_tiled: bool) -> Vec<(u64, CellSet)> {
    let side = puzzle.side();
    let mut shapes: Vec<_> = houses.iter().zip(0..).map(|(h, i)| (1 << i, h.cells)).collect();
    // Where cages cover the grid, a long run says nothing that the rest of the grid does not.
    let longest = if is_tiled { side.div_ceil(2) } else { side };
    for lines in [0..side, side..2 * side] {
        for first in lines.clone() {
            let mut run = shapes[first];
            for next in (first + 1..lines.end).take(longest - 1) {
                run = (run.0 | 1 << next, run.1 | houses[next].cells);
                shapes.push(run);
            }
        }
    }
    let runs = houses.len()..shapes.len();
    for group in box_groups(puzzle) {
        let members = u64::from(group) << (2 * side);
        let cells = bits(members).fold(CellSet::EMPTY, |all, index| all | houses[index].cells);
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
            let around = bits(group.into()).fold(0, |all, index| all | touching[index]);
            bits((around & !group).into()).map(move |index| group | 1 << index)
        };
        latest = latest.iter().flat_map(grow).collect();
        latest.sort_unstable();
        latest.dedup();
        groups.extend(&latest);
    }
    groups
}

/// The positions of the bits that are set.
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let position = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(position)
    })
}

/// A cage with empty cells on both sides of a border.
#[derive(Debug, Clone, Copy, Default)]
struct Crossing {
    cage: u16,
    inside: u8,
    outside: u8,
}

/// A region's border as it stands, which is enough to tell the lengths of its equations.
#[derive(Debug, Clone, Copy, Default)]
pub struct Border {
    region: usize,
    /// The border's empty cells when this was worked out.
    open: CellSet,
    crossings: [Crossing; MAX_CROSSINGS],
    count: usize,
    loose: usize,
    innies: usize,
    outies: usize,
    shortest: usize,
}

impl Border {
    #[inline]
    pub fn update(&mut self, board: &Board, region: usize) -> &Self {
        let open = board.layout.regions.list[region].border & board.open();
        if self.open != open {
            *self = Self { region, open, ..Self::default() };
            if self.survey(board).is_none() {
                *self = Self { region, open, ..Self::default() };
            }
        }
        self
    }

    /// `None` if too many cages cross.
    fn survey(&mut self, board: &Board) -> Option<()> {
        let layout = board.layout;
        let region = &layout.regions.list[self.region];
        for &cage in layout.regions.crossing(region) {
            let open = layout.cages[cage].cells & self.open;
            if open.meets(region.cells) && !open.is_subset(region.cells) {
                self.crossings.get_mut(self.count)?.cage = cage as u16;
                self.count += 1;
            }
        }
        self.loose = (region.loose & self.open).iter().count();
        (self.innies, self.shortest) = (self.loose, self.loose);
        for crossing in &mut self.crossings[..self.count] {
            for cell in layout.cages[usize::from(crossing.cage)].cells & self.open {
                let inside = u8::from(region.cells.contains(cell));
                crossing.inside += inside;
                crossing.outside += 1 - inside;
            }
            self.innies += usize::from(crossing.inside);
            self.outies += usize::from(crossing.outside);
            self.shortest += usize::from(crossing.inside.min(crossing.outside));
        }
        Some(())
    }

    /// The equations of innies alone or outies alone whose number of cells passes `test`.
    #[inline]
    pub fn sums(&self, test: impl Fn(usize) -> bool) -> impl Iterator<Item = Balance> {
        let innies = (self.innies > 0 && test(self.innies)).then_some(0);
        let has_outies = self.loose == 0 && self.count > 0 && test(self.outies);
        let outies = has_outies.then_some((1 << self.count) - 1);
        innies.into_iter().chain(outies).map(|counted| self.balance(counted))
    }

    /// The equations of `size` cells that have both innies and outies.
    #[inline]
    pub fn differences(&self, size: usize) -> impl Iterator<Item = Balance> {
        let choices = (1 << self.count) - usize::from(self.loose == 0);
        let choices = if self.shortest <= size { 1..choices } else { 0..0 };
        let has_size = move |counted: &usize| {
            let cells = self.crossings[..self.count].iter().enumerate().map(|(index, crossing)| {
                if counted >> index & 1 != 0 { crossing.outside } else { crossing.inside }
            });
            self.loose + cells.map(usize::from).sum::<usize>() == size
        };
        choices.filter(has_size).map(|counted| self.balance(counted))
    }

    /// `counted` has a bit for each crossing that gives outies.
    fn balance(&self, counted: usize) -> Balance {
        let mut cages = [None; MAX_CROSSINGS];
        bits(counted as u64).for_each(|index| cages[index] = Some(self.crossings[index].cage));
        Balance { region: self.region, cages }
    }
}

/// One way to weigh a region against its cages.
#[derive(Debug, Clone, Copy)]
pub struct Balance {
    region: usize,
    /// The cages that are counted although they have empty cells outside.
    cages: [Option<u16>; MAX_CROSSINGS],
}

impl Balance {
    /// The crossing cages that are counted: those chosen, and those with nothing empty outside.
    fn counted(&self, board: &Board) -> impl Iterator<Item = usize> {
        let layout = board.layout;
        let region = &layout.regions.list[self.region];
        layout.regions.crossing(region).iter().copied().filter(|&cage| {
            let open = layout.cages[cage].cells & board.open();
            !open.is_empty() && open.is_subset(region.cells)
                || self.cages.contains(&Some(cage as u16))
        })
    }

    /// Innies and outies, filled ones included, and the difference between them.
    fn whole_equation(&self, board: &Board) -> Equation {
        let region = &board.layout.regions.list[self.region];
        let mut equation = Equation::sum(region.border & region.cells, region.surplus);
        for cage in self.counted(board).map(|cage| &board.layout.cages[cage]) {
            equation.plus -= cage.cells;
            equation.minus |= cage.cells - region.cells;
            equation.total -= cage.sum.unwrap_or(0);
        }
        equation
    }

    /// The equation between the empty cells. Outies alone are given as a plain sum.
    pub fn equation(&self, board: &Board) -> Equation {
        let whole = self.whole_equation(board);
        let total = whole.total - board.total(whole.plus) + board.total(whole.minus);
        let (plus, minus) = (whole.plus & board.open(), whole.minus & board.open());
        if plus.is_empty() { Equation::sum(minus, -total) } else { Equation { plus, minus, total } }
    }

    /// The words between the arithmetic and what it gives for innies alone or outies alone.
    pub fn link(&self) -> &'static str {
        if self.cages.iter().any(Option::is_some) {
            ". The excess lies outside, so"
        } else {
            ", so"
        }
    }

    /// The reason for an equation of innies alone or outies alone, up to "r1c1+r1c2 is 9".
    pub fn reason_for_sum(&self, board: &Board) -> Reason {
        let sum = self.equation(board);
        let cells = phrases::added(board, sum.plus);
        self.reason(board).then(&format!("{} {cells} is {}", self.link(), sum.total))
    }

    /// The arithmetic behind the equation: "Row 1 totals 45. The cages inside it total 38".
    pub fn reason(&self, board: &Board) -> Reason {
        let layout = board.layout;
        let region = &layout.regions.list[self.region];
        let houses: Vec<House> = bits(region.houses).map(|i| layout.houses[i].name).collect();
        let total = houses.len() as i32 * layout.puzzle.house_total() as i32;
        let (verb, pronoun) = if houses.len() == 1 { ("totals", "it") } else { ("total", "them") };
        let inside = |&tile: &usize| layout.cages[tile].cells.is_subset(region.cells);
        let inside: Vec<usize> = layout.tiles.iter().copied().filter(inside).collect();
        let mut lead = format!("{} {verb} {total}", phrases::capital(&phrases::houses(&houses)));
        if let Some(known) = self.known_part(board, &inside, total, pronoun) {
            lead += &format!(". {}", phrases::capital(&known));
        }
        let cages = inside.into_iter().chain(self.counted(board));
        Reason::new(lead, self.equation(board).cells()).in_cages(cages).in_houses(houses)
    }

    /// "the cages inside it (21) and the 15-cage at r1c8, less r2c8 (3) outside, come to 33".
    fn known_part(&self, board: &Board, inside: &[usize], total: i32, it: &str) -> Option<String> {
        let whole = self.whole_equation(board);
        let (added, taken) = (whole.plus - board.open(), whole.minus - board.open());
        let known = total - whole.total + board.total(added) - board.total(taken);
        let inside_total = total - board.layout.regions.list[self.region].surplus;
        let mut parts: Vec<_> = self.counted(board).map(|c| phrases::cage(board, c)).collect();
        if added.is_empty() && taken.is_empty() {
            if parts.is_empty() && inside.len() > 1 {
                return Some(format!("the cages inside {it} total {known}"));
            } else if whole.plus.is_empty() {
                return Some(format!("the cages that cover {it} total {known}"));
            }
        }
        match inside {
            [] => {}
            [cage] => parts.insert(0, phrases::cage(board, *cage)),
            _ => parts.insert(0, format!("the cages inside {it} ({inside_total})")),
        }
        if !added.is_empty() {
            parts.push(phrases::solved(board, added));
        }
        let verb = if parts.len() == 1 && inside.len() < 2 && added.len() < 2 {
            "accounts for"
        } else {
            "account for"
        };
        let less = match taken.is_empty() {
            true => String::new(),
            false => format!(", less {} outside,", phrases::solved(board, taken)),
        };
        (!parts.is_empty()).then(|| format!("{}{less} {verb} {known}", wording::join(parts, "and")))
    }
}
