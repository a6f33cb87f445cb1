//! Hints and grades, through the public interface.

mod bounded;
mod brevity;
mod checker;
#[cfg(feature = "cli")]
mod depths;
mod games;
mod grades;
mod hints;
mod languages;
mod player;
mod published;
mod puzzles;
mod rules;
mod teaching;
