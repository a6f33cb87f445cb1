//! The few things that every rule comes to. The solver, the hints and the generator see only these.
//! Each remembers its rule, by index, so that a hint can name it.

use super::{CellSet, DigitSet, House, SignedSum};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Primitives {
    /// Further cells that hold every digit once.
    pub houses: Vec<(House, CellSet)>,
    pub moves: Vec<Moves>,
    pub cell_digits: Vec<CellDigits>,
    pub pairs: Vec<Pair>,
    pub sums: Vec<RuleSum>,
    pub set_cages: Vec<SetCage>,
    pub weighted_sums: Vec<WeightedSum>,
}

impl Primitives {
    /// The first rule that keeps two cells from having the same digit.
    pub fn rule_parting(&self, first: usize, second: usize) -> Option<usize> {
        let mut moves = self.moves.iter().filter(|moves| moves.reached[first].contains(second));
        let both = CellSet::from_iter([first, second]);
        let mut cages = self.set_cages.iter().filter(|cage| both.is_subset(cage.cells));
        moves.next().map(|moves| moves.rule).or(cages.next().map(|cage| cage.rule))
    }
}

/// Cells that differ.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Moves {
    pub rule: usize,
    /// For each cell, those that are one move away.
    pub reached: Vec<CellSet>,
}

/// The digits that one cell may hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct CellDigits {
    pub rule: usize,
    pub cell: usize,
    pub digits: DigitSet,
}

/// A table over two different cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pair {
    pub rule: usize,
    pub cells: [usize; 2],
    pub relation: Relation,
    /// It follows from other pairs. A hint is shorter for it, but a search is only slower.
    pub is_implied: bool,
}

/// Which digits two cells may hold together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Relation {
    /// The first is at least so much greater.
    Exceeds(u8),
    DifferBy(u8),
    DifferByAtLeast(u8),
    /// One is so many times the other.
    Ratio(u8),
    Equal,
    NotConsecutive,
    NotDouble,
    NotFiveOrTen,
}

impl Relation {
    /// The digits of the largest grid that the second cell may hold beside `first`.
    pub fn seconds(self, first: u8) -> DigitSet {
        let only = DigitSet::only;
        let up_to = |digit: u8| DigitSet::all(digit.into());
        let differing = |by: u8| only(first + by) | only(first.saturating_sub(by));
        let multiples = |by: u8| {
            only(first.saturating_mul(by))
                | only(if first.is_multiple_of(by) { first / by } else { 0 })
        };
        let making = |total: u8| only(total.saturating_sub(first));
        match self {
            Self::Exceeds(by) => up_to(first.saturating_sub(by)),
            Self::DifferBy(by) => differing(by),
            Self::DifferByAtLeast(by) => {
                up_to(first.saturating_sub(by)) | (DigitSet::EVERY - up_to(first + by - 1))
            }
            Self::Ratio(by) => multiples(by),
            Self::Equal => only(first),
            Self::NotConsecutive => DigitSet::EVERY - differing(1),
            Self::NotDouble => DigitSet::EVERY - multiples(2),
            Self::NotFiveOrTen => DigitSet::EVERY - making(5) - making(10),
        }
    }
}

/// A signed sum that is exact or has one bound. A cage with a sum stands in it as that number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct RuleSum {
    pub rule: usize,
    pub sum: SignedSum,
}

/// An exact sum that counts some cells more than once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct WeightedSum {
    pub rule: usize,
    /// A cell counts once for each layer that has it. Each layer lies within the one before.
    pub layers: Vec<CellSet>,
    pub total: i32,
}

impl WeightedSum {
    pub fn cells(&self) -> CellSet {
        self.layers[0]
    }

    pub fn weight(&self, cell: usize) -> i32 {
        self.layers.iter().take_while(|layer| layer.contains(cell)).count() as i32
    }
}

/// Cells that differ, and hold one of at most sixteen digit sets.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SetCage {
    pub rule: usize,
    pub cells: CellSet,
    pub sets: Vec<DigitSet>,
}
