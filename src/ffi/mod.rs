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
mod cover;
mod drafts;
mod generating;
mod hints;
mod limits;
mod messages;
mod pictures;
mod questions;
mod reading;
mod report;
mod rules;
mod settings;
mod solving;
mod status;
mod text;
mod version;
