//! Checked views of the pointers and integers that C passes in.
//!
//! Outputs are checked when they are wrapped and written later, so that a call refuses a bad
//! buffer before it works, and an output may share memory with an input that was copied first.

use super::c_types::c_char;
use super::guard::Failure;
use super::status::KILLER_ERROR_SMALL_BUFFER;
use crate::puzzle::wording;
use crate::{DigitSet, Puzzle};

pub fn null(name: &str) -> Failure {
    Failure::bad_argument(format_args!("{name} is NULL"))
}

/// An input array. A length past `most` is refused before any of it is read.
///
/// # Safety
/// `pointer` is NULL or valid for `length` reads.
pub unsafe fn array<'a, T>(
    name: &str,
    pointer: *const T,
    length: usize,
    most: usize,
) -> Result<&'a [T], Failure> {
    match length {
        0 => Ok(&[]),
        _ if pointer.is_null() => Err(null(name)),
        _ if length > most => Err(Failure::bad_argument(format_args!(
            "{name} has length {length}; the most is {most}"
        ))),
        _ => Ok(unsafe { std::slice::from_raw_parts(pointer, length) }),
    }
}

/// Input text.
///
/// # Safety
/// As for [`array`].
pub unsafe fn bytes<'a>(
    name: &str,
    text: *const c_char,
    length: usize,
    most: usize,
) -> Result<&'a [u8], Failure> {
    unsafe { array(name, text.cast(), length, most) }
}

/// An input array with one entry per cell. The caller's buffer may be longer.
///
/// # Safety
/// As for [`array`].
pub unsafe fn per_cell<'a, T>(
    name: &str,
    pointer: *const T,
    length: usize,
    puzzle: &Puzzle,
) -> Result<&'a [T], Failure> {
    let cells = puzzle.cell_count();
    if length < cells {
        return Err(wording::wrong_length(name, length, puzzle.side()).into());
    }
    unsafe { array(name, pointer, cells, cells) }
}

/// A digit set per cell, or `None` if `pointer` is NULL.
///
/// # Safety
/// As for [`array`].
pub unsafe fn digit_sets(
    name: &str,
    pointer: *const u32,
    length: usize,
    puzzle: &Puzzle,
) -> Result<Option<Vec<DigitSet>>, Failure> {
    if pointer.is_null() {
        return Ok(None);
    }
    let side = puzzle.side();
    let convert = |(cell, &mask): (usize, &u32)| match mask >> side {
        0 => Ok(DigitSet(mask as u16)),
        _ => Err(Failure::bad_argument(format!(
            "{name}: the set for {} has a digit above {side}",
            wording::cell_name(cell, side)
        ))),
    };
    let masks = unsafe { per_cell(name, pointer, length, puzzle) }?;
    masks.iter().enumerate().map(convert).collect::<Result<_, _>>().map(Some)
}

/// An integer that must not be negative.
pub fn natural(name: &str, value: i32) -> Result<usize, Failure> {
    usize::try_from(value)
        .map_err(|_| Failure::bad_argument(format!("{name} is {value}; it cannot be negative")))
}

/// Flags that must all be among `known`, so that a newer program's flag is never ignored.
pub fn flags(name: &str, value: u32, known: u32) -> Result<u32, Failure> {
    match value & !known {
        0 => Ok(value),
        unknown => Err(Failure::bad_argument(format!("{name} has the unknown bits {unknown:#x}"))),
    }
}

/// Room for one value.
pub struct Out<T>(*mut T);

impl<T> Out<T> {
    /// # Safety
    /// `pointer` is NULL or stays valid for a write.
    pub unsafe fn new(name: &str, pointer: *mut T) -> Result<Self, Failure> {
        if pointer.is_null() {
            return Err(null(name));
        }
        Ok(Self(pointer))
    }

    pub fn set(&self, value: T) {
        // SAFETY: `new` was promised a valid pointer.
        unsafe { self.0.write(value) }
    }
}

/// Room for an array whose size is known before the call.
pub struct OutArray<T> {
    pointer: *mut T,
    length: usize,
}

impl<T> OutArray<T> {
    /// # Safety
    /// `pointer` is NULL or stays valid for `capacity` writes.
    pub unsafe fn new(
        name: &str,
        pointer: *mut T,
        capacity: usize,
        length: usize,
    ) -> Result<Self, Failure> {
        if pointer.is_null() {
            return Err(null(name));
        }
        if capacity < length {
            let message = format_args!("{name} has room for {capacity}, but {length} are needed");
            return Err(Failure::new(KILLER_ERROR_SMALL_BUFFER, message));
        }
        Ok(Self { pointer, length })
    }

    pub fn fill(&self, values: impl IntoIterator<Item = T>) {
        for (index, value) in values.into_iter().take(self.length).enumerate() {
            // SAFETY: `new` checked that there is room for `length` values.
            unsafe { self.pointer.add(index).write(value) }
        }
    }
}

/// The `(buffer, capacity, length)` of an output whose size varies.
pub struct OutList<T> {
    name: &'static str,
    pointer: *mut T,
    capacity: usize,
    length: Out<usize>,
}

impl<T> OutList<T> {
    /// # Safety
    /// As for [`OutArray::new`] and [`Out::new`].
    pub unsafe fn new(
        name: &'static str,
        pointer: *mut T,
        capacity: usize,
        length: *mut usize,
    ) -> Result<Self, Failure> {
        if pointer.is_null() && capacity > 0 {
            return Err(null(name));
        }
        let length = unsafe { Out::new("length", length) }?;
        Ok(Self { name, pointer, capacity, length })
    }

    pub fn fill(&self, values: impl ExactSizeIterator<Item = T>) -> Result<(), Failure> {
        self.length.set(values.len());
        self.write(values.len(), values)
    }

    fn write(&self, needed: usize, values: impl Iterator<Item = T>) -> Result<(), Failure> {
        if !self.pointer.is_null() {
            // SAFETY: `new` was promised this pointer and capacity.
            unsafe { OutArray::new(self.name, self.pointer, self.capacity, needed) }?.fill(values);
        }
        Ok(())
    }
}

impl OutList<c_char> {
    pub fn fill_text(&self, text: &str) -> Result<(), Failure> {
        self.length.set(text.len());
        let bytes = text.bytes().chain([0]).map(|byte| byte as c_char);
        self.write(text.len() + 1, bytes)
    }
}
