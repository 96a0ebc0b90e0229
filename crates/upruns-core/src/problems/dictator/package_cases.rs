//! The tests of a `dictator` package.
//!
//! A faulty program should lose every scoring group whose limits allow an input that it fails. So
//! each shape is in the narrowest group that allows it, and again where a longer one can catch more.

/// A length that stands for the largest N of the package.
const LONGEST: usize = usize::MAX;

/// For each scoring group, its tests: the name of a shape and a length.
pub const BY_GROUP: &[&[(&str, usize)]] = &[
    // Faults of logic, of ties and of extreme values.
    &[
        ("all-min", 1),
        ("all-min", 2),
        ("falling", 2),
        ("two-values", 15),
        ("all-max", 100),
        ("rising", 100),
        ("dense", 100),
        ("extremes", 100),
    ],
    // Small tables: for a run's values, for the runs, and for both.
    &[
        ("rising", 5_000),
        ("falling", 5_000),
        ("dense", 5_000),
        ("scattered", 5_000),
    ],
    // This group inherits no other's tests, so it repeats the shortest lists of the first.
    &[
        ("all-min", 1),
        ("two-values", 15),
        ("all-min", LONGEST),
        ("two-values", LONGEST),
        ("two-steps", LONGEST),
    ],
    &[
        ("sawtooth", 100),
        ("ten-values", LONGEST),
        ("both-ends", LONGEST),
    ],
    // Time, memory, and numbers that outgrow 16 bits.
    &[
        ("all-max", LONGEST),
        ("rising", LONGEST),
        ("falling", LONGEST),
        ("random", LONGEST),
        ("long-runs", LONGEST),
        ("valley", LONGEST),
        ("scattered", LONGEST),
        ("late-rise", LONGEST),
        ("far-apart", LONGEST),
        // The form with values up to 11.
        ("nearly-small", 5_006),
    ],
];
