//! Random choices that are the same on every machine.
//!
//! They are made from the PCG stream directly, because the ranges and shuffles of `rand` may change
//! with its version, and with features that another crate in the build turns on.

use crate::puzzle::CellSet;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub struct Random(Pcg64);

impl Random {
    /// Each word is scrambled before the next is added, so that neighbours share no stream.
    pub fn new(words: impl IntoIterator<Item = u64>) -> Self {
        let mix = |mixed: u64, word| Pcg64::seed_from_u64(mixed).next_u64().wrapping_add(word);
        Self(Pcg64::seed_from_u64(words.into_iter().fold(0, mix)))
    }

    /// A number below `bound`, or 0 if that is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn cell(&mut self, cells: CellSet) -> Option<usize> {
        cells.iter().nth(self.below(cells.len()))
    }

    /// One of the choices, in proportion to its weight.
    pub fn weighted<T>(&mut self, choices: impl Iterator<Item = (T, usize)>) -> Option<T> {
        let (mut chosen, mut total) = (None, 0);
        for (choice, weight) in choices {
            total += weight;
            if self.below(total) < weight {
                chosen = Some(choice);
            }
        }
        chosen
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}
