//! Each fast path on its own, against the plain algorithm.

use super::bands::{gather_in_bands, BAND};
use super::follow::{FAR_BEHIND, NEARBY};
use super::gather::{gather, gather_copies, is_gathered};
use super::index::CACHED_BYTES;
use super::join::{in_turn, Job, Join};
use super::kernel::{ends_run, Kernel, BATCH, NODE};
use super::key::Key;
use super::packed::{PackedRuns, PAGE};
use super::placer::Placer;
use super::portable::Scalar;
use super::splitter::Splitter;
use super::tails::{Tails, BLOCK};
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

/// Holds every kernel to the plain algorithm, on keys that are given in these pieces.
fn assert_places<'a>(pieces: impl IntoIterator<Item = &'a [i32]>) {
    let pieces = Vec::from_iter(pieces);
    for keep_equal in [false, true] {
        let expected = plain(&pieces.concat(), keep_equal);
        for isa in [Isa::Portable, Isa::detect()] {
            let (mut placer, mut runs) = (Placer::new(Tails::with_capacity(0)), Vec::new());
            for piece in &pieces {
                Key::place(&mut placer, isa, keep_equal, piece, &mut runs);
            }
            let case = (isa, keep_equal, runs.len());
            let tails = placer.into_tails().into_vec();
            assert!((runs, tails) == expected, "{case:?}");
        }
    }
}

#[test]
fn each_kernel_is_right_for_every_window_around_its_thresholds() {
    let mut random = Rng::with_seed(1);
    let around = |size: usize| (size - BATCH - 2) as i32..(size + NODE + 3) as i32;
    let thresholds = [
        <Scalar<fn(i32, i32) -> bool> as Kernel<i32>>::MOST_SEARCHED,
        #[cfg(target_arch = "x86_64")]
        super::avx2::Vector::<false>::MOST_SEARCHED,
    ];
    for len in (0..130).chain(thresholds.into_iter().flat_map(around)) {
        let before: Vec<i32> = (0..len).rev().collect();
        let middle = random.i32(0..=len);
        for range in [-2..=len + 1, middle - 2..=middle + 2, len - 3..=len, -1..=1] {
            let mut keys = [(); 2 * BATCH].map(|()| random.i32(range.clone()));
            (keys[3], keys[9]) = (*range.start(), *range.end());
            assert_places([&before[..], &keys]);
        }
    }
}

#[test]
fn each_kernel_is_right_for_every_batch_of_two_values() {
    for bits in 0..1 << BATCH {
        let keys: [i32; BATCH] = std::array::from_fn(|i| [i32::MIN, i32::MAX][bits >> i & 1]);
        assert_places([&[0][..], &keys]);
    }
}

#[test]
fn keys_that_collide_in_any_two_lanes_are_kept_apart() {
    let falling: Vec<i32> = (0..200).rev().map(|n| n * 8).collect();
    for (a, b) in (0..BATCH).flat_map(|b| (0..b).map(move |a| (a, b))) {
        let mut batch: [i32; BATCH] = std::array::from_fn(|lane| 99 * lane as i32);
        batch[b] = batch[a];
        assert_places([&falling[..], &batch]);
    }
}

#[test]
fn sorted_keys_are_right_wherever_they_start_and_end() {
    for len in [BATCH as i32, 2 * BATCH as i32, BLOCK as i32] {
        let before = [2 * len + 3, len + 1, 0];
        let near_tails = before
            .iter()
            .flat_map(|&tail| [tail - len, tail, tail + len]);
        for first in near_tails.flat_map(|near| near - 2..=near + 2) {
            for step in [-1, 0, 1] {
                let keys = Vec::from_iter((0..len).map(|i| first + step * i));
                assert_places([&before[..], &keys]);
            }
        }
    }
}

#[test]
fn falling_keys_are_right_over_tails_of_which_any_one_refuses() {
    for len in [2 * BATCH, BLOCK] {
        let before = Vec::from_iter((0..len as i32).map(|i| -4 * i));
        for (refused, by) in (0..len).flat_map(|i| [(i, 1), (i, 2)]) {
            let mut keys = Vec::from_iter(before.iter().map(|tail| tail + 1));
            keys[refused] -= by;
            assert_places([&before[..], &keys]);
        }
    }
}

#[test]
fn the_runs_are_right_however_a_changing_list_is_cut() {
    let mut random = Rng::with_seed(2);
    for round in 0..200 {
        let mut keys = Vec::new();
        for _ in 0..6 {
            let (base, slope) = (random.i32(-9999..9999), random.i32(-1..=1));
            let noise = [1, 1, 3, 1 << 14][random.usize(..4)];
            let len = random.i32(0..5 * BLOCK as i32);
            keys.extend((0..len).map(|i| base + slope * i + random.i32(0..noise)));
        }
        assert_places(keys.chunks(1 + round * round / 20));
    }
}

#[test]
fn the_index_stays_right_through_outliers_among_many_runs() {
    // So many runs give even the portable kernel two levels, and are asked for ahead.
    const RUNS: i32 = (CACHED_BYTES / std::mem::size_of::<i32>() * 8 / 7) as i32;
    let mut random = Rng::with_seed(4);
    for rarity in [1, 5, 100, 2000] {
        let mut keys = Vec::from_iter((0..RUNS).map(|i| match random.u32(..rarity.max(20)) {
            0 => random.i32(-4 * RUNS..0),
            _ => -4 * i,
        }));
        // Sorted stretches and single keys all over, each of which must keep the index fresh.
        for _ in 0..300 {
            let (first, step) = (random.i32(-4 * RUNS..0), random.i32(-4..=1));
            keys.extend((0..random.i32(0..(NODE * NODE) as i32)).map(
                |i| match random.u32(..rarity) {
                    0 => random.i32(-4 * RUNS..0),
                    _ => first + step * i,
                },
            ));
        }
        assert_places(keys.chunks(9999));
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
        let expected = (expected, ends);
        assert_eq!(gather_copies(&values, &runs, 5), expected);
        assert_eq!(gather(values, &runs, 5, vec![9; 33]), expected);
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

fn packed(runs: &[u32], piece: usize) -> PackedRuns {
    let mut packed = PackedRuns::with_capacity(0);
    for runs in runs.chunks(piece) {
        packed.append(Isa::detect(), |latest| latest.extend(runs));
    }
    packed
}

#[test]
fn every_kind_of_page_gives_its_runs_back() {
    let mut random = Rng::with_seed(5);
    for round in 0..60 {
        let mut runs = Vec::new();
        for _ in 0..round % 6 {
            let (first, step) = (random.u32(..9999), random.u32(..3));
            let mut page: Vec<u32> = (0..PAGE as u32).map(|i| first + i * step).collect();
            // One flaw makes a page near or, just past 16 bits, far.
            page[random.usize(..PAGE)] += [0, 0, 1, 65_535, 65_536][random.usize(..5)];
            runs.extend(page);
        }
        runs.extend((0..round % 4 * 9).map(|_| random.u32(..9)));
        let (packed, mut unpacked) = (packed(&runs, 1 + round * 99), Vec::<u32>::new());
        for half in packed.halves() {
            packed.read(half, |page| {
                assert_eq!(page.start, unpacked.len());
                unpacked.extend(page.runs);
            });
        }
        assert!(unpacked == runs);
        assert_eq!(
            packed.is_gathered(),
            runs.windows(2).all(|pair| pair[0] <= pair[1])
        );
    }
}

#[test]
fn packed_runs_show_a_step_back_at_the_edge_of_a_page() {
    for place in [1, PAGE - 1, PAGE, PAGE + 1, 2 * PAGE, 2 * PAGE + 1] {
        let mut runs = vec![1; 2 * PAGE + 2];
        assert!(packed(&runs, 999).is_gathered());
        runs[place..].fill(0);
        assert!(!packed(&runs, 999).is_gathered(), "{place}");
    }
}

fn splitter(keys: &[i32]) -> Splitter<i32> {
    let mut splitter = Splitter::new(false, 0);
    for piece in keys.chunks(999) {
        splitter.extend(Isa::detect(), piece.iter().copied());
    }
    splitter
}

fn side_by_side(first: Job<'_>, second: Job<'_>) {
    std::thread::scope(|scope| {
        scope.spawn(second);
        first();
    });
}

#[test]
fn a_splitter_gathers_alike_on_one_thread_and_two() {
    let mut random = Rng::with_seed(6);
    for len in [0, 1, PAGE - 1, PAGE, 2 * PAGE, 5 * PAGE + 7] {
        for (slope, noise) in [(0, 9999), (0, 2), (-1, 1), (-9, 12), (1, 1)] {
            let keys = Vec::from_iter((0..len as i32).map(|i| slope * i + random.i32(0..noise)));
            let mut sorted = Vec::from_iter(plain(&keys, false).0.into_iter().zip(keys.clone()));
            sorted.sort_by_key(|&(run, _)| run);
            let expected = Vec::from_iter(sorted.into_iter().map(|(_, key)| key));
            assert!(splitter(&keys).gather(None) == expected);
            assert!(splitter(&keys).gather(Some(&side_by_side)) == expected);
        }
    }
}

#[test]
#[should_panic = "each job is run once"]
fn a_join_that_skips_a_job_leaves_no_value_unwritten() {
    splitter(&[2, 1, 3, 4]).gather(Some(&|first, _| first()));
}

#[test]
fn gathering_in_bands_is_a_stable_sort() {
    let mut random = Rng::with_seed(7);
    for run_count in [1, BAND - 1, BAND, BAND + 1, 9 * BAND] {
        for len in [0, 1, PAGE, 5 * PAGE + 7] {
            // Some lists have most of their values in the first band, or in the last.
            for crowded in [None, Some(0), Some(run_count - 1)] {
                let runs = Vec::from_iter((0..len).map(|_| match crowded {
                    Some(run) if random.u8(..20) > 0 => run as u32,
                    _ => random.usize(..run_count) as u32,
                }));
                let values = Vec::from_iter(0..len);
                let mut expected = values.clone();
                expected.sort_by_key(|&index| runs[index]);
                for join in [&in_turn as Join<'_>, &side_by_side] {
                    let runs = packed(&runs, 999);
                    let gathered = gather_in_bands(values.clone(), runs, run_count, vec![], join);
                    assert!(gathered == expected, "{run_count}, {len}, {crowded:?}");
                }
            }
        }
    }
}

/// Holds `follow` to the plain algorithm, with `place` taking the rest of each piece. Returns how
/// many keys were followed, at the least.
fn assert_follows(keys: &[i32], piece: usize) -> usize {
    let followed_with = |keep_equal| {
        let mut kernel = Scalar(|tail, key| ends_run(tail, key, keep_equal));
        let mut tails = Tails::with_capacity(0);
        let mut runs = Vec::new();
        let mut followed = 0;
        for keys in keys.chunks(piece) {
            let placed = tails.follow(&mut kernel, keys, &mut runs);
            tails.place(&mut kernel, &keys[placed..], &mut runs);
            followed += placed;
        }
        assert!((runs, tails.into_vec()) == plain(keys, keep_equal));
        followed
    };
    followed_with(false).min(followed_with(true))
}

#[test]
fn falling_keys_are_followed_past_outliers_at_any_distance() {
    let mut random = Rng::with_seed(8);
    // The longest list gives the index a level, which both ways of placing must keep fresh.
    let len = 3 * <Scalar<fn(i32, i32) -> bool> as Kernel<i32>>::MOST_SEARCHED as i32;
    for distance in [2, NEARBY + 2, FAR_BEHIND + 2, 3 * FAR_BEHIND, len as usize] {
        let distance = 4 * distance as i32;
        for rarity in [1, 2, 5, 10, 100] {
            let keys = Vec::from_iter((0..len).map(|i| match random.u32(..rarity) {
                0 => random.i32(-distance..=distance) - 4 * i,
                _ => -4 * i,
            }));
            assert_follows(&keys, 61);
            let followed = assert_follows(&keys, 2000);
            assert!(rarity < 10 || followed > keys.len() / 2, "{followed}");
        }
    }
}

#[test]
fn a_second_stream_is_followed_at_any_distance() {
    let mut random = Rng::with_seed(9);
    let len = 8 * BLOCK as i32;
    for head_start in [0, NEARBY, FAR_BEHIND, BLOCK] {
        for (streams, outlier_rarity) in [(2, u32::MAX), (2, 50), (3, u32::MAX)] {
            // Keys of the lowest stream open runs, and the others follow them at a distance.
            let keys = Vec::from_iter((0..len).map(|i| match random.u32(..outlier_rarity) {
                0 => random.i32(-len..streams * len),
                _ if i < head_start as i32 => -i,
                _ => random.i32(0..streams) * len - i,
            }));
            assert_follows(&keys, 61);
            let followed = assert_follows(&keys, usize::MAX);
            if (head_start, streams, outlier_rarity) == (BLOCK, 2, u32::MAX) {
                assert_eq!(followed, keys.len());
            }
        }
    }
}

#[test]
fn waiting_outliers_that_push_each_other_on_are_not_overtaken() {
    let top = 4 * FAR_BEHIND as i32;
    for outliers in 0..=BATCH as i32 + 1 {
        for back in 0..FAR_BEHIND as i32 + 2 {
            // Falling outliers take consecutive runs from just far enough behind to wait.
            let mut keys = Vec::from_iter((0..top).rev().map(|i| 100 * i));
            keys.extend((0..outliers).map(|i| 100 * FAR_BEHIND as i32 - 1 - i));
            // Then the list turns back towards them, in one leap or in nearby steps.
            let mut alone = keys.clone();
            alone.extend([100 * back + 1, -1]);
            assert_follows(&alone, usize::MAX);
            keys.extend((0..=back).step_by(NEARBY - 1).map(|i| 100 * i + 1));
            assert_follows(&keys, usize::MAX);
        }
    }
}
