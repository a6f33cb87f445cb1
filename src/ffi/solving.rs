//! Uniqueness, counting and stepping through solutions

use super::arguments::{Out, OutArray};
use super::basics::killer_puzzle;
use super::c_types::size_t;
use super::guard::{self, Failure};
use super::status::{KILLER_NO_SOLUTION, killer_status};
use crate::Solutions;

/// As killer_solve, but KILLER_OK also means that there is no other solution.
///
/// KILLER_MULTIPLE_SOLUTIONS: there are others, and `grid` holds one of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_solve_unique(
    puzzle: *mut killer_puzzle,
    grid: *mut u8,
    grid_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let grid = OutArray::new("grid", grid, grid_len, handle.puzzle.cell_count())?;
            handle.solve_into(&[grid], 2)
        })
    }
}

/// As killer_solve_unique, but with KILLER_MULTIPLE_SOLUTIONS `other` holds a second solution, so
/// that a setter can see where they differ. `grid_len` is the length of each buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_solve_twice(
    puzzle: *mut killer_puzzle,
    grid: *mut u8,
    other: *mut u8,
    grid_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let grid = OutArray::new("grid", grid, grid_len, handle.puzzle.cell_count())?;
            let other = OutArray::new("other", other, grid_len, handle.puzzle.cell_count())?;
            handle.solve_into(&[grid, other], 2)
        })
    }
}

/// Counts solutions, no further than `limit`; UINT64_MAX counts them all. The result is KILLER_OK
/// whatever the count, 0 included. With KILLER_STOPPED, *count is left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_count_solutions(
    puzzle: *mut killer_puzzle,
    limit: u64,
    count: *mut u64,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            Out::new("count", count)?.set(handle.solver.count_solutions(&handle.puzzle, limit)?);
            Ok(())
        })
    }
}

/// Estimates the number of solutions from about `samples` random paths through the search.
/// `samples` is at least 2, and 1000 is a good start. The same seed gives the same estimate, and
/// four times the samples about halve the error.
///
/// *standard_error is widened to allow for skew and few samples. It is 0 if and only if the
/// solutions were counted, as they are if there are fewer than 1000 or if that costs little more
/// than sampling. It is infinite if no sample met a solution, and *count is then a lower bound.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_estimate_solutions(
    puzzle: *mut killer_puzzle,
    samples: u64,
    seed: u64,
    count: *mut f64,
    standard_error: *mut f64,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let count = Out::new("count", count)?;
            let standard_error = Out::new("standard_error", standard_error)?;
            let estimate = handle.solver.estimate_solutions(&handle.puzzle, samples, seed)?;
            count.set(estimate.count);
            standard_error.set(estimate.standard_error);
            Ok(())
        })
    }
}

/// Writes the next solution to `grid`. Memory does not grow with their number. A change to the
/// puzzle starts again from the first; other calls, and KILLER_STOPPED, do not lose the place.
///
/// KILLER_NO_SOLUTION: each has come once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_next_solution(
    puzzle: *mut killer_puzzle,
    grid: *mut u8,
    grid_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let grid = OutArray::new("grid", grid, grid_len, handle.puzzle.cell_count())?;
            let solutions =
                handle.solutions.get_or_insert_with(|| Solutions::new(handle.puzzle.clone()));
            grid.fill(handle.solver.next_solution(solutions)?.ok_or_else(no_more_solutions)?);
            Ok(())
        })
    }
}

pub(super) fn no_more_solutions() -> Failure {
    Failure::new(KILLER_NO_SOLUTION, "there is no further solution")
}

/// Makes killer_next_solution start again from the first solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_rewind(puzzle: *mut killer_puzzle) -> killer_status {
    unsafe { guard::call(puzzle, |handle| handle.edit(|_| Ok(()))) }
}
