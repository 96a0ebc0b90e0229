//! The tests of a `dictator` package.
//!
//! A fault costs every group in which it can show. So each shape stands in the narrowest group that
//! admits it, and comes again where a greater length can show more.

const LONGEST: usize = usize::MAX;

pub const BY_GROUP: &[&[(&str, usize)]] = &[
    // Faults of logic, of ties and of extreme values.
    &[
        ("all-min", 1),
        ("all-min", 2),
        ("falling", 2),
        ("two-values", 15),
        ("all-max", 100),
        ("rising", 100),
        ("falling", 100),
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
    // No group is within this one, so it shares the shortest lists with the first.
    &[
        ("all-min", 1),
        ("all-min", 2),
        ("two-values", 15),
        ("all-min", LONGEST),
        ("two-values", LONGEST),
        ("two-steps", LONGEST),
    ],
    &[("sawtooth", 100), ("ten-values", LONGEST)],
    // Time, memory, and numbers that outgrow 16 bits.
    &[
        ("all-max", LONGEST),
        ("rising", LONGEST),
        ("falling", LONGEST),
        ("random", LONGEST),
        ("dense", LONGEST),
        ("sawtooth", LONGEST),
        ("long-runs", LONGEST),
        ("valley", LONGEST),
        ("scattered", LONGEST),
    ],
];
