//! Explains an answer of `meow`. `greedy` records the work, and the others show it.

mod close_up;
mod greedy;
mod page;
mod picture;
mod text;

use crate::render::canvas::Canvas;
use crate::render::screen::Screen;
use crate::render::trace::{PageText, Trace};
use crate::render::words::counted;
pub use greedy::Greedy;

impl Trace for Greedy {
    fn input_len(&self) -> usize {
        self.times.len()
    }

    fn title(&self) -> String {
        let cats = counted(self.input_len(), "cat");
        let groups = counted(self.groups.len(), "group");
        format!("The largest queue: {cats} in {groups}")
    }

    fn rule(&self) -> String {
        "Cut the row of cats into groups. The queue lists each group's arrival times in rising \
         order, and the groups by their earliest time. We want the lexicographically largest \
         queue. A cat is free until it is in a group. The earliest free cat must come next in the \
         queue, so its group takes the later of its free neighbours, and grows that way while the \
         times rise."
            .into()
    }

    fn print(&self, screen: &mut Screen) {
        text::print(self, screen);
    }

    fn draw(&self, canvas: &mut Canvas) {
        picture::draw(self, canvas);
    }

    fn page_text(&self) -> PageText {
        page::page_text(self)
    }
}
