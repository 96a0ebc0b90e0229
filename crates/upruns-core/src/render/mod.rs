//! Shows why an answer is right. A problem records its algorithm's work as a [`Trace`], and an
//! [`Explanation`] shows that in a terminal (`screen`), as an SVG picture (`canvas`, `chart` and
//! `labels`), or as a page that steps through it (`page`).

pub mod canvas;
pub mod chart;
pub mod labels;
mod page;
pub mod screen;
pub mod template;
pub mod trace;
pub mod words;

use canvas::{Canvas, Mode, PICTURE_WIDTH};
use screen::Screen;
pub use trace::Trace;

/// The reasons for one answer, ready to be shown in any of three forms.
pub struct Explanation {
    trace: Box<dyn Trace>,
}

impl Explanation {
    /// The explanation of the work that `trace` records.
    pub fn new(trace: Box<dyn Trace>) -> Self {
        Explanation { trace }
    }

    /// Text for a terminal: at most 200 lines of at most `width` columns, styled for `anstream`.
    pub fn text(&self, width: usize) -> String {
        let mut screen = Screen::new(width, self.trace.input_len());
        screen.heading(&self.trace.title());
        screen.paragraph(&self.trace.rule());
        if self.trace.input_len() > 0 {
            self.trace.print(&mut screen);
        }
        screen.finish()
    }

    /// A picture that stands alone, on a light or a dark background.
    pub fn svg(&self) -> String {
        let title = self.trace.title();
        let mut canvas = Canvas::new(PICTURE_WIDTH, Mode::Still);
        canvas.paragraph("title", &title);
        trace::draw(&*self.trace, &mut canvas);
        canvas.finish(&title)
    }

    /// A page that steps through the trace, and needs no other file. It also works as the content
    /// of a frame whose sandbox allows only scripts.
    pub fn html(&self, input_name: &str) -> String {
        page::render(&*self.trace, input_name)
    }
}
