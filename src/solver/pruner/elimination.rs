//! Gaussian elimination over sums of cells, which finds what any combination of them shows.
//!
//! Arithmetic wraps at 2^16. Every row is then a true congruence however large its coefficients
//! grow, and an odd total over even coefficients is seen to be impossible as well. A row with few
//! and small coefficients cannot wrap, so it is a true equation.
//!
//! Each row keeps one cell, its pivot, that no other row has. Which short sums then show as rows
//! depends on the choice of pivots, so they are moved about at random, as in information-set
//! decoding.

use crate::limits::{Meter, Stop};
use crate::memory::Table;
use crate::puzzle::{CellSet, SignedSum};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::TryReserveError;

/// More moves find few more sums.
const MOVES_PER_CELL: usize = 4;
/// A sum of every cell, times this, would still not wrap.
const LARGEST_FACTOR: u16 = 7;

/// Sums as rows: a coefficient for each cell, then the total.
pub struct System {
    cells: Table<u8>,
    entries: Table<i16>,
}

impl System {
    /// Each sum is of `cells` alone.
    pub fn new(cells: CellSet, sums: &[SignedSum]) -> Result<Self, TryReserveError> {
        let mut entries = Table::default();
        entries.make_room(sums.len() * (cells.len() + 1))?;
        for sum in sums {
            cells.iter().for_each(|cell| entries.push(sum.coefficient(cell)));
            entries.push(sum.total as i16);
        }
        Ok(Self { cells: Table::try_collect(cells.iter().map(|cell| cell as u8))?, entries })
    }

    /// Eliminates, and tells whether the sums can hold together modulo 2^16.
    ///
    /// Odd coefficients are the pivots first. The rows left are all even, so the next bit can serve.
    pub fn is_consistent(&mut self, meter: &Meter) -> crate::Result<bool> {
        let mut is_used = Table::try_collect(std::iter::repeat_n(false, self.row_count()))?;
        for bit in 0..i16::BITS {
            for (row, is_used) in is_used.iter_mut().enumerate().filter(|(_, it)| !**it) {
                let (coefficients, total) = self.row(row);
                if let Some(column) = coefficients.iter().position(|it| it >> bit & 1 != 0) {
                    meter.check()?;
                    self.pivot(row, column, |_, _| ());
                    *is_used = true;
                } else if total >> bit & 1 != 0 {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Shows the sums of at most `longest` cells that come up while the pivots of an eliminated
    /// system are moved. The same sum may come often.
    pub fn for_each_short_sum(
        &mut self,
        longest: usize,
        meter: &Meter,
        mut found: impl FnMut(SignedSum),
    ) -> Result<(), Stop> {
        let mut read =
            |cells: &[u8], row: &[i16]| as_sum(cells, row, longest).map_or((), &mut found);
        self.entries.chunks(self.width()).for_each(|row| read(&self.cells, row));
        let mut rng = Pcg64::seed_from_u64(0);
        // Straight from the stream, since the ranges of `rand` may change with its version.
        let mut below = |count: usize| rng.next_u32() as usize % count.max(1);
        for _ in 0..MOVES_PER_CELL * self.cells.len() {
            meter.check()?;
            let row = below(self.row_count());
            let (coefficients, _) = self.row(row);
            let odd = || (0..coefficients.len()).filter(|&column| coefficients[column] & 1 != 0);
            if let Some(column) = odd().nth(below(odd().count())) {
                self.pivot(row, column, &mut read);
            }
        }
        Ok(())
    }

    fn width(&self) -> usize {
        self.cells.len() + 1
    }

    fn row_count(&self) -> usize {
        self.entries.len() / self.width()
    }

    fn row(&self, row: usize) -> (&[i16], i16) {
        let row = &self.entries[row * self.width()..];
        (&row[..self.cells.len()], row[self.cells.len()])
    }

    /// Clears a column from each other row in which the pivot divides it, and shows those rows.
    fn pivot(&mut self, row: usize, column: usize, mut changed: impl FnMut(&[u8], &[i16])) {
        let width = self.width();
        let (before, rest) = self.entries.split_at_mut(row * width);
        let (pivot, after) = rest.split_at_mut(width);
        let twos = pivot[column].trailing_zeros();
        let inverse = inverse(pivot[column] >> twos);
        pivot.iter_mut().for_each(|entry| *entry = entry.wrapping_mul(inverse));
        for other in before.chunks_exact_mut(width).chain(after.chunks_exact_mut(width)) {
            if other[column] != 0 && other[column].trailing_zeros() >= twos {
                let factor = other[column] >> twos;
                for (entry, pivot) in other.iter_mut().zip(&*pivot) {
                    *entry = entry.wrapping_sub(pivot.wrapping_mul(factor));
                }
                changed(&self.cells, other);
            }
        }
    }
}

/// The inverse of an odd number. It is its own to three bits, and Newton's step doubles those.
fn inverse(odd: i16) -> i16 {
    (0..3).fold(odd, |guess, _| guess.wrapping_mul(2_i16.wrapping_sub(odd.wrapping_mul(guess))))
}

/// The row as a sum, if it is short and has but one coefficient, signs aside.
fn as_sum(cells: &[u8], row: &[i16], longest: usize) -> Option<SignedSum> {
    let (&total, coefficients) = row.split_last()?;
    let length: u16 = coefficients.iter().map(|&it| u16::from(it != 0)).sum();
    if usize::from(length) > longest {
        return None;
    }
    let factor = coefficients.iter().map(|it| it.unsigned_abs()).max()?;
    if !(1..=LARGEST_FACTOR).contains(&factor) {
        return None;
    }
    let mut sum = SignedSum { total: i32::from(total / factor as i16), ..SignedSum::default() };
    for (&cell, &coefficient) in cells.iter().zip(coefficients).filter(|(_, it)| **it != 0) {
        if coefficient.unsigned_abs() != factor {
            return None;
        }
        (if coefficient > 0 { &mut sum.plus } else { &mut sum.minus }).insert(cell.into());
    }
    Some(if total % factor as i16 == 0 { sum.normalised() } else { SignedSum::IMPOSSIBLE })
}
