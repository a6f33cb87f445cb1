//! The law of leftovers, for irregular regions.
//!
//! Some lines and as many regions hold the same digits. Take away the cells that they share, and
//! what is left of the lines holds the same digits as what is left of the regions.
//!
//! ```text
//! a a b b     The top two rows, less regions a and b, leave the c in row 2.
//! a a b c     Those regions, less the rows, leave the b in row 3.
//! d d b c     So those two cells hold the same digit.
//! d d c c
//! ```

use super::candidates::{Candidates, CellList};
use crate::puzzle::CellSet;
use fearless_simd::prelude::*;
use fearless_simd::{i16x16, mask16x16};

/// Two groups of cells that hold each digit equally often.
#[derive(Debug, Clone)]
pub struct Leftover {
    pub cells: CellSet,
    groups: [CellList; 2],
}

impl Leftover {
    pub fn new(one: CellSet, other: CellSet) -> Self {
        Self { cells: one | other, groups: [CellList::new(one), CellList::new(other)] }
    }

    /// Compares how often each group must and may hold each digit, one per vector lane.
    #[inline(always)]
    pub fn filter<S: Simd>(&self, simd: S, candidates: &mut Candidates) -> Result<(), CellSet> {
        let counts =
            [count(simd, &self.groups[0], candidates), count(simd, &self.groups[1], candidates)];
        for (one, other) in [(0, 1), (1, 0)] {
            let (must, may) = (counts[one].must, counts[other].may);
            if must.simd_gt(may).to_bitmask() != 0 {
                return Err(self.cells);
            }
            // One group can take no more of these digits, and the other needs all that it can get.
            let tight = must.simd_eq(may).to_bitmask() as u16;
            for &cell in self.groups[one].iter() {
                let mask = &mut candidates[usize::from(cell)];
                *mask &= if *mask & mask.wrapping_sub(1) == 0 { !0 } else { !tight };
            }
            for &cell in self.groups[other].iter() {
                let mask = &mut candidates[usize::from(cell)];
                *mask &= if *mask & tight == 0 { !0 } else { tight };
            }
        }
        Ok(())
    }
}

struct Counts<S: Simd> {
    must: i16x16<S>,
    may: i16x16<S>,
}

#[inline(always)]
fn count<S: Simd>(simd: S, cells: &[u8], candidates: &Candidates) -> Counts<S> {
    let none = i16x16::splat(simd, 0);
    let (mut must, mut may) = (none, none);
    for &cell in cells {
        let mask = candidates[usize::from(cell)];
        let digits =
            mask16x16::from_bitmask(simd, mask.into()).select(i16x16::splat(simd, 1), none);
        may += digits;
        must += digits * i16::from(mask & mask.wrapping_sub(1) == 0);
    }
    Counts { must, may }
}
