//! The tests of a `meow` package.
//!
//! A fault costs every group in which it can show. So each shape stands in the narrowest group that
//! admits it, and comes again where a greater length can show more.

const LONGEST: usize = usize::MAX;

pub const BY_GROUP: &[&[(&str, usize)]] = &[
    // A group that grows to the left, to the right, and not at all.
    &[
        ("rising", 1),
        ("falling", 2),
        ("rising", 3),
        ("long-left", 3),
        ("long-right", 3),
        ("many-groups", 3),
    ],
    // Longer groups, and groups that meet.
    &[
        ("long-right", 16),
        ("long-left", 16),
        ("random", 16),
        ("mountain", 16),
        ("nearly-rising", 16),
    ],
    // Rare patterns, small tables and exponential searches.
    &[
        ("random", 2_000),
        ("mountain", 2_000),
        ("long-groups", 2_000),
        ("nearly-falling", 2_000),
    ],
    // No group is within this one, so it shares the shortest rows with the first.
    &[
        ("rising", 1),
        ("falling", 2),
        ("valley", 15),
        ("rising", LONGEST),
        ("falling", LONGEST),
        ("long-right", LONGEST),
        ("long-left", LONGEST),
        ("valley", LONGEST),
    ],
    // Time and memory, with many groups and with long ones.
    &[
        ("random", LONGEST),
        ("mountain", LONGEST),
        ("ridges", LONGEST),
        ("long-groups", LONGEST),
        ("many-groups", LONGEST),
        ("nearly-rising", LONGEST),
        ("nearly-falling", LONGEST),
    ],
];
