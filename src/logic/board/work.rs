//! The bound on the work of one grade or hint. It is counted, not timed, so results repeat.

use std::cell::Cell;

/// The work after which a single step is the easiest, and no longer the first of the shortest hint.
const MOST_FOR_A_STEP: u64 = 6_000_000;
/// The work after which a hint takes the easiest steps, and no longer looks for the shortest.
const MOST_TO_SHORTEN: u64 = 400_000_000;
/// The work after which no chain or trial is looked for. It leaves some for those easiest steps.
const MOST_TO_SUPPOSE: u64 = 480_000_000;

/// The operations that take the time. Each value is a cost, in units of about a nanosecond.
#[derive(Clone, Copy)]
pub enum Operation {
    MatchDigit = 8,
    CombineSums = 9,
    BoundCell = 10,
    SiftSet = 11,
    FollowSum = 60,
    ListCombination = 80,
    RetryReason = 100,
    LookAtUnit = 200,
    QueueStep = 1200,
    FindLinks = 3000,
}

#[derive(Default)]
pub struct Work(Cell<u64>);

impl Work {
    #[inline]
    pub fn add(&self, operation: Operation, times: usize) {
        self.0.set(self.0.get() + operation as u64 * times as u64);
    }

    pub fn is_slight(&self) -> bool {
        self.0.get() < MOST_FOR_A_STEP
    }

    pub fn allows_shortening(&self) -> bool {
        self.0.get() < MOST_TO_SHORTEN
    }

    pub fn allows_supposing(&self) -> bool {
        self.0.get() < MOST_TO_SUPPOSE
    }
}
