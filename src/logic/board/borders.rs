//! The rule of 45: what is left of a region when its cages are taken off.
//!
//! A cage that crosses a region's border can be left out, which leaves its cells inside (innies),
//! or counted, which leaves its cells outside (outies). Each choice gives an equation,
//! `innies - outies = total`. Filled cells are known, so equations shorten as the grid fills.

use super::regions::bits;
use super::state::Board;
use crate::puzzle::{CellSet, SignedSum};

/// A border with more unsettled cages than this gives no equation short enough to use.
const MAX_CROSSINGS: usize = 5;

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
    pub fn sums(&self, test: impl Fn(usize) -> bool) -> impl Iterator<Item = RegionSum> {
        let innies = (self.innies > 0 && test(self.innies)).then_some(0);
        let has_outies = self.loose == 0 && self.count > 0 && test(self.outies);
        let outies = has_outies.then_some((1 << self.count) - 1);
        innies.into_iter().chain(outies).map(|counted| self.region_sum(counted))
    }

    /// The equations of `size` cells that have both innies and outies.
    #[inline]
    pub fn differences(&self, size: usize) -> impl Iterator<Item = RegionSum> {
        let choices = (1 << self.count) - usize::from(self.loose == 0);
        let choices = if self.shortest <= size { 1..choices } else { 0..0 };
        let has_size = move |counted: &usize| {
            let cells = self.crossings[..self.count].iter().enumerate().map(|(index, crossing)| {
                if counted >> index & 1 != 0 { crossing.outside } else { crossing.inside }
            });
            self.loose + cells.map(usize::from).sum::<usize>() == size
        };
        choices.filter(has_size).map(|counted| self.region_sum(counted))
    }

    /// The equation that takes the shorter side of each crossing cage.
    pub fn shortest(&self) -> RegionSum {
        let crossings = self.crossings[..self.count].iter().rev();
        self.region_sum(crossings.fold(0, |all, it| all << 1 | usize::from(it.outside < it.inside)))
    }

    /// `counted` has a bit for each crossing that gives outies.
    fn region_sum(&self, counted: usize) -> RegionSum {
        let mut cages = [None; MAX_CROSSINGS];
        bits(counted as u64).for_each(|index| cages[index] = Some(self.crossings[index].cage));
        RegionSum { region: self.region, cages }
    }
}

/// One equation of the rule of 45: a region, and a choice of the crossing cages to count.
#[derive(Debug, Clone, Copy)]
pub struct RegionSum {
    region: usize,
    /// The cages that are counted although they have empty cells outside.
    cages: [Option<u16>; MAX_CROSSINGS],
}

impl RegionSum {
    /// The one that counts no cage with empty cells outside, and so has innies alone.
    pub fn of_innies(region: usize) -> Self {
        Self { region, cages: [None; _] }
    }

    pub fn region(&self) -> usize {
        self.region
    }

    pub fn counts_a_cage(&self) -> bool {
        self.cages.iter().any(Option::is_some)
    }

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
    fn whole_equation(&self, board: &Board) -> SignedSum {
        let region = &board.layout.regions.list[self.region];
        let mut equation = SignedSum::plain(region.border & region.cells, region.surplus);
        for cage in self.counted(board).map(|cage| &board.layout.cages[cage]) {
            equation.plus -= cage.cells;
            equation.minus |= cage.cells - region.cells;
            equation.total -= cage.sum.unwrap_or(0);
        }
        equation
    }

    /// The equation between the empty cells. Outies alone are given as a plain sum.
    pub fn equation(&self, board: &Board) -> SignedSum {
        board.open_part(self.whole_equation(board))
    }

    pub fn derivation(&self, board: &Board) -> Derivation {
        let whole = self.whole_equation(board);
        Derivation {
            region: self.region,
            counted: self.counted(board).collect(),
            added: whole.plus - board.open(),
            taken: whole.minus - board.open(),
            equation: self.equation(board),
        }
    }
}

/// The arithmetic behind an equation: a region's total, less the cages inside and the following.
#[derive(Debug, Clone)]
pub struct Derivation {
    pub region: usize,
    /// The cages that cross the border and are counted.
    pub counted: Vec<usize>,
    /// The filled cells inside that are in none of the cages.
    pub added: CellSet,
    /// The filled cells of the counted cages that lie outside.
    pub taken: CellSet,
    pub equation: SignedSum,
}
