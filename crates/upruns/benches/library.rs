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
    let narrow = random_times();
    let wide = random_values(0..i64::MAX);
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
        .bench_function("queue::best", |b| b.iter(|| queue::best(&times)));
}

/// A list of the value at each index.
fn list(mut value_at: impl FnMut(i64, &mut Rng) -> i64) -> Vec<i64> {
    let mut random = Rng::with_seed(1);
    (0..N as i64).map(|i| value_at(i, &mut random)).collect()
}

/// A sorted list in which about one value in `rarity` is replaced by a random one of its range.
fn with_outliers(slope: i64, rarity: u32) -> Vec<i64> {
    list(|i, random| match random.u32(..rarity) {
        0 => slope * random.i64(0..N as i64),
        _ => slope * i,
    })
}

fn longest_increasing(criterion: &mut Criterion) {
    let shapes = [
        ("random", random_values(0..i64::MAX)),
        ("ten values", random_values(0..10)),
        ("ascending", list(|i, _| i)),
        ("near-ascending", list(|i, random| i + random.i64(0..100))),
        ("ascending, 0.1% outliers", with_outliers(1, 1000)),
        ("ascending, 1% outliers", with_outliers(1, 100)),
        ("ascending, 10% outliers", with_outliers(1, 10)),
        (
            "two ascending streams",
            list(|i, random| i + random.i64(0..2) * N as i64),
        ),
        ("descending", list(|i, _| -i)),
        ("descending, 1% outliers", with_outliers(-1, 100)),
    ];
    for (shape, values) in shapes {
        criterion
            .benchmark_group(format!("longest increasing, {shape}"))
            .throughput(Throughput::Elements(N as u64))
            .bench_function("longest_increasing", |b| {
                b.iter(|| runs::longest_increasing(&values, Ties::Apart))
            })
            .bench_function("longest_increasing_by_key", |b| {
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
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(700));
    targets = algorithms, longest_increasing
}
criterion_main!(benches);
