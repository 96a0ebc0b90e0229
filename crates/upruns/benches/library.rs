//! `cargo bench -p upruns`: the algorithms beside their rivals.
#![allow(missing_docs)]

use criterion::{criterion_group, criterion_main, Criterion, Throughput};
use fastrand::Rng;
use lis::LisExt;
use std::ops::Range;
use std::time::Duration;
use upruns::queue::{self, Permutation};
use upruns::runs::{self, Ties};

const N: usize = 1_000_000;

fn random_values(range: Range<i64>) -> Vec<i64> {
    let mut random = Rng::with_seed(1);
    (0..N).map(|_| random.i64(range.clone())).collect()
}

fn random_times() -> Vec<u32> {
    let mut times: Vec<u32> = (1..=N as u32).collect();
    Rng::with_seed(1).shuffle(&mut times);
    times
}

fn algorithms(criterion: &mut Criterion) {
    let (narrow, wide) = (random_times(), random_values(0..i64::MAX));
    let times = Permutation::new(random_times()).unwrap();
    criterion
        .benchmark_group("algorithms")
        .throughput(Throughput::Elements(N as u64))
        .bench_function("split u32", |b| {
            b.iter(|| runs::split(narrow.iter().copied(), Ties::Apart))
        })
        .bench_function("split_integers u32", |b| {
            b.iter(|| runs::split_integers(&narrow, Ties::Apart))
        })
        .bench_function("split i64", |b| {
            b.iter(|| runs::split(wide.iter().copied(), Ties::Apart))
        })
        .bench_function("split_integers i64", |b| {
            b.iter(|| runs::split_integers(&wide, Ties::Apart))
        })
        .bench_function("Permutation::new", |b| {
            b.iter(|| Permutation::new(narrow.clone()))
        })
        .bench_function("best queue", |b| b.iter(|| queue::best(&times)));
}

fn longest_increasing(criterion: &mut Criterion) {
    let ramp = |slope: i64, noise| {
        (0..)
            .zip(random_values(0..noise))
            .map(|(i, n)| slope * i + n)
            .collect()
    };
    let shapes: [(&str, Vec<i64>); 4] = [
        ("random", ramp(0, i64::MAX)),
        ("ascending", ramp(1, 1)),
        ("near-ascending", ramp(1, 100)),
        ("descending", ramp(-1, 1)),
    ];
    for (shape, values) in shapes {
        criterion
            .benchmark_group(format!("longest increasing, {shape}"))
            .throughput(Throughput::Elements(N as u64))
            .bench_function("upruns", |b| {
                b.iter(|| runs::longest_increasing(&values, Ties::Apart))
            })
            .bench_function("upruns by key", |b| {
                b.iter(|| runs::longest_increasing_by_key(&values, Ties::Apart, |&value| value))
            })
            .bench_function("lis", |b| {
                b.iter(|| values.longest_increasing_subsequence())
            })
            .bench_function("longest-increasing-subsequence", |b| {
                b.iter(|| longest_increasing_subsequence::lis(&values))
            });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = algorithms, longest_increasing
}
criterion_main!(benches);
