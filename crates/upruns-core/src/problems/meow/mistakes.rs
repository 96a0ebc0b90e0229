//! The known mistakes in `meow`, each with a model of what such a program does.

use super::answer::{Side, best_groups, cats_by_arrival};
use crate::judge::mistake::{Mistake, Model};

/// The mistakes that a report can name, and that the tests must catch.
pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "sorts",
        description: "prints the times in increasing order, which is the smallest queue",
        symptom: None,
        advice: "The largest is wanted. Write down the groupings of the failing input by hand, \
            and find the one that gives the expected queue.",
        lesson: "The times are only sorted. Work through a sample's groupings with the class, and \
            compare their queues.",
        model: Model::Prints(|times| greedy(times, |_| None)),
        cpp_edit: None,
    },
    Mistake {
        name: "both-sides",
        description: "grows a group on both sides, where it must keep to the side of the later \
            neighbour",
        symptom: Some("chooses groups that do not give the largest queue"),
        advice: "Write down the groupings of the failing input by hand, and find the one that \
            gives the expected queue.",
        lesson: "A group grows on both sides of its first cat. Show how to test a greedy idea \
            against trying every grouping.",
        model: Model::Prints(|times| greedy(times, |group| Some(group.earlier_side()))),
        cpp_edit: None,
    },
    Mistake {
        name: "right-only",
        description: "grows groups to the right only",
        symptom: Some("misses groupings that give a larger queue"),
        advice: "Write down the groupings of the failing input by hand, and find the one that \
            gives the expected queue.",
        lesson: "Groups only grow to the right. Teach testing an input together with its mirror \
            image.",
        model: Model::Prints(|times| greedy(times, |_| Some(Side::Right))),
        cpp_edit: Some(("times[cat + 1] > times[cat - 1] ? 1 : -1", "1")),
    },
    Mistake {
        name: "left-only",
        description: "grows groups to the left only",
        symptom: Some("misses groupings that give a larger queue"),
        advice: "Write down the groupings of the failing input by hand, and find the one that \
            gives the expected queue.",
        lesson: "Groups only grow to the left. Teach testing an input together with its mirror \
            image.",
        model: Model::Prints(|times| greedy(times, |_| Some(Side::Left))),
        cpp_edit: None,
    },
    Mistake {
        name: "earlier-neighbour",
        description: "steps to the neighbour that arrives earlier, though the later gives a \
            larger queue",
        symptom: Some("chooses groups that do not give the largest queue"),
        advice: "Write down the groupings of the failing input by hand, and find the one that \
            gives the expected queue.",
        lesson: "A group takes the earlier of two neighbours. Go over lexicographic order: the \
            first difference decides.",
        model: Model::Prints(|times| {
            greedy(times, |group| {
                Some(group.side.unwrap_or(group.earlier_side()))
            })
        }),
        cpp_edit: None,
    },
    Mistake {
        name: "one-neighbour",
        description: "ends a group after one neighbour, where it must go on while the times rise",
        symptom: Some("misses groupings that give a larger queue"),
        advice: "Write down the groupings of the failing input by hand, and find the one that \
            gives the expected queue.",
        lesson: "A group never has more than two cats. Teach trying an idea on longer inputs than \
            the samples.",
        model: Model::Prints(|times| greedy(times, |group| group.best_side_up_to(2))),
        cpp_edit: Some(("latest = 0; ", "latest = 0, size = 0; size++ < 2 && ")),
    },
    Mistake {
        name: "16-bit-group",
        description: "ends a group at 65,535 cats, as if it counted them in 16 bits",
        symptom: None,
        advice: "One group can hold all N cats, so use a type of 32 bits for its size.",
        lesson: "A group's cats are counted in 16 bits. Practise choosing a type from the limits.",
        model: Model::Prints(|times| greedy(times, |group| group.best_side_up_to(u16::MAX.into()))),
        cpp_edit: Some(("latest = 0; ", "latest = 0, size = 0; size++ < 65535 && ")),
    },
    Mistake {
        name: "single-cat",
        description: "crashes when there is only one cat",
        symptom: None,
        advice: "That cat has no neighbour, so check that an index is in the row before you use \
            it.",
        lesson: "The program crashes at N = 1. Teach testing the smallest input that the limits \
            allow.",
        model: Model::CrashesIf(|times| times.len() == 1),
        cpp_edit: None,
    },
    Mistake {
        name: "rescans",
        description: "scans the whole row for the start of each group, in quadratic time",
        symptom: None,
        advice: "Count its steps at the largest N, and look for a way to do less for each value.",
        lesson: "The row is searched anew for each group. Teach keeping a table of where each \
            time stands.",
        model: Model::Steps(|times| best_groups(times).len() as u64 * times.len() as u64),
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

/// What a greedy solution knows of the group that it is growing.
struct GrowingGroup {
    size: usize,
    /// The side on which it last grew, if it has.
    side: Option<Side>,
    /// The time of the cat on its left, if that cat is free and later than the whole group.
    left: Option<i64>,
    /// The same for the cat on its right.
    right: Option<i64>,
}

impl GrowingGroup {
    /// The side that gives the largest queue, or `None` once the group has `largest` cats.
    fn best_side_up_to(&self, largest: usize) -> Option<Side> {
        if self.size >= largest {
            return None;
        }
        match self.side {
            Some(side) => Some(side),
            None if self.left > self.right => Some(Side::Left),
            None => Some(Side::Right),
        }
    }

    /// The side of the earlier among the cats that the group can take.
    fn earlier_side(&self) -> Side {
        match (self.left, self.right) {
            (Some(left), Some(right)) if left < right => Side::Left,
            (Some(_), None) => Side::Left,
            _ => Side::Right,
        }
    }
}

/// What a greedy solution prints. It starts each group at the earliest free cat, and grows it on
/// the side that `choose` gives, until that is `None` or the cat there is taken or too early.
fn greedy(times: &[i64], choose: fn(&GrowingGroup) -> Option<Side>) -> Vec<Vec<i64>> {
    // A taken cat's time is 0. So is that of an extra cat at each end, which moves indices up by 1.
    let mut free = [&[0], times, &[0]].concat();
    let mut queue = Vec::new();
    for first in cats_by_arrival(times) {
        let mut cat = first + 1;
        let mut leftmost = cat;
        let mut rightmost = cat;
        let mut side = None;
        let mut latest = 0;
        while free[cat] > latest {
            latest = free[cat];
            free[cat] = 0;
            queue.push(latest);
            leftmost = leftmost.min(cat);
            rightmost = rightmost.max(cat);

            let time_if_later = |cat: usize| (free[cat] > latest).then_some(free[cat]);
            side = choose(&GrowingGroup {
                size: rightmost - leftmost + 1,
                side,
                left: time_if_later(leftmost - 1),
                right: time_if_later(rightmost + 1),
            });
            cat = match side {
                Some(Side::Left) => leftmost - 1,
                Some(Side::Right) => rightmost + 1,
                None => break,
            };
        }
    }
    vec![queue]
}
