//! The mean of the descents, and an error that allows for their skew.
//!
//! Most descents fall a little short, and a rare one makes up for them. A sample that lacks the
//! rare one has both a low mean and a low spread, so its plain standard error is too small just
//! when that matters. The allowances here were set by the calibration in `benches/questions.rs`.

/// The spread is taken as if one more descent had been this many means above the mean.
const UNSEEN_EXCESS: f64 = 3.0;

/// Welford's running mean and sum of squared deviations.
#[derive(Debug, Default)]
pub struct Average {
    descents: u64,
    fruitful: u64,
    mean: f64,
    squares: f64,
}

impl Average {
    pub fn add(&mut self, count: f64) {
        self.descents += 1;
        self.fruitful += u64::from(count > 0.0);
        let deviation = count - self.mean;
        self.mean += deviation / self.descents as f64;
        self.squares += deviation * (count - self.mean);
    }

    /// How many descents met a solution.
    pub fn fruitful(&self) -> u64 {
        self.fruitful
    }

    /// The estimate and its error, given that so many solutions have been `seen`. A mean below
    /// that is raised, and its error in proportion.
    pub fn count_and_error(&self, seen: f64) -> (f64, f64) {
        let count = self.mean.max(seen);
        (count, if self.fruitful == 0 { f64::INFINITY } else { count * self.relative_error() })
    }

    fn relative_error(&self) -> f64 {
        let descents = self.descents as f64;
        let squares = self.squares / (self.mean * self.mean) + UNSEEN_EXCESS * UNSEEN_EXCESS;
        let plain = (squares / (descents * (descents - 1.0))).sqrt();
        // The mean errs by a factor, so two errors must reach up to about exp(2 * plain).
        plain * (1.0 + plain)
    }
}
