//! Results

/// What a call came to: 0 or more is an answer, and a negative value is an error. Later versions
/// may add errors.
pub type killer_status = i32;

/// The call did what was asked.
pub const KILLER_OK: killer_status = 0;
/// It is proven that there is no solution, or no further one.
pub const KILLER_NO_SOLUTION: killer_status = 1;
/// There is more than one solution, where the call asked for exactly one.
pub const KILLER_MULTIPLE_SOLUTIONS: killer_status = 2;
/// The guess budget, time limit or cancel token ended the call before the answer was known.
pub const KILLER_STOPPED: killer_status = 3;
/// A reader has no further puzzle. Only killer_read_next gives this.
pub const KILLER_END_OF_TEXT: killer_status = 4;
/// An argument is NULL, out of range or of the wrong length.
pub const KILLER_ERROR_BAD_ARGUMENT: killer_status = -1;
/// A cage is malformed, or its cells cannot make its sum.
pub const KILLER_ERROR_BAD_CAGE: killer_status = -2;
/// An output buffer is too small.
pub const KILLER_ERROR_SMALL_BUFFER: killer_status = -3;
/// Text is not a puzzle in any known format.
pub const KILLER_ERROR_BAD_TEXT: killer_status = -4;
/// A puzzle has a rule that this library, or the format asked for, cannot hold.
pub const KILLER_ERROR_UNSUPPORTED: killer_status = -5;
/// Memory was refused. The handle stays usable.
pub const KILLER_ERROR_NO_MEMORY: killer_status = -6;
/// A bug in the library. The message describes it; please report it.
pub const KILLER_ERROR_INTERNAL: killer_status = -7;
/// The generator gave up on settings that it could not meet.
pub const KILLER_ERROR_UNATTAINABLE: killer_status = -8;
