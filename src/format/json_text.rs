//! JSON as text, for the formats built on it: errors with places, nesting, and `meta`.

use super::error::{Position, ReadError, Result};
use super::source::{self, Source};
use crate::{Error, Puzzle, printable};
use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use std::fmt;

/// The deepest that arrays and objects may nest in `meta`, or in a value that is kept there.
const MAX_NESTING: usize = 32;

/// Reads `json`, which is a slice of the source.
pub fn decode<'a, T: Deserialize<'a>>(source: Source, json: &'a str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| explain(source, json, &error))
}

/// A failure to read `json`, with its place.
pub fn explain(source: Source, json: &str, error: &serde_json::Error) -> ReadError {
    if error.is_eof() {
        return source.fault(source::end_of(json), "expected more; the JSON is cut short");
    }
    let line = json.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(json);
    let at = (0..error.column()).rev().find_map(|offset| line.get(offset..)).unwrap_or(line);
    // The message ends with a place in `json`, which is not the place in the file.
    let message = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    let cause = message.strip_suffix(&place).unwrap_or(&message);
    source.fault(at, source::clip(&cause.replace(printable::is_control, " "), 300))
}

pub fn encode(value: &impl Serialize) -> crate::Result<String> {
    serde_json::to_string(value)
        .map(printable::json)
        .map_err(|error| Error::BadArgument(error.to_string()))
}

/// An object with these members in this order. The keys need no escapes, and the values are JSON.
pub fn object(members: &[(&str, String)]) -> String {
    let members: Vec<String> =
        members.iter().map(|(key, json)| format!("\"{key}\":{json}")).collect();
    format!("{{{}}}", members.join(","))
}

/// A whole number. JSON has one kind of number, and some programs write 9 as `9.0`.
/// It is below 2^32 on every CPU.
#[derive(Clone, Copy)]
pub struct Whole(pub usize);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        from.deserialize_u32(WholeVisitor)
    }
}

pub struct WholeVisitor;

impl Visitor<'_> for WholeVisitor {
    type Value = Whole;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number that is neither negative nor huge")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> std::result::Result<Whole, E> {
        let whole = u32::try_from(value).map(|value| Whole(value as usize));
        whole.map_err(|_| E::invalid_value(Unexpected::Unsigned(value), &self))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> std::result::Result<Whole, E> {
        let whole = (f64::from(value as u32) == value).then_some(Whole(value as usize));
        whole.ok_or_else(|| E::invalid_value(Unexpected::Float(value), &self))
    }
}

/// What each byte adds to the depth, outside a string and inside one. A line break or an escape
/// takes it below any that there is.
const DEPTH_CHANGES: [[i32; 256]; 2] = {
    let mut inside = [0; 256];
    (inside[b'\n' as usize], inside[b'\\' as usize]) = (i32::MIN, i32::MIN);
    let mut outside = inside;
    (outside[b'{' as usize], outside[b'}' as usize]) = (1, -1);
    (outside[b'[' as usize], outside[b']' as usize]) = (1, -1);
    [outside, inside]
};

/// Follows strings and brackets through JSON that need not be valid.
#[derive(Default)]
pub struct Nesting {
    depth: i32,
    in_string: bool,
    escaped: bool,
}

impl Nesting {
    #[inline]
    pub fn step(&mut self, byte: u8) {
        if self.in_string {
            self.in_string = self.escaped || byte != b'"';
            // A line may be wrapped between a backslash and what it escapes.
            self.escaped = if self.escaped { byte == b'\n' } else { byte == b'\\' };
            return;
        }
        match byte {
            b'"' => self.in_string = true,
            b'{' | b'[' => self.depth = self.depth.saturating_add(1),
            b'}' | b']' => self.depth = (self.depth - 1).max(0),
            _ => {}
        }
    }

    /// Steps through `bytes` up to the first that ends a line or an outermost value, if any does.
    pub fn find_end(&mut self, bytes: &[u8]) -> Option<usize> {
        let mut index = 0;
        loop {
            if self.depth > 0 && !self.escaped {
                index += self.step_within(&bytes[index..])?;
            }
            let byte = *bytes.get(index)?;
            self.step(byte);
            if byte == b'\n' || (self.is_outside() && matches!(byte, b'}' | b']' | b',')) {
                return Some(index);
            }
            index += 1;
        }
    }

    /// Steps up to a line break, an escape or the end of the value, if one comes. A file's every
    /// byte passes here on one thread, so the others take no branch.
    fn step_within(&mut self, bytes: &[u8]) -> Option<usize> {
        let (mut depth, mut in_string) = (self.depth, self.in_string);
        let stop = bytes.iter().position(|&byte| {
            let change = DEPTH_CHANGES[usize::from(in_string)][usize::from(byte)];
            let next = depth.wrapping_add(change);
            if next > 0 {
                (depth, in_string) = (next, in_string ^ (byte == b'"'));
            }
            next <= 0
        });
        (self.depth, self.in_string) = (depth, in_string);
        stop
    }

    pub fn is_in_string(&self) -> bool {
        self.in_string
    }

    pub fn is_outside(&self) -> bool {
        self.depth == 0 && !self.in_string
    }
}

/// An object on one line, with its keys, their order and its numbers as they were.
pub fn meta(source: Source, json: &str) -> Result<String> {
    raw_meta(source, decode(source, json)?)
}

/// As [`meta`], for what is known to be JSON.
pub fn raw_meta(source: Source, raw: &RawValue) -> Result<String> {
    let object = raw.get();
    if !object.starts_with('{') {
        return Err(source.expected(object, "a JSON object for meta"));
    }
    let mut nesting = Nesting::default();
    let mut compact = String::with_capacity(object.len());
    for (offset, symbol) in object.char_indices() {
        nesting.step(u8::try_from(symbol).unwrap_or(u8::MAX));
        if nesting.depth as usize > MAX_NESTING {
            let cause = format!("meta is nested more than {MAX_NESTING} deep");
            return Err(source.fault(&object[offset..], cause));
        }
        if nesting.in_string || !symbol.is_ascii_whitespace() {
            compact.push(symbol);
        }
    }
    Ok(compact)
}

/// A puzzle's `meta` on one line, checked because anyone may have set it.
pub fn meta_of(puzzle: &Puzzle) -> crate::Result<Option<String>> {
    let check = |text| meta(Source::new(text, Position::START), text);
    let checked = puzzle.description().meta.as_deref().map(check).transpose();
    checked.map_err(|cause| Error::BadArgument(format!("the puzzle's meta: {cause}")))
}
