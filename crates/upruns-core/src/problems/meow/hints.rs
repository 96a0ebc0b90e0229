//! Hints for `meow`, from a first question to the method.

use crate::judge::facts::Attainment;

/// Time that grows as N to a higher power than this comes from trying every grouping.
const STEEPEST_POLYNOMIAL: f64 = 4.5;

pub const HINTS: &[&str] = &[
    "Write out all eight ways to cut 2 1 4 3 into groups, and the queue that each gives. What do \
     all the queues start with, and why? Which times can come second?",
    "An earlier place in the queue outweighs all later ones, so you can settle the queue one place \
     at a time. The earliest cat that is left always starts the next group. Is it ever better to \
     leave it alone than to give it a neighbour?",
    "A group is sorted, so its second place goes to the earliest of its other cats. If the group \
     takes both neighbours of its first cat, which of them gets that place? Try 3 1 5 4 2, and \
     see what happens to the second place as the group grows.",
    "The group should grow to one side only: towards the free neighbour that arrives later. One \
     more cat on that side helps if it arrives later than the one before it, since it then stands \
     at the end of the group. A cat that arrives earlier would spoil a place that is settled.",
    "Note where each time is in the row. Take the times from 1 upwards, and skip the cats that are \
     in the queue already. Start a group at each other cat, step to its free neighbour that \
     arrives later, and go on in that direction while the cats are free and the times rise. Each \
     cat is handled once, so that takes O(N) time.",
];

/// The first hint that has news for the author of such a program.
pub fn fitting_hint(program: &Attainment) -> usize {
    // The hint that settles the best queue of a list.
    let needed_for = |list: &&[i64]| match list {
        [_] | [_, _] => 1,
        [1, _, _] | [_, _, 1] => 2,
        [_, _, _] => 3,
        _ => 4,
    };
    match program.failed.iter().map(needed_for).min() {
        Some(hint) => hint,
        None if program.growth > Some(STEEPEST_POLYNOMIAL) => 2,
        None => 5,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hint_is_the_first_that_the_program_does_not_follow() {
        let hint = |failed: &[&[i64]], growth| {
            fitting_hint(&Attainment {
                failed: failed.to_vec(),
                is_fast: false,
                growth,
                repeats_a_loop: false,
            })
        };
        assert_eq!(hint(&[&[2, 1], &[2, 1, 3]], None), 1);
        assert_eq!(hint(&[&[2, 1, 3], &[2, 1, 4, 3]], None), 3);
        assert_eq!(hint(&[], Some(12.0)), 2);
        assert_eq!(hint(&[], Some(2.0)), 5);
    }
}
