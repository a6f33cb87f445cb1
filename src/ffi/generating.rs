//! Generating puzzles
//!
//! A new puzzle takes its size, boxes or regions and diagonals from the handle that receives it. It
//! also keeps the handle's extra houses, windoku, disjoint groups, anti-knight and anti-king.

use super::arguments::OutArray;
use super::basics::killer_puzzle;
use super::c_types::size_t;
use super::guard;
use super::settings::{checked, killer_settings};
use super::status::killer_status;
use crate::generate::Settings;
use crate::{Puzzle, Solver};

/// Makes puzzle number `index` of the series that `seed` names, and writes its only solution to
/// `grid`, which needs room for side * side digits. `settings` may be NULL for the defaults.
///
/// The handle keeps its limits and the rules named above, and its boxes unless the settings ask for
/// a jigsaw. Its cages, signs, givens and description are replaced, and on any status but KILLER_OK
/// all stay as they were. The new cages are connected and cover the grid. Without any one diagonal
/// or rule, or without irregular regions, the puzzle has several solutions.
/// The same grid, settings, seed and index give the same puzzle on every machine, though a later
/// minor version may give another. Each layout of cages that is tried counts as a guess.
///
/// KILLER_ERROR_BAD_ARGUMENT: the settings are impossible on this grid; the message says why.
/// KILLER_ERROR_UNSUPPORTED: the handle has a rule of any other kind, which the message names.
/// KILLER_ERROR_UNATTAINABLE: a fixed amount of work found no such puzzle.
/// KILLER_NO_SOLUTION: no grid of digits fits the houses and the rules that are kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_generate(
    puzzle: *mut killer_puzzle,
    settings: *const killer_settings,
    seed: u64,
    index: u64,
    grid: *mut u8,
    grid_len: size_t,
) -> killer_status {
    unsafe {
        remake(puzzle, settings, grid, grid_len, |solver, old, settings| {
            solver.generate(old, settings, seed, index)
        })
    }
}

/// The setter's mode: changes the cages so that the search needs ever more guesses to prove the
/// puzzle unique. The houses, givens and solution stay, and the description is replaced. New cages
/// keep to the symmetry and sizes in `settings`, which may be NULL for the defaults, and a puzzle
/// that is within their limit on trials stays within it. The solution is written to `grid`, which
/// needs room for side * side digits.
///
/// It works for about `effort` guesses, or until one of the handle's limits is reached. Either way
/// the status is KILLER_OK, and the handle holds the hardest puzzle so far.
///
/// KILLER_STOPPED: a limit was reached before the given puzzle was proven unique.
/// KILLER_NO_SOLUTION, KILLER_MULTIPLE_SOLUTIONS: the given puzzle is not unique.
/// KILLER_ERROR_UNSUPPORTED: a cell is in no cage or in two, a cage has repeats or no sum, or a
/// rule is not one that killer_generate keeps.
/// KILLER_ERROR_BAD_ARGUMENT: the settings are impossible, or the cages lack their symmetry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_harden(
    puzzle: *mut killer_puzzle,
    settings: *const killer_settings,
    seed: u64,
    effort: u64,
    grid: *mut u8,
    grid_len: size_t,
) -> killer_status {
    unsafe {
        remake(puzzle, settings, grid, grid_len, |solver, old, settings| {
            solver.harden(old, settings, seed, effort)
        })
    }
}

/// Replaces the handle's puzzle with one made from it, and writes the solution.
pub(super) unsafe fn remake(
    puzzle: *mut killer_puzzle,
    settings: *const killer_settings,
    grid: *mut u8,
    grid_len: size_t,
    make: impl FnOnce(&mut Solver, &Puzzle, &Settings) -> crate::Result<Puzzle>,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let grid = OutArray::new("grid", grid, grid_len, handle.puzzle.cell_count())?;
            let settings = checked(settings.as_ref(), &handle.puzzle)?;
            let made = make(&mut handle.solver, &handle.puzzle, &settings)?;
            grid.fill(made.description().solution.iter().flatten().copied());
            handle.replace(made);
            Ok(())
        })
    }
}
