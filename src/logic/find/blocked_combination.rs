//! A way to fill a cage, real or virtual, is ruled out if it would leave a house no place for a
//! digit, or a cell outside the cage no candidate.
//!
//! A 5-cage on r1c1 and r1c2 is 1+4 or 2+3, and the 4 of row 2 must be in r2c2 or r2c3. With 1+4,
//! box 1 would have its 4 in row 1 and row 2 would have no place for one. So the cage is 2+3.

use super::prelude::*;
use crate::logic::board::{Combinations, MAX_WAYS};
use crate::logic::reason::{Blocked, Need};

/// The most cells in a virtual cage that is put to this test.
const MAX_VIRTUAL: usize = 4;

pub fn find(board: &Board, memo: &mut Memo, cage: usize, found: &mut Findings) {
    if let Some(all) = memo.combinations(board, cage) {
        test_ways(board, all, found, || Sum::of_cage(board, cage));
    }
}

pub fn find_virtual(board: &Board, memo: &mut Memo, region: usize, found: &mut Findings) {
    for region_sum in memo.border(board, region).sums(|size| (2..=MAX_VIRTUAL).contains(&size)) {
        let sum = region_sum.equation(board);
        if board.layout.peers.all_differ(sum.plus) {
            let all = memo.spare.update(board, sum.plus, sum.total);
            test_ways(board, all, found, || Sum::of_region(board, &region_sum));
        }
    }
}

fn test_ways(board: &Board, all: &Combinations, found: &mut Findings, sum: impl Fn() -> Sum) {
    found.watched |= board.open();
    let orders = all.in_every_order();
    let ways = orders.as_ref().unwrap_or(all);
    if !(2..=MAX_WAYS).contains(&ways.list.len()) {
        return;
    }
    for need in threatened_needs(board, ways) {
        ways.summary(|way| need.survives(board, ways.cells, way)).narrow(board, &mut found.effect);
        found.conclude(board, || Reason::Blocked(Blocked { sum: sum(), need }));
    }
}

/// The needs that might fail if every way held at once.
fn threatened_needs(board: &Board, ways: &Combinations) -> Vec<Need> {
    let (mut needs, mut cells) = (Vec::new(), board.open() - ways.cells);
    for digit in board.layout.digits().iter() {
        let takers = ways.list.iter().filter(|way| way.digits.contains(digit));
        let places = board.places(digit);
        let safe = takers.fold(places - ways.cells, |safe, way| {
            safe - board.common_peers(way.holders(ways.cells, digit), digit)
        });
        cells -= safe;
        if safe != places {
            let is_open = |cells: CellSet| cells.meets(places) && !cells.meets(safe);
            let houses = board.layout.houses.iter().enumerate().filter(|(_, it)| is_open(it.cells));
            needs.extend(houses.map(|(house, _)| Need::Place { house, digit }));
        }
    }
    needs.extend(cells.iter().map(|cell| Need::Candidate { cell }));
    needs
}
