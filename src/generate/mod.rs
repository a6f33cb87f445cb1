//! Making puzzles: unique, graded and repeatable.
//!
//! [`Solver::generate`] makes a puzzle of a chosen difficulty, and [`Solver::harden`] makes one
//! harder for the search. `docs/generating.md` describes both.
//!
//! ```
//! use killer::generate::{Settings, Symmetry};
//! use killer::logic::Difficulty;
//! use killer::{Puzzle, Solver};
//!
//! let mut settings = Settings::default();
//! settings.difficulty = Difficulty::Hard;
//! settings.symmetry = Symmetry::HalfTurn;
//! let mut solver = Solver::new();
//! let puzzle = solver.generate(&Puzzle::new(), &settings, 2024, 0)?;
//! assert_eq!(solver.grade(&puzzle)?.difficulty, Difficulty::Hard);
//! assert_eq!(puzzle.description().solution, Some(solver.solve(&puzzle)?));
//! # Ok::<(), killer::Error>(())
//! ```

// `fill` draws a solution, and a `Draft` holds it while a `Tiler` lays cages over it and lays
// patches of them again. `steer` keeps the changes that lead toward a grade, and `harden` those
// that cost the search more guesses.

mod canvas;
mod dice;
mod draft;
mod fill;
mod harden;
mod settings;
mod steer;
mod style;
mod swaps;
mod tiler;

pub use settings::{Settings, Symmetry};

use crate::limits::Meter;
use crate::solver::Engine;
use crate::{Puzzle, Result, Solver};
use dice::Dice;

impl Solver {
    /// Makes puzzle number `index` of the series that `seed` names. It has the size, boxes and
    /// diagonals of `grid`, whose cages and givens are ignored, and exactly one solution, which is
    /// in its [description](Puzzle::description).
    ///
    /// The same arguments give the same puzzle on every machine. A later minor version of the
    /// library may give another.
    ///
    /// # Errors
    /// [`Error::BadArgument`](crate::Error::BadArgument) if the settings are impossible on this
    /// grid, [`Error::NoSolution`](crate::Error::NoSolution) if its houses cannot be filled, and
    /// [`Error::Unattainable`](crate::Error::Unattainable) if a fixed amount of work finds no such
    /// puzzle. Each layout of cages that is tried counts as a guess against the limits.
    pub fn generate(
        &mut self,
        grid: &Puzzle,
        settings: &Settings,
        seed: u64,
        index: u64,
    ) -> Result<Puzzle> {
        self.run_alone(|engine, meter| {
            steer::generate(grid, settings, &mut Dice::new(seed, index), engine, meter)
        })
    }

    /// The setter's mode: changes the cages of `puzzle` so that the search needs ever more guesses
    /// to prove it unique. The solution, houses and givens stay. New cages keep to the symmetry and
    /// sizes in `settings`, whose difficulty and givens play no part.
    ///
    /// It works for about `effort` guesses, or until a [limit](crate::Limits) is reached, and
    /// returns the hardest puzzle so far, with only its solution in its description.
    ///
    /// # Errors
    /// The puzzle must have exactly one solution, cages with that symmetry, and every cell in just
    /// one cage, which has a sum and no repeats. [`Error::Stopped`](crate::Error::Stopped) means
    /// that a limit was reached before the given puzzle was proven unique.
    pub fn harden(
        &mut self,
        puzzle: &Puzzle,
        settings: &Settings,
        seed: u64,
        effort: u64,
    ) -> Result<Puzzle> {
        self.run_alone(|engine, meter| {
            harden::harden(puzzle, settings, effort, &mut Dice::new(seed, 0), engine, meter)
        })
    }

    /// Runs a call on one thread, since only then do the counts of guesses repeat.
    fn run_alone(
        &mut self,
        call: impl FnOnce(&mut Engine, &mut Meter) -> Result<Puzzle>,
    ) -> Result<Puzzle> {
        self.run(|engine, meter| {
            let threads = std::mem::replace(&mut engine.threads, 1);
            let result = call(engine, meter);
            engine.threads = threads;
            result
        })
    }
}
