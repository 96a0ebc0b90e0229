//! The tests of a `meow` package.
//!
//! A faulty program should lose every scoring group whose limits allow an input that it fails. So
//! each shape is in the narrowest group that allows it, and again where a longer one can catch more.

/// A length that stands for the largest N of the package.
const LONGEST: usize = usize::MAX;

/// For each scoring group, its tests: the name of a shape and a length.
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
    // This group inherits no other's tests, so it repeats the shortest rows of the first.
    &[
        ("rising", 1),
        ("falling", 2),
        ("valley", 15),
        ("long-right", LONGEST),
        ("long-left", LONGEST),
        ("valley", LONGEST),
    ],
    // Time and memory, with many groups and with long ones.
    &[
        ("random", LONGEST),
        ("ridges", LONGEST),
        ("long-groups", LONGEST),
        ("many-groups", LONGEST),
        ("nearly-rising", LONGEST),
        ("nearly-falling", LONGEST),
        ("zigzag", LONGEST),
        ("late-slope", LONGEST),
        // The form whose last two times are swapped.
        ("nearly-valley", 2_008),
    ],
];
