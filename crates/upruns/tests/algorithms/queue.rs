use crate::literal;
use proptest::prelude::*;
use upruns::queue::{best, Grouping, GroupingError, Permutation, PermutationError};

fn assert_is_best(times: Vec<u32>, groupings: &[Vec<usize>]) {
    let largest = groupings
        .iter()
        .map(|lengths| literal::queue(&times, lengths))
        .max();
    let checked = Permutation::new(times.clone()).unwrap();
    let found = best(&checked);
    assert_eq!(checked.into_values(), times);
    assert_eq!(Some(&found.queue), largest.as_ref(), "{times:?}");
    let lengths: Vec<usize> = found.grouping.groups().map(|group| group.len()).collect();
    assert_eq!(literal::queue(&times, &lengths), found.queue, "{times:?}");
}

#[test]
fn the_samples_have_their_published_answers() {
    let answer = |times: &[u32]| best(&times.to_vec().try_into().unwrap()).queue;
    assert_eq!(answer(&[2, 3, 1]), [1, 3, 2]);
    assert_eq!(answer(&[2, 1, 4, 3]), [1, 4, 2, 3]);
    assert_eq!(answer(&[6, 5, 4, 3, 2, 1]), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn no_grouping_of_up_to_eight_cats_beats_the_best() {
    for n in 0..=8 {
        let groupings = literal::groupings(n as usize);
        assert_eq!(groupings.len(), 1 << n.max(1) >> 1);
        for times in literal::permutations(n) {
            assert_is_best(times, &groupings);
        }
    }
}

#[test]
fn every_grouping_of_up_to_six_cats_has_its_literal_queue() {
    for n in 0..=6 {
        for times in literal::permutations(n) {
            let checked = Permutation::new(times.clone()).unwrap();
            for lengths in literal::groupings(n as usize) {
                let grouping = Grouping::from_lengths(lengths.iter().copied()).unwrap();
                assert_eq!(
                    grouping.queue(&checked),
                    Ok(literal::queue(&times, &lengths))
                );
            }
        }
    }
}

#[test]
fn what_is_no_permutation_is_refused_at_its_first_fault() {
    let error = |values: &[u32]| Permutation::new(values.to_vec()).unwrap_err();
    for value in [0, 4, u32::MAX] {
        let expected = PermutationError::OutOfRange {
            value,
            index: 1,
            len: 3,
        };
        assert_eq!(error(&[1, value, 1]), expected);
    }
    assert_eq!(
        error(&[3, 1, 3, 9]).to_string(),
        "the value 3 stands at both index 0 and index 2"
    );
}

#[test]
fn what_is_no_grouping_is_refused() {
    let overflow = Grouping::from_lengths([usize::MAX, 1]).unwrap_err();
    assert_eq!(overflow, GroupingError::Overflow { group: 1 });
    assert_eq!(overflow.to_string(), "group 1 ends past the largest index");
    assert_eq!(
        Grouping::from_lengths([0]).unwrap_err().to_string(),
        "group 0 is empty"
    );

    let times = Permutation::new(vec![2, 1]).unwrap();
    let grouping = Grouping::from_lengths([1, 2]).unwrap();
    let too_long = grouping.queue(&times).unwrap_err();
    assert_eq!(
        too_long.to_string(),
        "the groups cover 3 values, but there are 2"
    );
    assert_eq!(
        format!("{times:?} {grouping:?}"),
        "Permutation([2, 1]) [0..1, 1..3]"
    );
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn no_grouping_of_thirteen_cats_beats_the_best(times in Just(Vec::from_iter(1..=13)).prop_shuffle()) {
        assert_is_best(times, &literal::groupings(13));
    }
}
