//! A grid part way to its solution, and the arithmetic that can be done on it.

mod borders;
mod bounds;
mod combinations;
mod combined;
mod effect;
mod layout;
mod matcher;
mod memo;
mod regions;
mod state;
mod work;

pub use borders::{Derivation, RegionSum};
pub use bounds::Limit;
pub use combinations::{Combination, Combinations, MAX_WAYS, Summary};
pub use combined::{CombinedSum, Start};
pub use effect::Effect;
pub use layout::{Layout, scramble};
pub use memo::Memo;
pub use regions::bits;
pub use state::{Board, any_and_once, sole_cell, sole_digit};
pub use work::Operation;
