//! Each fast path on its own, against the plain algorithm.

use super::dealer::{Dealer, BLOCK};
use super::gather::{gather, is_gathered};
use super::guesses::{Guesses, LONG};
use super::kernel::{Kernel, BATCH};
use super::ledger::{Ledger, PAGE};
use super::sorted::place_sorted;
use crate::isa::Isa;
use fastrand::Rng;
use std::iter::repeat_with;

/// The run of each key and the tails, by the plain algorithm.
fn plain(keys: &[i32], keep_equal: bool) -> (Vec<u32>, Vec<i32>) {
    let mut tails: Vec<i32> = Vec::new();
    let place = |&key: &i32| {
        let run = tails.partition_point(|&tail| tail > key || tail == key && !keep_equal);
        tails.resize(tails.len().max(run + 1), key);
        tails[run] = key;
        run as u32
    };
    (keys.iter().map(place).collect(), tails)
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
        let (placed, end) = with_kernel!(isa, |kernel| { kernel }
            .place::<KEEP_EQUAL>(&mut tails, window, keys));
        assert_eq!(
            placed,
            runs[before.len()..],
            "{isa:?}, {} runs, {keys:?}",
            before.len()
        );
        assert_eq!(tails[..end], expected);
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
fn the_sorted_shortcut_takes_just_the_batches_that_carry_on() {
    let before = [90, 50, 10];
    let takes = |first: i32, step: i32, latest: usize| {
        let keys: [i32; BATCH] = std::array::from_fn(|i| first + step * i as i32);
        let (mut tails, refused) = (
            [&before[..], &[0; BATCH]].concat(),
            [u8::from(step <= 0); BATCH],
        );
        let placed = place_sorted::<i32, false>(&mut tails, 0..3, &keys, &refused, latest);
        let (runs, expected) = plain(&[&before[..], &keys].concat(), false);
        placed
            .map(|(placed, end)| {
                assert_eq!((&placed[..], &tails[..end]), (&runs[3..], &expected[..]))
            })
            .is_some()
    };
    assert!(takes(51, 1, 1) && takes(75, 1, 1) && takes(91, 9, 0) && takes(-5, 1, 3));
    assert!(!takes(50, 1, 1) && !takes(76, 1, 1) && !takes(51, 1, 2));
    assert!(takes(50, -1, 1) && takes(26, -1, 1) && takes(10, 0, 2) && takes(10, -9, 3));
    assert!(!takes(51, -1, 1) && !takes(25, -1, 1) && !takes(11, 0, 2));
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
fn guesses_are_right_through_hits_misses_rests_and_any_table() {
    let mut random = Rng::with_seed(4);
    for (keep_equal, spread) in [(false, 2), (false, 999), (true, 1 << 20), (false, i32::MAX)] {
        let mut keys: Vec<i32> = (0..LONG + 99_999)
            .map(|_| random.i32(-spread..spread))
            .collect();
        // Falling keys make guesses miss until the table rests, and random ones wake it again.
        keys.extend(
            (0..700_000).map(|i| (-spread / 2 - i / 9).saturating_add(random.i32(0..30_000))),
        );
        keys.extend((0..99_999).map(|_| random.i32(-spread..spread)));
        let (mut guesses, mut dealer, mut runs) =
            (Guesses::default(), Dealer::new(keep_equal), Vec::new());
        for piece in keys.chunks(9999) {
            guesses.deal(&mut dealer, Isa::detect(), piece, &mut runs);
            for run in guesses.runs.iter_mut().step_by(random.usize(99..999)) {
                *run = [
                    random.u32(..),
                    run.wrapping_add(random.u32(..64)).wrapping_sub(32),
                ][random.usize(..2)];
            }
        }
        assert_eq!(
            guesses.runs.is_empty(),
            matches!(Isa::detect(), Isa::Portable)
        );
        assert!((runs, dealer.tails) == plain(&keys, keep_equal), "{spread}");
    }
}

#[test]
fn guessed_keys_that_meet_in_any_two_lanes_are_kept_apart() {
    let falling: Vec<i32> = (0..LONG as i32).rev().map(|n| n * 8).collect();
    for isa in [Isa::Portable, Isa::detect()] {
        let (mut guesses, mut dealer, mut runs) =
            (Guesses::default(), Dealer::new(false), Vec::new());
        let mut keys = falling.clone();
        guesses.deal(&mut dealer, isa, &keys, &mut runs);
        for (a, b) in (0..BATCH).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let mut batch: [i32; BATCH] = std::array::from_fn(|lane| 9999 * lane as i32);
            guesses.deal(&mut dealer, isa, &batch, &mut runs);
            keys.extend(batch);
            batch[b] = batch[a];
            guesses.deal(&mut dealer, isa, &batch, &mut runs);
            keys.extend(batch);
        }
        assert!((runs, dealer.tails) == plain(&keys, false));
    }
}

#[test]
fn gathering_is_a_stable_sort_at_every_length() {
    let mut random = Rng::with_seed(3);
    for (len, longest) in (0..70)
        .chain(1020..1030)
        .flat_map(|len| [(len, 1), (len, 30)])
    {
        let stretches = repeat_with(|| vec![random.u32(..5); random.usize(1..=longest)]);
        let runs: Vec<u32> = stretches.flatten().take(len).collect();
        let values: Vec<usize> = (0..len).collect();
        let mut expected = values.clone();
        expected.sort_by_key(|&index| runs[index]);
        let end = |last| runs.iter().filter(|&&run| run <= last).count() as u32;
        let ends: Vec<u32> = (0..5).map(end).collect();
        assert_eq!(is_gathered(&runs), values == expected);
        assert_eq!(gather(&values, &runs, 5, vec![9; 33]), (expected, ends));
    }
}

#[test]
fn one_step_back_anywhere_is_not_gathered() {
    let mut runs = vec![1; 2100];
    assert!(is_gathered(&runs));
    for place in 1..runs.len() {
        runs[place] = 0;
        assert!(!is_gathered(&runs), "{place}");
        runs[place] = 1;
    }
}

fn ledger_of(runs: &[u32], piece: usize) -> Ledger {
    let mut ledger = Ledger::default();
    for runs in runs.chunks(piece) {
        ledger.latest.extend(runs);
        ledger.file(Isa::detect());
    }
    ledger
}

#[test]
fn a_ledger_sees_a_step_back_at_the_edge_of_a_page() {
    for place in [1, PAGE - 1, PAGE, PAGE + 1, 2 * PAGE, 2 * PAGE + 1] {
        let mut runs = vec![1; 2 * PAGE + 2];
        assert!(ledger_of(&runs, 999).is_gathered());
        runs[place..].fill(0);
        assert!(!ledger_of(&runs, 999).is_gathered(), "{place}");
    }
}
