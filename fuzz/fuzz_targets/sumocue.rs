//! SumoCue's line.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| killer_fuzz::check("SumoCueV1", data));
