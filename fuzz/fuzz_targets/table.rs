//! Tables of cages, and maps with their sums.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| killer_fuzz::check_as("table", data));
