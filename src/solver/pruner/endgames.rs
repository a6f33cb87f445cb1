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
use crate::puzzle::{CellSet, Peers, SignedSum};
use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u16x16};

/// A fourth open cell saves a seventh of the guesses, and nearly doubles their cost.
const MOST_OPEN: i16 = 3;
/// A tally counts this for each open cell, on top of what the positions of those cells' bits must
/// total. That is always less than half of this, either way.
const OPEN: i16 = 1024;
/// No derived sum has cells enough to make this, so any total beyond it is as good.
const OUT_OF_REACH: i32 = 256;

/// One cell's part in each sum.
#[derive(Debug, Clone)]
struct Signs {
    signs: [i8; MAX_SUMS],
    sums: u128,
}

const _: () = assert!(MAX_SUMS <= u128::BITS as usize);

#[derive(Debug, Clone, Default)]
pub struct Endgames {
    sums: Vec<CellSet>,
    cells: Vec<Signs>,
    /// The tally of each sum, in whole vectors. They are brought up to date by comparing the masks
    /// with `counted`, so backtracking need not know of them.
    tallies: Vec<i16>,
    /// The mask of each cell that the tallies take as solved, and 0 for the others.
    counted: Vec<u16>,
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
        self.cells.clear();
        self.tallies.clear();
        self.counted.clear();
    }

    /// The cells of each sum.
    #[inline(always)]
    pub fn sums(&self) -> &[CellSet] {
        &self.sums
    }

    /// Adds one of at most [`MAX_SUMS`], before any filtering, on a grid of so many `vectors`.
    #[inline(always)]
    pub fn add(&mut self, sum: SignedSum, vectors: usize) {
        let index = self.sums.len();
        self.cells.resize(vectors * LANES, Signs { signs: [0; MAX_SUMS], sums: 0 });
        self.counted.resize(vectors * LANES, 0);
        self.tallies.resize((index + 1).next_multiple_of(LANES), 0);
        self.sums.push(sum.cells());
        self.tallies[index] = sum.total.clamp(-OUT_OF_REACH, OUT_OF_REACH) as i16;
        for cell in sum.cells() {
            self.cells[cell].signs[index] = sum.coefficient(cell) as i8;
            self.cells[cell].sums |= 1 << index;
            // A digit is one more than its bit's position.
            self.tallies[index] += OPEN - sum.coefficient(cell);
        }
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
        let mut due = self.nearly_solved(simd)
            & changed.iter().fold(0, |sums, cell| sums | self.cells[cell].sums);
        while due != 0 {
            let index = due.trailing_zeros() as usize;
            due &= due - 1;
            let (cells, tally) = (self.sums[index], self.tallies[index]);
            let total = (tally + OPEN / 2).rem_euclid(OPEN) - OPEN / 2;
            let term = |cell: usize| Term {
                cell,
                sign: self.cells[cell].signs[index].into(),
                mask: candidates[cell],
            };
            let mut terms = (cells & open).iter().map(term);
            let terms = [terms.next(), terms.next(), terms.next()];
            solve(terms, total.into(), peers, candidates).ok_or(cells)?;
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
            let signs = self.cells[cell].signs.as_chunks::<LANES>().0;
            for (tallies, signs) in self.tallies.as_chunks_mut().0.iter_mut().zip(signs) {
                let signs = i16x16::load_array(simd, signs.map(i16::from));
                let change = signs * (signs * opened - risen);
                (i16x16::load_array_ref(simd, tallies) + change).store_array(tallies);
            }
        }
        open
    }

    /// A bit for each sum that has few enough open cells.
    #[inline(always)]
    fn nearly_solved<S: Simd>(&self, simd: S) -> u128 {
        let mut sums = 0;
        for tallies in self.tallies.as_chunks().0.iter().rev() {
            let few = i16x16::load_array_ref(simd, tallies).simd_lt(MOST_OPEN * OPEN + OPEN / 2);
            sums = sums << LANES | u128::from(few.to_bitmask());
        }
        sums
    }
}

/// Narrows the open cells to the digits whose bit positions can make `total`, if any can.
#[inline(always)]
fn solve(
    terms: [Option<Term>; 3],
    total: i32,
    peers: &Peers,
    candidates: &mut Candidates,
) -> Option<()> {
    let terms = match terms {
        [None, ..] => return (total == 0).then_some(()),
        [Some(only), None, _] => {
            candidates[only.cell] &= 1_u16.unbounded_shl((total * only.sign) as u32);
            return (candidates[only.cell] != 0).then_some(());
        }
        [Some(first), Some(second), third] => {
            [first, second, third.unwrap_or(Term { sign: 0, mask: 1, ..first })]
        }
    };
    let support = support(terms, total, peers);
    // Backward, since a third term that counts for nothing borrows the first one's cell.
    for (term, mask) in terms.iter().zip(support).rev() {
        candidates[term.cell] = mask;
    }
    (support[0] != 0).then_some(())
}

/// The digits of each term that are in some way of making `total`.
#[inline(always)]
fn support([first, second, third]: [Term; 3], total: i32, peers: &Peers) -> [u16; 3] {
    let all_if = |condition: bool| u16::from(condition).wrapping_neg();
    let sees =
        |one: Term, other: Term| all_if((other.sign != 0) & peers[one.cell].contains(other.cell));
    let (pair_sees, first_sees, second_sees) =
        (sees(first, second), sees(first, third), sees(second, third));
    let is_added = first.sign == second.sign;
    let turned = |mask: u16| if is_added { mask.reverse_bits() } else { mask };
    let (seconds, mut support) = (turned(second.mask), [0; 3]);
    for bit in each_bit(third.mask) {
        let position = bit.trailing_zeros() as i32;
        let rest = (total - third.sign * position) * first.sign;
        // The twins are the first cell's digits with which the second would need the same.
        let (slide, turned_bit, twins) = if is_added {
            (
                rest - 15,
                0x8000 >> position,
                u16::from(rest % 2 == 0).unbounded_shl((rest >> 1) as u32),
            )
        } else {
            (rest, bit, all_if(rest == 0))
        };
        let allowed = first.mask & !(bit & first_sees) & !(twins & pair_sees);
        let firsts = allowed & shifted(seconds & !(turned_bit & second_sees), slide);
        support[0] |= firsts;
        support[1] |= shifted(firsts, -slide);
        support[2] |= bit & all_if(firsts != 0);
    }
    [support[0], turned(support[1]), support[2]]
}

/// A mask moved up by `places`, or down if that is negative.
#[inline(always)]
fn shifted(mask: u16, places: i32) -> u16 {
    (u64::from(mask) << 16).unbounded_shr((16 - places) as u32) as u16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;
    use crate::support::random;
    use rand::RngExt;

    #[test]
    fn support_is_what_trying_every_digit_finds() {
        let (mut rng, puzzle) = (random::rng(1), Puzzle::with_side(16).unwrap());
        let peers = Peers::new(&puzzle, puzzle.house_sets().into_iter().map(|(_, cells)| cells));
        for _ in 0..3000 {
            let cells = random::shuffled(&mut rng, 32);
            let terms = [0, 1, 2].map(|index| Term {
                cell: cells[index],
                sign: if rng.random() { 1 } else { -1 },
                mask: rng.random::<u16>() & rng.random::<u16>(),
            });
            let (total, mut expected) = (rng.random_range(-20..40), [0; 3]);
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
