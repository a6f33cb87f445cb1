//! Stepping through solutions one at a time.

use super::Solver;
use super::walk::Walk;
use crate::{Puzzle, Result};

/// A place in the list of a puzzle's solutions, which [`Solver::next_solution`] moves on.
///
/// ```
/// let mut solver = killer::Solver::new();
/// let mut solutions = killer::Solutions::new(killer::Puzzle::with_side(4)?);
/// let mut count = 0;
/// while let Some(_grid) = solver.next_solution(&mut solutions)? {
///     count += 1;
/// }
/// assert_eq!(count, 288);
/// # Ok::<(), killer::Error>(())
/// ```
#[derive(Debug)]
pub struct Solutions {
    puzzle: Puzzle,
    walk: Option<Box<Walk>>,
}

impl Solutions {
    /// The place before the first solution.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, walk: None }
    }
}

impl Solver {
    /// Each solution in turn, in constant memory. The limits apply afresh to each one, and an
    /// error is the last item. To carry on after a stop, use [`next_solution`](Self::next_solution).
    ///
    /// ```
    /// let puzzle = killer::Puzzle::with_side(4)?;
    /// let grids = killer::Solver::new().solutions(&puzzle).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(grids.len(), 288);
    /// # Ok::<(), killer::Error>(())
    /// ```
    pub fn solutions(
        &mut self,
        puzzle: &Puzzle,
    ) -> impl Iterator<Item = Result<Vec<u8>>> + use<'_> {
        let mut place = Some(Solutions::new(puzzle.clone()));
        std::iter::from_fn(move || {
            self.next_solution(place.as_mut()?).inspect_err(|_| place = None).transpose()
        })
    }

    /// The next solution, or `None` when each has come once. Memory does not grow with their
    /// number. After a stop, calling again carries on.
    pub fn next_solution(&mut self, solutions: &mut Solutions) -> Result<Option<Vec<u8>>> {
        self.run(|_, meter| {
            let walk = match &mut solutions.walk {
                Some(walk) => walk,
                None => {
                    let mut walk = Box::<Walk>::default();
                    walk.start(&solutions.puzzle, meter)?;
                    solutions.walk.insert(walk)
                }
            };
            Ok(walk.advance(&solutions.puzzle, meter)?.then(|| walk.solution()))
        })
    }
}
