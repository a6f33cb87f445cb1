//! What the techniques for [sums that share a house](SharedHouse) have in common.

use super::prelude::*;
use super::virtual_cage::draw_from;
use crate::logic::board::RegionSum;
use crate::logic::reason::{self, Compatible, Participant, SharedHouse};

pub type Choices<'a> = reason::Choices<ParticipantId<'a>>;

/// Names a [`Participant`], which is slow to build and is needed only for a reason.
#[derive(Clone, Copy)]
pub enum ParticipantId<'a> {
    Cell(usize),
    Cage(usize),
    Virtual(&'a (SignedSum, RegionSum)),
}

impl ParticipantId<'_> {
    pub fn is_cell(self) -> bool {
        matches!(self, Self::Cell(_))
    }

    fn participant(self, board: &Board) -> Participant {
        match self {
            Self::Cell(cell) => Participant::Cell(cell),
            Self::Cage(cage) => Participant::Sum(Sum::of_cage(board, cage)),
            Self::Virtual((_, region_sum)) => Participant::Sum(Sum::of_region(board, region_sum)),
        }
    }
}

/// The cages that have two or more empty cells in a house.
pub fn cages_in<'a>(
    board: &Board,
    memo: &mut Memo,
    house: usize,
    found: &mut Findings,
) -> Vec<Choices<'a>> {
    let open = board.layout.houses[house].cells & board.open();
    let cages = board.layout.tiles_meeting(open);
    let choices = |(cage, cells)| {
        found.watched |= cells;
        Choices::of_sum(ParticipantId::Cage(cage), memo.combinations(board, cage)?, open)
    };
    cages.filter(|&(_, cells)| (cells & open).iter().nth(1).is_some()).filter_map(choices).collect()
}

/// The cells of a house that have few enough candidates to restrict a cage.
pub fn tight_cells_in<'a>(board: &Board, house: usize) -> impl Iterator<Item = Choices<'a>> {
    const MAX_CANDIDATES: usize = 3;
    let cells = board.layout.houses[house].cells & board.open();
    let tight = cells.iter().filter(|&cell| board.candidates(cell).len() <= MAX_CANDIDATES);
    tight.filter_map(|cell| Choices::of_cell(ParticipantId::Cell(cell), board, cell))
}

/// Reports all that follows for the participants, and for the rest of the house.
pub fn compare_choices<const COUNT: usize>(
    board: &Board,
    memo: &mut Memo,
    (house, confined): (usize, DigitSet),
    all: [&Choices; COUNT],
    found: &mut Findings,
) {
    let compatible = Compatible::new(&all, confined);
    let reason = |subject| {
        let participants = all.iter().map(|it| it.id.participant(board)).collect();
        Reason::SharedHouse(SharedHouse { house, participants, confined, subject })
    };
    for (index, own) in all.iter().enumerate().filter(|(i, it)| compatible.count(*i) < it.count) {
        let combinations = match own.id {
            ParticipantId::Cell(cell) => {
                compatible.narrow_cell(index, board, cell, &mut found.effect);
                found.conclude_narrowing(board, || reason(Some((index, Inference::Inside))));
                continue;
            }
            ParticipantId::Cage(cage) => memo.last_combinations(cage),
            ParticipantId::Virtual((sum, _)) => memo.spare.update(board, sum.plus, sum.total),
        };
        draw_from(&compatible.summary(index, combinations), board, found, |inference| {
            reason(Some((index, inference)))
        });
    }
    if COUNT > 1 && !compatible.always.is_empty() {
        let open = board.layout.houses[house].cells & board.open();
        let rest = all.iter().fold(open, |rest, it| rest - it.cells);
        found.remove(board, rest, compatible.always);
        found.conclude(board, || reason(None));
    }
}
