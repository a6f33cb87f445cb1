//! Deductions as data: what each rests on, and what follows from it. There are no words here.
//!
//! A [`Reason`] can be tried on any board of its puzzle. Trying it with candidates given back
//! shows which earlier eliminations it needs.

mod blocked;
mod deduction;
mod needs;
mod pattern;
mod rule;
mod shared_house;
mod sum;

pub use blocked::{Blocked, Need};
pub use deduction::{Deduction, Reason, Supposition};
pub use needs::{loosen, prune};
pub use pattern::{Area, Pattern};
pub use rule::{Primitive, RuleUse};
pub use shared_house::{Choices, Compatible, Participant, SharedHouse};
pub use sum::{Inference, Source, Sum};
