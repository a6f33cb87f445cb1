//! Sudoku Maker's JSON.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| killer_fuzz::check_as("sudokumaker", data));
