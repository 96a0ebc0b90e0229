use crate::literal::{self, may_follow, BOTH_TIES};
use proptest::collection::vec;
use proptest::prelude::*;
use std::cmp::Reverse;
use std::fmt::Debug;
use upruns::runs::{self, Integer, Online, Runs, Ties};

fn lines<T: Clone>(runs: &Runs<T>) -> Vec<Vec<T>> {
    runs.iter().map(<[T]>::to_vec).collect()
}

/// Holds every function to the literal passes on one list.
fn assert_all_agree<T: Integer + Debug>(list: &[T], ties: Ties) {
    let expected = literal::passes(list, ties);
    let split = runs::split(list.iter().copied(), ties);
    assert_eq!(lines(&split), expected, "{list:?}");
    assert_eq!(runs::split_integers(list, ties), split, "{list:?}");

    assert_eq!(Vec::from_iter(split.clone()), expected);
    assert!(split.into_iter().rev().eq(expected.iter().rev().cloned()));
    assert_eq!(runs::run_count(list, ties), expected.len());

    let mut online = Online::new(ties);
    let mut placed = vec![Vec::new(); expected.len()];
    let indices = runs::run_indices(list, ties);
    assert_eq!(indices.len(), list.len());
    for (&value, run) in list.iter().zip(indices) {
        assert_eq!(online.push(value), run);
        placed[run].push(value);
    }
    assert_eq!(placed, expected);
    assert!(online
        .tails()
        .iter()
        .eq(expected.iter().flat_map(|run| run.last())));

    let pass = runs::pass(list.iter().copied(), ties);
    assert_eq!(pass.kept, expected.first().cloned().unwrap_or_default());
    assert!(literal::passes(&pass.camp, ties)
        .iter()
        .eq(expected.iter().skip(1)));

    let is_chain = |indices: &[usize], follows: bool| {
        let holds = |pair: &[usize]| may_follow(&list[pair[0]], &list[pair[1]], ties) == follows;
        indices
            .windows(2)
            .all(|pair| pair[0] < pair[1] && holds(pair))
    };
    let proof = runs::certificate(list, ties);
    assert!(
        proof.len() == expected.len() && is_chain(&proof, false),
        "{list:?}"
    );
    assert!(proof
        .iter()
        .zip(&expected)
        .all(|(&index, run)| run.contains(&list[index])));
    let longest = runs::longest_increasing(list, ties);
    assert_eq!(longest.len(), literal::longest_increasing_len(list, ties));
    assert!(is_chain(&longest, true), "{list:?}");
}

#[test]
fn the_samples_have_their_published_answers() {
    let answer = |list: &[i32]| format!("{:?}", runs::split(list, Ties::Apart));
    assert_eq!(answer(&[5, 3, 1, 4]), "[[5], [3, 4], [1]]");
    assert_eq!(answer(&[5, 3, 4, 2, 1]), "[[5], [3, 4], [2], [1]]");
    assert_eq!(answer(&[1, 1, 1]), "[[1], [1], [1]]");
    assert_eq!(answer(&[2, 1, 4, 5, 3, 7]), "[[2, 4, 5, 7], [1, 3]]");
}

#[test]
fn every_list_of_up_to_six_of_six_values_matches_the_passes() {
    for len in 0..=6 {
        for code in 0..6_u32.pow(len) {
            let list: Vec<u32> = (0..len).map(|i| code / 6_u32.pow(i) % 6).collect();
            BOTH_TIES
                .iter()
                .for_each(|&ties| assert_all_agree(&list, ties));
        }
    }
}

#[test]
fn a_sorted_list_with_one_flaw_anywhere_matches_the_passes() {
    for (len, slope) in (1..28).flat_map(|len| [(len, -1), (len, 0), (len, 1)]) {
        for (place, flaw) in (0..len).flat_map(|place| [(place, -2), (place, 0), (place, 2)]) {
            let list = Vec::from_iter((0..len).map(|i| slope * i + flaw * i32::from(i == place)));
            for ties in BOTH_TIES {
                assert_all_agree(&list, ties);
            }
        }
    }
}

#[test]
fn a_sorted_list_with_outliers_matches_the_passes() {
    const LEN: i32 = 700;
    let mut random = fastrand::Rng::with_seed(3);
    for slope in [-1, 1] {
        for rarity in [2, 4, 10, 100] {
            let list = Vec::from_iter((0..LEN).map(|i| match random.u8(..rarity) {
                0 => slope * random.i32(0..LEN),
                _ => slope * i,
            }));
            for ties in BOTH_TIES {
                assert_all_agree(&list, ties);
            }
        }
    }
}

#[test]
fn permutations_by_their_number_of_runs_are_oeis_a047874() {
    let rows: [&[usize]; 4] = [
        &[1, 13, 9, 1],
        &[1, 41, 61, 16, 1],
        &[1, 131, 381, 181, 25, 1],
        &[1, 428, 2332, 1821, 421, 36, 1],
    ];
    for row in rows {
        let mut counts = vec![0; row.len()];
        for list in literal::permutations(row.len() as u32) {
            counts[runs::split(list, Ties::Apart).len() - 1] += 1;
        }
        assert_eq!(counts, row);
    }
}

#[test]
fn every_integer_type_is_right_at_its_extremes() {
    let mut random = fastrand::Rng::with_seed(1);
    macro_rules! check {
        ($($t:ty)*) => {$(
            let pool = [<$t>::MIN, <$t>::MIN + 1, 0, 1, <$t>::MAX / 2, <$t>::MAX / 2 + 1, <$t>::MAX - 1, <$t>::MAX];
            let list: Vec<$t> = (0..600).map(|_| pool[random.usize(..pool.len())]).collect();
            BOTH_TIES.iter().for_each(|&ties| assert_all_agree(&list, ties));
        )*};
    }
    check!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

#[test]
fn items_need_no_clone_and_equal_keys_keep_their_order() {
    #[derive(Debug, PartialEq)]
    struct Record(u8, char);
    let records = || {
        [
            Record(2, 'a'),
            Record(2, 'b'),
            Record(1, 'c'),
            Record(2, 'd'),
        ]
    };
    let names = |ties| -> Vec<String> {
        let runs = runs::split_by_key(records(), ties, |record| record.0);
        runs.iter()
            .map(|run| run.iter().map(|record| record.1).collect())
            .collect()
    };
    assert_eq!(names(Ties::Apart), ["a", "b", "cd"]);
    assert_eq!(names(Ties::Together), ["abd", "c"]);
    assert_eq!(
        runs::pass_by_key(records(), Ties::Together, |record| record.0).camp,
        [Record(1, 'c')]
    );
}

#[test]
fn a_list_of_many_runs_takes_n_log_n_comparisons() {
    let mut comparisons = 0;
    let runs = runs::split_by((0..1 << 12).rev().chain(0..1 << 12), Ties::Apart, |a, b| {
        comparisons += 1;
        a.cmp(b)
    });
    assert_eq!(runs.len(), (1 << 12) + 1);
    assert!(comparisons <= 16 << 12, "{comparisons}");
}

#[test]
fn each_item_is_dropped_once_even_if_the_comparator_lies_or_panics() {
    let mut random = fastrand::Rng::with_seed(2);
    let counter = std::rc::Rc::new(());
    for round in 0..200 {
        let items = (0..round * 37).map(|_| (random.u8(..), counter.clone()));
        let items = Vec::from_iter(items);
        let mut calls = 0;
        let compare = |a: &(u8, _), b: &(u8, _)| {
            calls += 1;
            match round % 3 {
                1 if random.usize(..round) == 0 => b.0.cmp(&a.0),
                2 if calls == 9 * round => std::panic::resume_unwind(Box::new(())),
                _ => a.0.cmp(&b.0),
            }
        };
        let split = std::panic::AssertUnwindSafe(|| runs::split_by(items, Ties::Apart, compare));
        let kept = std::panic::catch_unwind(split)
            .map(Runs::into_values)
            .unwrap_or_default();
        assert_eq!(std::rc::Rc::strong_count(&counter), 1 + kept.len());
        assert!(round % 3 != 0 || kept.len() == round * 37);
    }
}

#[test]
fn runs_behave_like_a_slice_of_slices() {
    let runs = runs::split([5, 3, 1, 4], Ties::Apart);
    assert!(!runs.is_empty() && runs::split([0; 0], Ties::Apart).is_empty());
    assert_eq!(runs.values(), [5, 3, 4, 1]);
    assert_eq!(runs.clone().into_values(), [5, 3, 4, 1]);
    assert_eq!(runs.iter().len(), 3);
    assert_eq!(
        runs.iter().clone().rev().collect::<Vec<_>>(),
        [&[1][..], &[3, 4], &[5]]
    );
    assert_eq!(
        (runs.get(2), runs.get(3), runs.get(usize::MAX)),
        (Some(&[1][..]), None, None)
    );
    assert_eq!(
        format!("{:?}", Online::<u8>::new(Ties::Apart)),
        "Online { tails: [], ties: Apart, .. }"
    );
}

#[test]
#[should_panic = "there is no run 1 among 1"]
fn indexing_past_the_last_run_panics() {
    let _ = &runs::split([1, 2], Ties::Apart)[1];
}

/// Noise of any strength on a slope of any sign.
fn lists() -> impl Strategy<Value = Vec<i32>> {
    let noise = (0..16_u32).prop_flat_map(|bits| vec(0..1 << bits, 0..1200));
    (noise, -2..=2)
        .prop_map(|(noise, slope)| (0..).zip(noise).map(|(i, n)| i * slope + n).collect())
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn longer_lists_match_the_passes(list in lists()) {
        BOTH_TIES.iter().for_each(|&ties| assert_all_agree(&list, ties));
    }

    #[test]
    fn a_key_gives_the_order_of_the_keys(list in lists(), ties in prop::sample::select(&BOTH_TIES[..])) {
        let key = |value: &i32| Reverse(*value);
        let keys: Vec<_> = list.iter().map(key).collect();
        let by_key = runs::split_by_key(list.clone(), ties, key);
        let by_key: Vec<Vec<_>> = by_key.iter().map(|run| run.iter().map(key).collect()).collect();
        assert_eq!(by_key, literal::passes(&keys, ties));
        assert_eq!(runs::certificate_by_key(&list, ties, key), runs::certificate(&keys, ties));
        assert_eq!(runs::longest_increasing_by_key(&list, ties, key), runs::longest_increasing(&keys, ties));
    }
}
