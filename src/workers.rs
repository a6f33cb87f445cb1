//! Starts threads only while the process has room for them. The `killer` program shares this file.
//!
//! A refused thread is an error that can be handled, but a small allocation that is refused later
//! aborts the process. Under a limit on address space, threads would use up all that there is.

use std::sync::mpsc;
use std::thread::{self, Scope, ScopedJoinHandle};

/// glibc maps this much for a moment when a thread first allocates, and keeps half as its arena.
const ROOM_TO_START: usize = 128 << 20;
/// The most that a thread needs once started: a search of a 16x16.
const ROOM_TO_WORK: usize = 16 << 20;

/// Runs `work` on a new thread, if that leaves room for it and the `others` to do their work. They
/// should wait until the last has been started, so that the room is still there when measured.
pub fn start<'scope>(
    scope: &'scope Scope<'scope, '_>,
    others: usize,
    work: impl FnOnce() + Send + 'scope,
) -> Option<ScopedJoinHandle<'scope, ()>> {
    if !has_room(ROOM_TO_WORK.checked_mul(others + 1)?.checked_add(ROOM_TO_START)?) {
        return None;
    }
    let (sender, started) = mpsc::sync_channel(1);
    let announced = move || {
        // The box makes the thread claim its arena now, before the next one is measured for.
        sender.send(Box::new(0_u8)).ok();
        work();
    };
    let worker = thread::Builder::new().spawn_scoped(scope, announced).ok()?;
    started.recv().ok();
    Some(worker)
}

/// The memory is never touched, so this costs two system calls.
fn has_room(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let is_granted = probe.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(&probe);
    is_granted
}
