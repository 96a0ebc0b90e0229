//! A binary search that looks at the end first. Input that is sorted, or nearly, only ever needs
//! the newest runs.

/// How many items at the end are walked through rather than searched. For so few, it is faster.
const NEWEST: usize = 16;

/// What `items.partition_point(holds)` gives.
pub fn partition_point<T>(items: &[T], mut holds: impl FnMut(&T) -> bool) -> usize {
    let older = items.len().saturating_sub(NEWEST);
    match &items[older..] {
        [.., last] if holds(last) => items.len(),
        // The point lies among the newest items.
        [first, between @ .., _] if holds(first) => match between.iter().rposition(holds) {
            Some(last_holding) => older + 1 + last_holding + 1,
            None => older + 1,
        },
        _ => items[..older].partition_point(holds),
    }
}
