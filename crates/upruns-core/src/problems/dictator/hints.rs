//! Hints for `dictator`, from a first question to the method.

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
