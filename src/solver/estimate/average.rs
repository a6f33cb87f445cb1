//! The mean of the descents, and an error that allows for their skew.
//!
//! Most descents fall a little short, and a rare one makes up for them. A sample that lacks the
//! rare one has both a low mean and a low spread, so its plain standard error is too small just
//! when that matters. The allowances here were set by the calibration in `benches/questions.rs`.

/// The error is doubled if it rests on only this many successful descents, and less for more.
const FEW_DESCENTS: f64 = 4.0;

/// Welford's running mean and sum of squared deviations.
#[derive(Debug, Default)]
pub struct Average {
    descents: u64,
    successes: u64,
    mean: f64,
    squares: f64,
}

impl Average {
    pub fn add(&mut self, count: f64) {
        self.descents += 1;
        self.successes += u64::from(count > 0.0);
        let deviation = count - self.mean;
        self.mean += deviation / self.descents as f64;
        self.squares += deviation * (count - self.mean);
    }

    /// How many descents met a solution.
    pub fn successes(&self) -> u64 {
        self.successes
    }

    /// The estimate and its error, given that so many solutions have been `seen`. A mean below
    /// that is raised, and its error in proportion.
    pub fn count_and_error(&self, seen: f64) -> (f64, f64) {
        let count = self.mean.max(seen);
        (count, if self.successes == 0 { f64::INFINITY } else { count * self.relative_error() })
    }

    fn relative_error(&self) -> f64 {
        let descents = self.descents as f64;
        // As if one more descent had given twice the mean, so that agreement by luck is not exact.
        let squares = self.squares / (self.mean * self.mean) + 1.0;
        let plain = (squares / (descents * (descents - 1.0))).sqrt();
        // The mean errs by a factor, so two errors must reach up to about exp(2 * plain).
        let skewed = plain * (1.0 + plain);
        skewed * (1.0 + FEW_DESCENTS / self.successes as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::Average;

    fn estimate(counts: &[f64], seen: f64) -> (f64, f64) {
        let mut average = Average::default();
        counts.iter().for_each(|&count| average.add(count));
        average.count_and_error(seen)
    }

    #[test]
    fn descents_that_agree_still_have_an_error() {
        let (count, error) = estimate(&[5000.0; 16], 1000.0);
        assert!(count == 5000.0 && error > 0.0);
    }

    #[test]
    fn a_raised_count_has_its_error_raised_too() {
        let counts = [0.0, 40.0, 0.0, 360.0];
        let ((low, low_error), (count, error)) =
            (estimate(&counts, 0.0), estimate(&counts, 1000.0));
        assert!(low < 101.0 && count == 1000.0 && error > 9.0 * low_error);
    }

    #[test]
    fn failed_descents_leave_a_lower_bound() {
        assert_eq!(estimate(&[0.0; 16], 1000.0), (1000.0, f64::INFINITY));
    }
}
