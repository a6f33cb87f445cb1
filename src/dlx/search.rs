//! A depth-first search over the covers that can pause, restart and split.
//!
//! Each guess has two branches: take an option, and later drop it. The path lives on the heap, so
//! the search uses no recursion and can be left at any guess and picked up again.

use super::links::Status;
use super::nogoods::Nogoods;
use super::{DeadEnd, Links, Move, OptionId, Pruner};
use crate::limits::{Meter, Stop};
use crate::memory::Table;
use std::collections::TryReserveError;

/// A guess whose second branch is still to come.
#[derive(Debug, Clone, Copy)]
struct Guess {
    option: OptionId,
    mark: usize,
    path_len: usize,
    /// The links had not caught up.
    is_behind: bool,
}

#[derive(Debug, Default)]
pub struct Search<P> {
    pub links: Links,
    pub pruner: P,
    guesses: Table<Guess>,
    /// The guesses before this one are not ours to undo: their second branches were given away.
    floor: usize,
    /// The branch now followed at each guess, finished guesses included.
    path: Table<Move>,
    nogoods: Nogoods,
    ruled_out: Table<OptionId>,
    /// Nothing more lies below the present node: it is a dead end, or a cover already reported.
    exhausted: bool,
    /// The pruner has followed branches that the links have not followed yet.
    is_behind: bool,
}

impl<P: Pruner> Search<P> {
    /// Starts the search over links on which no move has been made.
    pub fn begin(&mut self) -> Result<(), TryReserveError> {
        self.nogoods.clear();
        (self.floor, self.is_behind) = (0, false);
        self.guesses.reset(self.links.primary_count())?;
        self.path.reset(self.links.option_count())?;
        self.ruled_out.reset(if P::RUNS_AHEAD { self.links.option_count() } else { 0 })?;
        self.exhausted = self.links.begin().and_then(|()| self.make_forced_moves()).is_err();
        Ok(())
    }

    /// Starts a search that is known to have no cover, whatever the links hold.
    pub fn give_up(&mut self) {
        self.guesses.clear();
        (self.floor, self.exhausted) = (0, true);
    }

    /// Moves on to the next cover, if there is one. After a stop, calling again carries on.
    pub fn next_cover(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        loop {
            if !self.exhausted {
                if let Some(option) = self.pruner.choose(&self.links) {
                    meter.guess()?;
                    self.try_option(option);
                } else if self.is_behind && !self.pruner.lets_links_lag() {
                    self.catch_up();
                } else if self.end_at_cover() {
                    return Ok(true);
                }
            } else if self.is_finished() {
                return Ok(false);
            } else {
                meter.check()?;
                self.backtrack();
            }
        }
    }

    /// Whether the cover is new. While the links lag, nothing keeps the search out of a finished branch.
    #[inline]
    fn end_at_cover(&mut self) -> bool {
        self.exhausted = true;
        let is_new = !self.is_behind || self.nogood_move().is_ok();
        if is_new {
            self.pruner.on_cover();
        }
        is_new
    }

    /// Whether every cover has been reported.
    pub fn is_finished(&self) -> bool {
        self.exhausted && self.guesses.len() == self.floor
    }

    /// Whether nothing has been assumed or given away, so that a restart goes back to the root.
    pub fn is_whole(&self) -> bool {
        self.floor == 0
    }

    /// Whether nothing more lies below the present node.
    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// Most guesses of a hard search fail at once. Those leave no branch to come back to, and cost the
    /// links nothing.
    #[inline]
    fn try_option(&mut self, option: OptionId) {
        if self.pruner.lets_links_lag() {
            return self.guess(option);
        }
        if self.pruner.refutes(option) {
            return self.follow(Move::Drop(option));
        }
        self.catch_up();
        if !self.exhausted && self.links.status(option) == Status::Live {
            self.guess(option);
        }
    }

    /// Takes a live option as a guess.
    #[inline]
    fn guess(&mut self, option: OptionId) {
        let (mark, path_len) = (self.links.mark(), self.path.len());
        self.guesses.push(Guess { option, mark, path_len, is_behind: self.is_behind });
        self.pruner.save(&self.links);
        self.follow(Move::Take(option));
    }

    /// Goes on to the second branch of the last guess, whose first is finished.
    #[inline]
    fn backtrack(&mut self) {
        let option = self.guesses[self.guesses.len() - 1].option;
        self.rewind(self.guesses.len() - 1);
        self.pruner.on_finished(option);
        self.follow(Move::Drop(option));
    }

    /// Leaves the first branch of a guess, and all below it, for the second.
    #[inline]
    fn switch_branch(&mut self, depth: usize) {
        let option = self.guesses[depth].option;
        self.rewind(depth);
        self.follow(Move::Drop(option));
    }

    /// Undoes the guesses from `depth` on, and forgets what was found below them.
    #[inline]
    fn rewind(&mut self, depth: usize) {
        if let Some(&Guess { mark, path_len, is_behind, .. }) = self.guesses.get(depth) {
            self.links.undo(mark);
            self.pruner.restore(self.guesses.len() - depth, is_behind);
            self.guesses.truncate(depth);
            self.path.truncate(path_len);
            (self.exhausted, self.is_behind) = (false, is_behind);
        }
    }

    /// A rough share of the search that is finished, from 0 to 1.
    pub fn progress(&self) -> f32 {
        /// Taking an option settles more than dropping it, so its branch is the smaller.
        const TAKE_SHARE: f32 = 0.3;
        let ours = self.guesses[..self.floor].last().map_or(0, |given| given.path_len + 1);
        self.path[ours..].iter().rev().fold(0.0, |below, step| match step {
            Move::Take(_) => TAKE_SHARE * below,
            Move::Drop(_) => TAKE_SHARE + (1.0 - TAKE_SHARE) * below,
        })
    }

    /// Undoes the guesses so that better ones can be made. No cover is lost or repeated.
    pub fn restart(&mut self) -> Result<(), TryReserveError> {
        while self.exhausted && !self.is_finished() {
            self.backtrack();
        }
        if !self.exhausted {
            self.nogoods.record(&self.path)?;
            self.rewind(self.floor);
            self.catch_up();
        }
        Ok(())
    }

    /// Confines a search that stands at its root to the covers with a live `option`.
    pub fn assume(&mut self, option: OptionId) {
        self.guess(option);
        self.floor = 1;
    }

    /// Returns to the root after [`assume`](Self::assume), and drops the option if it was
    /// `refuted`. Covers already reported may come again.
    pub fn retract(&mut self, refuted: bool) {
        self.floor = 0;
        self.nogoods.clear();
        if refuted {
            self.switch_branch(0)
        } else {
            self.rewind(0)
        }
        self.catch_up();
    }

    /// Lets the pruner rule out more at the present node, outside of any move.
    pub fn prune(&mut self, prune: impl FnOnce(&mut P) -> Result<(), DeadEnd>) {
        self.exhausted = self.exhausted || prune(&mut self.pruner).is_err();
        self.is_behind = true;
        self.catch_up();
    }

    /// Gives away the largest branch still to come as a search of its own, if there is one and
    /// memory allows.
    pub fn split(&mut self) -> Option<Self>
    where
        P: Clone,
    {
        self.guesses.get(self.floor)?;
        let mut other = Self {
            links: self.links.try_clone().ok()?,
            pruner: self.pruner.clone(),
            guesses: self.guesses.clone(),
            path: self.path.clone(),
            nogoods: self.nogoods.clone(),
            ruled_out: self.ruled_out.clone(),
            ..*self
        };
        other.switch_branch(self.floor);
        self.floor += 1;
        Some(other)
    }

    #[inline]
    fn follow(&mut self, branch: Move) {
        self.path.push(branch);
        if P::RUNS_AHEAD {
            (self.exhausted, self.is_behind) = (self.pruner.on_move(branch).is_err(), true);
        } else {
            self.exhausted = self.make(branch).and_then(|()| self.make_forced_moves()).is_err();
        }
    }

    #[inline]
    fn catch_up(&mut self) {
        if P::RUNS_AHEAD && std::mem::take(&mut self.is_behind) && !self.exhausted {
            self.exhausted = self.drop_ruled_out().and_then(|()| self.make_forced_moves()).is_err();
        }
    }

    #[inline]
    fn make_forced_moves(&mut self) -> Result<(), DeadEnd> {
        loop {
            while let Some(option) = self.links.forced_option() {
                self.make(Move::Take(option))?;
            }
            match self.nogood_move()? {
                Some(step) => self.make(step)?,
                None => return Ok(()),
            }
        }
    }

    #[inline]
    fn nogood_move(&self) -> Result<Option<Move>, DeadEnd> {
        self.nogoods.next_move(|option| self.pruner.status(&self.links, option))
    }

    #[inline]
    fn make(&mut self, step: Move) -> Result<(), DeadEnd> {
        self.pruner.on_move(step)?;
        match step {
            Move::Take(option) => self.links.take(option)?,
            Move::Drop(option) => self.links.drop(option)?,
        }
        self.drop_ruled_out()
    }

    #[inline]
    fn drop_ruled_out(&mut self) -> Result<(), DeadEnd> {
        self.ruled_out.clear();
        self.pruner.report(&mut self.ruled_out);
        for &option in self.ruled_out.iter() {
            if self.links.status(option) == Status::Live {
                self.links.drop(option)?;
            }
        }
        Ok(())
    }
}
