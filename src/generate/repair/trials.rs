//! The searches of one repair. Each stage has its own allowance, so that none starves the next.

use crate::generate::context::Context;
use crate::limits::Meter;
use crate::solver::{Allowance, Engine};
use crate::{Puzzle, Result, Verdict};

/// A guess budget multiplies the allowances once for each so many guesses, which is more than they total.
const BUDGET_PER_MULTIPLE: u64 = 100_000;
/// If it gives more, the grid does so for each so many cells, since it has more changes to try.
const CELLS_PER_MULTIPLE: usize = 72;

pub struct Trials<'a, 'b> {
    pub ctx: &'a mut Context<'b>,
    pub allowance: Allowance,
    multiple: u64,
    /// Something that the result should have was left unproven.
    pub is_cut_short: bool,
}

impl<'a, 'b> Trials<'a, 'b> {
    pub fn new(draft: &Puzzle, budget: Option<u64>, ctx: &'a mut Context<'b>) -> Self {
        let for_grid = (draft.cell_count() / CELLS_PER_MULTIPLE).max(1) as u64;
        let multiple = for_grid.max(budget.unwrap_or(0) / BUDGET_PER_MULTIPLE);
        Self { ctx, allowance: Allowance::new(0), multiple, is_cut_short: false }
    }

    /// `guesses` is the stage's allowance on a 9x9 with no budget.
    pub fn begin_stage(&mut self, guesses: u64) {
        self.allowance = Allowance::new(guesses.saturating_mul(self.multiple));
    }

    /// `None` if it takes more than so many guesses, or than are left.
    pub fn search<T>(
        &mut self,
        guesses: u64,
        search: impl FnOnce(&mut Engine, &mut Meter) -> Result<T>,
    ) -> Result<Option<T>> {
        let Context { engine, meter, .. } = self.ctx;
        self.allowance.search(guesses, meter, |meter| search(engine, meter))
    }

    pub fn verdict(&mut self, puzzle: &Puzzle, guesses: u64) -> Result<Option<Verdict>> {
        self.search(guesses, |engine, meter| engine.solve_unique(puzzle, meter))
    }
}
