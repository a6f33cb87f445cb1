//! A grid part way to its solution, with full pencil marks.

use super::effect::Effect;
use super::layout::Layout;
use crate::puzzle::{CellSet, SignedSum};
use crate::{DigitSet, House, Puzzle};

#[derive(Clone)]
pub struct Board<'a> {
    pub layout: &'a Layout<'a>,
    digits: [u8; Puzzle::MAX_CELLS],
    /// Empty for a filled cell.
    candidates: [DigitSet; Puzzle::MAX_CELLS],
    /// The same candidates, by digit.
    places: [CellSet; Puzzle::MAX_SIDE],
    open: CellSet,
    changed: CellSet,
    /// Digits are only supposed. Each stays in its cell as the one candidate, so that the sums
    /// which were made for the real board still hold.
    is_supposed: bool,
}

impl<'a> Board<'a> {
    /// The board with `grid` filled in.
    pub fn new(layout: &'a Layout<'a>, grid: &[u8]) -> Self {
        let all = CellSet::all(grid.len());
        let mut board = Self {
            layout,
            digits: [0; _],
            candidates: [DigitSet::all(layout.side); _],
            places: [all; _],
            open: all,
            changed: CellSet::EMPTY,
            is_supposed: false,
        };
        for (cell, &digit) in grid.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            board.place(cell, digit);
        }
        board
    }

    /// The empty cells.
    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn digit(&self, cell: usize) -> u8 {
        self.digits[cell]
    }

    pub fn candidates(&self, cell: usize) -> DigitSet {
        self.candidates[cell]
    }

    /// The cells in which `digit` is a candidate.
    pub fn places(&self, digit: u8) -> CellSet {
        self.places[usize::from(digit) - 1]
    }

    /// Every candidate of any of the cells.
    pub fn candidates_in(&self, cells: impl IntoIterator<Item = usize>) -> DigitSet {
        cells.into_iter().fold(DigitSet::EMPTY, |all, cell| all | self.candidates[cell])
    }

    /// The digits filled in among the cells.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        (cells - self.open).iter().map(|cell| self.digits[cell]).collect()
    }

    /// The digits filled in among the cell's peers.
    pub fn digits_seen_by(&self, cell: usize) -> DigitSet {
        self.digits_in(self.layout.peers[cell])
    }

    /// The sum of the digits filled in among the cells.
    pub fn total(&self, cells: CellSet) -> i32 {
        (cells - self.open).iter().map(|cell| i32::from(self.digits[cell])).sum()
    }

    /// A house in which every other cell is filled, and not only supposed to be.
    pub fn house_completed_by(&self, cell: usize) -> Option<House> {
        let is_filled = |other| other == cell || self.digits[other] != 0;
        let mut houses = self.layout.houses.iter().filter(|house| house.cells.contains(cell));
        houses.find(|house| house.iter().all(is_filled)).map(|house| house.name)
    }

    /// A cage's empty cells and what they must total, if it has a sum.
    pub fn remainder(&self, cage: usize) -> Option<(CellSet, i32)> {
        let cage = &self.layout.cages[cage];
        Some((cage.cells & self.open, cage.sum? - self.total(cage.cells)))
    }

    /// What a sum leaves for its empty cells. If those are on one side only, it is plain.
    #[inline]
    pub fn open_part(&self, sum: SignedSum) -> SignedSum {
        sum.among(self.open, |cell| self.digits[cell].into()).upright()
    }

    /// Fills a cell, and takes its digit from the cells that see it.
    pub fn place(&mut self, cell: usize, digit: u8) {
        if self.is_supposed {
            self.remove(cell, self.candidates[cell] - DigitSet::only(digit));
        } else {
            self.remove(cell, self.candidates[cell]);
            self.digits[cell] = digit;
        }
        self.open.remove(cell);
        self.changed.insert(cell);
        let losers = self.places(digit) & self.layout.peers[cell];
        losers.iter().for_each(|peer| self.candidates[peer] -= DigitSet::only(digit));
        self.places[usize::from(digit) - 1] -= losers;
        self.changed |= losers;
    }

    pub fn remove(&mut self, cell: usize, digits: DigitSet) {
        for digit in (digits & self.candidates[cell]).iter() {
            self.places[usize::from(digit) - 1].remove(cell);
            self.changed.insert(cell);
        }
        self.candidates[cell] -= digits;
    }

    /// Gives candidates back, to see whether a deduction needs them to be gone.
    pub fn restore(&mut self, cell: usize, digits: DigitSet) {
        digits.iter().for_each(|digit| self.places[usize::from(digit) - 1].insert(cell));
        self.candidates[cell] |= digits;
    }

    /// Gives back all that an effect removed.
    pub fn undo(&mut self, effect: &Effect) {
        effect.removals.iter().for_each(|&(cell, digits)| self.restore(cell, digits));
    }

    /// The board on which to follow up `digit` in `cell`. Its changes start from here.
    pub fn supposing(&self, cell: usize, digit: u8) -> Self {
        self.after(&Effect::placing(cell, digit))
    }

    /// As [`supposing`](Self::supposing), for any effect.
    pub fn after(&self, effect: &Effect) -> Self {
        let mut board = Self { is_supposed: true, changed: CellSet::EMPTY, ..self.clone() };
        board.apply(effect);
        board
    }

    /// Adds to an effect the removal of those of `digits` that the cells have.
    #[inline]
    pub fn rule_out(&self, cells: CellSet, digits: DigitSet, effect: &mut Effect) {
        cells.iter().for_each(|cell| effect.remove(cell, digits & self.candidates[cell]));
    }

    /// The cells that would lose `digit` if it were somewhere among `holders`.
    #[inline]
    pub fn common_peers(&self, holders: CellSet, digit: u8) -> CellSet {
        self.layout.peers.seeing_all(holders, self.places(digit))
    }

    /// Adds to an effect the removal of `digit` from those cells.
    #[inline]
    pub fn rule_out_peers(&self, holders: CellSet, digit: u8, effect: &mut Effect) {
        self.rule_out(self.common_peers(holders, digit), DigitSet::only(digit), effect);
    }

    pub fn apply(&mut self, effect: &Effect) {
        effect.removals.iter().for_each(|&(cell, digits)| self.remove(cell, digits));
        if let Some((cell, digit)) = effect.placement {
            self.place(cell, digit);
        }
    }

    /// The cells that were filled or lost a candidate since this was last called.
    pub fn take_changed(&mut self) -> CellSet {
        std::mem::take(&mut self.changed)
    }
}

/// The digits that are in at least one of the sets, and those in exactly one.
pub fn any_and_once(sets: impl IntoIterator<Item = DigitSet>) -> (DigitSet, DigitSet) {
    let (mut any, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for set in sets {
        twice |= any & set;
        any |= set;
    }
    (any, any - twice)
}

/// The digit of a set that has exactly one.
pub fn sole_digit(digits: DigitSet) -> Option<u8> {
    digits.lowest().filter(|_| digits.0 & digits.0.wrapping_sub(1) == 0)
}

/// The cell of a set that has exactly one.
pub fn sole_cell(cells: CellSet) -> Option<usize> {
    let mut cells = cells.iter();
    cells.next().filter(|_| cells.next().is_none())
}
