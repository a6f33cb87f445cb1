//! The least and the greatest totals of some cells, which bound an equation of any length.

use super::layout::Layout;
use super::state::Board;
use super::work::Operation;
use crate::puzzle::{CellSet, Comparison, SignedSum};
use crate::{DigitSet, Puzzle};

/// More than any cells can total.
const ANY_AMOUNT: i32 = 1 << 16;

/// The least or the greatest total of cells that all differ.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Limit {
    pub cells: CellSet,
    pub total: i32,
    pub is_least: bool,
}

impl Limit {
    /// The lowest digits must be different candidates, and the nth of them is no less than the nth
    /// lowest of the cells' own lowest. For the greatest total, the digits are counted from 17.
    pub fn new(board: &Board, cells: CellSet, is_least: bool) -> Self {
        let turned = |digits: DigitSet| if is_least { digits.0 } else { digits.0.reverse_bits() };
        let (mut floors, count) = ([0; Puzzle::MAX_SIDE], cells.len());
        for (floor, cell) in floors.iter_mut().zip(cells) {
            *floor = turned(board.candidates(cell)).trailing_zeros();
        }
        board.layout.work.add(Operation::BoundCell, count);
        floors[..count].sort_unstable();
        let (mut free, mut total) = (u32::from(turned(board.candidates_in(cells))), 0);
        for &floor in &floors[..count] {
            let position = (free >> floor << floor).trailing_zeros();
            free &= u32::MAX.unbounded_shl(position + 1);
            total += position as i32 + 1;
        }
        Self { cells, total: if is_least { total } else { 17 * count as i32 - total }, is_least }
    }

    /// Whether it is the same with `other` in the place of any one of its cells.
    pub fn is_alike_with(&self, board: &Board, other: usize) -> bool {
        let group = self.cells | CellSet::only(other);
        let without = |cell| Self::new(board, group - CellSet::only(cell), self.is_least).total;
        board.layout.peers.all_differ(group)
            && self.cells.iter().all(|cell| without(cell) == self.total)
    }
}

/// Cuts cells into groups that all differ, the largest house first.
fn groups(layout: &Layout, mut cells: CellSet) -> impl Iterator<Item = CellSet> {
    std::iter::from_fn(move || {
        let in_houses = layout.houses.iter().rev().map(|house| house.cells & cells);
        let group = match layout.peers.all_differ(cells) {
            true => cells,
            false => in_houses.max_by_key(|group| group.len())?,
        };
        cells -= group;
        (!group.is_empty()).then_some(group)
    })
}

/// The limit of each group of `cells`, less those `left_out`.
fn limits_of(
    board: &Board,
    cells: CellSet,
    left_out: CellSet,
    is_least: bool,
) -> impl Iterator<Item = Limit> {
    let groups = groups(board.layout, cells).map(move |group| group - left_out);
    groups.filter(|it| !it.is_empty()).map(move |it| Limit::new(board, it, is_least))
}

impl SignedSum {
    /// The limits of all the other cells that keep `cell` from being high, or else low.
    pub fn limits(&self, board: &Board, cell: usize, from_above: bool) -> Vec<Limit> {
        let own = if self.minus.contains(cell) { self.reversed() } else { *self };
        let side = |cells, is_least| limits_of(board, cells, CellSet::only(cell), is_least);
        side(own.plus, from_above).chain(side(own.minus, !from_above)).collect()
    }

    /// The limits of all the cells, if they put the total out of reach.
    pub fn limits_against(&self, board: &Board) -> Option<Vec<Limit>> {
        let side = |cells, is_least| limits_of(board, cells, CellSet::EMPTY, is_least);
        let capped = [*self, self.reversed()].into_iter();
        capped.filter(|own| own.comparison != Comparison::AtLeast).find_map(|own| {
            let limits = Vec::from_iter(side(own.plus, true).chain(side(own.minus, false)));
            let signed = |it: &Limit| if it.is_least { it.total } else { -it.total };
            (limits.iter().map(signed).sum::<i32>() > own.total).then_some(limits)
        })
    }

    /// Calls `keep` with each cell and those of its candidates that the others' limits allow.
    pub fn for_each_range(&self, board: &Board, mut keep: impl FnMut(usize, DigitSet)) {
        let range = |cells| [true, false].map(|is_least| Limit::new(board, cells, is_least).total);
        let ranges = |cells| groups(board.layout, cells).map(|it| (it, range(it))).collect();
        let sides: [Vec<(CellSet, [i32; 2])>; 2] = [ranges(self.plus), ranges(self.minus)];
        let total = |side: usize, end: usize| sides[side].iter().map(|it| it.1[end]).sum::<i32>();
        for (own, sum) in [(0, *self), (1, self.reversed())] {
            // How far the own side may rise above its least, and fall below its greatest.
            let free_if = |comparison| if sum.comparison == comparison { ANY_AMOUNT } else { 0 };
            let rise = sum.total + total(1 - own, 1) - total(own, 0) + free_if(Comparison::AtLeast);
            let fall = total(own, 1) - total(1 - own, 0) - sum.total + free_if(Comparison::AtMost);
            for &(group, [least, greatest]) in &sides[own] {
                for cell in group {
                    let [low, high] = range(group - CellSet::only(cell));
                    let allowed = greatest - fall - high..=least + rise - low;
                    let fits = |&digit: &u8| allowed.contains(&digit.into());
                    keep(cell, board.candidates(cell).iter().filter(fits).collect());
                }
            }
        }
    }
}
