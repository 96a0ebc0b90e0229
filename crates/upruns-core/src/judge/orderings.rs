//! Orderings. An ordering is one way in which the values of a list can compare, whatever they are:
//! `5 9 5` and `1 2 1` have the same one.

/// Every way that `len` values can compare, each as its list of [`ranks`]. Without ties, these
/// are the permutations.
pub fn all(with_ties: bool, len: usize) -> Box<dyn Iterator<Item = Vec<i64>>> {
    if len == 0 {
        return Box::new(std::iter::once(Vec::new()));
    }
    // The last value ties with one of the earlier ranks, or takes a new rank among them.
    Box::new(all(with_ties, len - 1).flat_map(move |earlier| {
        let top = earlier.iter().copied().max().unwrap_or(0);
        let tied = (1..=top).filter(|_| with_ties);
        let tied = tied.map(|rank| [&earlier[..], &[rank]].concat());
        let new = (1..=top + 1).map(|rank| {
            let raised = earlier.iter().map(|&old| old + i64::from(old >= rank));
            raised.chain([rank]).collect()
        });
        tied.chain(new).collect::<Vec<_>>()
    }))
}

/// The different values, in increasing order.
pub fn distinct(values: &[i64]) -> Vec<i64> {
    let mut distinct = values.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    distinct
}

/// Whether any two values are equal.
pub fn has_ties(values: &[i64]) -> bool {
    distinct(values).len() < values.len()
}

/// The list with its equal values moved apart, by as little as will do and within 1 to `largest`.
/// Of two that were equal, the later becomes the smaller, so that it still fails to rise. The list
/// must be no longer than `largest`.
pub fn untied(values: &[i64], largest: i64) -> Vec<i64> {
    let mut places: Vec<usize> = (0..values.len()).rev().collect();
    places.sort_by_key(|&place| values[place]);
    let mut untied = values.to_vec();
    let mut previous = 0;
    for (done, &place) in (1..).zip(&places) {
        let room_for_the_rest = values.len() as i64 - done;
        untied[place] = values[place].clamp(previous + 1, largest - room_for_the_rest);
        previous = untied[place];
    }
    untied
}

/// The list of the smallest positive values that compare as `values` do.
pub fn ranks(values: &[i64]) -> Vec<i64> {
    let distinct = distinct(values);
    let rank = |value| distinct.partition_point(|other| other <= value) as i64;
    values.iter().map(rank).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn untying_moves_only_what_it_must() {
        assert_eq!(untied(&[5, 1, 9], 9), [5, 1, 9]);
        assert_eq!(untied(&[1, 1, 2, 9, 9, 8], 9), [2, 1, 3, 9, 8, 7]);
    }

    #[test]
    fn their_numbers_are_the_factorials_and_the_ordered_bell_numbers() {
        for (with_ties, counts) in [(false, [1, 2, 6, 24, 120]), (true, [1, 3, 13, 75, 541])] {
            for (len, count) in (1..).zip(counts) {
                let different: HashSet<_> = all(with_ties, len).collect();
                assert_eq!(
                    (different.len(), all(with_ties, len).count()),
                    (count, count)
                );
                assert!(different.iter().all(|list| *list == ranks(list)));
            }
        }
    }
}
