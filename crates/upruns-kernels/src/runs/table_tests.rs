//! The table, with each kernel and type of key, against the passes of the problem's statement.

use super::buckets::{Buckets, Integer};
use super::kernel::{ends_run, Kernel, BATCH};
use super::key::Key;
use super::placer::Placer;
use super::portable::Scalar;
use super::table::Table;
use super::tails::{Tails, BLOCK};
use crate::isa::Isa;
use fastrand::Rng;
use std::fmt::Debug;

/// The pass that keeps each key.
fn passes<K: Copy + Ord>(keys: &[K], keep_equal: bool) -> Vec<u32> {
    let mut pass_of = vec![0; keys.len()];
    let mut camp = Vec::from_iter(0..keys.len());
    let mut pass = 0;
    while !camp.is_empty() {
        let mut last_kept = None;
        camp.retain(|&i| {
            let key = Some(keys[i]);
            let is_kept = key > last_kept || keep_equal && key == last_kept;
            if is_kept {
                last_kept = key;
                pass_of[i] = pass;
            }
            !is_kept
        });
        pass += 1;
    }
    pass_of
}

/// How the keys of a list are spread over their range.
#[derive(Clone, Copy, Debug)]
enum Spread {
    Even,
    Skewed,
    Rising,
    Falling,
    /// Even, but one key in ten is at an end of the range.
    HeavyEnds,
    /// Even in a small part of the range, but for rare keys anywhere.
    Outliers,
}

const SPREADS: [Spread; 6] = [
    Spread::Even,
    Spread::Skewed,
    Spread::Rising,
    Spread::Falling,
    Spread::HeavyEnds,
    Spread::Outliers,
];

/// `len` numbers from 0 to `width`.
fn offsets(random: &mut Rng, spread: Spread, width: u128, len: usize) -> Vec<u128> {
    let drift = |steps: usize| width / 2 / len as u128 * steps as u128;
    let offset = |i: usize| match spread {
        Spread::Skewed => random.u128(..=width) >> random.u32(..16),
        Spread::Rising => drift(i) + random.u128(..=width / 8),
        Spread::Falling => drift(len - i) + random.u128(..=width / 8),
        Spread::HeavyEnds if random.u8(..10) == 0 => width * u128::from(random.bool()),
        Spread::Outliers if random.u32(..1000) > 0 => width / 2 + random.u128(..=width / 64),
        _ => random.u128(..=width),
    };
    (0..len).map(offset).collect()
}

/// Places every key through one table, however badly that fits them.
fn place_by_table<K: Integer>(
    kernel: &mut impl Kernel<K>,
    buckets: Buckets<K>,
    keys: &[K],
) -> Vec<u32> {
    let mut tails = Vec::new();
    let mut runs = vec![0; keys.len()];
    // The second half gets a table that is made from the tails of the first.
    let half = keys.len() / 2;
    for (keys, runs) in keys.chunks(half).zip(runs.chunks_mut(half)) {
        let mut table = Table::new(kernel, buckets, &tails, 0..tails.len());
        for (keys, runs) in keys.chunks(BLOCK).zip(runs.chunks_mut(BLOCK)) {
            table.place(kernel, &mut tails, keys, runs);
        }
    }
    runs
}

/// Calls `check` with buckets, keys, and the rule for equal keys. The keys lie at either end of
/// their type or span all of it, and the buckets may cover only a part of them. `from_least` gives
/// the key that is so far above the type's least.
fn for_each_case<K: Integer + Debug>(
    bits: u32,
    from_least: fn(u128) -> K,
    mut check: impl FnMut(Buckets<K>, &[K], bool) -> Vec<u32>,
) {
    let mut random = Rng::with_seed(u64::from(bits));
    let whole = u128::MAX >> (128 - bits);
    for width in [1, 40, 3000, whole] {
        for (spread, base) in SPREADS
            .into_iter()
            .flat_map(|it| [(it, 0), (it, whole - width)])
        {
            let offsets = offsets(&mut random, spread, width, 2 * (BLOCK + 3 * BATCH));
            let keys = Vec::from_iter(offsets.iter().map(|offset| from_least(base + offset)));
            let sample = &keys[..random.usize(1..50)];
            let (least, most) = (sample.iter().min().unwrap(), sample.iter().max().unwrap());
            let buckets = Buckets::new(*least, *most, [2, 50, 5000][random.usize(..3)]);
            for keep_equal in [false, true] {
                assert!(
                    check(buckets, &keys, keep_equal) == passes(&keys, keep_equal),
                    "{spread:?} from {base} over {width}, {keep_equal}"
                );
            }
        }
    }
}

fn by_portable_table<K: Integer>(buckets: Buckets<K>, keys: &[K], keep_equal: bool) -> Vec<u32> {
    let mut kernel = Scalar(|tail, key| ends_run(tail, key, keep_equal));
    place_by_table(&mut kernel, buckets, keys)
}

#[test]
fn the_portable_table_is_right_however_badly_it_fits_the_keys() {
    for_each_case(32, |n| n as i32 ^ i32::MIN, by_portable_table);
    for_each_case(32, |n| n as u32, by_portable_table);
    for_each_case(64, |n| n as i64 ^ i64::MIN, by_portable_table);
    for_each_case(128, |n| n as i128 ^ i128::MIN, by_portable_table);
}

#[test]
fn the_fastest_table_is_right_however_badly_it_fits_the_keys() {
    let by_fastest_table = |buckets, keys: &[i32], keep_equal| match Isa::detect() {
        Isa::Portable => by_portable_table(buckets, keys, keep_equal),
        #[cfg(target_arch = "x86_64")]
        Isa::Avx2(avx2) if keep_equal => {
            place_by_table(&mut super::avx2::Vector::<true>(avx2), buckets, keys)
        }
        #[cfg(target_arch = "x86_64")]
        Isa::Avx2(avx2) => place_by_table(&mut super::avx2::Vector::<false>(avx2), buckets, keys),
    };
    for_each_case(32, |n| n as i32 ^ i32::MIN, by_fastest_table);
}

/// Places the keys in pieces. Returns their runs, and the share of the pieces that left a table.
fn place_in_pieces(isa: Isa, keep_equal: bool, keys: &[i32], piece: usize) -> (Vec<u32>, f64) {
    let mut placer = Placer::new(Tails::with_capacity(0));
    let mut runs = Vec::new();
    let mut with_table = 0;
    for keys in keys.chunks(piece) {
        Key::place(&mut placer, isa, keep_equal, keys, &mut runs);
        with_table += usize::from(placer.has_table());
    }
    (runs, with_table as f64 / keys.chunks(piece).len() as f64)
}

fn keys(random: &mut Rng, spread: Spread, width: u128, len: usize) -> Vec<i32> {
    let offsets = offsets(random, spread, width, len);
    offsets.into_iter().map(|n| n as i32 ^ i32::MIN).collect()
}

#[test]
fn the_table_and_the_search_take_turns_on_a_list_that_changes() {
    let mut random = Rng::with_seed(1);
    for (spread, piece) in SPREADS.into_iter().zip([BLOCK, 777, 1000, 4096, 5000, 603]) {
        let width = [1 << 24, u128::from(u32::MAX)][random.usize(..2)];
        // These open so many runs that the search has an index, which the table must keep right.
        let mut list = Vec::from_iter((0..4096).rev().map(|i| i32::MIN + i));
        for (spread, len) in [(Spread::Even, 11_000), (spread, 3000), (Spread::Even, 3000)] {
            list.extend(keys(&mut random, spread, width, len));
        }
        for keep_equal in [false, true] {
            let expected = passes(&list, keep_equal);
            for isa in [Isa::Portable, Isa::detect()] {
                let (runs, share) = place_in_pieces(isa, keep_equal, &list, piece);
                assert!(runs == expected, "{spread:?}, {isa:?}, {keep_equal}");
                assert!(share > 0.0, "{spread:?}, {isa:?}, {keep_equal}");
            }
        }
    }
}

#[test]
fn even_keys_get_a_table_and_skewed_ones_the_search() {
    let mut random = Rng::with_seed(2);
    let mut share_with_table = |spread, width| {
        let keys = keys(&mut random, spread, width, 100_000);
        place_in_pieces(Isa::detect(), false, &keys, 2 * BLOCK).1
    };
    for width in [100, 1000, 1_000_000, u128::from(u32::MAX)] {
        assert!(share_with_table(Spread::Even, width) > 0.8, "{width}");
    }
    assert!(share_with_table(Spread::Skewed, 1 << 30) < 0.1);
}

#[test]
fn no_table_is_made_for_runs_that_are_nearly_as_many_as_the_keys() {
    let mut random = Rng::with_seed(3);
    let mut list = Vec::from_iter((0..20_000).rev());
    list.extend((0..20_000).map(|_| random.i32(0..20_000)));
    assert_eq!(place_in_pieces(Isa::detect(), false, &list, BLOCK).1, 0.0);
}
