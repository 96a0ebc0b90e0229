//! Why a group starts, turns and stops where it does.

use super::groups::Greedy;
use crate::problems::meow::answer::Group;

impl Greedy {
    /// The reasons for one choice, in two or three sentences.
    pub(super) fn reason(&self, group: usize) -> String {
        let Group { first, last } = self.groups[group];
        let start = format!("The earliest free cat is {}.", self.name(first));
        if first == last {
            return format!("{start} It has no free neighbour, so it stays alone.");
        }
        let (side, step) = if first < last {
            ("right", 1)
        } else {
            ("left", -1)
        };
        let next = self.name(first.wrapping_add_signed(step));
        let turn = match self.beside(first, -step) {
            Some(other) if self.group_of[other] > group => {
                format!(
                    "Of its neighbours, {next} arrives later than {}",
                    self.name(other)
                )
            }
            _ => format!("Its only free neighbour is {next}"),
        };
        let stop = match self.beside(last, step) {
            None => "the row ends there".into(),
            Some(cat) if self.group_of[cat] < group => {
                format!(
                    "cat {} is already in group {}",
                    cat + 1,
                    self.group_of[cat] + 1
                )
            }
            Some(cat) => format!("{} would cut in ahead of it", self.name(cat)),
        };
        format!(
            "{start} {turn}, so the group grows to the {side}. It stops at {}: {stop}.",
            self.name(last)
        )
    }

    fn beside(&self, cat: usize, step: isize) -> Option<usize> {
        cat.checked_add_signed(step)
            .filter(|&cat| cat < self.times.len())
    }

    fn name(&self, cat: usize) -> String {
        format!("cat {} (time {})", cat + 1, self.times[cat])
    }
}
