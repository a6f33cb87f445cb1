//! An allocator that counts what each thread asks for, can refuse it, and can run a test's code
//! in the middle of a call.

#![allow(unsafe_code)] // An allocator cannot be written without it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    pub static CALLS: Cell<u64> = const { Cell::new(0) };
    pub static LIVE: Cell<isize> = const { Cell::new(0) };
    pub static PEAK: Cell<isize> = const { Cell::new(0) };
    pub static LARGEST_ALLOWED: Cell<usize> = const { Cell::new(usize::MAX) };
    /// The first and the last value of `CALLS` at which to refuse.
    pub static REFUSED: Cell<(u64, u64)> = const { Cell::new((u64::MAX, 0)) };
    /// A value of `CALLS`, and what to run when the allocation with that number is asked for.
    pub static INTERRUPT: Cell<(u64, fn())> = const { Cell::new((u64::MAX, || {})) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST_ALLOWED.get() {
            return std::ptr::null_mut();
        }
        let (number, interrupt) = INTERRUPT.get();
        let (call, (first, last)) = (CALLS.replace(CALLS.get() + 1), REFUSED.get());
        if call == number {
            interrupt();
        }
        if (first..=last).contains(&call) {
            return std::ptr::null_mut();
        }
        LIVE.set(LIVE.get() + layout.size() as isize);
        PEAK.set(PEAK.get().max(LIVE.get()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}
