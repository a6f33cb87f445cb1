//! Finds which candidates of a few cells let an equation hold.

use super::state::Board;
use super::work::Operation;
use crate::DigitSet;
use crate::puzzle::SignedSum;

/// The most cells whose digits are matched exactly. Longer sums get bounds alone.
const MAX_TERMS: usize = 6;

impl SignedSum {
    /// Calls `keep` with each cell and those of its candidates that let the equation hold. A long
    /// sum, or one that is only a bound, may keep more.
    pub fn for_each_support(&self, board: &Board, mut keep: impl FnMut(usize, DigitSet)) {
        if !self.is_short() || !self.is_exact() {
            return self.for_each_range(board, keep);
        }
        let mut matcher = Matcher::new(self, board);
        matcher.support_all();
        board.layout.work.add(Operation::MatchDigit, matcher.tries);
        matcher.terms[..matcher.count].iter().for_each(|term| keep(term.cell, term.supported));
    }

    pub fn is_short(&self) -> bool {
        self.len() <= MAX_TERMS
    }
}

/// A subtracted digit d counts as `FLIP - d`, so that every partial sum is positive.
const FLIP: i32 = 17;

#[derive(Clone, Copy, Default)]
struct Term {
    cell: usize,
    negative: bool,
    candidates: DigitSet,
    /// The candidates seen so far in a way to meet the equation.
    supported: DigitSet,
    /// A bit for each term whose digit must differ from this one's.
    sees: u8,
}

impl Term {
    fn value(&self, digit: u8) -> i32 {
        if self.negative { FLIP - i32::from(digit) } else { i32::from(digit) }
    }
}

/// Looks for one way to meet an equation with each candidate.
#[derive(Default)]
struct Matcher {
    terms: [Term; MAX_TERMS],
    count: usize,
    total: i32,
    /// The terms in the order that they are filled.
    order: [usize; MAX_TERMS],
    /// For each depth, a bit for each sum that the terms from there on could make.
    reach: [u128; MAX_TERMS + 1],
    chosen: [DigitSet; MAX_TERMS],
    tries: usize,
}

impl Matcher {
    fn new(equation: &SignedSum, board: &Board) -> Self {
        let mut matcher = Self { total: equation.total, ..Self::default() };
        for (index, cell) in equation.cells().iter().enumerate() {
            let (negative, candidates) = (equation.minus.contains(cell), board.candidates(cell));
            let mut term = Term { cell, negative, candidates, ..Term::default() };
            for (earlier, other) in matcher.terms[..index].iter_mut().enumerate() {
                if board.layout.peers[cell].contains(other.cell) {
                    other.sees |= 1 << index;
                    term.sees |= 1 << earlier;
                }
            }
            matcher.terms[index] = term;
            matcher.total += if negative { FLIP } else { 0 };
            matcher.count += 1;
        }
        matcher
    }

    fn support_all(&mut self) {
        for first in 0..self.count {
            let Term { candidates, supported, .. } = self.terms[first];
            if candidates != supported {
                self.start_with(first);
                for digit in (candidates - supported).iter() {
                    self.try_digit(0, digit, self.total);
                }
            }
        }
    }

    fn start_with(&mut self, first: usize) {
        self.reach[self.count] = 1;
        for depth in (1..self.count).rev() {
            self.order[depth] = (first + depth) % self.count;
            let (term, later) = (self.terms[self.order[depth]], self.reach[depth + 1]);
            let sums = term.candidates.iter().map(|digit| later << term.value(digit));
            self.reach[depth] = sums.fold(0, |all, sums| all | sums);
        }
        self.order[0] = first;
    }

    #[inline(always)]
    fn try_digit(&mut self, depth: usize, digit: u8, total: i32) -> bool {
        self.tries += 1;
        let index = self.order[depth];
        let rest = total - self.terms[index].value(digit);
        if self.reach[depth + 1].unbounded_shr(rest as u32) & 1 == 0 {
            return false;
        }
        self.chosen[depth] = DigitSet::only(digit);
        let works = depth + 1 == self.count || self.fill(depth + 1, rest);
        if works {
            self.terms[index].supported |= DigitSet::only(digit);
        }
        works
    }

    fn fill(&mut self, depth: usize, total: i32) -> bool {
        let term = self.terms[self.order[depth]];
        let seen = (0..depth).filter(|&earlier| term.sees >> self.order[earlier] & 1 != 0);
        let free = seen.fold(term.candidates, |free, earlier| free - self.chosen[earlier]);
        if depth + 1 == self.count {
            let digit = term.value(total as u8) as u8;
            return free.contains(digit) && self.try_digit(depth, digit, total);
        }
        // New digits first, so that each way found supports as many as it can.
        [free - term.supported, free & term.supported]
            .into_iter()
            .any(|digits| digits.iter().any(|digit| self.try_digit(depth, digit, total)))
    }
}
