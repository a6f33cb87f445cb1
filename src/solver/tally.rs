//! A count of solutions, with the first two of them. It takes no memory.

use crate::Puzzle;

#[derive(Debug)]
pub struct Tally {
    pub limit: u64,
    pub count: u64,
    /// Each with its number of cells, which is 0 until it is found.
    samples: [([u8; Puzzle::MAX_CELLS], usize); 2],
}

impl Tally {
    pub fn up_to(limit: u64) -> Self {
        Self::counted(0, limit)
    }

    /// One that carries on from a count.
    pub fn counted(count: u64, limit: u64) -> Self {
        Self { limit, count, samples: [([0; Puzzle::MAX_CELLS], 0); 2] }
    }

    pub fn is_full(&self) -> bool {
        self.count >= self.limit
    }

    pub fn samples(&self) -> impl Iterator<Item = &[u8]> {
        self.samples.iter().map(|(grid, cells)| &grid[..*cells]).filter(|grid| !grid.is_empty())
    }

    /// Keeps a solution, unless it has enough.
    #[inline]
    pub fn add_sample(&mut self, digits: impl Iterator<Item = u8>) {
        if let Some((grid, cells)) = self.samples.iter_mut().find(|(_, cells)| *cells == 0) {
            for (place, digit) in grid.iter_mut().zip(digits) {
                *place = digit;
                *cells += 1;
            }
        }
    }

    pub fn absorb(&mut self, other: &Tally) {
        self.count = self.count.saturating_add(other.count).min(self.limit);
        other.samples().for_each(|grid| self.add_sample(grid.iter().copied()));
    }
}
