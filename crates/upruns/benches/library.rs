//! `cargo bench -p upruns`: the algorithms beside their rivals.
#![allow(missing_docs)]

use criterion::{criterion_group, criterion_main, Criterion, Throughput};
use fastrand::Rng;
use lis::LisExt;
use std::time::Duration;
use upruns::queue::{self, Permutation};
use upruns::runs::{self, Ties};

const N: usize = 1_000_000;

fn random_values() -> Vec<i64> {
    let mut random = Rng::with_seed(1);
    (0..N).map(|_| random.i64(0..)).collect()
}

fn random_times() -> Vec<u32> {
    let mut times: Vec<u32> = (1..=N as u32).collect();
    Rng::with_seed(1).shuffle(&mut times);
    times
}

fn algorithms(criterion: &mut Criterion) {
    let narrow = random_times();
    let wide = random_values();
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

/// A kind of list: its value at an index, given its length.
type Shape = fn(i64, i64, &mut Rng) -> i64;

const SHAPES: [(&str, Shape); 12] = [
    ("random", |_, _, random| random.i64(0..)),
    ("two values", |_, _, random| random.i64(0..2)),
    ("ten values", |_, _, random| random.i64(0..10)),
    ("ascending", |i, _, _| i),
    ("near-ascending", |i, _, random| i + random.i64(0..100)),
    ("ascending, 0.1% outliers", index_or_outlier::<1000>),
    ("ascending, 1% outliers", index_or_outlier::<100>),
    ("ascending, 10% outliers", index_or_outlier::<10>),
    ("two ascending streams", |i, len, random| {
        i + random.i64(0..2) * len
    }),
    ("valley", |i, len, _| i.max(len - i)),
    ("descending", |i, _, _| -i),
    ("descending, 1% outliers", |i, len, random| {
        -index_or_outlier::<100>(i, len, random)
    }),
];

/// Lists of this length are timed too, since they take another way through the library.
const SHORT: usize = 100;

/// The index, but about once in `RARITY` times a random one.
fn index_or_outlier<const RARITY: u32>(i: i64, len: i64, random: &mut Rng) -> i64 {
    match random.u32(..RARITY) {
        0 => random.i64(0..len),
        _ => i,
    }
}

fn longest_increasing(criterion: &mut Criterion) {
    for (name, shape) in SHAPES {
        beside_rivals(criterion, name, shape, N);
    }
    let random = SHAPES[0].1;
    beside_rivals(criterion, "short lists: random", random, SHORT);
    let outliers = index_or_outlier::<10>;
    beside_rivals(criterion, "short lists: 10% outliers", outliers, SHORT);
}

/// Times `N` values, in lists of `len`. The lists differ, or the processor would learn their branches.
fn beside_rivals(criterion: &mut Criterion, name: &str, shape: Shape, len: usize) {
    type Function = fn(&[i64]) -> Vec<usize>;
    let functions: [(&str, Function); 4] = [
        ("longest_increasing", |list| {
            runs::longest_increasing(list, Ties::Apart)
        }),
        ("longest_increasing_by_key", |list| {
            runs::longest_increasing_by_key(list, Ties::Apart, |&value| value)
        }),
        ("lis", |list| list.longest_increasing_subsequence()),
        (
            "longest-increasing-subsequence",
            longest_increasing_subsequence::lis,
        ),
    ];
    let mut random = Rng::with_seed(1);
    let values = Vec::from_iter((0..N).map(|i| shape((i % len) as i64, len as i64, &mut random)));
    let mut group = criterion.benchmark_group(format!("longest increasing, {name}"));
    group.throughput(Throughput::Elements(N as u64));
    for (name, function) in functions {
        group.bench_function(name, |b| {
            b.iter(|| values.chunks(len).map(function).max_by_key(Vec::len))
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
