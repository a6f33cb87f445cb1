//! The bytes of dailykillersudoku.com's board.

#![no_main]

use base64::prelude::*;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    killer_fuzz::check_as("dailykiller", BASE64_STANDARD.encode(data).as_bytes());
});
