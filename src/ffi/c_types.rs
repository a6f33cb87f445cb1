//! C's own types. WebAssembly has no C library, so there `libc` is empty.

#[cfg(not(target_os = "unknown"))]
pub use libc::{c_char, size_t};

#[cfg(target_os = "unknown")]
pub use {std::ffi::c_char, usize as size_t};
