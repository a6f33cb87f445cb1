//! Feeds the readers through the target that `KILLER_FUZZ` names, or else `any`.

#![no_main]

#[path = "../tests/formats/fuzz_targets.rs"]
mod targets;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    targets::run(std::env::var("KILLER_FUZZ").as_deref().unwrap_or("any"), data);
});
