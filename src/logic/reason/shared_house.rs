//! Up to three sums or cells that share a house. They cannot take the same digit there, and must
//! take between them any digit that fits nowhere else in it.

use super::sum::{Inference, Sum};
use crate::DigitSet;
use crate::logic::board::{Board, Combinations, Effect, Memo, Summary};
use crate::puzzle::CellSet;

/// The most choices that a participant may have. No cage of a 9x9 has more.
const MAX_CHOICES: usize = 12;
const MAX_PARTICIPANTS: usize = 3;

#[derive(Debug, Clone)]
pub enum Participant {
    Cell(usize),
    Sum(Sum),
}

#[derive(Debug, Clone)]
pub struct SharedHouse {
    pub house: usize,
    pub participants: Vec<Participant>,
    /// Digits that have no other place in the house.
    pub confined: DigitSet,
    /// The participant that loses some choices, and what is drawn from the rest. Without one, the
    /// digits that are always used leave the rest of the house.
    pub subject: Option<(usize, Inference)>,
}

/// The digits that one choice puts in the house. Some are unsure if its sum reaches outside.
#[derive(Clone, Copy, Default)]
struct InHouse {
    surely: DigitSet,
    perhaps: DigitSet,
}

/// A participant's choices: the candidates of a cell, or the combinations of a sum.
#[derive(Clone, Copy)]
pub struct Choices<Id> {
    /// Tells the caller whose they are.
    pub id: Id,
    /// The participant's cells in the house.
    pub cells: CellSet,
    list: [InHouse; MAX_CHOICES],
    pub count: usize,
    /// Every digit that some choice surely has.
    digits: DigitSet,
}

impl<Id> Choices<Id> {
    pub fn of_cell(id: Id, board: &Board, cell: usize) -> Option<Self> {
        let digits = board.candidates(cell).iter().map(DigitSet::only);
        Self::new(id, CellSet::only(cell), digits.map(|it| InHouse { surely: it, perhaps: it }))
    }

    pub fn of_sum(id: Id, all: &Combinations, house: CellSet) -> Option<Self> {
        let list = all.list.iter().map(|way| match all.cells.is_subset(house) {
            true => InHouse { surely: way.digits, perhaps: way.digits },
            false => InHouse {
                surely: way.digits - way.digits_among(all.cells, all.cells - house),
                perhaps: way.digits_among(all.cells, house),
            },
        });
        Self::new(id, all.cells & house, list)
    }

    fn new(id: Id, cells: CellSet, list: impl Iterator<Item = InHouse>) -> Option<Self> {
        let mut all = Self { id, cells, list: <_>::default(), count: 0, digits: DigitSet::EMPTY };
        for choice in list {
            *all.list.get_mut(all.count)? = choice;
            all.count += 1;
            all.digits |= choice.surely;
        }
        Some(all)
    }

    pub fn may_hold_all(&self, digits: DigitSet) -> bool {
        self.list[..self.count].iter().any(|choice| (digits - choice.perhaps).is_empty())
    }

    /// Whether the two have no cell in common, and may need the same digit.
    pub fn competes_with(&self, other: &Self) -> bool {
        !self.cells.meets(other.cells) && !(self.digits & other.digits).is_empty()
    }
}

/// The choices that fit together with some choice of each other participant.
pub struct Compatible {
    /// For each participant, a bit for each choice that it keeps.
    kept: [u16; MAX_PARTICIPANTS],
    /// The digits that they use in the house, whatever they choose.
    pub always: DigitSet,
}

impl Compatible {
    pub fn new<Id>(all: &[&Choices<Id>], confined: DigitSet) -> Self {
        let mut compatible = Self { kept: [0; _], always: DigitSet::EVERY };
        compatible.extend(all, 0, DigitSet::EMPTY, confined);
        compatible
    }

    /// Whether the participants from `index` on can avoid `taken` and hold `missing`.
    fn extend<Id>(
        &mut self,
        all: &[&Choices<Id>],
        index: usize,
        taken: DigitSet,
        missing: DigitSet,
    ) -> bool {
        let Some(own) = all.get(index) else {
            self.always &= if missing.is_empty() { taken } else { DigitSet::EVERY };
            return missing.is_empty();
        };
        let mut kept = 0;
        for (position, choice) in own.list[..own.count].iter().enumerate() {
            if (choice.surely & taken).is_empty()
                && self.extend(all, index + 1, taken | choice.surely, missing - choice.perhaps)
            {
                kept |= 1 << position;
            }
        }
        self.kept[index] |= kept;
        kept != 0
    }

    pub fn count(&self, index: usize) -> usize {
        self.kept[index].count_ones() as usize
    }

    /// Those of a participant's choices, given as sets of digits in order, that it keeps.
    pub fn kept(
        &self,
        index: usize,
        choices: impl Iterator<Item = DigitSet>,
    ) -> impl Iterator<Item = DigitSet> {
        let kept = self.kept[index];
        choices.zip(0..).filter(move |(_, bit)| kept >> bit & 1 != 0).map(|it| it.0)
    }

    pub fn summary(&self, index: usize, all: &Combinations) -> Summary {
        let sets = || self.kept(index, all.list.iter().map(|way| way.digits));
        all.summary(|way| sets().any(|digits| digits == way.digits))
    }

    pub fn narrow_cell(&self, index: usize, board: &Board, cell: usize, effect: &mut Effect) {
        let kept = self.kept(index, board.candidates(cell).iter().map(DigitSet::only));
        effect.remove(cell, kept.fold(board.candidates(cell), |lost, digit| lost - digit));
    }
}

impl Participant {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::only(*cell),
            Self::Sum(sum) => sum.cells(),
        }
    }

    pub fn choices(&self, board: &Board, memo: &mut Memo, house: CellSet) -> Option<Choices<()>> {
        match self {
            Self::Cell(cell) => Choices::of_cell((), board, *cell),
            Self::Sum(sum) => Choices::of_sum((), sum.combinations(board, memo)?, house),
        }
    }
}

impl SharedHouse {
    pub fn cells(&self) -> CellSet {
        self.participants.iter().fold(CellSet::EMPTY, |all, participant| all | participant.cells())
    }

    /// The cells of the house that are no participant's.
    pub fn rest(&self, board: &Board) -> CellSet {
        board.layout.houses[self.house].cells - self.cells()
    }

    /// `None` if a confined digit has another place, or a participant has too many choices.
    pub fn compatible(&self, board: &Board, memo: &mut Memo) -> Option<Compatible> {
        if !(board.candidates_in(self.rest(board)) & self.confined).is_empty() {
            return None;
        }
        let house = board.layout.houses[self.house].cells;
        let all =
            self.participants.iter().map(|participant| participant.choices(board, memo, house));
        let all: Vec<_> = all.collect::<Option<_>>()?;
        Some(Compatible::new(&all.iter().collect::<Vec<_>>(), self.confined))
    }

    pub fn rule_out(&self, board: &Board, memo: &mut Memo, effect: &mut Effect) -> Option<()> {
        let compatible = self.compatible(board, memo)?;
        match self.subject.map(|(index, inference)| (index, inference, &self.participants[index])) {
            None => board.rule_out(self.rest(board), compatible.always, effect),
            Some((index, _, Participant::Cell(cell))) => {
                compatible.narrow_cell(index, board, *cell, effect)
            }
            Some((index, inference, Participant::Sum(sum))) => {
                inference.draw(
                    &compatible.summary(index, sum.combinations(board, memo)?),
                    board,
                    effect,
                );
            }
        }
        Some(())
    }
}
