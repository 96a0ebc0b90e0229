//! One self-contained page that steps through a trace.
//!
//! Every step is in the HTML. An element says when it shows, by `data-from` and `data-to`, and
//! the script only hides it at the other steps.

use super::canvas::{Canvas, Mode, PICTURE_WIDTH, colour_class};
use super::template;
use super::trace::{self, Entry, PageText, Trace};
use crate::judge::format;
use askama::Template;

/// The width of a second picture, for phones. Scaling the first would make its text too small.
const NARROW_WIDTH: f64 = 360.0;
/// The longest answer that a page carries for its Copy button, in bytes. Every answer within the
/// contests' limits fits, and a far longer one would make the page slow to open.
const LONGEST_COPIED: usize = 2_000_000;

const STYLE: &str = include_str!("assets/page.css");
const SCRIPT: &str = include_str!("assets/page.js");

#[derive(Template)]
#[template(path = "explanation.html")]
struct Page<'a> {
    title: String,
    input_name: &'a str,
    rule: String,
    /// The picture as SVG, for a desktop and for a phone.
    wide_picture: String,
    narrow_picture: String,
    /// The whole answer, as `solve` prints it.
    answer: String,
    text: PageText,
}

/// The whole page. `input_name` stands under its title.
pub fn render(trace: &dyn Trace, input_name: &str) -> String {
    let text = trace.page_text();
    template::render(&Page {
        title: trace.title(),
        input_name,
        rule: trace.rule(),
        wide_picture: picture(trace, PICTURE_WIDTH),
        narrow_picture: picture(trace, NARROW_WIDTH),
        answer: format::answer(&text.answer),
        text,
    })
}

fn picture(trace: &dyn Trace, width: f64) -> String {
    let mut canvas = Canvas::new(width, Mode::Stepped);
    trace::draw(trace, &mut canvas);
    canvas.finish(&trace.title())
}
