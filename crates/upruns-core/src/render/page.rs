//! One self-contained page that steps through a trace.
//!
//! Every step is in the markup. An element says when it shows, by `data-from` and `data-to`, and
//! the script only hides it at the other steps.

use super::canvas::{Canvas, Mode, PICTURE_WIDTH, colour_class};
use super::trace::{Entry, Trace, draw};
use super::words::escape_html;

/// The picture is drawn for a desk and for a phone, since scaling would shrink its text too far.
const WIDTHS: [f64; 2] = [PICTURE_WIDTH, 360.0];

pub fn render(trace: &dyn Trace, input_name: &str) -> String {
    let text = trace.page_text();
    let last = text.sentences.len() - 1;
    let [wide, narrow] = WIDTHS.map(|width| {
        let mut canvas = Canvas::new(width, Mode::Stepped);
        draw(trace, &mut canvas);
        canvas.finish(&trace.title())
    });
    let sentences = text.sentences.iter().enumerate().map(|(step, sentence)| {
        format!(
            "<p data-from=\"{step}\" data-to=\"{step}\">{}</p>\n",
            escape_html(sentence)
        )
    });
    let lines = text.lines.iter().map(|entries| line(entries));
    let closing = text
        .closing
        .iter()
        .map(|paragraph| format!("<p>{}</p>\n", escape_html(paragraph)));
    format!(
        include_str!("assets/page.html"),
        title = escape_html(&trace.title()),
        name = escape_html(input_name),
        rule = escape_html(&trace.rule()),
        last = last,
        sentences = sentences.collect::<String>(),
        wide = wide,
        narrow = narrow,
        lines = lines.collect::<String>(),
        closing = closing.collect::<String>(),
        style = concat!(
            include_str!("assets/base.css"),
            include_str!("assets/page.css")
        ),
        script = include_str!("assets/page.js"),
    )
}

/// A line of the answer, which appears with its first entry.
fn line(entries: &[Entry]) -> String {
    let Some(Entry::Number { step, .. } | Entry::Omission { step, .. }) = entries.first() else {
        return String::new();
    };
    let entries = entries.iter().map(|entry| match entry {
        Entry::Number {
            value,
            colour,
            step,
        } => {
            let class = colour_class(*colour);
            format!(r#"<b class="{class}" data-from="{step}">{value}</b> "#)
        }
        Entry::Omission { text, step } => {
            format!(
                r#"<small data-from="{step}">{}</small> "#,
                escape_html(text)
            )
        }
    });
    let entries: String = entries.collect();
    format!("<li data-from=\"{step}\">{entries}</li>\n")
}
