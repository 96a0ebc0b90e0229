//! The trace of the largest queue: each group that the greedy choice makes, and why.

use crate::problems::meow::answer::{Group, Side, best_groups};
use crate::render::canvas::COLOURS;
use crate::render::trace::steps_shown;
use std::collections::{BTreeMap, BTreeSet};

/// The best grouping. Cats are named by their index in the row, groups by theirs in the queue.
pub struct Greedy {
    pub times: Vec<i64>,
    pub groups: Vec<Group>,
    /// The group of each cat.
    pub group_of: Vec<usize>,
    /// The cats, in the queue's order.
    pub queue: Vec<usize>,
}

/// Why a group starts, turns and stops where it does.
pub struct Reason {
    /// Two or three sentences.
    pub text: String,
    /// The cats whose times the text gives.
    pub named_cats: BTreeSet<usize>,
}

impl Greedy {
    /// Chooses the groups for `times`, which must be a permutation.
    pub fn new(times: Vec<i64>) -> Self {
        let groups = best_groups(&times);
        let mut group_of = vec![0; times.len()];
        let mut queue = Vec::with_capacity(times.len());
        for (index, group) in groups.iter().enumerate() {
            group_of[group.span()].fill(index);
            queue.extend(group.by_arrival());
        }
        Greedy {
            times,
            groups,
            group_of,
            queue,
        }
    }

    /// How many groups get a step of their own.
    pub fn steps_shown(&self) -> usize {
        steps_shown(self.times.len(), self.groups.len())
    }

    /// How many groups have each size, leaving out the first `skipped` groups.
    pub fn count_by_size(&self, skipped: usize) -> BTreeMap<usize, usize> {
        let mut counts = BTreeMap::new();
        for group in &self.groups[skipped..] {
            *counts.entry(group.size()).or_default() += 1;
        }
        counts
    }

    /// A colour for each group, unlike those of its neighbours in the row and in the queue.
    pub fn colours(&self) -> Vec<usize> {
        let mut colours: Vec<usize> = Vec::with_capacity(self.groups.len());
        for group in &self.groups {
            let (left, right) = group.span().into_inner();
            let colour_beside = |cat: usize, side: Side| {
                let neighbour = side.neighbour(cat, self.times.len())?;
                colours.get(self.group_of[neighbour]).copied()
            };
            let taken = [
                colour_beside(left, Side::Left),
                colour_beside(right, Side::Right),
            ];
            let mut colour = colours.last().map_or(0, |last| (last + 1) % COLOURS);
            while taken.contains(&Some(colour)) {
                colour = (colour + 1) % COLOURS;
            }
            colours.push(colour);
        }
        colours
    }

    /// The reason for the group with this index.
    pub fn reason(&self, group: usize) -> Reason {
        let Group { first, last } = self.groups[group];
        let len = self.times.len();
        let mut named_cats = BTreeSet::new();
        let mut name = |cat: usize| {
            named_cats.insert(cat);
            format!("cat {} (time {})", cat + 1, self.times[cat])
        };

        let start = format!("The earliest free cat is {}.", name(first));
        if first == last {
            let text = format!("{start} It has no free neighbour, so it stays alone.");
            return Reason { text, named_cats };
        }
        let (side, other_side, side_name) = if first < last {
            (Side::Right, Side::Left, "right")
        } else {
            (Side::Left, Side::Right, "left")
        };
        let second = side.neighbour(first, len).expect("the group has two cats");
        let turn = match other_side.neighbour(first, len) {
            Some(other) if self.group_of[other] > group => {
                format!(
                    "Of its neighbours, {} arrives later than {}",
                    name(second),
                    name(other)
                )
            }
            _ => format!("Its only free neighbour is {}", name(second)),
        };
        let stop = match side.neighbour(last, len) {
            None => "the row ends there".into(),
            Some(cat) if self.group_of[cat] < group => {
                format!(
                    "cat {} is already in group {}",
                    cat + 1,
                    self.group_of[cat] + 1
                )
            }
            Some(cat) => format!("{} would cut in ahead of it", name(cat)),
        };
        let text = format!(
            "{start} {turn}, so the group grows to the {side_name}. It stops at {}: {stop}.",
            name(last)
        );
        Reason { text, named_cats }
    }
}
