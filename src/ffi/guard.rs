//! What every export does around its work: check the handle, catch panics, keep the message.

use super::c_types::c_char;
use super::status::*;
use crate::{Error, Limits, Stop};
use std::any::Any;
use std::ffi::CString;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Any status but `KILLER_OK`, with its message.
#[derive(Clone)]
pub struct Failure {
    status: killer_status,
    message: String,
    stop: Option<Stop>,
}

impl Failure {
    pub fn new(status: killer_status, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { status, message, stop: None }
    }

    pub fn bad_argument(message: impl Into<String>) -> Self {
        Self::new(KILLER_ERROR_BAD_ARGUMENT, message)
    }

    /// Opens the message with the name of what is at fault.
    pub fn about(self, name: &str) -> Self {
        Self { message: format!("{name}: {}", self.message), ..self }
    }

    /// The error for several solutions has no room for a caveat, as that for none has.
    fn qualified(mut self, handle: &impl Handle) -> Self {
        if self.status == KILLER_MULTIPLE_SOLUTIONS {
            self.message.extend(handle.caveat().map(|caveat| format!("; {caveat}")));
        }
        self
    }

    fn from_panic(payload: &(dyn Any + Send)) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(payload.downcast_ref::<&str>().copied());
        let message = format!("internal error: {}", cause.unwrap_or("unknown"));
        Self::new(KILLER_ERROR_INTERNAL, message)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::NoSolution(_) => KILLER_NO_SOLUTION,
            Error::MultipleSolutions => KILLER_MULTIPLE_SOLUTIONS,
            Error::Stopped(_) => KILLER_STOPPED,
            Error::BadArgument(_) => KILLER_ERROR_BAD_ARGUMENT,
            Error::BadCage(_) => KILLER_ERROR_BAD_CAGE,
            Error::BadText(_) => KILLER_ERROR_BAD_TEXT,
            Error::Unsupported(_) => KILLER_ERROR_UNSUPPORTED,
            Error::NoMemory => KILLER_ERROR_NO_MEMORY,
            Error::Unattainable(_) => KILLER_ERROR_UNATTAINABLE,
        };
        let stop = if let Error::Stopped(stop) = error { Some(stop) } else { None };
        Self { status, message: error.to_string(), stop }
    }
}

/// What a handle keeps of the last status that it returned. It is empty for `KILLER_OK`.
#[derive(Default)]
pub struct LastCall {
    message: Option<CString>,
    pub stop: Option<Stop>,
}

impl From<&Failure> for LastCall {
    fn from(failure: &Failure) -> Self {
        Self { message: Some(c_text(&failure.message)), stop: failure.stop }
    }
}

/// A handle that remembers how its last call ended.
pub trait Handle {
    fn last_call(&mut self) -> &mut LastCall;

    fn limits(&mut self) -> &mut Limits;

    /// Drops whatever a panic may have left half changed.
    fn recover(&mut self);

    /// What to add to the message that there are several solutions.
    fn caveat(&self) -> Option<String> {
        None
    }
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
    let body = || body(handle).map_err(|failure| failure.qualified(handle));
    let outcome = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|payload| {
        handle.recover();
        Err(Failure::from_panic(&*payload))
    });
    *handle.last_call() = outcome.as_ref().err().map(LastCall::from).unwrap_or_default();
    outcome.map_or_else(|failure| failure.status, |()| KILLER_OK)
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
    let handle = catch_unwind(AssertUnwindSafe(body)).unwrap_or_default();
    handle.map(|handle| Box::into_raw(Box::new(handle))).unwrap_or_default()
}

/// # Safety
/// `handle` is NULL, or came from [`create`] and is not used again.
pub unsafe fn free<H>(handle: *mut H) {
    if !handle.is_null() {
        drop(unsafe { Box::from_raw(handle) });
    }
}

/// The text behind an `error_message` export, given `None` for a NULL handle.
pub fn message_text(last: Option<&LastCall>) -> *const c_char {
    let text = last.map_or(c"the handle is NULL", |last| last.message.as_deref().unwrap_or(c""));
    text.as_ptr()
}

/// A message may quote the caller's text, and a NUL there must not cut it short.
pub fn c_text(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}
