//! Puts off Ctrl-C while a file has a temporary name, so that none is left behind.

use signal_hook::consts;
use signal_hook::{flag, low_level};
use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};

struct Flags {
    /// A signal may end the program at once.
    is_idle: Arc<AtomicBool>,
    /// The signal that has come, or 0.
    signal: Arc<AtomicUsize>,
}

impl Flags {
    fn register() -> io::Result<Self> {
        let flags = Self { is_idle: Arc::new(true.into()), signal: Arc::default() };
        for signal in fatal_signals() {
            flag::register_usize(signal, flags.signal.clone(), signal as usize)?;
            flag::register_conditional_default(signal, flags.is_idle.clone())?;
        }
        Ok(flags)
    }
}

/// A signal that is ignored, as under `nohup`, must stay so.
#[cfg(unix)]
#[allow(unsafe_code)]
fn fatal_signals() -> impl Iterator<Item = i32> {
    [consts::SIGHUP, consts::SIGINT, consts::SIGTERM].into_iter().filter(|&signal| {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action);
            action.sa_sigaction != libc::SIG_IGN
        }
    })
}

#[cfg(not(unix))]
fn fatal_signals() -> impl Iterator<Item = i32> {
    [consts::SIGINT, consts::SIGTERM].into_iter()
}

/// Runs one thread's `work` at a time, and then ends the program if it was interrupted meanwhile.
pub fn deferred(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    static FLAGS: Mutex<Option<Flags>> = Mutex::new(None);
    let mut turn = FLAGS.lock().unwrap_or_else(PoisonError::into_inner);
    let flags = match &mut *turn {
        Some(flags) => flags,
        none => none.insert(Flags::register()?),
    };
    flags.is_idle.store(false, SeqCst);
    let result = work();
    flags.is_idle.store(true, SeqCst);
    match flags.signal.load(SeqCst) {
        0 => result,
        signal => low_level::emulate_default_handler(signal as i32),
    }
}
