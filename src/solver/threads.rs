//! Shares one search among threads.
//!
//! Workers search in short slices. Between slices, one that sees another waiting splits off its
//! largest untried branch, so no solution is counted twice and nobody idles for long.

use super::tally::Tally;
use super::walk::Walk;
use crate::limits::{Meter, Stop};
use crate::{Error, Puzzle, Result, workers};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

const SLICE_GUESSES: u64 = 64;

pub type Finish = fn(&mut Walk, &Puzzle, Tally, usize, &mut Meter) -> Result<Tally>;

/// Finishes a search that has begun, on up to `threads` threads.
pub fn finish(
    walk: &mut Walk,
    puzzle: &Puzzle,
    mut tally: Tally,
    threads: usize,
    meter: &mut Meter,
) -> Result<Tally> {
    // WebAssembly has no threads, and saying so here leaves their code out of the module.
    if threads == 1 || cfg!(target_family = "wasm") {
        return walk.tally(puzzle, &mut tally, meter).map(|()| tally);
    }
    let budget = meter.guesses_left();
    let state = Shared {
        walks: Vec::with_capacity(threads),
        unfinished: 1,
        waiting: 0,
        budget,
        tally,
        error: None,
        over: false,
    };
    let pool = Pool { state: Mutex::new(state), changed: Condvar::new(), puzzle };
    thread::scope(|scope| {
        // Those that start do the share of any that cannot.
        let start = |others| {
            meter.check().ok()?;
            workers::start(scope, others, || pool.work(meter.clone()))
        };
        let workers: Vec<_> = (1..threads).map_while(start).collect();
        pool.lock().walks.push(Box::new(std::mem::take(walk)));
        pool.work(meter.clone());
        // The scope alone waits for their work, but lets the threads outlive the call.
        for worker in workers {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    });
    let state = pool.state.into_inner().unwrap_or_else(PoisonError::into_inner);
    meter.charge(budget - state.budget);
    match state.error {
        Some(error) if !state.tally.is_full() => Err(error),
        _ => Ok(state.tally),
    }
}

struct Pool<'a> {
    state: Mutex<Shared>,
    changed: Condvar,
    puzzle: &'a Puzzle,
}

struct Shared {
    /// Branches that nobody has taken up.
    walks: Vec<Box<Walk>>,
    /// Those, and the ones being searched.
    unfinished: usize,
    waiting: usize,
    budget: u64,
    tally: Tally,
    error: Option<Error>,
    over: bool,
}

/// Ends the search for everyone when a worker leaves, even by a panic.
struct Leaving<'a>(&'a Pool<'a>);

impl Drop for Leaving<'_> {
    fn drop(&mut self) {
        self.0.lock().over = true;
        self.0.changed.notify_all();
    }
}

impl Pool<'_> {
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, mut meter: Meter) {
        let _leaving = Leaving(self);
        while let Some(mut walk) = self.next_walk() {
            loop {
                match self.search_slice(&mut walk, &mut meter) {
                    Ok(true) => break,
                    Ok(false) => self.share(&mut walk),
                    Err(error) => {
                        self.lock().error.get_or_insert(error);
                        return;
                    }
                }
            }
        }
    }

    fn next_walk(&self) -> Option<Box<Walk>> {
        let mut state = self.lock();
        state.waiting += 1;
        let idle = |state: &mut Shared| !state.over && state.walks.is_empty();
        let mut state =
            self.changed.wait_while(state, idle).unwrap_or_else(PoisonError::into_inner);
        state.waiting -= 1;
        if state.over { None } else { state.walks.pop() }
    }

    /// Searches for one slice, and tells whether there is no more to do on this walk.
    fn search_slice(&self, walk: &mut Walk, meter: &mut Meter) -> Result<bool> {
        let (slice, mut found) = {
            let mut state = self.lock();
            let slice = state.budget.min(SLICE_GUESSES);
            state.budget -= slice;
            (slice, Tally::up_to(state.tally.limit - state.tally.count))
        };
        let before = meter.guesses();
        let outcome = meter.within(slice, |meter| walk.tally(self.puzzle, &mut found, meter));
        let mut state = self.lock();
        state.budget += slice - (meter.guesses() - before);
        state.tally.absorb(&found);
        let finished = outcome?.is_some();
        state.unfinished -= usize::from(finished);
        state.over |= state.unfinished == 0 || state.tally.is_full();
        if slice == 0 && !finished {
            return Err(Stop::GuessBudget.into());
        }
        Ok(finished || state.over)
    }

    fn share(&self, walk: &mut Walk) {
        let mut state = self.lock();
        if state.waiting > state.walks.len()
            && let Some(branch) = walk.split()
        {
            state.walks.push(branch);
            state.unfinished += 1;
            self.changed.notify_one();
        }
    }
}
