//! The statement of `meow`.

use crate::judge::facts::{Facts, Group, Limit, Values, Wording};
use crate::judge::solutions::Solutions;
use std::time::Duration;

pub const FACTS: Facts = Facts {
    name: "meow",
    title: "The Largest Queue of Cat Groups",
    wording: Wording {
        task: include_str!("statement.txt"),
        list: r"the times $p_1, \ldots, p_N$: each of $1, \ldots, N$ exactly once",
        output: "Print the largest queue on one line: its arrival times, separated by spaces.",
    },
    origin: "Luogu P11396",
    link: "https://www.luogu.com.cn/problem/P11396",
    author: None,
    rights_owner: None,
    license: None,
    max_n: 100_000,
    original_max_n: Some(300_000),
    values: Values::Permutation,
    has_lines: false,
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    samples: &[&[2, 3, 1], &[2, 1, 4, 3], &[6, 5, 4, 3, 2, 1]],
    groups: &[
        Group::new(11, Limit::Length(3)),
        Group::new(16, Limit::Length(16)),
        Group::new(22, Limit::Length(2_000)),
        Group::new(17, Limit::Valley),
        Group::new(34, Limit::None),
    ],
    hints: super::hints::HINTS,
    fitting_hint: super::hints::fitting_hint,
    solutions: Solutions {
        rust: include_str!("solutions/plain.rs"),
        cpp: include_str!("solutions/plain.cpp"),
        python: include_str!("solutions/plain.py"),
        java: include_str!("solutions/Main.java"),
    },
    answer_validator: Some(include_str!("answer.ctd")),
    uuid_prefix: "c47d20e9-85a1-4f3b-b2d5",
};
