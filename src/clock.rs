//! The time. WebAssembly has no clock, and there `std`'s traps, so the host lends one.

#[cfg(not(target_os = "unknown"))]
pub use std::time::Instant;

#[cfg(target_os = "unknown")]
pub use host::Instant;

#[cfg(target_os = "unknown")]
#[allow(unsafe_code)]
mod host {
    use std::time::Duration;

    #[link(wasm_import_module = "killer")]
    unsafe extern "C" {
        /// JavaScript's `performance.now`.
        safe fn milliseconds() -> f64;
    }

    #[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
    pub struct Instant(Duration);

    impl Instant {
        pub fn now() -> Self {
            Self(Duration::from_micros((milliseconds() * 1e3) as u64))
        }

        pub fn checked_add(self, time: Duration) -> Option<Self> {
            self.0.checked_add(time).map(Self)
        }

        pub fn saturating_duration_since(self, earlier: Self) -> Duration {
            self.0.saturating_sub(earlier.0)
        }

        pub fn elapsed(self) -> Duration {
            Self::now().saturating_duration_since(self)
        }
    }
}
