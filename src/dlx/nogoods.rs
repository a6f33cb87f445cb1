//! What a restart keeps of the search before it, so that no cover is found twice.
//!
//! On an abandoned path, each `Drop` marks a finished branch: under the `Take`s before it, that
//! option has been fully explored. Lecoutre, Saïs, Tabary and Vidal call these nld-nogoods.

use super::links::Status;
use super::{DeadEnd, Move, OptionId};
use crate::memory::Table;
use std::collections::TryReserveError;

#[derive(Debug, Clone, Default)]
pub struct Nogoods {
    moves: Table<Move>,
    /// Where each path ends in `moves`.
    ends: Table<usize>,
}

impl Nogoods {
    pub fn clear(&mut self) {
        self.moves.clear();
        self.ends.clear();
    }

    pub fn record(&mut self, path: &[Move]) -> Result<(), TryReserveError> {
        self.moves.make_room(path.len())?;
        self.ends.try_push(self.moves.len() + path.len())?;
        self.moves.extend(path);
        Ok(())
    }

    /// A move that keeps the search out of a finished branch. Fails if it is in one already.
    #[inline]
    pub fn next_move(&self, status: impl Fn(OptionId) -> Status) -> Result<Option<Move>, DeadEnd> {
        let mut start = 0;
        for &end in self.ends.iter() {
            for &step in &self.moves[start..end] {
                match step {
                    Move::Take(option) if status(option) != Status::Taken => break,
                    Move::Take(_) => {}
                    Move::Drop(option) => match status(option) {
                        Status::Live => return Ok(Some(step)),
                        Status::Taken => return Err(DeadEnd),
                        Status::Dropped => {}
                    },
                }
            }
            start = end;
        }
        Ok(None)
    }
}
