//! Explains an answer of `dictator`. `sweep` records the work, and the others show it.

mod page;
mod picture;
mod sweep;
mod text;

use super::facts::FACTS;
use crate::render::canvas::Canvas;
use crate::render::screen::Screen;
use crate::render::trace::{PageText, Trace};
use crate::render::words::counted;
pub use sweep::Sweep;

impl Trace for Sweep {
    fn input_len(&self) -> usize {
        self.values.len()
    }

    fn title(&self) -> String {
        let values = counted(self.input_len(), "value");
        let runs = counted(self.runs.len(), "run");
        format!("{}: {values} in {runs}", FACTS.title)
    }

    fn rule(&self) -> String {
        format!(
            "A pass keeps its first value, and each later one that is {} the last one kept. The \
             others go to the camp, which the next pass walks. What a pass keeps is a run, and \
             one line of the answer.",
            self.comparison()
        )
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
