//! One trace, drawn three ways.

use super::canvas::{Canvas, Mode, PICTURE_WIDTH};
use super::page;
use super::screen::Screen;
use super::trace::{Trace, draw};

/// The reasons for one answer, ready to be drawn.
pub struct Explanation(Box<dyn Trace>);

impl Explanation {
    pub fn new(trace: Box<dyn Trace>) -> Self {
        Self(trace)
    }

    /// At most 200 lines of at most `width` columns, styled for `anstream`.
    pub fn text(&self, width: usize) -> String {
        let mut screen = Screen::new(width, self.0.input_len());
        screen.heading(&self.0.title());
        screen.paragraph(&self.0.rule());
        if self.0.input_len() > 0 {
            self.0.print(&mut screen);
        }
        screen.finish()
    }

    /// A picture that stands alone, on a light or a dark background.
    pub fn svg(&self) -> String {
        let title = self.0.title();
        let mut canvas = Canvas::new(PICTURE_WIDTH, Mode::Still);
        canvas.paragraph("title", &title);
        draw(&*self.0, &mut canvas);
        canvas.finish(&title)
    }

    /// A page that steps through the trace, and needs no other file.
    pub fn html(&self, input_name: &str) -> String {
        page::render(&*self.0, input_name)
    }
}
