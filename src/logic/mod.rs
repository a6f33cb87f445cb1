//! Solving as a person does: explained hints, and a grade made from the same techniques.
//!
//! [`Solver::hint`] looks for the shortest explanation, and [`Solver::grade`] for the easiest steps.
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

// `find` yields deductions as data (`reason`), `choose` picks among them, and `say` gives them
// messages. Nothing is remembered between calls but the player's entries and marks.

pub(crate) mod apply;
mod board;
mod choose;
#[cfg(test)]
mod examples;
mod find;
mod grade;
mod hint;
mod lesson;
mod player_grid;
mod reason;
mod say;
mod step;
mod technique;

pub(crate) use grade::{Attempt, Ceiling, attempt, difficulty, least_score, usual_score};
pub use grade::{Difficulty, Grade};
pub use lesson::Position;
pub use step::{Extent, Role, Step};
pub use technique::Technique;

use crate::puzzle::wording;
use crate::{DigitSet, Error, Puzzle, Result, Solver};
use hint::Request;
use player_grid::PlayerGrid;

impl Solver {
    /// The next steps from a player's position, as far as `extent` says. There are none if the
    /// grid is complete and right.
    ///
    /// `entries` is a grid, which may leave out the givens. `marks`, if the app keeps pencil
    /// marks, has a set per cell, empty where the player has made none. Marks that an entry rules
    /// out, as in [`Puzzle::pencil_marks`], count as erased.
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
        self.answer(puzzle, (entries, marks), extent, None, None)
    }

    /// As [`hint`](Self::hint), but toward the digit of the cell that the player has selected,
    /// which may need other digits first. There are no steps if the cell is rightly filled.
    /// [`Extent::Path`] gives the same as [`Extent::Placement`].
    pub fn hint_for_cell(
        &mut self,
        puzzle: &Puzzle,
        entries: &[u8],
        marks: Option<&[DigitSet]>,
        extent: Extent,
        cell: usize,
    ) -> Result<Vec<Step>> {
        self.answer(puzzle, (entries, marks), extent, Some(cell), None)
    }

    /// As [`hint`](Self::hint), but a step by one technique, even if an easier one exists. There are
    /// no steps if the position has none of that kind, or only easier steps in its guise.
    /// [`Technique::Singles`] stands for any single, and [`Technique::Search`] is given only where
    /// nothing else is found.
    ///
    /// With [partial marks](Self::set_partial_marks), steps that the marks show already may come first.
    pub fn hint_by_technique(
        &mut self,
        puzzle: &Puzzle,
        entries: &[u8],
        marks: Option<&[DigitSet]>,
        technique: Technique,
    ) -> Result<Vec<Step>> {
        self.answer(puzzle, (entries, marks), Extent::Placement, None, Some(technique))
    }

    /// The positions on the puzzle's [easiest path](Extent::Path) in which `technique` is the easiest
    /// way on, in the order of play. There are as many as its [grade](Self::grade) counts.
    ///
    /// ```
    /// use killer::{Puzzle, Solver, logic::Technique::InnieOutie};
    ///
    /// let puzzle: Puzzle = std::fs::read_to_string("examples/puzzle.txt")?.parse()?;
    /// let mut solver = Solver::new();
    /// let lesson = &solver.practice(&puzzle, InnieOutie)?[0];
    /// let steps = solver.hint_by_technique(&puzzle, &lesson.entries, Some(&lesson.marks), InnieOutie)?;
    /// assert_eq!(steps[0].technique, InnieOutie);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn practice(&mut self, puzzle: &Puzzle, technique: Technique) -> Result<Vec<Position>> {
        self.run(|engine, meter| {
            let solution = engine.only_solution(puzzle, meter)?;
            lesson::positions(technique, puzzle, &solution, meter)
        })
    }

    /// Says whether pencil marks are only notes, which need not list every candidate of a cell. If
    /// so they prove nothing and are never a mistake, and [`Extent::Step`] goes as far as the first
    /// step that erases a note or places a digit. At first they are taken to be complete.
    pub fn set_partial_marks(&mut self, are_partial: bool) {
        self.has_partial_marks = are_partial;
    }

    fn answer(
        &mut self,
        puzzle: &Puzzle,
        (entries, marks): (&[u8], Option<&[DigitSet]>),
        extent: Extent,
        cell: Option<usize>,
        technique: Option<Technique>,
    ) -> Result<Vec<Step>> {
        let (translation, is_partial) = (&self.translation().clone(), self.has_partial_marks);
        self.run(|engine, meter| {
            if let Some(cell) = cell.filter(|&cell| cell >= puzzle.cell_count()) {
                return Err(Error::BadArgument(wording::off_grid(cell, puzzle.side()).to_string()));
            }
            let player = PlayerGrid::new(puzzle, entries, marks, is_partial)?;
            let solution = engine.only_solution(puzzle, meter)?;
            hint::steps(&Request { player, extent, cell, technique, translation }, &solution, meter)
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
