//! Fixed text

use super::c_types::c_char;
use super::status::*;

/// A few words for a status, such as "no solution". The text is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn killer_status_text(status: killer_status) -> *const c_char {
    let text = match status {
        KILLER_OK => c"ok",
        KILLER_NO_SOLUTION => c"no solution",
        KILLER_MULTIPLE_SOLUTIONS => c"more than one solution",
        KILLER_STOPPED => c"stopped",
        KILLER_END_OF_TEXT => c"end of text",
        KILLER_ERROR_BAD_ARGUMENT => c"bad argument",
        KILLER_ERROR_BAD_CAGE => c"bad cage",
        KILLER_ERROR_SMALL_BUFFER => c"buffer too small",
        KILLER_ERROR_BAD_TEXT => c"bad text",
        KILLER_ERROR_UNSUPPORTED => c"unsupported rule",
        KILLER_ERROR_NO_MEMORY => c"out of memory",
        KILLER_ERROR_INTERNAL => c"internal error",
        KILLER_ERROR_UNATTAINABLE => c"settings not met",
        _ => c"unknown status",
    };
    text.as_ptr()
}

/// The version of the library in use, in the form of KILLER_VERSION. The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn killer_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
