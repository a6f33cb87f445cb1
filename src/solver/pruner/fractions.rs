//! Whether sums could hold together even if cells took fractions between their ends.
//!
//! Each cell in turn moves to where its sums miss their totals least. If the misses cannot be
//! brought to nothing, they settle in the proportions of a combination that is impossible (Farkas's
//! lemma): weight each sum by its miss, and the totals come to more than the cells can make. That is
//! checked in whole numbers, so rounding on the way can delay a proof but never fake one.

use super::signed_sum::SignedSum;
use crate::limits::{Meter, Stop};
use crate::puzzle::CellSet;

/// Values and misses are in parts of this.
const ONE: i64 = 1 << 24;
/// Less than a combination of a thousand sums would leave, if it were out by 1.
const NEGLIGIBLE_SQUARES: i128 = (ONE * ONE / 1024) as i128;
const SWEEPS_PER_LOOK: usize = 8;
const MOST_LOOKS: usize = 256;

struct Cell {
    least: i64,
    most: i64,
    value: i64,
    /// The sums that it is in, by index.
    sums: Vec<usize>,
}

impl Cell {
    fn pull(&self, misses: &[i64]) -> i64 {
        self.sums.iter().map(|&sum| misses[sum]).sum()
    }

    /// Going half as far again as is best for this cell alone settles them all much sooner.
    fn settle(&mut self, misses: &mut [i64]) {
        let wanted = self.value + 3 * self.pull(misses) / (2 * self.sums.len().max(1) as i64);
        let step = wanted.clamp(self.least * ONE, self.most * ONE) - self.value;
        self.value += step;
        self.sums.iter().for_each(|&sum| misses[sum] -= step);
    }
}

/// Whether some combination of `sums` is out of reach. They subtract nothing, and are of `open` cells.
pub fn are_impossible(
    sums: &[SignedSum],
    open: CellSet,
    masks: &[u16],
    meter: &Meter,
) -> Result<bool, Stop> {
    let cell = |cell: usize| Cell {
        least: i64::from(masks[cell].trailing_zeros()) + 1,
        most: i64::from(masks[cell].ilog2()) + 1,
        value: 0,
        sums: (0..sums.len()).filter(|&sum| sums[sum].added.contains(cell)).collect(),
    };
    let mut cells: Vec<Cell> = open.iter().map(cell).collect();
    let mut misses: Vec<i64> = sums.iter().map(|sum| i64::from(sum.total) * ONE).collect();
    for _ in 0..MOST_LOOKS {
        for _ in 0..SWEEPS_PER_LOOK {
            meter.check()?;
            cells.iter_mut().for_each(|cell| cell.settle(&mut misses));
        }
        if is_proof(&misses, sums, &cells) {
            return Ok(true);
        }
        if misses.iter().map(|&miss| i128::from(miss).pow(2)).sum::<i128>() < NEGLIGIBLE_SQUARES {
            break;
        }
    }
    Ok(false)
}

/// Whether the sums, with these weights, total more than their cells can.
fn is_proof(weights: &[i64], sums: &[SignedSum], cells: &[Cell]) -> bool {
    let total = sums.iter().zip(weights).map(|(sum, weight)| i64::from(sum.total) * weight);
    let most = |cell: &Cell| {
        let weight = cell.pull(weights);
        weight * if weight > 0 { cell.most } else { cell.least }
    };
    total.sum::<i64>() > cells.iter().map(most).sum()
}
