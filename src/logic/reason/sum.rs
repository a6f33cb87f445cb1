//! Cells with a known total, or a bound on it, from a cage, a rule or the rule of 45.

use crate::logic::board::{
    Board, Combinations, CombinedSum, Derivation, Effect, Layout, Memo, RegionSum, Start, Summary,
};
use crate::puzzle::{CellSet, SignedSum};

#[derive(Debug, Clone)]
pub struct Sum {
    pub equation: SignedSum,
    pub source: Source,
    /// A part with a sum of its own, which has been taken off the source.
    pub less: Option<Box<Derivation>>,
}

#[derive(Debug, Clone)]
pub enum Source {
    Cage(usize),
    Region(Box<Derivation>),
    /// A rule's sum, by its index among the puzzle's primitives.
    Rule(usize),
    /// Any sum, and that of a rule which is added to it or taken from it.
    Combined(Box<[Sum; 2]>),
}

/// What is drawn from a sum.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Inference {
    /// Its cells lose the digits that no way to make it gives them.
    Inside,
    /// The cells around lose the digits that every way has.
    Outside,
    /// Its cells lose the digits that are too high or too low.
    Bounds,
}

impl Inference {
    pub fn draw(self, summary: &Summary, board: &Board, effect: &mut Effect) {
        match self {
            Self::Outside => summary.exclude_required(board, effect),
            _ => summary.narrow(board, effect),
        }
    }
}

impl Sum {
    /// The empty cells of a cage that has a sum.
    pub fn of_cage(board: &Board, cage: usize) -> Self {
        let (cells, total) = board.remainder(cage).unwrap_or_default();
        Self { equation: SignedSum::plain(cells, total), source: Source::Cage(cage), less: None }
    }

    pub fn of_region(board: &Board, region_sum: &RegionSum) -> Self {
        let derivation = Box::new(region_sum.derivation(board));
        Self { equation: derivation.equation, source: Source::Region(derivation), less: None }
    }

    pub fn of_rule(board: &Board, index: usize) -> Self {
        let equation = board.open_part(board.layout.puzzle.primitives().sums[index].sum);
        Self { equation, source: Source::Rule(index), less: None }
    }

    pub fn of_combined(board: &Board, combined: &CombinedSum) -> Self {
        let start = match &combined.start {
            Start::Cage(cage) => Self::of_cage(board, *cage),
            Start::Rule(index) => Self::of_rule(board, *index),
            Start::Region(region_sum) => Self::of_region(board, region_sum),
        };
        combined.stages.iter().fold(start, |earlier, &(index, equation)| {
            let source = Source::Combined([earlier, Self::of_rule(board, index)].into());
            Self { equation, source, less: None }
        })
    }

    pub fn without(self, board: &Board, part: &RegionSum) -> Self {
        let (whole, part) = (self.equation, part.derivation(board));
        let equation =
            SignedSum::plain(whole.plus - part.equation.plus, whole.total - part.equation.total);
        Self { equation, less: Some(Box::new(part)), ..self }
    }

    pub fn cells(&self) -> CellSet {
        self.equation.cells()
    }

    /// The equation before any part was taken off.
    pub fn whole(&self) -> SignedSum {
        let add = |part: SignedSum| {
            SignedSum::plain(self.equation.plus | part.plus, self.equation.total + part.total)
        };
        self.less.as_ref().map_or(self.equation, |part| add(part.equation))
    }

    /// The filled cells that its total counts on.
    pub fn filled(&self, layout: &Layout) -> CellSet {
        let of_derivation = |derivation: &Derivation| derivation.added | derivation.taken;
        let own = match &self.source {
            Source::Cage(cage) => layout.cages[*cage].cells - self.whole().plus,
            Source::Region(derivation) => of_derivation(derivation),
            Source::Rule(index) => {
                layout.puzzle.primitives().sums[*index].sum.cells() - self.cells()
            }
            Source::Combined(parts) => parts[0].filled(layout) | parts[1].filled(layout),
        };
        own | self.less.as_deref().map_or(CellSet::EMPTY, of_derivation)
    }

    /// `None` unless it is a plain sum of cells that all differ.
    pub fn combinations<'a>(&self, board: &Board, memo: &'a mut Memo) -> Option<&'a Combinations> {
        memo.ways(board, &self.equation)
    }

    pub fn rule_out(
        &self,
        inference: Inference,
        board: &Board,
        memo: &mut Memo,
        effect: &mut Effect,
    ) {
        let keep = |cell, digits| effect.remove(cell, board.candidates(cell) - digits);
        if inference == Inference::Bounds {
            self.equation.for_each_range(board, keep);
        } else if let Some(combinations) = self.combinations(board, memo) {
            inference.draw(&combinations.summary(|_| true), board, effect);
        } else if inference == Inference::Inside {
            self.equation.for_each_support(board, keep);
        }
    }

    /// Whether there is no way to make it.
    pub fn fails(&self, board: &Board, memo: &mut Memo) -> bool {
        let mut effect = Effect::default();
        self.rule_out(Inference::Inside, board, memo, &mut effect);
        self.cells().iter().any(|cell| effect.removed_from(cell) == board.candidates(cell))
    }
}
