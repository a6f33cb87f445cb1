//! What a player has in front of them.

use crate::support::{oracle, oracle_rules};
use killer::{DigitSet, House, Puzzle};
use std::rc::Rc;

#[derive(Clone)]
pub struct Page<'a> {
    pub puzzle: &'a Puzzle,
    pub entries: Vec<u8>,
    pub marks: Vec<DigitSet>,
    /// For each two cells, whether they must differ.
    pub sees: Rc<Vec<Vec<bool>>>,
}

impl<'a> Page<'a> {
    pub fn new(puzzle: &'a Puzzle, entries: &[u8]) -> Self {
        let mut groups = oracle::distinct_groups(puzzle);
        let parted = puzzle.rules().iter().flat_map(|rule| oracle_rules::parted(puzzle, rule));
        groups.extend(parted.map(Vec::from));
        let mut sees = vec![vec![false; entries.len()]; entries.len()];
        for group in &groups {
            for &cell in group {
                group.iter().for_each(|&other| sees[cell][other] = other != cell);
            }
        }
        let marks = vec![DigitSet::all(puzzle.side()); entries.len()];
        let mut page = Self { puzzle, entries: vec![0; entries.len()], marks, sees: sees.into() };
        for (cell, &digit) in entries.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            page.enter(cell, digit);
        }
        page
    }

    pub fn side(&self) -> usize {
        self.puzzle.side()
    }

    pub fn enter(&mut self, cell: usize, digit: u8) {
        self.assume(cell, digit);
        (self.entries[cell], self.marks[cell]) = (digit, DigitSet::EMPTY);
    }

    /// Pencils in a digit, which stays the cell's one mark.
    pub fn assume(&mut self, cell: usize, digit: u8) {
        for (marks, &sees) in self.marks.iter_mut().zip(&self.sees[cell]) {
            *marks -= if sees { DigitSet::only(digit) } else { DigitSet::EMPTY };
        }
        self.marks[cell] = DigitSet::only(digit);
    }

    pub fn cells_of(&self, houses: &[House]) -> Vec<usize> {
        let named = self.puzzle.houses().into_iter().filter(|(house, _)| houses.contains(house));
        named.flat_map(|(_, cells)| cells).collect()
    }

    pub fn cells_in(&self, cages: &[usize]) -> Vec<usize> {
        cages.iter().flat_map(|&cage| self.puzzle.cages()[cage].cells()).copied().collect()
    }

    /// The cells that have `digit`, as an entry or as a mark.
    pub fn places(&self, cells: &[usize], digit: u8) -> Vec<usize> {
        let has = |&cell: &usize| self.entries[cell] == digit || self.marks[cell].contains(digit);
        cells.iter().copied().filter(has).collect()
    }

    pub fn total(&self, cells: &[usize]) -> i32 {
        cells.iter().map(|&cell| i32::from(self.entries[cell])).sum()
    }

    /// Whether a digit is a cell's last mark, has no other place in a house, or completes a cage.
    pub fn is_single(&self, cell: usize, digit: u8) -> bool {
        let is_hidden = |cells: &Vec<usize>| self.places(cells, digit) == [cell];
        let completes = |cage: &killer::Cage| {
            let mut empty = cage.cells().iter().filter(|&&it| self.entries[it] == 0);
            let total = self.total(cage.cells()) as u32 + u32::from(digit);
            empty.clone().count() == 1 && empty.next() == Some(&cell) && cage.sum() == Some(total)
        };
        self.marks[cell] == DigitSet::only(digit)
            || oracle::houses(self.puzzle).iter().any(is_hidden)
            || self.puzzle.cages().iter().any(completes)
    }
}
