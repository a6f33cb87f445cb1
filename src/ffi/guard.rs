//! What every export does around its work: check the handle, catch panics, keep the message.

use super::c_types::c_char;
use super::status::*;
use crate::memory::try_text;
use crate::puzzle::wording;
use crate::{Error, Limits, Stop};
use std::alloc::{Layout, alloc};
use std::any::Any;
use std::cell::OnceCell;
use std::ffi::CString;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Any status but `KILLER_OK`, with its message. Making one cannot abort for lack of memory.
#[derive(Clone)]
pub struct Failure {
    status: killer_status,
    message: String,
    stop: Option<Stop>,
}

impl Failure {
    pub fn new(status: killer_status, message: impl Display) -> Self {
        match try_text(&message) {
            Some(message) => Self { status, message, stop: None },
            None => Self::unworded(KILLER_ERROR_NO_MEMORY),
        }
    }

    /// One whose message is made only if the caller asks for it.
    pub fn unworded(status: killer_status) -> Self {
        Self { status, message: String::new(), stop: None }
    }

    pub fn bad_argument(message: impl Display) -> Self {
        Self::new(KILLER_ERROR_BAD_ARGUMENT, message)
    }

    /// Opens the message with the name of what is at fault.
    pub fn about(self, name: &str) -> Self {
        Self { message: format!("{name}: {}", self.message), ..self }
    }

    fn from_panic(payload: &(dyn Any + Send)) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(payload.downcast_ref::<&str>().copied());
        let cause = cause.unwrap_or("unknown");
        Self::new(KILLER_ERROR_INTERNAL, format_args!("internal error: {cause}"))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::NoSolution(_) => KILLER_NO_SOLUTION,
            Error::MultipleSolutions => return Self::unworded(KILLER_MULTIPLE_SOLUTIONS),
            Error::Stopped(_) => KILLER_STOPPED,
            Error::BadArgument(_) => KILLER_ERROR_BAD_ARGUMENT,
            Error::BadCage(_) => KILLER_ERROR_BAD_CAGE,
            Error::BadText(_) => KILLER_ERROR_BAD_TEXT,
            Error::Unsupported(_) => KILLER_ERROR_UNSUPPORTED,
            Error::NoMemory => return Self::unworded(KILLER_ERROR_NO_MEMORY),
            Error::Unattainable(_) => KILLER_ERROR_UNATTAINABLE,
        };
        let stop = if let Error::Stopped(stop) = error { Some(stop) } else { None };
        let failure = Self::new(status, error);
        Self { stop: stop.filter(|_| failure.status == status), ..failure }
    }
}

/// What a handle keeps of the last status that it returned.
#[derive(Default)]
pub struct LastCall {
    status: killer_status,
    /// It ends with a NUL.
    message: OnceCell<String>,
    pub stop: Option<Stop>,
}

impl From<Failure> for LastCall {
    fn from(Failure { status, message, stop }: Failure) -> Self {
        if message.is_empty() {
            return Self { status, message: OnceCell::new(), stop };
        }
        match terminated(&message) {
            Some(message) => Self { status, message: message.into(), stop },
            None => Self { status: KILLER_ERROR_NO_MEMORY, ..Self::default() },
        }
    }
}

impl LastCall {
    /// `word` makes the message of a verdict that has none yet, if it can.
    pub fn message(&self, word: impl FnOnce(killer_status) -> Option<String>) -> *const c_char {
        let plain = match self.status {
            KILLER_OK => return c"".as_ptr(),
            KILLER_NO_SOLUTION => c"no solution",
            KILLER_MULTIPLE_SOLUTIONS => c"the puzzle has more than one solution",
            _ => c"out of memory",
        };
        let new = || terminated(&word(self.status)?).map(|it| self.message.get_or_init(|| it));
        self.message.get().or_else(new).map_or(plain.as_ptr(), |text| text.as_ptr().cast())
    }
}

/// A handle that remembers how its last call ended.
pub trait Handle {
    fn last_call(&mut self) -> &mut LastCall;

    fn limits(&mut self) -> &mut Limits;

    /// Drops whatever a panic may have left half changed.
    fn recover(&mut self);
}

/// Runs the body of an export that returns a status.
///
/// # Safety
/// `handle` is NULL, or is live and in use by this thread alone.
pub unsafe fn call<H: Handle>(
    handle: *mut H,
    body: impl FnOnce(&mut H) -> Result<(), Failure>,
) -> killer_status {
    let Some(handle) = (unsafe { handle.as_mut() }) else {
        return KILLER_ERROR_BAD_ARGUMENT;
    };
    let outcome = catch_unwind(AssertUnwindSafe(|| body(handle))).unwrap_or_else(|payload| {
        handle.recover();
        Err(Failure::from_panic(&*payload))
    });
    *handle.last_call() = outcome.err().map(LastCall::from).unwrap_or_default();
    handle.last_call().status
}

/// Runs the body of an export that returns a plain value, which is 0 or NULL on any failure.
///
/// # Safety
/// `handle` is NULL or live.
pub unsafe fn peek<H, T: Default>(handle: *const H, body: impl FnOnce(&H) -> T) -> T {
    let handle = unsafe { handle.as_ref() };
    catch_unwind(AssertUnwindSafe(|| handle.map(body).unwrap_or_default())).unwrap_or_default()
}

/// Runs the body of an export that makes a handle, which is NULL on any failure.
pub fn create<H>(body: impl FnOnce() -> Option<H>) -> *mut H {
    const { assert!(size_of::<H>() > 0) };
    let Ok(Some(handle)) = catch_unwind(AssertUnwindSafe(body)) else {
        return std::ptr::null_mut();
    };
    // SAFETY: this is what `Box::new` does, but that aborts if the memory is refused.
    unsafe {
        let place = alloc(Layout::new::<H>()).cast::<H>();
        if !place.is_null() {
            place.write(handle);
        }
        place
    }
}

/// # Safety
/// `handle` is NULL, or came from [`create`] and is not used again.
pub unsafe fn free<H>(handle: *mut H) {
    if !handle.is_null() {
        drop(unsafe { Box::from_raw(handle) });
    }
}

/// Runs the body of an `error_message` export.
///
/// # Safety
/// `handle` is NULL or live.
pub unsafe fn message<H>(
    handle: *const H,
    body: impl FnOnce(&H) -> *const c_char,
) -> *const c_char {
    let otherwise = if handle.is_null() { c"the handle is NULL" } else { c"internal error" };
    unsafe { peek(handle, |handle| Some(body(handle))) }.unwrap_or(otherwise.as_ptr())
}

pub fn c_text(text: &str) -> CString {
    CString::new(without_nul(text).to_string()).unwrap_or_default()
}

fn terminated(text: &str) -> Option<String> {
    try_text(&format_args!("{}\0", without_nul(text)))
}

/// A message may quote the caller's text, and a NUL there must not cut it short.
fn without_nul(text: &str) -> impl Display {
    wording::lazy(move |f| {
        let mut pieces = text.split('\0');
        f.write_str(pieces.next().unwrap_or_default())?;
        pieces.try_for_each(|piece| write!(f, "\\0{piece}"))
    })
}
