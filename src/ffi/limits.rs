//! Limits, cancelling, threads and cost
//!
//! A setting stays on the handle and applies afresh to each later call.

use super::arguments::natural;
use super::basics::killer_puzzle;
use super::guard::{self, Handle};
use super::status::killer_status;
use crate::{CancelToken, Limits, Stats, Stop};
use std::time::Duration;

/// A flag through which any thread can stop calls on the handles that were given it.
pub struct killer_cancel_token(CancelToken);

/// The guess budget or time limit that is none. It is the default. Any other negative limit is
/// taken as 0. A subtraction can give this very number, so pass what is left of a limit as
/// `left > 0 ? left : 0`.
pub const KILLER_NO_LIMIT: i64 = -1;

/// The guess budget was spent.
pub const KILLER_STOP_GUESS_BUDGET: i32 = 1;
/// The time limit had passed.
pub const KILLER_STOP_TIME_LIMIT: i32 = 2;
/// The call was cancelled.
pub const KILLER_STOP_CANCELLED: i32 = 3;

/// Sets the most guesses that a call may make. On one thread this stops at the same point on every
/// machine. A budget of 0 or less, other than KILLER_NO_LIMIT, allows no guess, so only a call that
/// needs none succeeds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_set_guess_budget(
    puzzle: *mut killer_puzzle,
    guesses: i64,
) -> killer_status {
    unsafe { set_guess_budget(puzzle, guesses) }
}

/// Sets the longest that a call may take. A time of 0 or less, other than KILLER_NO_LIMIT, stops
/// every search before it starts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_set_time_limit(
    puzzle: *mut killer_puzzle,
    microseconds: i64,
) -> killer_status {
    unsafe { set_time_limit(puzzle, microseconds) }
}

/// Makes calls obey `token`, or no token if it is NULL. The handle keeps its own reference, so the
/// token may be freed first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_set_cancel_token(
    puzzle: *mut killer_puzzle,
    token: *const killer_cancel_token,
) -> killer_status {
    unsafe { set_cancel_token(puzzle, token) }
}

/// Lets a long search or count use 1 to 256 threads, the caller's included. The default is 1.
/// Statuses, counts and unique solutions stay the same; which of several is found may not. Fewer
/// threads are used if the process is short of them, or of memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_set_threads(
    puzzle: *mut killer_puzzle,
    threads: i32,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| Ok(handle.solver.set_threads(natural("threads", threads)?)?))
    }
}

/// The guesses made by the last call that searched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_last_guesses(puzzle: *const killer_puzzle) -> u64 {
    unsafe { guard::peek(puzzle, |handle| handle.solver.stats().guesses) }
}

/// The time taken by the last call that searched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_last_microseconds(puzzle: *const killer_puzzle) -> u64 {
    unsafe { guard::peek(puzzle, |handle| microseconds(handle.solver.stats())) }
}

/// The limit that ended the call, as a KILLER_STOP_ constant, if the last status that a call on
/// this puzzle returned was KILLER_STOPPED. Otherwise it is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_last_stop(puzzle: *const killer_puzzle) -> i32 {
    unsafe { guard::peek(puzzle, |handle| stop_number(handle.last_call.stop)) }
}

/// A token that has not been cancelled. Free it with killer_cancel_token_free.
#[unsafe(no_mangle)]
pub extern "C" fn killer_cancel_token_new() -> *mut killer_cancel_token {
    guard::create(|| Some(killer_cancel_token(CancelToken::new())))
}

/// Stops every call that obeys this token, now or later: a token stays cancelled. Any thread, or a
/// signal handler, may call this at any time. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cancel(token: *const killer_cancel_token) {
    unsafe { guard::peek(token, |token| token.0.cancel()) }
}

/// Frees a token. No thread may be passing it to a function meanwhile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cancel_token_free(token: *mut killer_cancel_token) {
    unsafe { guard::free(token) }
}

pub(super) fn stop_number(stop: Option<Stop>) -> i32 {
    stop.map_or(0, |stop| match stop {
        Stop::GuessBudget => KILLER_STOP_GUESS_BUDGET,
        Stop::TimeLimit => KILLER_STOP_TIME_LIMIT,
        Stop::Cancelled => KILLER_STOP_CANCELLED,
    })
}

pub(super) fn microseconds(stats: Stats) -> u64 {
    stats.elapsed.as_micros() as u64
}

pub(super) unsafe fn set_guess_budget(handle: *mut impl Handle, guesses: i64) -> killer_status {
    unsafe { set(handle, |limits| limits.guesses = limit(guesses)) }
}

pub(super) unsafe fn set_time_limit(handle: *mut impl Handle, microseconds: i64) -> killer_status {
    unsafe { set(handle, |limits| limits.time = limit(microseconds).map(Duration::from_micros)) }
}

/// What is left of a limit goes negative once it is overrun, and that must not lift it.
fn limit(amount: i64) -> Option<u64> {
    (amount != KILLER_NO_LIMIT).then(|| amount.try_into().unwrap_or(0))
}

pub(super) unsafe fn set_cancel_token(
    handle: *mut impl Handle,
    token: *const killer_cancel_token,
) -> killer_status {
    unsafe { set(handle, |limits| limits.cancel = token.as_ref().map(|token| token.0.clone())) }
}

unsafe fn set(handle: *mut impl Handle, change: impl FnOnce(&mut Limits)) -> killer_status {
    unsafe {
        guard::call(handle, |handle| {
            change(handle.limits());
            Ok(())
        })
    }
}
