//! Known mistakes in `meow`.

use super::answer::best;
use crate::judge::mistake::{Mistake, Model};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "sorts",
        description: "prints the times in order, which is the smallest queue",
        symptom: None,
        model: Model::Prints(|times| greedy(times, |_| None)),
        cpp_edit: None,
    },
    Mistake {
        name: "both-sides",
        description: "grows a group on both sides; it must keep to that of the later neighbour",
        symptom: Some("chooses groups that do not give the largest queue"),
        model: Model::Prints(|times| greedy(times, Growing::earlier_side)),
        cpp_edit: None,
    },
    Mistake {
        name: "right-only",
        description: "grows groups to the right only",
        symptom: Some("misses groupings that give a larger queue"),
        model: Model::Prints(|times| greedy(times, |_| Some(Side::Right))),
        cpp_edit: Some(("times[cat + 1] > times[cat - 1] ? 1 : -1", "1")),
    },
    Mistake {
        name: "left-only",
        description: "grows groups to the left only",
        symptom: Some("misses groupings that give a larger queue"),
        model: Model::Prints(|times| greedy(times, |_| Some(Side::Left))),
        cpp_edit: None,
    },
    Mistake {
        name: "earlier-neighbour",
        description: "steps to the neighbour that arrives earlier; the later gives a larger queue",
        symptom: Some("chooses groups that do not give the largest queue"),
        model: Model::Prints(|times| greedy(times, |group| group.side.or(group.earlier_side()))),
        cpp_edit: None,
    },
    Mistake {
        name: "one-neighbour",
        description: "ends a group after one neighbour; it must go on while the times rise",
        symptom: Some("misses groupings that give a larger queue"),
        model: Model::Prints(|times| greedy(times, |group| group.right_way_within(2))),
        cpp_edit: Some(("latest = 0; ", "latest = 0, size = 0; size++ < 2 && ")),
    },
    Mistake {
        name: "16-bit-group",
        description: "ends a group at 65535 cats; one can hold them all",
        symptom: None,
        model: Model::Prints(|times| {
            greedy(times, |group| group.right_way_within(u16::MAX.into()))
        }),
        cpp_edit: Some(("latest = 0; ", "latest = 0, size = 0; size++ < 65535 && ")),
    },
    Mistake {
        name: "single-cat",
        description: "crashes on a single cat, which has no neighbour",
        symptom: None,
        model: Model::CrashesIf(|times| times.len() == 1),
        cpp_edit: None,
    },
    Mistake {
        name: "rescans",
        description: "scans the whole row for the start of each group, in quadratic time",
        symptom: None,
        model: Model::Steps(|times| {
            best(times).grouping.groups().len() as u64 * times.len() as u64
        }),
        cpp_edit: Some((
            "for (int earliest = 1; earliest <= n; earliest++) {
        int cat = cat_at[earliest];",
            "for (bool is_left = true; is_left;) {
        int cat = 0;
        for (int other = 1; other <= n; other++) {
            if (times[other] != 0 && (cat == 0 || times[other] < times[cat])) cat = other;
        }
        is_left = cat != 0;",
        )),
    },
];

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// What a greedy solution sees while it grows a group.
struct Growing {
    len: usize,
    /// Where it last grew.
    side: Option<Side>,
    /// The time of the cat on each side, if that cat is unused and later than the whole group.
    left: Option<i64>,
    right: Option<i64>,
}

impl Growing {
    /// The choice that makes the largest queue.
    fn right_way(&self) -> Option<Side> {
        let later = if self.left > self.right {
            Side::Left
        } else {
            Side::Right
        };
        self.side.or(Some(later))
    }

    fn right_way_within(&self, longest: usize) -> Option<Side> {
        self.right_way().filter(|_| self.len < longest)
    }

    fn earlier_side(&self) -> Option<Side> {
        let [left, right] = [self.left, self.right].map(|time| time.unwrap_or(i64::MAX));
        Some(if left < right {
            Side::Left
        } else {
            Side::Right
        })
    }
}

/// Starts each group at the earliest unused cat, and grows it where `choose` says, while it can.
fn greedy(times: &[i64], choose: fn(&Growing) -> Option<Side>) -> Vec<Vec<i64>> {
    // A used cat's time is 0, like that of the missing cat at either end.
    let mut unused = [&[0], times, &[0]].concat();
    let mut cats: Vec<usize> = (1..=times.len()).collect();
    cats.sort_unstable_by_key(|&cat| unused[cat]);
    let mut queue = Vec::new();
    for first in cats {
        let (mut cat, mut left, mut right, mut side) = (first, first, first, None);
        let mut latest = 0;
        while unused[cat] > latest {
            latest = std::mem::take(&mut unused[cat]);
            queue.push(latest);
            (left, right) = (left.min(cat), right.max(cat));
            let open = |cat: usize| Some(unused[cat]).filter(|&time| time > latest);
            side = choose(&Growing {
                len: right - left + 1,
                side,
                left: open(left - 1),
                right: open(right + 1),
            });
            cat = match side {
                Some(Side::Left) => left - 1,
                Some(Side::Right) => right + 1,
                None => break,
            };
        }
    }
    vec![queue]
}
