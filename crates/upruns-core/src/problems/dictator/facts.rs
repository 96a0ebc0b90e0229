//! The statement of `dictator`.

use crate::judge::facts::{Facts, Group, Limit, Values, Wording};
use crate::judge::solutions::Solutions;
use std::time::Duration;

/// The largest value in a list. The smallest is 1.
pub const MAX_VALUE: i64 = 1_000_000;

pub const FACTS: Facts = Facts {
    name: "dictator",
    title: "Safe Dictator Sort",
    wording: Wording {
        task: include_str!("statement.txt"),
        list: r"the list $a_1, \ldots, a_N$ ($1 \le a_i \le 1\,000\,000$)",
        output: "Print one line for each pass, in order: the values that it keeps, separated by \
                 spaces.",
    },
    origin: "Programmeringsolympiaden 2026, online qualifier",
    link: "https://github.com/Kodsport/swedish-olympiad-2026",
    author: Some("Joshua Andersson"),
    rights_owner: Some("Programmeringsolympiaden"),
    license: Some("CC BY-SA"),
    max_n: 200_000,
    original_max_n: None,
    values: Values::UpTo(MAX_VALUE),
    has_lines: true,
    // The contest's own limits are not known.
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    samples: &[
        &[5, 3, 1, 4],
        &[5, 3, 4, 2, 1],
        &[1, 1, 1],
        &[2, 1, 4, 5, 3, 7],
    ],
    groups: &[
        Group::new(15, Limit::Length(100)),
        Group::new(30, Limit::Length(5_000)),
        Group::new(10, Limit::Value(2)),
        Group::new(14, Limit::Value(10)),
        Group::new(31, Limit::None),
    ],
    hints: super::hints::HINTS,
    fitting_hint: super::hints::fitting_hint,
    solutions: Solutions {
        rust: include_str!("solutions/plain.rs"),
        cpp: include_str!("solutions/plain.cpp"),
        python: include_str!("solutions/plain.py"),
        java: include_str!("solutions/Main.java"),
    },
    answer_validator: None,
    uuid_prefix: "6f1c9a52-3be4-4d07-9a68",
};
