//! The best kernel for each type of integer.

use super::buckets::Integer;
use super::kernel::ends_run;
use super::placer::Placer;
use super::portable::Scalar;
use crate::isa::Isa;

/// An integer that runs can be chosen by.
pub trait Key: Integer {
    /// Does what `Placer::place` does. `keep_equal` lets equal keys share a run.
    fn place(
        placer: &mut Placer<Self>,
        isa: Isa,
        keep_equal: bool,
        keys: &[Self],
        runs: &mut Vec<u32>,
    ) {
        with_kernel!(isa, |_any| place_scalar(placer, keep_equal, keys, runs));
    }
}

impl Key for u32 {}
impl Key for i64 {}
impl Key for i128 {}

impl Key for i32 {
    fn place(
        placer: &mut Placer<i32>,
        isa: Isa,
        keep_equal: bool,
        keys: &[i32],
        runs: &mut Vec<u32>,
    ) {
        match isa {
            Isa::Portable => place_scalar(placer, keep_equal, keys, runs),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2(avx2) => avx2.enable(
                #[inline(always)]
                || {
                    use super::avx2::Vector;
                    if keep_equal {
                        placer.place(&mut Vector::<true>(avx2), keys, runs);
                    } else {
                        placer.place(&mut Vector::<false>(avx2), keys, runs);
                    }
                },
            ),
        }
    }
}

/// Each rule gets a search of its own, so that none looks the rule up at every step.
#[inline(always)]
fn place_scalar<K: Key>(placer: &mut Placer<K>, keep_equal: bool, keys: &[K], runs: &mut Vec<u32>) {
    if keep_equal {
        placer.place(
            &mut Scalar(|tail, key| ends_run(tail, key, true)),
            keys,
            runs,
        );
    } else {
        placer.place(
            &mut Scalar(|tail, key| ends_run(tail, key, false)),
            keys,
            runs,
        );
    }
}
