//! Signed sums with at most three open cells, solved exactly.
//!
//! Bounds see only the ends of a cell's range. Here a candidate stays only if the other open cells
//! can make up the total, with different digits where they see each other.
//!
//! For a - b = 2, sliding one mask along the other pairs off all the digits at once:
//!
//! ```text
//! a           . . 3 . 5 6 . . .
//! b, plus 2   . . 3 4 . 6 . . .    so a keeps 3 and 6, and b keeps 1 and 4
//! ```
//!
//! For a + b, one mask is reversed first. A third cell tries each of its digits in turn.

use super::candidates::{Candidates, LANES, at_most_one, each_bit};
use super::shortest::MAX_SUMS;
use crate::memory::Table;
use crate::puzzle::{CellSet, Peers, Puzzle, SignedSum};
use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u16x16};
use std::collections::TryReserveError;

/// A fourth open cell saves a seventh of the guesses, and nearly doubles their cost.
const MOST_OPEN: i16 = 3;
/// A tally counts this for each open cell, on top of what the positions of those cells' bits must
/// total. That is always less than half of this, either way.
const OPEN: i16 = 1024;
/// No derived sum has cells enough to make this, so any total beyond it is as good.
const OUT_OF_REACH: i32 = 256;

const _: () = assert!(MAX_SUMS <= u128::BITS as usize);

#[derive(Debug, Clone, Default)]
pub struct Endgames {
    sums: Table<SignedSum>,
    /// For each cell, its sign in each sum, and a bit for each sum that it is in.
    signs: Table<[i8; MAX_SUMS]>,
    sums_of: Table<u128>,
    /// The tally of each sum, in whole vectors. They are brought up to date by comparing the masks
    /// with `counted`, so backtracking need not know of them.
    tallies: Table<i16>,
    /// The mask of each cell that the tallies take as solved, and 0 for the others.
    counted: Table<u16>,
}

/// An open cell of a sum.
#[derive(Clone, Copy)]
struct Term {
    cell: usize,
    sign: i32,
    mask: u16,
}

impl Endgames {
    pub fn clear(&mut self) {
        self.sums.clear();
        self.signs.clear();
        self.sums_of.clear();
        self.tallies.clear();
        self.counted.clear();
    }

    #[inline(always)]
    pub fn sums(&self) -> &[SignedSum] {
        &self.sums
    }

    /// Adds one of at most [`MAX_SUMS`], before any filtering, on a grid of so many `vectors`.
    #[inline(always)]
    pub fn add(&mut self, sum: SignedSum, vectors: usize) -> Result<(), TryReserveError> {
        let index = self.sums.len();
        if index == 0 {
            self.signs.pad(vectors * LANES, [0; MAX_SUMS])?;
            self.sums_of.pad(vectors * LANES, 0)?;
            self.counted.pad(vectors * LANES, 0)?;
            self.tallies.make_room(MAX_SUMS)?;
            self.sums.make_room(MAX_SUMS)?;
        }
        self.tallies.pad((index + 1).next_multiple_of(LANES), 0)?;
        self.sums.push(sum);
        self.tallies[index] = sum.total.clamp(-OUT_OF_REACH, OUT_OF_REACH) as i16;
        for cell in sum.cells() {
            self.signs[cell][index] = sum.coefficient(cell) as i8;
            self.sums_of[cell] |= 1 << index;
            // A digit is one more than its bit's position.
            self.tallies[index] += OPEN - sum.coefficient(cell);
        }
        Ok(())
    }

    /// Solves the endgames that have a `changed` cell, or returns the cells of one that fails.
    #[inline(always)]
    pub fn filter<S: Simd, const V: usize>(
        &mut self,
        simd: S,
        peers: &Peers,
        changed: CellSet,
        candidates: &mut Candidates,
    ) -> Result<(), CellSet> {
        let open = self.recount::<S, V>(simd, candidates);
        let touched = changed.iter().fold(0, |sums, cell| sums | self.sums_of[cell]);
        let mut due = self.nearly_solved(simd) & touched;
        while due != 0 {
            let index = due.trailing_zeros() as usize;
            due &= due - 1;
            let (sum, tally) = (&self.sums[index], self.tallies[index]);
            let total = (tally + OPEN / 2).rem_euclid(OPEN) - OPEN / 2;
            solve(sum.cells() & open, &sum.minus, total.into(), peers, candidates)
                .ok_or_else(|| sum.cells())?;
        }
        Ok(())
    }

    /// Brings the tallies up to date, and returns the open cells.
    #[inline(always)]
    fn recount<S: Simd, const V: usize>(&mut self, simd: S, candidates: &Candidates) -> CellSet {
        let (mut open, mut differing) = (CellSet::EMPTY, CellSet::EMPTY);
        let mut solved = [[0; LANES]; V];
        for (index, counted) in self.counted.as_chunks().0[..V].iter().enumerate() {
            let masks = u16x16::load_array_ref(simd, &candidates.as_chunks().0[index]);
            let now = at_most_one(masks).select(masks, u16x16::splat(simd, 0));
            let differs = now.simd_ne(u16x16::load_array_ref(simd, counted));
            open.0[index / 4] |= (!at_most_one(masks)).to_bitmask() << (index % 4 * LANES);
            differing.0[index / 4] |= differs.to_bitmask() << (index % 4 * LANES);
            now.store_array(&mut solved[index]);
        }
        for cell in differing {
            let now = solved.as_flattened()[cell];
            let before = std::mem::replace(&mut self.counted[cell], now);
            let position = |mask: u16| (mask.trailing_zeros() % u16::BITS) as i16;
            let opened = OPEN * (i16::from(now == 0) - i16::from(before == 0));
            let risen = position(now) - position(before);
            let signs = self.signs[cell].as_chunks::<LANES>().0;
            for (tallies, signs) in self.tallies.as_chunks_mut().0.iter_mut().zip(signs) {
                let signs = i16x16::load_array(simd, signs.map(i16::from));
                let change = signs * (signs * opened - risen);
                (i16x16::load_array_ref(simd, tallies) + change).store_array(tallies);
            }
        }
        open
    }

    /// A bit for each sum that has few enough open cells, unless it has none and holds.
    #[inline(always)]
    fn nearly_solved<S: Simd>(&self, simd: S) -> u128 {
        let mut sums = 0;
        for tallies in self.tallies.as_chunks().0.iter().rev() {
            let tallies = i16x16::load_array_ref(simd, tallies);
            let few = tallies.simd_lt(MOST_OPEN * OPEN + OPEN / 2) & tallies.simd_ne(0);
            sums = sums << LANES | u128::from(few.to_bitmask());
        }
        sums
    }
}

/// Narrows the `open` cells to the digits whose bit positions can make `total`, if any can.
#[inline(always)]
fn solve(
    open: CellSet,
    minus: &CellSet,
    total: i32,
    peers: &Peers,
    candidates: &mut Candidates,
) -> Option<()> {
    let term = |cell: usize| {
        let cell = cell % Puzzle::MAX_CELLS;
        Term { cell, sign: 1 - 2 * i32::from(minus.contains(cell)), mask: candidates[cell] }
    };
    let mut cells = open.iter();
    let Some(first) = cells.next().map(term) else { return (total == 0).then_some(()) };
    let Some(second) = cells.next().map(term) else {
        candidates[first.cell] &= 1_u16.unbounded_shl((total * first.sign) as u32);
        return (candidates[first.cell] != 0).then_some(());
    };
    // A third term that counts for nothing borrows the first one's cell, and is written over.
    let third = cells.next().map_or(Term { sign: 0, mask: 1, ..first }, term);
    let support = support([first, second, third], total, peers);
    candidates[third.cell] = support[2];
    candidates[second.cell] = support[1];
    candidates[first.cell] = support[0];
    (support[0] != 0).then_some(())
}

/// The digits of each term that are in some way of making `total`.
///
/// The second mask is moved once, and the first slides along it as the third digit changes. A bit
/// that they then share is a way, unless two cells that see each other would have the same digit.
#[inline(always)]
fn support([first, second, third]: [Term; 3], total: i32, peers: &Peers) -> [u16; 3] {
    /// Where the first mask starts, with room to slide either way.
    const BASE: i32 = 16;
    let sees = |one: Term, other: Term| u64::from(peers[one.cell].contains(other.cell));
    let (pair_sees, first_sees) = (sees(first, second), sees(first, third));
    let second_sees = sees(second, third) & u64::from(third.sign != 0);
    // The signs are turned so that the first term is added. An added second one is reversed.
    let (total, step, is_added) =
        (total * first.sign, third.sign * first.sign, first.sign == second.sign);
    let turned = |mask: u16| if is_added { mask.reverse_bits() } else { mask };
    let offset = BASE + total - if is_added { 15 } else { 0 };
    if !(-15..48).contains(&offset) {
        return [0; 3];
    }
    let seconds = (u64::from(turned(second.mask)) << (offset + 15)) >> 15;
    let mut support = [0_u64; 3];
    for bit in each_bit(third.mask) {
        let digit = bit.trailing_zeros() as i32;
        let (slide, rest) = (BASE + step * digit, total - step * digit);
        // The ways in which the second digit would equal the third, and the first the second. A shift
        // that wraps lands above all ways.
        let (same_second, twins) = if is_added {
            let if_even = pair_sees & !rest as u64;
            (offset + 15 - digit, if_even.wrapping_shl((slide + (rest >> 1)) as u32))
        } else {
            (offset + digit, (pair_sees & u64::from(rest == 0)).wrapping_neg())
        };
        let firsts = u64::from(first.mask) & !(first_sees << digit);
        let clashes = twins | second_sees.wrapping_shl(same_second as u32);
        let ways = (firsts << slide) & seconds & !clashes;
        support[0] |= ways >> slide;
        support[1] |= ways;
        support[2] |= if ways == 0 { 0 } else { bit.into() };
    }
    let seconds = ((support[1] << 15) >> (offset + 15)) as u16;
    [support[0] as u16, turned(seconds), support[2] as u16]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random;
    use rand::RngExt;

    #[test]
    fn support_is_what_trying_every_digit_finds() {
        let (mut rng, puzzle) = (random::rng(1), Puzzle::with_side(16).unwrap());
        let peers = Peers::new(&puzzle);
        for _ in 0..3000 {
            let cells = random::shuffled(&mut rng, 32);
            let terms = [0, 1, 2].map(|index| Term {
                cell: cells[index],
                sign: if rng.random() { 1 } else { -1 },
                mask: rng.random::<u16>() & rng.random::<u16>(),
            });
            let (total, mut expected) = (rng.random_range(-35..50), [0; 3]);
            for way in (0..16 * 16 * 16).map(|way: i32| [way % 16, way / 16 % 16, way / 256]) {
                let fits = |at: usize| {
                    let next = (at + 1) % 3;
                    terms[at].mask >> way[at] & 1 != 0
                        && (way[at] != way[next] || !peers[cells[at]].contains(cells[next]))
                };
                if (0..3).all(fits)
                    && (0..3).map(|at| terms[at].sign * way[at]).sum::<i32>() == total
                {
                    (0..3).for_each(|at| expected[at] |= 1 << way[at]);
                }
            }
            assert_eq!(support(terms, total, &peers), expected);
        }
    }
}
