//! Generated inputs, whole and damaged, by random routes.

use crate::compare::{check, Route};
use crate::writer::{damage, encode, pick, write, Encoding};
use fastrand::Rng;
use std::ops::Range;
use upruns_kernels::isa::Isa;
use upruns_text::{Cores, Machine};

/// Any kernels, cores, origin and sizes of reads.
pub fn route(rng: &mut Rng) -> Route {
    let isa = pick(rng, &[Isa::Portable, Isa::detect()]);
    let cores = Some(pick(rng, &[Cores::One, Cores::Two]));
    let longest = pick(rng, &[1, 5, 100, 5000, 1 << 20]);
    Route {
        machine: Machine { isa, cores },
        is_file: rng.bool(),
        reads: (0..17).map(|_| rng.usize(1..=longest)).collect(),
    }
}

/// A permutation, short numbers, or numbers of any width; the last may be unlike the rest.
fn values(rng: &mut Rng, len: usize) -> Vec<i64> {
    let mut values: Vec<i64> = match rng.u8(..4) {
        0 => (0..len).map(|_| rng.i64(..) >> rng.u8(..64)).collect(),
        1 => (0..len).map(|_| rng.i64(0..1000)).collect(),
        _ => (1..=len as i64).collect(),
    };
    rng.shuffle(&mut values);
    if len > 0 && rng.u8(..3) == 0 {
        let wide = values[len - 1].wrapping_add(1 << 32);
        values[len - 1] = pick(rng, &[-1, 1 << 31, wide, i64::MIN, i64::MAX]);
    }
    values
}

/// For each seed, checks a list whose length is in `lens`, and then the same with damage.
fn check_seeds(seeds: Range<u64>, lens: Range<usize>) {
    let mut refused = 0;
    for seed in seeds.clone() {
        let rng = &mut Rng::with_seed(seed);
        let len = rng.usize(lens.clone());
        let counted = rng.bool();
        let values = values(rng, len);
        let rarity = pick(rng, &[1, 4, 20_000, usize::MAX]);
        let encoding = if rng.bool() {
            Encoding::Utf8
        } else {
            pick(rng, &Encoding::ALL)
        };
        let mut text = encode(&write(rng, &values, counted, rarity), encoding);

        let read = route(rng).list(&text, counted).map(|(values, _)| values);
        assert!(
            read.as_ref() == Ok(&values),
            "seed {seed}: {:?}",
            read.err()
        );
        assert!(check(&text, counted, &route(rng)), "seed {seed}");
        for _ in 0..2 {
            damage(rng, &mut text);
            refused += usize::from(!check(&text, counted, &route(rng)));
        }
    }
    let cases = seeds.count();
    assert!(
        (cases..2 * cases).contains(&refused),
        "{refused} damaged texts were refused"
    );
}

#[test]
fn short_inputs_agree_with_the_reference() {
    check_seeds(0..2000, 0..12);
}

#[test]
fn inputs_of_many_chunks_agree_with_the_reference() {
    check_seeds(0..16, 20_000..100_000);
}
