//! How the work on a puzzle ended.

use killer::Error;

/// Ordered by exit code, so that a batch ends with the highest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Ok,
    Unique,
    Solved,
    None,
    Multiple,
    Stopped,
    Error,
    Unfinished,
    Wrong,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Unique => "unique",
            Self::None => "none",
            Self::Multiple => "multiple",
            Self::Stopped => "stopped",
            Self::Error => "error",
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Wrong => "wrong",
        }
    }

    /// Whether the puzzle may not be the one that was meant, since a published one is unique.
    pub fn is_doubtful(self) -> bool {
        matches!(self, Self::None | Self::Multiple)
    }

    /// The first four have the numbers that they have in the C interface.
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Ok | Self::Unique | Self::Solved => 0,
            Self::None => 1,
            Self::Multiple => 2,
            Self::Stopped => 3,
            Self::Error => 4,
            Self::Unfinished => 5,
            Self::Wrong => 6,
        }
    }
}

impl From<&Error> for Status {
    fn from(error: &Error) -> Self {
        match error {
            Error::NoSolution(_) => Self::None,
            Error::MultipleSolutions => Self::Multiple,
            Error::Stopped(_) => Self::Stopped,
            _ => Self::Error,
        }
    }
}
