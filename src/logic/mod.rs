//! Solving as a person does: explained hints, and a grade made from the same steps.
//!
//! [`Solver::hint`] and [`Solver::grade`] always take the easiest step available.
//! `docs/hints.md` shows each technique and says how the score is made.
//!
//! ```
//! use killer::Solver;
//! use killer::logic::{Difficulty, Extent};
//!
//! let puzzle = killer::format::parse(std::fs::read("examples/puzzle.txt")?)?;
//! let mut solver = Solver::new();
//! for step in solver.hint(&puzzle, puzzle.givens(), None, Extent::Placement)? {
//!     println!("{}", step.message);
//! }
//! assert_eq!(solver.grade(&puzzle)?.difficulty, Difficulty::Medium);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A technique looks at one unit (a cell, cage, house, region or digit) of a `Board` and tells
// `Findings` what follows. The `ladder` orders the techniques, and a `LadderWalk` climbs it for each
// step, looking again only at the units that changed. Nothing is remembered but the candidates,
// so a hint from a player's pencil marks continues exactly as the whole path would.

mod board;
mod combinations;
mod findings;
mod grade;
mod hint;
mod ladder;
mod layout;
mod memo;
mod mistakes;
mod phrases;
mod regions;
mod step;
mod technique;
mod techniques;
mod totals;
mod walk;

pub(crate) use grade::{Attempt, grade_without_trial};
pub use grade::{Difficulty, Grade};
pub use step::{Extent, Step};
pub use technique::Technique;

use crate::{DigitSet, Puzzle, Result, Solver};
use hint::Position;

impl Solver {
    /// The next steps from a player's position, as far as `extent` says. There are none if the
    /// grid is complete and right.
    ///
    /// `entries` is a grid, which may leave out the givens. `marks`, if the app keeps pencil
    /// marks, has a set per cell, empty where the player has made none. Marks that an entry rules
    /// out, by sharing a house or cage with them, count as erased.
    ///
    /// If the position has mistakes, the steps name those and nothing else: see
    /// [`Technique::is_mistake`]. The puzzle must have exactly one solution.
    pub fn hint(
        &mut self,
        puzzle: &Puzzle,
        entries: &[u8],
        marks: Option<&[DigitSet]>,
        extent: Extent,
    ) -> Result<Vec<Step>> {
        self.run(|engine, meter| {
            let position = Position::new(puzzle, entries, marks)?;
            let solution = engine.solve_unique(puzzle, meter)?.into_unique()?;
            hint::steps(&position, &solution, extent, meter)
        })
    }

    /// How hard the puzzle is for a person. It must have exactly one solution.
    pub fn grade(&mut self, puzzle: &Puzzle) -> Result<Grade> {
        self.run(|engine, meter| {
            let solution = engine.solve_unique(puzzle, meter)?.into_unique()?;
            grade::grade(puzzle, &solution, meter)
        })
    }
}
