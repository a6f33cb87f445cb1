//! The parts of a puzzle that can be left out one by one.

use super::{CellSet, Puzzle};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clue {
    /// By index.
    Cage(usize),
    /// By cell.
    Given(usize),
    /// By index.
    Rule(usize),
}

/// Some of a puzzle's clues, in rising order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clues {
    /// The cages, by index.
    pub cages: Vec<usize>,
    /// The cells of the givens.
    pub givens: Vec<usize>,
    /// The rules, by index.
    pub rules: Vec<usize>,
}

impl Clues {
    pub(crate) fn of(clues: &[Clue]) -> Self {
        let (mut in_order, mut all) = (clues.to_vec(), Self::default());
        in_order.sort_unstable();
        for clue in in_order {
            match clue {
                Clue::Cage(index) => all.cages.push(index),
                Clue::Given(cell) => all.givens.push(cell),
                Clue::Rule(index) => all.rules.push(index),
            }
        }
        all
    }
}

impl Clue {
    /// The cells that it is about. A rule that lists none is about them all.
    pub fn cells(self, puzzle: &Puzzle) -> CellSet {
        match self {
            Self::Cage(index) => puzzle.cages[index].cell_set(),
            Self::Given(cell) => CellSet::only(cell),
            Self::Rule(index) => match puzzle.rules[index].cell_set() {
                CellSet::EMPTY => CellSet::all(puzzle.cell_count()),
                cells => cells,
            },
        }
    }

    pub fn without(clues: &[Self], left_out: Self) -> Vec<Self> {
        clues.iter().copied().filter(|&clue| clue != left_out).collect()
    }

    /// Whether it means anything among `clues`. A sign needs its two cages.
    pub fn stands_among(self, clues: &[Self], puzzle: &Puzzle) -> bool {
        let Self::Rule(index) = self else { return true };
        let cages = puzzle.cages_of_sign(&puzzle.rules[index]);
        cages.into_iter().flatten().all(|cage| clues.contains(&Self::Cage(cage)))
    }
}

impl Puzzle {
    pub(crate) fn clues(&self) -> Vec<Clue> {
        let givens = (0..self.cell_count()).filter(|&cell| self.givens[cell] != 0);
        let rules = (0..self.rules.len()).map(Clue::Rule);
        (0..self.cages.len()).map(Clue::Cage).chain(givens.map(Clue::Given)).chain(rules).collect()
    }

    pub(crate) fn uncaged(&self) -> CellSet {
        self.cages.iter().fold(CellSet::all(self.cell_count()), |rest, cage| rest - cage.cell_set())
    }

    /// The same boxes and diagonals, with no other clues than these, in their old order, and no
    /// description. It never has fewer solutions: a sign goes with either of its cages, and an
    /// [exemption](Self::is_exemption) that is left out still exempts its cells. No format can
    /// write that, so a puzzle for a user must keep the exemptions.
    pub(crate) fn with_only(&self, clues: &[Clue]) -> Self {
        let Clues { cages, givens, rules } = Clues::of(clues);
        let mut part = self.bare();
        part.cages = cages.into_iter().map(|index| self.cages[index].clone()).collect();
        let claimers = part.cages.iter().filter(|cage| !cage.allows_overlaps());
        part.claimed = claimers.fold(CellSet::EMPTY, |all, cage| all | cage.cell_set());
        givens.into_iter().for_each(|cell| part.givens[cell] = self.givens[cell]);
        for (index, rule) in self.rules.iter().enumerate() {
            if rules.binary_search(&index).is_ok() && Clue::Rule(index).stands_among(clues, self) {
                part.rules.push(rule.clone());
            } else if self.is_exemption(rule) {
                part.omitted_marks.push(rule.clone());
            }
        }
        part.lower();
        part
    }

    /// The boxes and the diagonals alone.
    pub(crate) fn bare(&self) -> Self {
        Self { diagonals: self.diagonals, ..Self::empty(self.side, self.boxes.clone()) }
    }

    /// The grid alone: the boxes, the diagonals, and the rules that are no clue on it.
    pub(crate) fn blank(&self) -> Self {
        let mut blank = self.bare();
        blank.rules.extend(self.rules.iter().filter(|rule| rule.kind().is_of_grid()).cloned());
        blank.lower();
        blank
    }
}
