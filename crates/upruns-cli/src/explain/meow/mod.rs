//! The trace of the largest queue: each group that the greedy choice makes.

mod picture;
mod reason;
mod story;
mod text;

use super::canvas::COLOURS;
use super::words::counted;
use super::{Canvas, Screen, Story, Trace, stepped};
use crate::problems::meow::greedy::{Choice, choices};
use upruns::queue::Permutation;

/// The best grouping. Cats are named by their index in the row, groups by theirs in the queue.
pub struct Greedy {
    times: Vec<u32>,
    groups: Vec<Choice>,
    group_of: Vec<usize>,
    /// The cats, in the queue's order.
    queue: Vec<usize>,
}

impl Greedy {
    pub fn new(times: Permutation) -> Self {
        let groups: Vec<Choice> = choices(&times).collect();
        let times = times.into_values();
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

    fn time(&self, cat: usize) -> i64 {
        self.times[cat].into()
    }

    /// How many groups get a step of their own.
    fn stepped(&self) -> usize {
        stepped(self.times.len(), self.groups.len())
    }

    /// A colour for each group, unlike those of its neighbours in the row and in the queue.
    fn colours(&self) -> Vec<usize> {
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

impl Trace for Greedy {
    fn len(&self) -> usize {
        self.times.len()
    }

    fn title(&self) -> String {
        let (cats, groups) = (
            counted(self.len(), "cat"),
            counted(self.groups.len(), "group"),
        );
        format!("The largest queue: {cats} in {groups}")
    }

    fn rule(&self) -> String {
        "Cut the row of cats into groups. The queue lists each group's arrival times in rising \
         order, and the groups by their earliest time. We want the lexicographically largest \
         queue. The earliest free cat must come next in it, so its group takes the later of its \
         free neighbours, and grows that way while the times rise."
            .into()
    }

    fn print(&self, screen: &mut Screen) {
        text::print(self, screen);
    }

    fn draw(&self, canvas: &mut Canvas) {
        picture::draw(self, canvas);
    }

    fn story(&self) -> Story {
        story::story(self)
    }
}
