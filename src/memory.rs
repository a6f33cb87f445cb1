//! Where the search takes its memory, so that a refusal is an error and not the end of the host.

use std::collections::TryReserveError;
use std::fmt::{self, Display, Write};
use std::ops::{Deref, DerefMut};

/// A list that grows only through calls that can fail. The others use room that was made before,
/// which debug builds check.
#[derive(Debug)]
pub struct Table<T>(Vec<T>);

impl<T> Table<T> {
    pub fn try_collect(values: impl IntoIterator<Item = T>) -> Result<Self, TryReserveError> {
        let mut table = Self::default();
        table.refill(values)?;
        Ok(table)
    }

    /// Makes room for `more` values than it has.
    #[inline]
    pub fn make_room(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.0.try_reserve(more)
    }

    /// Forgets the values, and makes `room` for new ones.
    #[inline]
    pub fn reset(&mut self, room: usize) -> Result<(), TryReserveError> {
        self.0.clear();
        self.make_room(room)
    }

    #[inline]
    pub fn refill(&mut self, values: impl IntoIterator<Item = T>) -> Result<(), TryReserveError> {
        let mut values = values.into_iter();
        let (least, most) = values.size_hint();
        self.reset(most.unwrap_or(least))?;
        if most.is_none() {
            return values.try_for_each(|value| self.try_push(value));
        }
        self.0.extend(values);
        Ok(())
    }

    #[inline(always)]
    pub fn try_push(&mut self, value: T) -> Result<(), TryReserveError> {
        self.make_room(1)?;
        self.0.push(value);
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, value: T) {
        self.check_room(1);
        self.0.push(value);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline(always)]
    fn check_room(&self, more: usize) {
        debug_assert!(self.0.len() + more <= self.0.capacity(), "too little room was made");
    }
}

impl<T: Clone> Table<T> {
    #[inline(always)]
    pub fn extend(&mut self, values: &[T]) {
        self.check_room(values.len());
        self.0.extend_from_slice(values);
    }

    /// Adds copies of `value` until it has at least `len` values.
    #[inline]
    pub fn pad(&mut self, len: usize, value: T) -> Result<(), TryReserveError> {
        if len > self.0.len() {
            self.make_room(len - self.0.len())?;
            self.0.resize(len, value);
        }
        Ok(())
    }

    /// A copy with as much room.
    pub fn try_clone(&self) -> Result<Self, TryReserveError> {
        let mut copy = Self::default();
        copy.make_room(self.0.capacity())?;
        copy.extend(self);
        Ok(copy)
    }
}

/// For another thread, which starts only when there is memory to spare. A refusal here aborts.
impl<T: Clone> Clone for Table<T> {
    fn clone(&self) -> Self {
        let mut copy = Self(Vec::with_capacity(self.0.capacity()));
        copy.extend(self);
        copy
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for Table<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Table<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

/// As `to_string`, or `None` if the memory is refused.
pub fn try_text(words: &dyn Display) -> Option<String> {
    struct Text(String);

    impl Write for Text {
        fn write_str(&mut self, more: &str) -> fmt::Result {
            self.0.try_reserve(more.len()).map_err(|_| fmt::Error)?;
            self.0.push_str(more);
            Ok(())
        }
    }

    let mut text = Text(String::new());
    write!(text, "{words}").ok().map(|()| text.0)
}
