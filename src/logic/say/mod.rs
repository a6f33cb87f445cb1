//! Turns deductions into messages, from which every language is made.

mod answer;
mod cellwise;
mod mistakes;
mod origin;
mod pattern;
mod pointers;
mod premises;
mod script;
mod shared_house;
mod speaker;
mod sum;
mod walkthrough;

pub use mistakes::mistakes;
pub use speaker::Speaker;
pub use walkthrough::walkthrough;
