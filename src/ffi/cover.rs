//! Any exact-cover problem
//!
//! Choose options so that each primary item is in exactly one of them, and each secondary item in
//! at most one. Items count from 0, the primary ones first. Options count from 0, as added.

use super::arguments::{self, Out, OutList};
use super::c_types::{c_char, size_t};
use super::guard::{self, Failure, Handle, LastCall};
use super::limits::{self, killer_cancel_token};
use super::solving::no_more_solutions;
use super::status::killer_status;
use crate::{ExactCover, Limits};

/// An exact-cover problem, with the limits and message of the calls made on it.
pub struct killer_cover {
    problem: ExactCover,
    /// A cover that `killer_cover_next_solution` found but had no room for.
    undelivered: Option<Vec<usize>>,
    last_call: LastCall,
}

impl killer_cover {
    fn rewind(&mut self) {
        self.problem.rewind();
        self.undelivered = None;
    }
}

impl Handle for killer_cover {
    fn last_call(&mut self) -> &mut LastCall {
        &mut self.last_call
    }

    fn limits(&mut self) -> &mut Limits {
        self.problem.limits_mut()
    }

    fn recover(&mut self) {
        self.rewind();
    }
}

/// A problem with these many items and no options, or NULL if a number is negative, they total
/// more than 1,048,576, or memory is refused. Free it with killer_cover_free.
#[unsafe(no_mangle)]
pub extern "C" fn killer_cover_new(primary: i32, secondary: i32) -> *mut killer_cover {
    guard::create(|| {
        let problem = ExactCover::new(primary.try_into().ok()?, secondary.try_into().ok()?).ok()?;
        Some(killer_cover { problem, undelivered: None, last_call: LastCall::default() })
    })
}

/// Frees a problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_free(cover: *mut killer_cover) {
    unsafe { guard::free(cover) }
}

/// Adds the next option.
///
/// KILLER_ERROR_BAD_ARGUMENT: an item is unknown or repeated, none is primary, or the options
/// would hold more than 16,777,216 items in all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_add_option(
    cover: *mut killer_cover,
    items: *const i32,
    count: size_t,
) -> killer_status {
    unsafe {
        guard::call(cover, |handle| {
            let items = arguments::array("items", items, count, ExactCover::MAX_ITEMS)?;
            handle.problem.add_numbers(items.iter().map(|&item| i64::from(item)))?;
            handle.undelivered = None;
            Ok(())
        })
    }
}

/// Lists the options of the first cover found, in rising order. A cover has at most one option per
/// primary item.
///
/// KILLER_NO_SOLUTION: there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_solve(
    cover: *mut killer_cover,
    options: *mut i32,
    capacity: size_t,
    length: *mut size_t,
) -> killer_status {
    unsafe {
        guard::call(cover, |handle| {
            let options = OutList::new("options", options, capacity, length)?;
            write_cover(&options, &handle.problem.solve()?)
        })
    }
}

fn write_cover(options: &OutList<i32>, cover: &[usize]) -> Result<(), Failure> {
    options.fill(cover.iter().map(|&option| option as i32))
}

/// As killer_count_solutions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_count_solutions(
    cover: *mut killer_cover,
    limit: u64,
    count: *mut u64,
) -> killer_status {
    unsafe {
        guard::call(cover, |handle| {
            Out::new("count", count)?.set(handle.problem.count_solutions(limit)?);
            Ok(())
        })
    }
}

/// Lists the options of the next cover, as killer_next_solution steps through grids. A call that
/// only learns the length, or has too small a buffer, does not move on, unless the cover is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_next_solution(
    cover: *mut killer_cover,
    options: *mut i32,
    capacity: size_t,
    length: *mut size_t,
) -> killer_status {
    unsafe {
        guard::call(cover, |handle| {
            let list = OutList::new("options", options, capacity, length)?;
            if handle.undelivered.is_none() {
                handle.undelivered = handle.problem.next_solution()?;
            }
            let next = handle.undelivered.as_ref().ok_or_else(no_more_solutions)?;
            write_cover(&list, next)?;
            if next.len() <= capacity {
                handle.undelivered = None;
            }
            Ok(())
        })
    }
}

/// As killer_rewind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_rewind(cover: *mut killer_cover) -> killer_status {
    unsafe {
        guard::call(cover, |handle| {
            handle.rewind();
            Ok(())
        })
    }
}

/// As killer_set_guess_budget.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_set_guess_budget(
    cover: *mut killer_cover,
    guesses: i64,
) -> killer_status {
    unsafe { limits::set_guess_budget(cover, guesses) }
}

/// As killer_set_time_limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_set_time_limit(
    cover: *mut killer_cover,
    microseconds: i64,
) -> killer_status {
    unsafe { limits::set_time_limit(cover, microseconds) }
}

/// As killer_set_cancel_token.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_set_cancel_token(
    cover: *mut killer_cover,
    token: *const killer_cancel_token,
) -> killer_status {
    unsafe { limits::set_cancel_token(cover, token) }
}

/// As killer_last_guesses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_last_guesses(cover: *const killer_cover) -> u64 {
    unsafe { guard::peek(cover, |handle| handle.problem.stats().guesses) }
}

/// As killer_last_microseconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_last_microseconds(cover: *const killer_cover) -> u64 {
    unsafe { guard::peek(cover, |handle| limits::microseconds(handle.problem.stats())) }
}

/// As killer_last_stop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_last_stop(cover: *const killer_cover) -> i32 {
    unsafe { guard::peek(cover, |handle| limits::stop_number(handle.last_call.stop)) }
}

/// As killer_error_message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_cover_error_message(cover: *const killer_cover) -> *const c_char {
    unsafe { guard::message(cover, |handle| handle.last_call.message(|_| None)) }
}
