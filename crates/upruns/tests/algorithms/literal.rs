//! The problems as their statements give them, however slow.

use upruns::runs::Ties;

pub const BOTH_TIES: [Ties; 2] = [Ties::Apart, Ties::Together];

pub fn may_follow<T: Ord>(last: &T, next: &T, ties: Ties) -> bool {
    next > last || next == last && ties == Ties::Together
}

/// What each pass keeps, until the camp is empty.
pub fn passes<T: Ord + Clone>(list: &[T], ties: Ties) -> Vec<Vec<T>> {
    let mut list = list.to_vec();
    let mut lines = Vec::new();
    while !list.is_empty() {
        let mut kept = Vec::new();
        let mut camp = Vec::new();
        for value in list {
            if kept.is_empty() || may_follow(&kept[kept.len() - 1], &value, ties) {
                kept.push(value);
            } else {
                camp.push(value);
            }
        }
        lines.push(kept);
        list = camp;
    }
    lines
}

/// The length of the longest subsequence in which each value may follow the one before.
pub fn longest_increasing_len<T: Ord>(list: &[T], ties: Ties) -> usize {
    let mut ending_at: Vec<usize> = Vec::new();
    for value in list {
        let before = list
            .iter()
            .zip(&ending_at)
            .filter(|(last, _)| may_follow(*last, value, ties));
        ending_at.push(1 + before.map(|(_, &len)| len).max().unwrap_or(0));
    }
    ending_at.into_iter().max().unwrap_or(0)
}

/// The lengths of the groups of every grouping of `n` cats.
pub fn groupings(n: usize) -> Vec<Vec<usize>> {
    if n == 0 {
        return vec![vec![]];
    }
    let with_last = |last| {
        groupings(n - last)
            .into_iter()
            .map(move |rest| [rest, vec![last]].concat())
    };
    (1..=n).flat_map(with_last).collect()
}

/// Cats by the earliest time of their group, then by their own.
pub fn queue(times: &[u32], lengths: &[usize]) -> Vec<u32> {
    let mut cats = Vec::with_capacity(times.len());
    let mut rest = times;
    for &length in lengths {
        let earliest = rest[..length].iter().min();
        cats.extend(rest[..length].iter().map(|time| (earliest, time)));
        rest = &rest[length..];
    }
    cats.sort_unstable();
    cats.into_iter().map(|(_, &time)| time).collect()
}

/// Every permutation of 1..=n.
pub fn permutations(n: u32) -> Vec<Vec<u32>> {
    (1..=n).fold(vec![vec![]], |shorter, last| {
        let insert = |list: &Vec<u32>, at: usize| [&list[..at], &[last], &list[at..]].concat();
        shorter
            .iter()
            .flat_map(|list| (0..=list.len()).map(move |at| insert(list, at)))
            .collect()
    })
}
