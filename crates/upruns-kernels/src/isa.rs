//! The instruction set that the kernels use, chosen at run time.

/// A set of kernels.
#[derive(Clone, Copy, Debug)]
pub enum Isa {
    /// Ordinary integer instructions, a machine word at a time.
    Portable,
    /// 256-bit vectors.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

/// Stands for the kernels that every processor can run.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

/// Proof that the processor has AVX2, BMI1, BMI2 and POPCNT: only `Isa::detect` makes one.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Isa {
    /// The fastest set that this processor can run.
    pub fn detect() -> Isa {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Isa::Avx2(Avx2(()));
        }
        Isa::Portable
    }
}

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    /// Runs `job` with these instructions enabled in all that is inlined into it. So the
    /// loops around a kernel are written once, and compiled once for each set.
    #[inline]
    pub fn enable<T>(self, job: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn enabled<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        // SAFETY: `self` proves that the processor has them.
        unsafe { enabled(job) }
    }
}

/// Evaluates an expression with `$kernel` bound to the kernels of `$isa`.
macro_rules! with_kernel {
    ($isa:expr, |$kernel:ident| $job:expr) => {
        match $isa {
            $crate::isa::Isa::Portable => {
                let $kernel = $crate::isa::Portable;
                $job
            }
            #[cfg(target_arch = "x86_64")]
            $crate::isa::Isa::Avx2($kernel) => $kernel.enable(
                #[inline(always)]
                || $job,
            ),
        }
    };
}
