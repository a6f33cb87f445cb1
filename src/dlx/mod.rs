//! Exact cover by dancing links, after Knuth's Algorithm X. Nothing here knows of Sudoku.
//!
//! A cover is a set of options that holds each primary item once and each secondary item at most
//! once. [`Links`] is the matrix, [`Search`] lists its covers, and a [`Pruner`] lets a problem add
//! reasoning that the matrix cannot do.

mod links;
mod nogoods;
mod problem;
mod pruner;
mod search;

pub(crate) use links::{ItemId, Links, OptionId, Status};
pub use problem::ExactCover;
pub(crate) use pruner::{DeadEnd, Move, NoPruner, Pruner};
pub(crate) use search::Search;
