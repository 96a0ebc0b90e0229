//! The trace of the largest queue: each group that the greedy choice makes.

use crate::problems::meow::answer::{Group, best_groups};
use crate::render::canvas::COLOURS;
use crate::render::trace::stepped;

/// The best grouping. Cats are named by their index in the row, groups by theirs in the queue.
pub struct Greedy {
    pub times: Vec<i64>,
    pub groups: Vec<Group>,
    pub group_of: Vec<usize>,
    /// The cats, in the queue's order.
    pub queue: Vec<usize>,
}

impl Greedy {
    pub fn new(times: Vec<i64>) -> Self {
        let groups = best_groups(&times);
        let mut group_of = vec![0; times.len()];
        for (group, &choice) in groups.iter().enumerate() {
            group_of[choice.span()].fill(group);
        }
        let queue = groups
            .iter()
            .flat_map(|choice| choice.by_arrival())
            .collect();
        Greedy {
            times,
            groups,
            group_of,
            queue,
        }
    }

    pub fn time(&self, cat: usize) -> i64 {
        self.times[cat]
    }

    /// How many groups get a step of their own.
    pub fn stepped(&self) -> usize {
        stepped(self.times.len(), self.groups.len())
    }

    /// A colour for each group, unlike those of its neighbours in the row and in the queue.
    pub fn colours(&self) -> Vec<usize> {
        let mut colours: Vec<usize> = Vec::with_capacity(self.groups.len());
        for &choice in &self.groups {
            let (left, right) = choice.span().into_inner();
            let taken = [left.wrapping_sub(1), right + 1]
                .map(|cat| colours.get(*self.group_of.get(cat)?).copied());
            let mut colour = colours.last().map_or(0, |last| (last + 1) % COLOURS);
            while taken.contains(&Some(colour)) {
                colour = (colour + 1) % COLOURS;
            }
            colours.push(colour);
        }
        colours
    }
}
