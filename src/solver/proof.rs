//! The last puzzle that a hint or a check was asked for, with its solution, so that a game is proven once.

use super::Engine;
use crate::limits::Meter;
use crate::{Puzzle, Result};

#[derive(Debug)]
pub struct Proof {
    puzzle: Puzzle,
    solution: Vec<u8>,
    guesses: u64,
}

impl Engine {
    /// The solution of a puzzle that must have exactly one. A proof that is remembered costs its
    /// guesses again, so that a guess budget gives the same answer whatever was asked before.
    pub fn only_solution(&mut self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Vec<u8>> {
        let is_of_use = |it: &&Proof| it.guesses <= meter.guesses_left() && it.puzzle == *puzzle;
        if let Some(proof) = self.proof.as_deref().filter(is_of_use) {
            meter.charge(proof.guesses);
            return Ok(proof.solution.clone());
        }
        let before = meter.guesses();
        let solution = self.solve_unique(puzzle, meter)?.into_unique()?;
        let (puzzle, guesses) = (puzzle.clone(), meter.guesses() - before);
        self.proof = Some(Box::new(Proof { puzzle, solution: solution.clone(), guesses }));
        Ok(solution)
    }
}
