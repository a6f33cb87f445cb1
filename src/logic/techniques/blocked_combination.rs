//! A way to fill a cage, real or virtual, is ruled out if it would leave a house no place for a
//! digit, or a cell outside the cage no candidate.

use super::prelude::*;
use crate::logic::combinations::{Combination, Combinations, MAX_WAYS};

/// The most cells in a virtual cage that is put to this test.
const MAX_VIRTUAL: usize = 4;

pub fn find(board: &Board, memo: &mut Memo, cage: usize, found: &mut Findings) {
    if let Some(all) = memo.combinations(board, cage) {
        test_ways(board, all, found, &|| {
            let (name, cells) = (phrases::cage(board, cage), phrases::added(board, all.cells));
            let lead = format!("{name} needs {} from {cells}", all.total());
            Reason::new(lead, all.cells).in_cages([cage])
        });
    }
}

pub fn find_virtual(board: &Board, memo: &mut Memo, region: usize, found: &mut Findings) {
    for balance in memo.border(board, region).sums(|size| (2..=MAX_VIRTUAL).contains(&size)) {
        let sum = balance.equation(board);
        if board.layout.peers.all_differ(sum.plus) {
            let all = memo.spare.update(board, sum.plus, Some(sum.total));
            test_ways(board, all, found, &|| balance.reason_for_sum(board));
        }
    }
}

fn test_ways(board: &Board, all: &Combinations, found: &mut Findings, origin: &dyn Fn() -> Reason) {
    found.watched |= board.open();
    let orders = all.in_every_order(|_| true);
    let ways = orders.as_ref().unwrap_or(all);
    if (2..=MAX_WAYS).contains(&ways.list.len()) {
        let cage = Cage { board, origin, ways, in_order: orders.is_some() };
        board.candidates_in(ways.cells).iter().for_each(|digit| cage.spare_houses(digit, found));
        cage.spare_cells(found);
    }
}

struct Cage<'a> {
    board: &'a Board<'a>,
    /// A reason that ends by naming the cells and their sum.
    origin: &'a dyn Fn() -> Reason,
    ways: &'a Combinations,
    /// Whether each way gives every cell one digit.
    in_order: bool,
}

impl Cage<'_> {
    /// The cells outside that would lose `digit`.
    fn shadow(&self, way: &Combination, digit: u8) -> CellSet {
        if !way.digits.contains(digit) {
            return CellSet::EMPTY;
        }
        let others = self.board.places(digit) - self.ways.cells;
        self.board.layout.peers.seeing_all(way.holders(self.ways.cells, digit), others)
    }

    /// The cells outside that some way would take `digit` from.
    fn widest_shadow(&self, digit: u8) -> CellSet {
        self.ways.list.iter().fold(CellSet::EMPTY, |all, way| all | self.shadow(way, digit))
    }

    fn spare_houses(&self, digit: u8, found: &mut Findings) {
        let (board, cells) = (self.board, self.ways.cells);
        let safe = board.places(digit) - cells - self.widest_shadow(digit);
        for house in board.layout.houses.iter().filter(|house| !house.cells.meets(safe)) {
            let places = board.places(digit) & house.cells;
            let leaves_room = |way: &Combination| {
                way.holders(cells, digit).meets(places)
                    || !(places - cells).is_subset(self.shadow(way, digit))
            };
            if !places.is_empty() {
                self.conclude(leaves_room, found, || {
                    let names = phrases::cells(board, places, "or");
                    let need = format!("the {digit} of {} must be in {names}", house.name);
                    Reason::new(need, places).in_houses([house.name])
                });
            }
        }
    }

    fn spare_cells(&self, found: &mut Findings) {
        let board = self.board;
        let mut threatened = board.open() - self.ways.cells;
        for digit in DigitSet::all(board.layout.side).iter() {
            threatened -= board.places(digit) - self.widest_shadow(digit);
        }
        for cell in threatened {
            let digits = board.candidates(cell);
            let leaves_one =
                |way: &Combination| digits.iter().any(|d| !self.shadow(way, d).contains(cell));
            self.conclude(leaves_one, found, || {
                let (name, digits) = (phrases::cell(board, cell), phrases::digits(digits, "or"));
                Reason::new(format!("{name} must be {digits}"), CellSet::from_iter([cell]))
            });
        }
    }

    /// `need` gives the reason up to the end of what the blocked ways would prevent.
    fn conclude(
        &self,
        passes: impl Fn(&Combination) -> bool,
        found: &mut Findings,
        need: impl Fn() -> Reason,
    ) {
        if self.ways.list.iter().all(&passes) {
            return;
        }
        let board = self.board;
        self.ways.summary(&passes).narrow(board, found);
        found.conclude(board, |_| {
            let list = |passing: bool| {
                let ways = self.ways.list.iter().filter(|way| passes(way) == passing);
                let words = ways.map(|way| match self.in_order {
                    true => way.in_order(),
                    false => phrases::sum(way.digits.iter()),
                });
                wording::join(words, "or")
            };
            let (mut reason, need) = ((self.origin)(), need());
            reason.cells |= need.cells;
            reason.in_houses(need.houses).then(&format!(
                "{}. But {}, which {} there would prevent. That leaves {}, so",
                if self.in_order { ", taken in that order" } else { "" },
                need.lead,
                list(false),
                list(true),
            ))
        });
    }
}
