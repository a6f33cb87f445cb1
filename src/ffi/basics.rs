//! The four core functions: make a puzzle, add its cages, solve it, free it

use super::arguments::{self, OutArray};
use super::c_types::{c_char, size_t};
use super::guard::{self, Failure, Handle, LastCall};
use super::status::{KILLER_MULTIPLE_SOLUTIONS, KILLER_NO_SOLUTION, killer_status};
use crate::memory::Table;
use crate::puzzle::wording;
use crate::{Cage, Error, Limits, Puzzle, Solutions, Solver};

/// More bytes than wording a verdict takes, and more again for each byte of `meta` that is read.
const ROOM_FOR_WORDS: usize = 128 << 10;
const ROOM_PER_META_BYTE: usize = 32;

/// A puzzle, with the limits, working memory and message of the calls made on it.
pub struct killer_puzzle {
    pub(super) puzzle: Puzzle,
    pub(super) solver: Solver,
    /// Where `killer_next_solution` has got to.
    pub(super) solutions: Option<Solutions>,
    pub(super) last_call: LastCall,
}

impl killer_puzzle {
    pub(super) fn new(puzzle: Puzzle, solver: Solver) -> Self {
        Self { puzzle, solver, solutions: None, last_call: LastCall::default() }
    }

    /// Changes the puzzle. Every change goes through here.
    pub(super) fn edit(
        &mut self,
        change: impl FnOnce(&mut Puzzle) -> crate::Result<()>,
    ) -> Result<(), Failure> {
        change(&mut self.puzzle)?;
        self.solutions = None;
        Ok(())
    }

    /// Swaps the puzzle for another, and keeps the limits.
    pub(super) fn replace(&mut self, puzzle: Puzzle) {
        (self.puzzle, self.solutions) = (puzzle, None);
        self.solver.give_caveats();
    }

    /// Writes a solution to each of `grids`, as far as there are any, and counts up to `limit`.
    /// Nothing here aborts if memory is refused.
    pub(super) fn solve_into(&mut self, grids: &[OutArray<u8>], limit: u64) -> Result<(), Failure> {
        let tally = self.solver.tally(&self.puzzle, limit)?;
        grids.iter().zip(tally.samples()).for_each(|(grid, it)| grid.fill(it.iter().copied()));
        match tally.count {
            0 => Err(Failure::unworded(KILLER_NO_SOLUTION)),
            1 => Ok(()),
            _ => Err(Error::MultipleSolutions.into()),
        }
    }

    /// Finding a cause or a caveat takes memory whose refusal would abort. So it waits until the
    /// caller asks, and is left out if memory is short.
    fn word_verdict(&self, status: killer_status) -> Option<String> {
        let mut room = Table::<u8>::default();
        let meta = self.puzzle.description().meta.as_deref().unwrap_or_default();
        room.make_room(ROOM_FOR_WORDS + ROOM_PER_META_BYTE * meta.len()).ok()?;
        drop(std::hint::black_box(room));
        match status {
            KILLER_NO_SOLUTION => Some(self.solver.no_solution(&self.puzzle)),
            KILLER_MULTIPLE_SOLUTIONS => {
                let caveat = self.solver.caveat(&self.puzzle)?;
                Some(format!("{}; {caveat}", Error::MultipleSolutions))
            }
            _ => None,
        }
    }
}

impl Handle for killer_puzzle {
    fn last_call(&mut self) -> &mut LastCall {
        &mut self.last_call
    }

    fn limits(&mut self) -> &mut Limits {
        self.solver.limits_mut()
    }

    fn recover(&mut self) {
        (self.solver, self.solutions) = (self.solver.clone(), None);
    }
}

/// The sum of a cage that has none.
pub const KILLER_NO_SUM: i32 = 0;

/// An empty 9x9. Free it with killer_free.
#[unsafe(no_mangle)]
pub extern "C" fn killer_new() -> *mut killer_puzzle {
    guard::create(|| Some(killer_puzzle::new(Puzzle::new(), Solver::without_caveats())))
}

/// Adds a cage: `count` cells whose digits differ and total `sum`, or KILLER_NO_SUM. The cells
/// need not touch, and cages need not cover the grid.
///
/// KILLER_ERROR_BAD_CAGE: the cage is empty or too large; a cell is off the grid, listed twice or
/// in another cage; the cells cannot make the sum; or the puzzle has 512 cages already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_add_cage(
    puzzle: *mut killer_puzzle,
    cells: *const i32,
    count: size_t,
    sum: i32,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let cage = cage_from(&handle.puzzle, cells, count, sum)?;
            handle.edit(|puzzle| puzzle.add_cage(cage))
        })
    }
}

/// Refuses the negative numbers that a `Cage` has no way to hold.
///
/// # Safety
/// As for [`arguments::array`].
pub(super) unsafe fn cage_from(
    puzzle: &Puzzle,
    cells: *const i32,
    count: size_t,
    sum: i32,
) -> Result<Cage, Failure> {
    let cells = unsafe { arguments::array("cells", cells, count, puzzle.cell_count()) }?;
    let unsigned = cells.iter().map(|&cell| cell as usize);
    let cage = Cage::try_new(unsigned, (sum != KILLER_NO_SUM).then_some(sum as u32))?;
    let (index, side) = (puzzle.cages().len(), puzzle.side());
    match cells.iter().find(|&&cell| cell < 0) {
        Some(cell) => Err(cage.fault(index, side, &wording::off_grid(cell, side)).into()),
        None if sum < 0 => {
            Err(cage.fault(index, side, &format_args!("digits cannot total {sum}")).into())
        }
        None => Ok(cage),
    }
}

/// Writes the first solution found to `grid`, which needs room for side * side digits. The puzzle
/// stays as it was, so you can change it and solve again.
///
/// KILLER_NO_SOLUTION: there is none, and the message gives the cause if that is plain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_solve(
    puzzle: *mut killer_puzzle,
    grid: *mut u8,
    grid_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let grid = OutArray::new("grid", grid, grid_len, handle.puzzle.cell_count())?;
            handle.solve_into(&[grid], 1)
        })
    }
}

/// Frees a puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_free(puzzle: *mut killer_puzzle) {
    unsafe { guard::free(puzzle) }
}

/// A sentence on the last status that a call on this puzzle returned, or "" if that was KILLER_OK.
/// The text is never NULL, and is valid until the handle's next call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_error_message(puzzle: *const killer_puzzle) -> *const c_char {
    unsafe {
        guard::message(puzzle, |handle| handle.last_call.message(|it| handle.word_verdict(it)))
    }
}

#[cfg(test)]
mod tests {
    use super::super::guard::{call, create, peek};
    use super::super::status::*;
    use super::*;
    use std::ffi::CStr;

    #[test]
    fn a_panic_becomes_a_status_and_the_handle_recovers() {
        let (puzzle, mut grid) = (killer_new(), [0; 81]);
        unsafe {
            assert_eq!(call(puzzle, |_| panic!("forced {}", 7)), KILLER_ERROR_INTERNAL);
            assert_eq!(CStr::from_ptr(killer_error_message(puzzle)), c"internal error: forced 7");
            assert_eq!(peek(puzzle, |_| -> i32 { panic!("forced") }), 0);
            assert_eq!(killer_solve(puzzle, grid.as_mut_ptr(), grid.len()), KILLER_OK);
            killer_free(puzzle);
        }
        assert!(create::<u8>(|| panic!("forced")).is_null());
    }
}
