//! The C interface, a file per section of `killer.h`. It converts arguments and decides nothing.
//!
//! Documentation here is copied into the header, so it is written for C programmers. The safety
//! contract of every export is the list of conventions in `killer.h.in`.

#![allow(unsafe_code, non_camel_case_types)]

mod arguments;
mod c_types;
mod guard;
#[cfg(target_os = "unknown")]
mod wasm;

mod basics;
mod limits;
mod rule_kinds;
mod rules;
mod solving;
mod status;
mod version;

// Each feature in Cargo.toml adds sections. The linker drops whatever no export reaches. The unit
// tests leave them out too, or they would compile the whole library a second time.
#[cfg(all(feature = "c-cover", not(test)))]
mod cover;
#[cfg(all(feature = "c-generate", not(test)))]
mod drafts;
#[cfg(all(feature = "c-hints", not(test)))]
mod games;
#[cfg(all(feature = "c-generate", not(test)))]
mod generating;
#[cfg(all(feature = "c-hints", not(test)))]
mod hints;
#[cfg(all(feature = "c-reports", not(test)))]
mod messages;
#[cfg(all(feature = "c-pictures", not(test)))]
mod pictures;
#[cfg(all(feature = "c-questions", not(test)))]
mod questions;
#[cfg(all(feature = "c-text", not(test)))]
mod reading;
#[cfg(all(feature = "c-reports", not(test)))]
mod report;
#[cfg(all(feature = "c-generate", not(test)))]
mod settings;
#[cfg(all(feature = "c-text", not(test)))]
mod text;
