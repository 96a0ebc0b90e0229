//! One self-contained page that steps through a trace.
//!
//! Every step is in the HTML. An element says when it shows, by `data-from` and `data-to`, and
//! the script only hides it at the other steps.

use super::canvas::{Canvas, Mode, PICTURE_WIDTH, colour_class};
use super::trace::{self, Entry, Trace};
use super::words::escape_html;
use crate::judge::format;

/// The width of a second picture, for phones. Scaling the first would make its text too small.
const NARROW_WIDTH: f64 = 360.0;
/// The longest answer that a page carries for its Copy button, in bytes. Every answer within the
/// contests' limits fits, and a far longer one would make the page slow to open.
const LONGEST_COPIED: usize = 2_000_000;

/// The whole page. `input_name` stands under its title.
pub fn render(trace: &dyn Trace, input_name: &str) -> String {
    let text = trace.page_text();
    format!(
        include_str!("assets/page.html"),
        title = escape_html(&trace.title()),
        name = escape_html(input_name),
        rule = escape_html(&trace.rule()),
        wide = picture(trace, PICTURE_WIDTH),
        narrow = picture(trace, NARROW_WIDTH),
        last = text.sentences.len() - 1,
        sentences = sentences(&text.sentences),
        copy = copy_button(&text.answer),
        lines = answer_lines(&text.lines),
        closing = paragraphs(&text.closing),
        base_style = include_str!("assets/base.css"),
        style = include_str!("assets/page.css"),
        script = include_str!("assets/page.js"),
    )
}

fn picture(trace: &dyn Trace, width: f64) -> String {
    let mut canvas = Canvas::new(width, Mode::Stepped);
    trace::draw(trace, &mut canvas);
    canvas.finish(&trace.title())
}

/// A paragraph for each step, which shows at that step alone.
fn sentences(sentences: &[String]) -> String {
    let mut html = String::new();
    for (step, sentence) in sentences.iter().enumerate() {
        let sentence = escape_html(sentence);
        html += &format!("<p data-from=\"{step}\" data-to=\"{step}\">{sentence}</p>\n");
    }
    html
}

/// A button that holds the whole answer, as `solve` prints it.
fn copy_button(answer: &[Vec<i64>]) -> String {
    let text = format::answer(answer);
    if text.trim().is_empty() {
        String::new()
    } else if text.len() > LONGEST_COPIED {
        "<small>Too long to copy from this page.</small>".to_owned()
    } else {
        format!(
            r#"<button id="copy" type="button" aria-live="polite" data-answer="{text}">Copy the answer</button>"#
        )
    }
}

/// A list item for each line of the answer. A line appears with its first entry.
fn answer_lines(lines: &[Vec<Entry>]) -> String {
    let mut html = String::new();
    for entries in lines {
        if let Some(first) = entries.first() {
            let entries: String = entries.iter().map(answer_entry).collect();
            html += &format!("<li data-from=\"{}\">{entries}</li>\n", first.step());
        }
    }
    html
}

fn answer_entry(entry: &Entry) -> String {
    let step = entry.step();
    match entry {
        Entry::Number { value, colour, .. } => {
            let class = colour_class(*colour);
            format!(r#"<b class="{class}" data-from="{step}">{value}</b> "#)
        }
        Entry::Omission { text, .. } => {
            let text = escape_html(text);
            format!(r#"<small data-from="{step}">{text}</small> "#)
        }
    }
}

fn paragraphs(texts: &[String]) -> String {
    let paragraph = |text: &String| format!("<p>{}</p>\n", escape_html(text));
    texts.iter().map(paragraph).collect()
}
