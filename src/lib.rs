//! Solve, explain, grade and generate Killer Sudoku.
//!
//! A [`Puzzle`] holds the rules, and a [`Solver`] answers questions about it within [`Limits`].
//! A cell is `row * side + column`, from 0. A grid is one digit per cell in reading order, with 0
//! for an empty cell.
//!
//! # Solving
//!
//! Build a puzzle cage by cage, or parse it from [any known format](mod@format). A [`Verdict`] says
//! whether it has no solution, one or several.
//!
//! ```
//! use killer::{Cage, Puzzle, Solver, Verdict};
//!
//! let mut puzzle: Puzzle = "17: r1c1 r1c2".parse()?;
//! puzzle.add_cage(Cage::new([2, 3], 3))?;
//!
//! let mut solver = Solver::new();
//! assert!(matches!(solver.solve_unique(&puzzle)?, Verdict::Multiple(..)));
//! assert_eq!(solver.candidates(&puzzle)?[0].to_string(), "89");
//! for grid in solver.solutions(&puzzle).take(3) {
//!     assert_eq!(grid?[..4].iter().sum::<u8>(), 20);
//! }
//! # Ok::<(), killer::Error>(())
//! ```
//!
//! # Generating and hints
//!
//! [`generate`] makes a puzzle with one solution and a chosen grade, and [`logic`] explains it a
//! step at a time. This plays a new game to its end.
//!
//! ```
//! use killer::generate::Settings;
//! use killer::logic::{Difficulty, Extent};
//! use killer::{Puzzle, Solver};
//!
//! let mut settings = Settings::default();
//! settings.difficulty = Difficulty::Easy;
//! let mut solver = Solver::new();
//! let puzzle = solver.generate(&Puzzle::new(), &settings, 2024, 0)?;
//!
//! let mut entries = puzzle.givens().to_vec();
//! while !puzzle.is_solved_by(&entries)? {
//!     for step in solver.hint(&puzzle, &entries, None, Extent::Placement)? {
//!         println!("{}", step.message);
//!         step.placements.iter().for_each(|&(cell, digit)| entries[cell] = digit);
//!     }
//! }
//! println!("{}", killer::render::text(&puzzle, Some(&entries))?);
//! # Ok::<(), killer::Error>(())
//! ```
//!
//! # Calls that return
//!
//! A search can be very long, so set a limit before taking a stranger's puzzle.
//!
//! ```
//! use killer::{Error, Puzzle, Solver};
//!
//! let mut solver = Solver::new();
//! solver.limits_mut().time = Some(std::time::Duration::from_millis(10));
//! let count = solver.count_solutions(&Puzzle::new(), u64::MAX);
//! assert!(matches!(count, Err(Error::Stopped(_))));
//! ```
//!
//! [`ExactCover`] is the same search for any exact-cover problem. The C interface sits on this one
//! and is described in `killer.h`.

// Some helpers serve only sections of the C interface.
#![cfg_attr(any(test, not(feature = "c-all")), allow(dead_code))]

// The unit tests share `tests/support`, which names this crate.
#[cfg(test)]
extern crate self as killer;
#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod support;

mod clock;
mod dlx;
mod error;
mod ffi;
pub mod format;
pub mod generate;
mod limits;
pub mod logic;
mod memory;
pub mod message;
mod printable;
mod puzzle;
pub mod render;
mod solver;
mod violation;
mod workers;

pub use dlx::ExactCover;
pub use error::{Error, Result};
pub use limits::{CancelToken, Limits, Stats, Stop};
pub use puzzle::{
    Boxes, Cage, Description, Diagonals, DigitSet, Digits, House, Puzzle, Rule, RuleKind,
};
pub use solver::{Conflict, Estimate, Solutions, Solver, Verdict};
pub use violation::{Violation, ViolationKind};
