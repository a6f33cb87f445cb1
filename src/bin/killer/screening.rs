//! A quick look for a typing slip, by the subcommands that pass a puzzle on without solving it.

use killer::{Error, Puzzle, Solver};

/// Enough for the search to combine every kind of sum, and little beside reading and writing.
const GUESSES: u64 = 400;

/// A solver for [`contradiction`].
pub fn solver() -> Solver {
    let mut solver = Solver::new();
    solver.limits_mut().guesses = Some(GUESSES);
    solver
}

/// Why the puzzle has no solution, if that shows quickly.
pub fn contradiction(puzzle: &Puzzle, solver: &mut Solver) -> Option<String> {
    match solver.solve(puzzle) {
        Err(Error::NoSolution(cause)) => Some(cause),
        _ => None,
    }
}
