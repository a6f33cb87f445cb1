//! How much text is taken.

use crate::{Error, Result};

/// The most bytes of UTF-8 in one puzzle's text, packed or unpacked. The largest legal puzzle
/// takes three quarters of this in the plain form.
pub const MAX_TEXT: usize = 1 << 20;

/// The most bytes that `parse` takes: the longest puzzle in UTF-16, and as much again around it.
pub const MAX_INPUT: usize = 4 * MAX_TEXT;

/// The most items that a reader keeps of any one list: lines, words, numbers or JSON values. No
/// puzzle needs more, and without it a list of short items would take many times its text's size.
pub const MAX_ITEMS: usize = 4096;

/// Refuses to write what could not be read back.
pub fn readable(text: String) -> Result<String> {
    if text.len() >= MAX_TEXT { Err(Error::Unsupported(too_long())) } else { Ok(text) }
}

pub fn too_long() -> String {
    format!("the text is too long; one puzzle may take at most {} MiB", MAX_TEXT >> 20)
}
