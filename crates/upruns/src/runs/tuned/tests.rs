//! Each fast path on its own, against the plain algorithm.

use super::dealer::{Dealer, BLOCK};
use super::gather::{gather, is_gathered, lengths};
use super::gather_halves::gather_halves;
use super::kernel::{Kernel, BATCH};
use super::sorted::Sorted;
use crate::machine::isa::Isa;
use crate::runs::{Online, Ties};
use fastrand::Rng;

/// The run of each key and the tails, by the plain algorithm.
fn plain(keys: &[i32], keep_equal: bool) -> (Vec<u32>, Vec<i32>) {
    let mut online = Online::new(if keep_equal {
        Ties::Together
    } else {
        Ties::Apart
    });
    let runs = keys.iter().map(|&key| online.push(key) as u32).collect();
    (runs, online.tails().to_vec())
}

fn assert_places<const KEEP_EQUAL: bool>(before: &[i32], keys: &[i32; BATCH]) {
    let (runs, expected) = plain(&[before, keys].concat(), KEEP_EQUAL);
    for isa in [Isa::Portable, Isa::detect()] {
        let (_, tails) = plain(before, KEEP_EQUAL);
        let start = tails
            .iter()
            .take_while(|tail| keys.iter().all(|key| key < tail))
            .count();
        let window = start..tails.len();
        let mut tails = [&tails[..], &[i32::MAX; BATCH]].concat();
        let placed = with_kernel!(isa, |kernel| kernel
            .place::<KEEP_EQUAL>(&mut tails, window, keys));
        assert_eq!(
            placed,
            runs[before.len()..],
            "{isa:?}, {} runs, {keys:?}",
            before.len()
        );
        assert_eq!(tails[..expected.len()], expected);
    }
}

#[test]
fn each_kernel_is_right_for_every_window_around_its_thresholds() {
    let mut random = Rng::with_seed(1);
    let around = |size: i32| size - 2..size + 35;
    for len in (0..130).chain([1024, 2048, 4096].into_iter().flat_map(around)) {
        let before: Vec<i32> = (0..len).rev().collect();
        let middle = random.i32(0..=len);
        for keys in [-2..=len + 1, middle - 2..=middle + 2, len - 3..=len, -1..=1] {
            let keys = [(); BATCH].map(|()| random.i32(keys.clone()));
            assert_places::<false>(&before, &keys);
            assert_places::<true>(&before, &keys);
        }
    }
}

#[test]
fn each_kernel_is_right_for_every_batch_of_two_values() {
    for bits in 0..1 << BATCH {
        let keys = std::array::from_fn(|i| [i32::MIN, i32::MAX][bits >> i & 1]);
        assert_places::<false>(&[0], &keys);
        assert_places::<true>(&[0], &keys);
    }
}

#[test]
fn the_sorted_shortcut_takes_just_the_sorted_stretches() {
    let place = |keys: [i32; 3]| {
        let (mut tails, mut runs) = ([0; 3], [0; 3]);
        let taken = Sorted::of::<i32, false>(&keys)?.put(&mut tails, 7, &keys, &mut runs);
        Some((tails[..taken].to_vec(), runs))
    };
    assert_eq!(place([1, 2, 3]), Some((vec![3], [7, 7, 7])));
    assert_eq!(place([3, 3, 1]), Some((vec![3, 3, 1], [7, 8, 9])));
    assert_eq!(place([1, 3, 3]), None);
    let flawed: Vec<i32> = (0..99).chain([0]).collect();
    assert_eq!(Sorted::of::<i32, false>(&flawed), None);
}

#[test]
fn the_dealer_is_right_however_a_changing_list_is_cut() {
    let mut random = Rng::with_seed(2);
    for round in 0..300 {
        let mut keys = Vec::new();
        for _ in 0..6 {
            let (base, slope) = (random.i32(-9999..9999), random.i32(-1..=1));
            let noise = [1, 1, 3, 1 << 14][random.usize(..4)];
            keys.extend(
                (0..random.i32(0..3 * BLOCK as i32))
                    .map(|i| base + slope * i + random.i32(0..noise)),
            );
        }
        let keep_equal = round % 2 == 1;
        for isa in [Isa::Portable, Isa::detect()] {
            let (mut dealer, mut runs) = (Dealer::new(keep_equal), Vec::new());
            for piece in keys.chunks(1 + round * round / 40) {
                dealer.deal(isa, piece, &mut runs);
            }
            assert!(
                (runs, dealer.tails) == plain(&keys, keep_equal),
                "{isa:?}, round {round}"
            );
        }
    }
}

#[test]
fn both_gathers_are_stable_sorts_at_every_length() {
    let mut random = Rng::with_seed(3);
    for len in (0..20).chain(250..260).chain(505..520) {
        let runs: Vec<u32> = (0..len).map(|_| random.u32(..5)).collect();
        let values: Vec<usize> = (0..len).collect();
        let mut expected = values.clone();
        expected.sort_by_key(|&index| runs[index]);
        assert_eq!(
            gather(&values, &runs, lengths(&runs, 5), vec![9; 255]),
            expected
        );
        assert_eq!(gather_halves(&values, &runs, 5), expected);
        assert_eq!(is_gathered(&runs), values == expected);
    }
}
