//! Up to three sums or cells that share a house. They cannot take the same digit there, and must
//! take between them any digit that fits nowhere else in it.

use super::sum::{Aim, Sum};
use crate::DigitSet;
use crate::logic::board::{Board, Combinations, Effect, Memo, Summary};
use crate::puzzle::CellSet;

/// The most choices that a party may have. No cage of a 9x9 has more.
const MAX_CLAIMS: usize = 12;
const MAX_PARTIES: usize = 3;

#[derive(Debug, Clone)]
pub enum Party {
    Cell(usize),
    Sum(Sum),
}

#[derive(Debug, Clone)]
pub struct Share {
    pub house: usize,
    pub parties: Vec<Party>,
    /// Digits that have no other place in the house.
    pub confined: DigitSet,
    /// The party that loses some choices, and what is drawn from the rest. Without one, the
    /// digits that are always used leave the rest of the house.
    pub subject: Option<(usize, Aim)>,
}

/// The digits that one choice of a party has in the house.
#[derive(Clone, Copy, Default)]
struct Claim {
    surely: DigitSet,
    perhaps: DigitSet,
}

/// A party's choices, as they bear on the house.
#[derive(Clone, Copy, Default)]
pub struct Rival {
    /// Its cells in the house.
    pub cells: CellSet,
    claims: [Claim; MAX_CLAIMS],
    pub count: usize,
    /// Every digit that some choice surely has.
    pub wanted: DigitSet,
}

impl Rival {
    pub fn of_cell(board: &Board, cell: usize) -> Option<Self> {
        let digits = board.candidates(cell).iter().map(DigitSet::only);
        Self::new(CellSet::only(cell), digits.map(|it| Claim { surely: it, perhaps: it }))
    }

    pub fn of_sum(all: &Combinations, house: CellSet) -> Option<Self> {
        let claims = all.list.iter().map(|way| match all.cells.is_subset(house) {
            true => Claim { surely: way.digits, perhaps: way.digits },
            false => Claim {
                surely: way.digits - way.digits_among(all.cells, all.cells - house),
                perhaps: way.digits_among(all.cells, house),
            },
        });
        Self::new(all.cells & house, claims)
    }

    fn new(cells: CellSet, claims: impl Iterator<Item = Claim>) -> Option<Self> {
        let mut rival = Self { cells, ..Self::default() };
        for claim in claims {
            *rival.claims.get_mut(rival.count)? = claim;
            rival.count += 1;
            rival.wanted |= claim.surely;
        }
        Some(rival)
    }

    pub fn may_hold_all(&self, digits: DigitSet) -> bool {
        self.claims[..self.count].iter().any(|claim| (digits - claim.perhaps).is_empty())
    }
}

/// What is left once the rivals have avoided each other.
pub struct Truce {
    /// For each rival, a bit for each choice that it keeps.
    kept: [u16; MAX_PARTIES],
    /// The digits that they use in the house, whatever they choose.
    pub always: DigitSet,
}

impl Truce {
    pub fn new(rivals: &[&Rival], confined: DigitSet) -> Self {
        let mut truce = Self { kept: [0; _], always: DigitSet::EVERY };
        truce.extend(rivals, 0, DigitSet::EMPTY, confined);
        truce
    }

    /// Whether the rivals from `index` on can avoid `taken` and hold `missing`.
    fn extend(
        &mut self,
        rivals: &[&Rival],
        index: usize,
        taken: DigitSet,
        missing: DigitSet,
    ) -> bool {
        let Some(rival) = rivals.get(index) else {
            self.always &= if missing.is_empty() { taken } else { DigitSet::EVERY };
            return missing.is_empty();
        };
        let mut kept = 0;
        for (choice, claim) in rival.claims[..rival.count].iter().enumerate() {
            if (claim.surely & taken).is_empty()
                && self.extend(rivals, index + 1, taken | claim.surely, missing - claim.perhaps)
            {
                kept |= 1 << choice;
            }
        }
        self.kept[index] |= kept;
        kept != 0
    }

    pub fn keeps_all(&self, party: usize, rival: &Rival) -> bool {
        self.kept[party].count_ones() as usize == rival.count
    }

    /// Those of a party's choices, given as sets of digits in order, that it keeps.
    pub fn kept(
        &self,
        party: usize,
        choices: impl Iterator<Item = DigitSet>,
    ) -> impl Iterator<Item = DigitSet> {
        let kept = self.kept[party];
        choices
            .enumerate()
            .filter(move |(index, _)| kept >> index & 1 != 0)
            .map(|(_, digits)| digits)
    }

    pub fn summary(&self, party: usize, all: &Combinations) -> Summary {
        let sets = || self.kept(party, all.list.iter().map(|way| way.digits));
        all.summary(|way| sets().any(|digits| digits == way.digits))
    }

    pub fn narrow_cell(&self, party: usize, board: &Board, cell: usize, effect: &mut Effect) {
        let kept = self.kept(party, board.candidates(cell).iter().map(DigitSet::only));
        effect.remove(cell, kept.fold(board.candidates(cell), |lost, digit| lost - digit));
    }
}

impl Party {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::only(*cell),
            Self::Sum(sum) => sum.cells(),
        }
    }

    pub fn rival(&self, board: &Board, memo: &mut Memo, house: CellSet) -> Option<Rival> {
        match self {
            Self::Cell(cell) => Rival::of_cell(board, *cell),
            Self::Sum(sum) => Rival::of_sum(sum.combinations(board, memo)?, house),
        }
    }
}

impl Share {
    pub fn cells(&self) -> CellSet {
        self.parties.iter().fold(CellSet::EMPTY, |all, party| all | party.cells())
    }

    /// The cells of the house that are no party's.
    pub fn rest(&self, board: &Board) -> CellSet {
        board.layout.houses[self.house].cells - self.cells()
    }

    /// `None` if a confined digit has another place, or a party has too many choices.
    pub fn truce(&self, board: &Board, memo: &mut Memo) -> Option<Truce> {
        if !(board.candidates_in(self.rest(board)) & self.confined).is_empty() {
            return None;
        }
        let house = board.layout.houses[self.house].cells;
        let rivals = self.parties.iter().map(|party| party.rival(board, memo, house));
        let rivals: Vec<Rival> = rivals.collect::<Option<_>>()?;
        Some(Truce::new(&rivals.iter().collect::<Vec<_>>(), self.confined))
    }

    pub fn rule_out(&self, board: &Board, memo: &mut Memo, effect: &mut Effect) -> Option<()> {
        let truce = self.truce(board, memo)?;
        match self.subject.map(|(index, aim)| (index, aim, &self.parties[index])) {
            None => board.rule_out(self.rest(board), truce.always, effect),
            Some((index, _, Party::Cell(cell))) => truce.narrow_cell(index, board, *cell, effect),
            Some((index, aim, Party::Sum(sum))) => {
                aim.draw(&truce.summary(index, sum.combinations(board, memo)?), board, effect);
            }
        }
        Some(())
    }
}
