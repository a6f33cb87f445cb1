//! How a problem adds its own reasoning to the search.

use super::{Links, OptionId, Status};
use crate::memory::Table;

/// One step of the search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// The option is in the cover.
    Take(OptionId),
    /// The option is not.
    Drop(OptionId),
}

/// No cover extends the moves made so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DeadEnd;

/// Follows the search, removes options that lead to no wanted cover, and picks the guesses.
pub trait Pruner {
    /// Whether it can choose from links that are behind it, and reports the options that a branch
    /// itself rules out. The links then catch up only before a guess that it cannot refute.
    const RUNS_AHEAD: bool;

    /// Is told of each move, guessed or forced, before the links change.
    fn on_move(&mut self, step: Move) -> Result<(), DeadEnd>;

    /// Whether taking the option would be a dead end. It makes no move.
    fn refutes(&mut self, option: OptionId) -> bool;

    /// Adds to `ruled_out` the options that it has ruled out since it last reported.
    fn report(&mut self, ruled_out: &mut Table<OptionId>);

    /// Remembers the present state, before a guess.
    fn save(&mut self, links: &Links);

    /// Returns to the state before the last `guesses` guesses, and forgets them. The links may have
    /// lagged then.
    fn restore(&mut self, guesses: usize, links_lagged: bool);

    /// The live option to guess next, or `None` if the moves so far leave no choice.
    fn choose(&mut self, links: &Links) -> Option<OptionId>;

    /// Whether, at its last choice, so little was left that it can reach the covers without the links.
    #[inline]
    fn lets_links_lag(&self) -> bool {
        false
    }

    /// What has become of an option that was once guessed, even if the links lag.
    #[inline]
    fn status(&self, links: &Links, option: OptionId) -> Status {
        links.status(option)
    }

    /// Is told, before it is dropped, of a guess whose first branch has been searched to the end.
    #[inline]
    fn on_finished(&mut self, _: OptionId) {}

    /// Is told of each cover.
    #[inline]
    fn on_cover(&mut self) {}
}

/// Plain dancing links, guessing in the item with the fewest options.
#[derive(Debug, Clone, Copy, Default)]
pub struct NoPruner;

impl Pruner for NoPruner {
    const RUNS_AHEAD: bool = false;

    #[inline]
    fn on_move(&mut self, _: Move) -> Result<(), DeadEnd> {
        Ok(())
    }

    #[inline]
    fn refutes(&mut self, _: OptionId) -> bool {
        false
    }

    #[inline]
    fn report(&mut self, _: &mut Table<OptionId>) {}

    #[inline]
    fn save(&mut self, _: &Links) {}

    #[inline]
    fn restore(&mut self, _: usize, _: bool) {}

    #[inline]
    fn choose(&mut self, links: &Links) -> Option<OptionId> {
        links.options(links.tightest_item()?).next()
    }
}
