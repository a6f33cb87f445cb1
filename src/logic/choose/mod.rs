//! Which deductions to give: the easiest each time for a grade, and the shortest whole explanation
//! of a digit for a hint.

mod cheapest;
mod cost;
mod detours;
mod easiest;
mod plan;

pub use easiest::{Choice, EasiestPath};
pub use plan::{CellsToFill, plan, plan_at_once, plan_easiest};
