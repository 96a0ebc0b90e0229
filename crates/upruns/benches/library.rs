//! `cargo bench -p upruns`: the algorithms beside their rivals, and whole jobs in memory.
#![allow(missing_docs)]

use criterion::{criterion_group, criterion_main, Criterion, Throughput};
use fastrand::Rng;
use lis::LisExt;
use std::ops::Range;
use upruns::internal::{dictator, meow::Cats, Cores, Input, Isa, Machine, Origin};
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
        .bench_function("split_integers i64", |b| {
            b.iter(|| runs::split_integers(&wide, Ties::Apart))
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
            .bench_function("lis", |b| {
                b.iter(|| values.longest_increasing_subsequence())
            })
            .bench_function("longest-increasing-subsequence", |b| {
                b.iter(|| longest_increasing_subsequence::lis(&values))
            });
    }
}

fn text(values: &[impl ToString]) -> String {
    let words: Vec<String> = values.iter().map(ToString::to_string).collect();
    format!("{N}\n{}\n", words.join(" "))
}

/// Text in, text out, on one core.
fn solve(problem: &str, isa: Isa, text: &str, out: &mut Vec<u8>) {
    let machine = Machine {
        isa,
        cores: Some(Cores::One),
    };
    let origin = Origin::File(text.len() as u64);
    let input = Input {
        bytes: &mut text.as_bytes(),
        origin,
        counted: true,
        on_titles: &|_, _| (),
    };
    out.clear();
    let written = match problem {
        "meow" => Cats::read(machine, input)
            .unwrap()
            .write_queue(machine, out),
        _ => dictator::solve(machine, input, Ties::Apart)
            .unwrap()
            .write(machine, Ties::Apart, out),
    };
    written.unwrap();
}

fn whole_jobs(criterion: &mut Criterion) {
    let of_digits = |digits: u32| text(&random_values(10_i64.pow(digits - 1)..10_i64.pow(digits)));
    let jobs = [
        ("dictator", "7 digits", of_digits(7)),
        ("dictator", "13 digits", of_digits(13)),
        ("meow", "random", text(&random_times())),
    ];
    let mut group = criterion.benchmark_group("whole job");
    group.throughput(Throughput::Elements(N as u64));
    for (problem, values, text) in jobs {
        for (kernels, isa) in [("best", Isa::detect()), ("portable", Isa::Portable)] {
            let mut out = Vec::new();
            let name = format!("{problem}, {values}, {kernels}");
            group.bench_function(name, |b| b.iter(|| solve(problem, isa, &text, &mut out)));
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20);
    targets = algorithms, longest_increasing, whole_jobs
}
criterion_main!(benches);
