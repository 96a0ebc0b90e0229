//! Hints for `meow`, from a first question to the method.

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
