//! Bounds on the work of one call, and the meter that enforces them.

use crate::clock::Instant;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Bounds on each call that searches. The default has none.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The most guesses that a call may make. Unlike time, this repeats exactly on any machine.
    pub guesses: Option<u64>,
    /// The longest that a call may take.
    pub time: Option<Duration>,
    /// A token through which another thread can stop a call.
    pub cancel: Option<CancelToken>,
}

/// Stops calls from any thread. Clones share one flag, which stays set so that a cancel sent
/// just before a call starts is not lost.
#[derive(Debug, Clone, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that has not been cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every call that uses this token, now or later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The limit that ended a call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// [`Limits::guesses`] was reached.
    #[error("stopped: the guess budget is spent")]
    GuessBudget,
    /// [`Limits::time`] was reached.
    #[error("stopped: the time limit has passed")]
    TimeLimit,
    /// [`Limits::cancel`] was cancelled.
    #[error("stopped: the call was cancelled")]
    Cancelled,
}

/// What a call cost.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// How often the search chose between two branches.
    pub guesses: u64,
    /// Time on the clock.
    pub elapsed: Duration,
}

/// Counts the work of one call against its limits.
#[derive(Debug, Clone)]
pub(crate) struct Meter {
    guesses: u64,
    budget: u64,
    deadline: Option<Instant>,
    cancel: Option<CancelToken>,
}

impl Meter {
    /// Runs one public call under `limits` and records its cost, whatever its result.
    pub fn measure<T, E: From<Stop>>(
        limits: &Limits,
        stats: &mut Stats,
        call: impl FnOnce(&mut Meter) -> Result<T, E>,
    ) -> Result<T, E> {
        let start = Instant::now();
        let mut meter = Meter {
            guesses: 0,
            budget: limits.guesses.unwrap_or(u64::MAX),
            deadline: limits.time.and_then(|time| start.checked_add(time)),
            cancel: limits.cancel.clone(),
        };
        let result = match meter.check() {
            Ok(()) => call(&mut meter),
            Err(stop) => Err(stop.into()),
        };
        *stats = Stats { guesses: meter.guesses, elapsed: start.elapsed() };
        result
    }

    /// Guesses made so far in this call.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// Guesses that the call may still make.
    pub fn guesses_left(&self) -> u64 {
        self.budget - self.guesses
    }

    /// Counts guesses that other threads made, out of those left.
    pub fn charge(&mut self, guesses: u64) {
        self.guesses += guesses;
    }

    /// Asks leave to make one guess.
    #[inline]
    pub fn guess(&mut self) -> Result<(), Stop> {
        if self.guesses >= self.budget {
            return Err(Stop::GuessBudget);
        }
        self.check()?;
        self.guesses += 1;
        Ok(())
    }

    /// Looks at the token and the clock. Long work calls this at least once a millisecond.
    #[inline]
    pub fn check(&self) -> Result<(), Stop> {
        if self.cancel.as_ref().is_some_and(CancelToken::is_cancelled) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|end| Instant::now() >= end) {
            Err(Stop::TimeLimit)
        } else {
            Ok(())
        }
    }

    /// The same limits, with half of the time that is left.
    pub fn with_half_the_time(&self) -> Self {
        let halfway = |end: Instant| {
            let now = Instant::now();
            now.checked_add(end.saturating_duration_since(now) / 2).unwrap_or(end)
        };
        Self { deadline: self.deadline.map(halfway), ..self.clone() }
    }

    /// Gives `work` at most `guesses` more guesses. `None` means that it needed more, while the
    /// call as a whole may go on.
    pub fn within<T>(
        &mut self,
        guesses: u64,
        work: impl FnOnce(&mut Meter) -> crate::Result<T>,
    ) -> crate::Result<Option<T>> {
        let whole = self.budget;
        let share = self.guesses.saturating_add(guesses);
        self.budget = share.min(whole);
        let result = work(self);
        self.budget = whole;
        match result {
            Err(crate::Error::Stopped(Stop::GuessBudget)) if share <= whole => Ok(None),
            other => other.map(Some),
        }
    }
}
