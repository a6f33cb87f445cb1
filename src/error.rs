//! Why a call has no value to return.

use crate::limits::Stop;
use std::collections::TryReserveError;

/// The result of a call into this library.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call has no value to return. It displays as a sentence for the person who gave the
/// input, in which cages, rows and columns count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The call needs a solution and there is none.
    #[error("{0}")]
    NoSolution(String),
    /// The call needs exactly one solution and there are several.
    #[error("the puzzle has more than one solution")]
    MultipleSolutions,
    /// A limit ended the call before the answer was known.
    #[error(transparent)]
    Stopped(#[from] Stop),
    /// An argument is out of range or has the wrong length.
    #[error("{0}")]
    BadArgument(String),
    /// A cage is malformed, or its cells cannot make its sum.
    #[error("{0}")]
    BadCage(String),
    /// Text is not a puzzle in any known format.
    #[error("{0}")]
    BadText(String),
    /// A puzzle has a rule that this library, or the format asked for, cannot hold.
    #[error("{0}")]
    Unsupported(String),
    /// The memory for a search was refused.
    #[error("out of memory")]
    NoMemory,
    /// The generator gave up on settings that it could not meet.
    #[error("{0}")]
    Unattainable(String),
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::NoMemory
    }
}
