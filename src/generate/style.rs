//! How cages are laid: their sizes and shapes, and how much their sums give away.

use super::random::Random;
use crate::logic::Difficulty;
use std::ops::RangeInclusive;

#[derive(Debug, Clone, Copy)]
pub struct Style {
    /// How often each size is tried, from one cell up. Larger sizes have a weight of 1.
    weights: [usize; 9],
    /// Each cage is chosen from `1 + |bias|` shapes: the one with the most extreme sum if this is
    /// positive, and the least if negative. A very low or high sum has few combinations.
    pub bias: i32,
    /// Whether cages spread across houses, which leaves the rule of 45 little to work with.
    pub sprawls: bool,
    /// Once dominoes hold this percentage of the cells, another is laid only if it must be.
    pub dominoes: usize,
}

impl Style {
    /// A style for each difficulty, with about the spread of sizes that published
    /// puzzles of that grade have. Those at the ends are for settings that defeat the usual ones.
    pub const BY_DIFFICULTY: [Self; 8] = [
        Self { dominoes: 100, ..Self::compact([400, 900, 100, 5, 2, 1, 1, 1, 1], 6) },
        Self::compact([400, 900, 100, 5, 2, 1, 1, 1, 1], 6),
        Self::compact([120, 560, 380, 60, 15, 4, 1, 1, 1], 4),
        Self::compact([80, 500, 320, 110, 45, 18, 8, 3, 2], 2),
        Self::compact([40, 460, 270, 150, 75, 30, 13, 4, 2], 1),
        Self::compact([20, 420, 280, 160, 85, 35, 14, 5, 2], 0),
        Self::compact([10, 360, 290, 180, 105, 45, 16, 6, 3], 0),
        Self::compact([1, 30, 100, 200, 300, 250, 150, 60, 30], -1),
    ];

    /// Beyond this side, a Greater-Than is hard to make easy enough.
    pub const LARGE_SIDE: usize = 10;

    /// For the setter's mode.
    pub const FOR_HARDENING: Self = Self {
        weights: [1, 10, 100, 300, 400, 200, 50, 10, 5],
        bias: -1,
        sprawls: true,
        dominoes: 100,
    };

    /// The index of the usual style for a difficulty.
    pub fn index_of(difficulty: Difficulty) -> usize {
        difficulty as usize + 1
    }

    /// The same for a Greater-Than, whose remaining sums must tell more.
    pub fn index_with_signs(difficulty: Difficulty, side: usize) -> usize {
        if side > Self::LARGE_SIDE { 0 } else { (Self::index_of(difficulty) - 2).max(1) }
    }

    const fn compact(weights: [usize; 9], bias: i32) -> Self {
        Self { weights, bias, sprawls: false, dominoes: 51 }
    }

    pub fn with_more_bias(self, more: i32) -> Self {
        Self { bias: self.bias + more, ..self }
    }

    pub fn size(&self, sizes: &RangeInclusive<usize>, rng: &mut Random) -> usize {
        let weight = |size: usize| self.weights.get(size - 1).copied().unwrap_or(1);
        rng.weighted(sizes.clone().map(|size| (size, weight(size)))).unwrap_or(*sizes.start())
    }

    /// The chance that a growing cage takes a cell, by the edges that they share and by whether the
    /// cell has a house in common with each of the cage's.
    pub fn cell_weight(&self, edges: usize, sees_all: bool) -> usize {
        match self.sprawls {
            false => edges * edges * if sees_all { 3 } else { 1 },
            true if edges == 1 && !sees_all => 6,
            true => 1,
        }
    }
}
