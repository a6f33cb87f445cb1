//! SudokuPad's own JSON, whole or shortened.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| killer_fuzz::check_as("sudokupad", data));
