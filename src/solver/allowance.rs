//! The work that a call spends of its own accord, once it has its verdict.
//!
//! It is counted in guesses, so a call ends at the same point on every machine.

use crate::limits::Meter;
use crate::{Error, Result};

/// Loading and pruning a puzzle takes about as long as this many guesses.
const SET_UP: u64 = 8;
/// The sums that a search derives at its first restarts take at most about as long as this many.
const RESTARTS: u64 = 250;
/// A search may make this many even when nothing is left, for work that has to be finished.
const FEWEST_GUESSES: u64 = 60;

pub(crate) struct Allowance {
    left: u64,
}

impl Allowance {
    pub fn new(guesses: u64) -> Self {
        Self { left: guesses }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Counts other work, by the guesses that would take as long.
    pub fn charge(&mut self, guesses: u64) {
        self.left = self.left.saturating_sub(guesses);
    }

    /// Pays for one search of at most so many `guesses`. `None` means that it needed more.
    pub fn search<T>(
        &mut self,
        guesses: u64,
        meter: &mut Meter,
        search: impl FnOnce(&mut Meter) -> Result<T>,
    ) -> Result<Option<T>> {
        meter.check()?;
        let before = meter.guesses();
        let outcome = meter.within(guesses.min(self.left.max(FEWEST_GUESSES)), search);
        let made = meter.guesses() - before;
        self.charge(SET_UP + made + made.min(RESTARTS));
        outcome
    }
}

/// Work that a limit ends has found nothing.
pub fn unless_stopped<T: Default>(outcome: Result<T>) -> Result<T> {
    match outcome {
        Err(Error::Stopped(_)) => Ok(T::default()),
        outcome => outcome,
    }
}
