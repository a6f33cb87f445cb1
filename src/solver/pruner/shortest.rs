//! A choice of the shortest among many sums.

use crate::puzzle::SignedSum;

/// The most sums kept. Only the shortest are ever used.
pub const MAX_SUMS: usize = 128;
/// Room for the sums of a typical 9x9.
const USUAL_COUNT: usize = 64;

/// Any large odd number.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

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

    /// A sum with no cells is kept only if it is a contradiction.
    #[inline(always)]
    pub fn offer(&mut self, sum: SignedSum) {
        if sum.len() <= self.longest && !(sum.cells().is_empty() && sum.allows(0)) {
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
