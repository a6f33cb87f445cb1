//! A choice of the shortest among many sums.

use crate::memory::Table;
use crate::puzzle::SignedSum;
use std::collections::TryReserveError;

/// The most sums kept. Only the shortest are ever used.
pub const MAX_SUMS: usize = 128;

/// Any large odd number.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// Keeps the shortest of the sums that it is offered, in bounded memory.
pub struct Shortest {
    sums: Table<SignedSum>,
    /// No longer sum will be kept.
    pub longest: usize,
}

impl Shortest {
    #[inline(always)]
    pub fn up_to(longest: usize) -> Result<Self, TryReserveError> {
        let mut sums = Table::default();
        sums.make_room(2 * MAX_SUMS)?;
        Ok(Self { sums, longest })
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
    pub fn sorted(&self) -> impl ExactSizeIterator<Item = SignedSum> {
        let (places, count) = self.order();
        (0..count).map(move |at| self.sums[usize::from(places[at])])
    }

    #[inline(never)]
    fn trim(&mut self) {
        let ((places, count), mut is_kept) = (self.order(), [false; 2 * MAX_SUMS]);
        places[..count].iter().for_each(|&place| is_kept[usize::from(place)] = true);
        if count == MAX_SUMS {
            self.longest = self.sums[usize::from(places[count - 1])].len();
        }
        for (to, from) in (0..2 * MAX_SUMS).filter(|&place| is_kept[place]).enumerate() {
            self.sums[to] = self.sums[from];
        }
        self.sums.truncate(count);
    }

    /// The places of the sums to keep, shortest first, and their number.
    #[inline(always)]
    fn order(&self) -> ([u8; MAX_SUMS], usize) {
        // A hash brings equal sums together, and the lowest byte is the sum's place.
        let mut keys = [0; 2 * MAX_SUMS];
        for (place, (key, sum)) in keys.iter_mut().zip(self.sums.iter()).enumerate() {
            let mix = |all: u64, &word: &u64| (all ^ word).wrapping_mul(MIXER).rotate_left(32);
            let hash = sum.cells().0.iter().fold(sum.total as u64, mix) as u32;
            *key = (sum.len() as u32) << 24 | hash >> 16 << 8 | place as u32;
        }
        let keys = &mut keys[..self.sums.len()];
        keys.sort_unstable();
        let sum = |key: u32| &self.sums[usize::from(key as u8)];
        let runs = keys.chunk_by(|&a, &b| a >> 8 == b >> 8 && sum(a) == sum(b));
        let (mut places, mut count) = ([0; MAX_SUMS], 0);
        for (place, run) in places.iter_mut().zip(runs) {
            (*place, count) = (run[0] as u8, count + 1);
        }
        (places, count)
    }
}
