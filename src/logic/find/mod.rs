//! The techniques, a file to each. One looks at a unit of the board (a cell, cage, house or region)
//! and tells `Findings` what follows, and from what reason. None has any words.

mod allowed_digits;
mod blocked_combination;
mod cage_candidates;
mod cage_split;
mod cage_sum;
mod chain;
mod clue_sum;
mod combined_cages;
mod combined_sums;
mod competing_cages;
mod confined_digit;
mod difference;
mod digit_run;
mod findings;
mod fish;
mod hidden_single;
mod implications;
mod innie_outie;
mod ladder;
mod last_cell;
mod last_resort;
mod locked_candidates;
mod naked_single;
mod participants;
mod related_cells;
mod required_digit;
mod scanner;
mod shared_digits;
mod subsets;
mod total_bounds;
mod trial;
mod virtual_cage;
mod xy_wing;

pub use ladder::{LADDER, Rung, Scope, rungs_for};
pub use last_resort::{chain_step, effort_of_last_resort, last_resort, search, trial_step};
pub use scanner::Scanner;

/// What every technique uses.
mod prelude {
    pub(super) use super::findings::Findings;
    pub(super) use crate::DigitSet;
    pub(super) use crate::logic::board::{Board, Memo};
    pub(super) use crate::logic::reason::{Inference, Pattern, Reason, Sum};
    pub(super) use crate::puzzle::{CellSet, SignedSum};
}
