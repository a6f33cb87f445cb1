//! Sums of cells with signs, and a choice of the shortest among many.

use crate::puzzle::CellSet;

/// The most sums kept. Only the shortest are ever used.
pub const MAX_SUMS: usize = 128;
/// Room for the sums of a typical 9x9.
const USUAL_COUNT: usize = 64;

/// Any large odd number.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// The `added` cells less the `subtracted` ones make `total`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SignedSum {
    pub added: CellSet,
    pub subtracted: CellSet,
    pub total: i32,
}

impl SignedSum {
    /// No cells make 1.
    pub const IMPOSSIBLE: Self =
        Self { added: CellSet::EMPTY, subtracted: CellSet::EMPTY, total: 1 };

    #[inline(always)]
    pub fn plain(cells: CellSet, total: u32) -> Self {
        Self { added: cells, subtracted: CellSet::EMPTY, total: total as i32 }
    }

    #[inline(always)]
    pub fn cells(&self) -> CellSet {
        self.added | self.subtracted
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.cells().len()
    }

    pub fn coefficient(&self, cell: usize) -> i16 {
        i16::from(self.added.contains(cell)) - i16::from(self.subtracted.contains(cell))
    }

    /// Turns the signs so that a sum and its negative look alike, and a plain sum stays plain.
    #[inline(always)]
    pub fn normalised(self) -> Self {
        if self.added >= self.subtracted {
            return self;
        }
        Self { added: self.subtracted, subtracted: self.added, total: -self.total }
    }
}

/// Keeps the shortest of the sums that it is offered, in bounded memory.
pub struct Shortest {
    sums: Vec<SignedSum>,
    /// No longer sum will be kept.
    pub longest: usize,
}

impl Shortest {
    #[inline(always)]
    pub fn up_to(longest: usize) -> Self {
        Self { sums: Vec::with_capacity(USUAL_COUNT), longest }
    }

    #[inline(always)]
    pub fn offer(&mut self, sum: SignedSum) {
        if sum.len() <= self.longest {
            self.sums.push(sum);
        }
        if self.sums.len() == 2 * MAX_SUMS {
            self.trim();
        }
    }

    /// Each sum once, shortest first.
    #[inline(always)]
    pub fn into_vec(mut self) -> Vec<SignedSum> {
        self.trim();
        self.sums
    }

    #[inline(always)]
    fn trim(&mut self) {
        // A hash brings equal sums together, and the lowest byte is the sum's place.
        let key = |(place, sum): (usize, &SignedSum)| {
            let mix = |all: u64, &word: &u64| (all ^ word).wrapping_mul(MIXER).rotate_left(32);
            let hash = sum.cells().0.iter().fold(sum.total as u64, mix) as u32;
            (sum.len() as u32) << 24 | hash >> 16 << 8 | place as u32
        };
        let mut keys: Vec<u32> = self.sums.iter().enumerate().map(key).collect();
        keys.sort_unstable();
        keys.dedup_by(|a, b| self.sums[usize::from(*a as u8)] == self.sums[usize::from(*b as u8)]);
        keys.truncate(MAX_SUMS);
        self.sums = keys.iter().map(|&key| self.sums[usize::from(key as u8)]).collect();
        self.longest = self.sums.get(MAX_SUMS - 1).map_or(self.longest, SignedSum::len);
    }
}
