//! Hints for `dictator`, from a first question to the method.

use crate::judge::facts::Attainment;
use crate::judge::orderings::has_ties;

pub const HINTS: &[&str] = &[
    "Do the passes by hand on 6 5 4 3 2 1, and count how many times you look at a value. How does \
     that count grow with the length of the list? What would it be for 200,000 values?",
    "The passes need not take turns. Go through 4 7 2 5 8 1 3 once, from the left, and decide for \
     each value at once which pass will keep it. What do you need to remember about each pass to \
     decide that?",
    "A value is kept by the first pass whose last kept value so far is smaller than it. If there \
     is none, it starts a new pass. Write down the passes' last values after each step of your \
     example. What do you notice about their order?",
    "The last values never increase from one pass to the next: a value only gets to a later pass \
     if the earlier ones end in something at least as large. So the passes that would take a value \
     all come after those that would not. How do you find such a boundary without looking at \
     every pass?",
    "Go through the list once, and keep each pass's values. For each value, use binary search on \
     the passes' last values to find the first that is strictly smaller, and add the value to that \
     pass, or to a new one. That takes O(N log N) time. Try it on 1 1 1: an equal value must not \
     join a pass.",
];

/// The first hint that has news for the author of such a program.
pub fn fitting_hint(program: &Attainment) -> usize {
    let is_right_without_ties = program.failed.iter().all(|list| has_ties(list));
    match (is_right_without_ties, program.repeats_a_loop) {
        // It has the whole method. What is left is the detail that the last hint ends with.
        (true, _) if program.is_fast => 5,
        // It does the passes in turn.
        (false, true) => 1,
        (true, true) => 2,
        // It goes through the list once, and picks the wrong pass or looks for it too slowly.
        (false, false) => 2,
        (true, false) => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_more_a_program_does_the_later_is_its_hint() {
        let hint = |failed: &[&[i64]], repeats_a_loop, is_fast| {
            fitting_hint(&Attainment {
                failed: failed.to_vec(),
                is_fast,
                growth: None,
                repeats_a_loop,
            })
        };
        assert_eq!(hint(&[&[2, 1]], true, false), 1);
        assert_eq!(hint(&[], true, false), 2);
        assert_eq!(hint(&[], false, false), 3);
        assert_eq!(hint(&[&[1, 1]], false, true), 5);
    }
}
