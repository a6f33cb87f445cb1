//! The tests are one program, so that what they share is compiled and linked once. Only `header.rs`
//! stands apart, for the Makefile.

mod allocator;
#[cfg(feature = "cli")]
mod command;
mod support;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod cli_games;
mod cliffs;
mod cp_sat;
mod docs;
mod drafts;
mod effort;
mod estimates;
mod exact_cover;
mod formats;
mod generate;
mod input;
mod logic;
mod memory;
mod polling;
#[cfg(feature = "cli")]
mod publishing;
mod questions;
#[cfg(feature = "c-text")]
mod refusals;
mod release;
mod render;
mod rules;
#[cfg(feature = "cli")]
mod safety;
mod solving;
mod stopping;
mod threads;
mod translations;
