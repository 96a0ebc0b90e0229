//! Lists reduced to how their values compare.

use super::Problem;

/// Every way that `len` values of a valid input can compare, each as its list of [`ranks`].
/// For `meow` these are all the inputs of that length.
pub fn all(problem: Problem, len: usize) -> Box<dyn Iterator<Item = Vec<i64>>> {
    if len == 0 {
        return Box::new(std::iter::once(Vec::new()));
    }
    // The last value ties with one of the earlier ranks, or takes a new rank among them.
    Box::new(all(problem, len - 1).flat_map(move |earlier| {
        let top = earlier.iter().copied().max().unwrap_or(0);
        let tied = (1..=top).filter(|_| problem == Problem::Dictator);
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
    fn their_numbers_are_the_factorials_and_the_ordered_bell_numbers() {
        for (problem, counts) in [
            (Problem::Meow, [1, 2, 6, 24, 120]),
            (Problem::Dictator, [1, 3, 13, 75, 541]),
        ] {
            for (len, count) in (1..).zip(counts) {
                let different: HashSet<_> = all(problem, len).collect();
                assert_eq!((different.len(), all(problem, len).count()), (count, count));
                assert!(different.iter().all(|list| *list == ranks(list)));
            }
        }
    }
}
