//! The reasons that rest on one rule alone: a cell's digits, a pair, a cage's own sets, or a weighted sum.

use super::sum::Inference;
use crate::DigitSet;
use crate::logic::board::{Board, Combinations, Effect};
use crate::puzzle::{CellSet, Pair, Primitives, WeightedSum};

/// The most empty cells of a weighted sum whose digits a player tries against each other.
const MOST_WEIGHED: usize = 3;

/// One of the puzzle's primitives, by its index among those of its kind.
#[derive(Debug, Clone, Copy)]
pub enum Primitive {
    CellDigits(usize),
    Pair(usize),
    SetCage(usize),
    WeightedSum(usize),
}

impl Primitive {
    pub fn all(primitives: &Primitives) -> impl Iterator<Item = Self> {
        ((0..primitives.cell_digits.len()).map(Self::CellDigits))
            .chain((0..primitives.pairs.len()).map(Self::Pair))
            .chain((0..primitives.set_cages.len()).map(Self::SetCage))
            .chain((0..primitives.weighted_sums.len()).map(Self::WeightedSum))
    }

    /// The index of its rule, and its cells.
    pub fn rule_and_cells(self, all: &Primitives) -> (usize, CellSet) {
        match self {
            Self::CellDigits(at) => {
                (all.cell_digits[at].rule, CellSet::only(all.cell_digits[at].cell))
            }
            Self::Pair(at) => (all.pairs[at].rule, CellSet::from_iter(all.pairs[at].cells)),
            Self::SetCage(at) => (all.set_cages[at].rule, all.set_cages[at].cells),
            Self::WeightedSum(at) => (all.weighted_sums[at].rule, all.weighted_sums[at].cells()),
        }
    }
}

/// A primitive, as it stood on the board where it was found.
#[derive(Debug, Clone, Copy)]
pub struct RuleUse {
    pub primitive: Primitive,
    pub rule: usize,
    pub open: CellSet,
    pub filled: CellSet,
}

impl RuleUse {
    pub fn new(board: &Board, primitive: Primitive) -> Self {
        let (rule, cells) = primitive.rule_and_cells(board.layout.puzzle.primitives());
        Self { primitive, rule, open: cells & board.open(), filled: cells - board.open() }
    }

    pub fn rule_out(&self, inference: Inference, board: &Board, effect: &mut Effect) {
        match self.ways(board) {
            Some(ways) => inference.draw(&ways.summary(|_| true), board, effect),
            None if inference == Inference::Outside => {}
            None => {
                for cell in self.open {
                    effect.remove(cell, board.candidates(cell) - self.allowed(board, cell));
                }
            }
        }
    }

    pub fn fails(&self, board: &Board) -> bool {
        let mut effect = Effect::default();
        self.rule_out(Inference::Inside, board, &mut effect);
        self.open.iter().any(|cell| effect.removed_from(cell) == board.candidates(cell))
    }

    /// For a cage with its own sets, the ways to fill its empty cells.
    pub fn ways(&self, board: &Board) -> Option<Combinations> {
        let Primitive::SetCage(index) = self.primitive else { return None };
        let placed = board.digits_in(self.filled);
        let sets = board.layout.puzzle.primitives().set_cages[index].sets.iter();
        let rests = sets.filter(|&&set| (placed - set).is_empty()).map(|&set| set - placed);
        Some(Combinations::of_sets(board, self.open, rests))
    }

    /// The digits that the rule allows one of its cells, whatever its own candidates.
    pub fn allowed(&self, board: &Board, cell: usize) -> DigitSet {
        let primitives = board.layout.puzzle.primitives();
        match self.primitive {
            Primitive::CellDigits(index) => primitives.cell_digits[index].digits,
            Primitive::Pair(index) => partnered(board, &primitives.pairs[index], cell),
            Primitive::WeightedSum(index) if self.open.len() <= MOST_WEIGHED => {
                self.weighed(board, &primitives.weighted_sums[index], cell)
            }
            Primitive::SetCage(_) | Primitive::WeightedSum(_) => board.layout.digits(),
        }
    }

    /// The digits of `cell` with which the other empty cells can make up the sum.
    fn weighed(&self, board: &Board, sum: &WeightedSum, cell: usize) -> DigitSet {
        let worth = |cell, digit: u8| sum.weight(cell) * i32::from(digit);
        let placed: i32 = self.filled.iter().map(|it| worth(it, board.digit(it))).sum();
        let others = (self.open - CellSet::only(cell)).iter().map(|it| (it, sum.weight(it)));
        let (others, mut chosen) = (Vec::from_iter(others), Vec::new());
        let fits = |&digit: &u8| {
            chosen.clear();
            chosen.push((cell, digit));
            can_make(board, &others, sum.total - placed - worth(cell, digit), &mut chosen)
        };
        board.layout.digits().iter().filter(fits).collect()
    }
}

/// The digits of `cell` for which the pair's other cell has a partner.
fn partnered(board: &Board, pair: &Pair, cell: usize) -> DigitSet {
    let [first, second] = pair.cells;
    let other = if cell == first { second } else { first };
    let partners = board.candidates(other) | DigitSet::only(board.digit(other));
    let must_differ = board.layout.peers[first].contains(second);
    let seconds = |digit: u8| {
        pair.relation.seconds(digit) - DigitSet::only(if must_differ { digit } else { 0 })
    };
    let all = board.layout.digits();
    match cell == first {
        true => all.iter().filter(|&digit| !(seconds(digit) & partners).is_empty()).collect(),
        false => partners.iter().fold(DigitSet::EMPTY, |some, digit| some | seconds(digit)) & all,
    }
}

/// Whether cells with these weights can make `total`, each differing from the `chosen` that it sees.
fn can_make(
    board: &Board,
    terms: &[(usize, i32)],
    total: i32,
    chosen: &mut Vec<(usize, u8)>,
) -> bool {
    let Some((&(cell, weight), rest)) = terms.split_first() else { return total == 0 };
    let seen = chosen.iter().filter(|&&(other, _)| board.layout.peers[cell].contains(other));
    let taken: DigitSet = seen.map(|&(_, digit)| digit).collect();
    let digits = (board.candidates(cell) | DigitSet::only(board.digit(cell))) - taken;
    digits.iter().any(|digit| {
        chosen.push((cell, digit));
        let works = can_make(board, rest, total - weight * i32::from(digit), chosen);
        chosen.pop();
        works
    })
}
