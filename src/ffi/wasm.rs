//! Room for the arguments of a WebAssembly host, which cannot point into its own memory. These two
//! functions are not in `killer.h`.

use std::alloc::{self, Layout};
use std::ptr;

/// Aligned for any C type, and never empty.
fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), align_of::<u64>()).ok()
}

/// `size` bytes of zeros, or NULL if they are refused.
#[unsafe(no_mangle)]
extern "C" fn killer_wasm_allocate(size: usize) -> *mut u8 {
    // SAFETY: the layout is not empty.
    layout(size).map_or(ptr::null_mut(), |layout| unsafe { alloc::alloc_zeroed(layout) })
}

/// Frees what `killer_wasm_allocate` gave for this same size.
#[unsafe(no_mangle)]
unsafe extern "C" fn killer_wasm_release(bytes: *mut u8, size: usize) {
    if let Some(layout) = layout(size) {
        // SAFETY: the caller's promise, above.
        unsafe { alloc::dealloc(bytes, layout) }
    }
}
