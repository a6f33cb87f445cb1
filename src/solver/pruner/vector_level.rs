//! The choice of vector instructions, made at run time. All levels give the same results.

/// Evaluates `$body` with `$simd` bound to the best token for `$level`. What it calls must be
/// `#[inline(always)]` to be compiled for those instructions.
///
/// On x86-64 only AVX2 and the baseline are built: each further level is another copy of the code.
#[cfg(target_arch = "x86_64")]
macro_rules! vectorized {
    ($level:expr, $simd:pat => $body:expr) => {{
        use fearless_simd::Simd as _;
        if let Some(token @ $simd) = $level.as_avx2() {
            token.vectorize(
                #[inline(always)]
                || $body,
            )
        } else {
            let token @ $simd = $level.as_sse2().expect("every x86-64 has SSE2");
            token.vectorize(
                #[inline(always)]
                || $body,
            )
        }
    }};
}

#[cfg(not(target_arch = "x86_64"))]
macro_rules! vectorized {
    ($level:expr, $simd:pat => $body:expr) => {
        fearless_simd::dispatch!($level, $simd => $body)
    };
}

pub(crate) use vectorized;

/// Whether grids of 10x10 to 12x12 have loops of their own. Few x86-64s lack AVX2, so those use the
/// loops for 16x16, and every program is spared a large copy of the code.
#[inline(always)]
pub fn has_middle_grid<S: fearless_simd::Simd>(_simd: S) -> bool {
    #[cfg(target_arch = "x86_64")]
    return _simd.level().as_avx2().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    true
}
