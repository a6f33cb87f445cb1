//! Turns deductions into messages, from which every language is made.

mod answer;
mod cellwise;
mod explainer;
mod highlights;
mod listing;
mod mistakes;
mod origin;
mod pattern;
mod premises;
mod rule;
mod shared_house;
mod sum;
mod text;
mod walkthrough;
mod whereabouts;

pub use explainer::Explainer;
pub use mistakes::mistakes;
pub use walkthrough::walkthrough;
