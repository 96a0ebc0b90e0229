//! One self-contained page that steps through a trace.
//!
//! Every step is in the markup. An element says when it shows, by `data-from` and `data-to`, and
//! the script does nothing but obey.

use super::canvas::{COLOURS, Canvas, PICTURE_WIDTH, Use};
use super::trace::{Entry, Trace, draw};
use super::words::{grouped, markup};

/// The picture is drawn for a desk and for a phone, since scaling would shrink its text too far.
const WIDTHS: [f64; 2] = [PICTURE_WIDTH, 360.0];

pub fn render(trace: &dyn Trace, input_name: &str) -> String {
    let story = trace.story();
    let last = story.sentences.len() - 1;
    let [wide, narrow] = WIDTHS.map(|width| {
        let mut canvas = Canvas::new(width, Use::Stepped);
        draw(trace, &mut canvas);
        canvas.finish(&trace.title())
    });
    let sentences = story.sentences.iter().enumerate().map(|(step, sentence)| {
        format!(
            "<p data-from=\"{step}\" data-to=\"{step}\">{}</p>\n",
            markup(sentence)
        )
    });
    let lines = story.lines.iter().map(|line| {
        let entries = line.entries.iter().map(
            |Entry {
                 value,
                 colour,
                 step,
             }| {
                format!(
                    "<b class=\"c{}\" data-from=\"{step}\">{value}</b> ",
                    colour % COLOURS
                )
            },
        );
        let rest = left_out(line.left_out, "more", last);
        let step = line.entries.first().map_or(last, |entry| entry.step);
        format!(
            "<li data-from=\"{step}\">{}{rest}</li>\n",
            entries.collect::<String>()
        )
    });
    format!(
        include_str!("assets/page.html"),
        title = markup(&trace.title()),
        name = markup(input_name),
        rule = markup(&trace.rule()),
        last = last,
        sentences = sentences.collect::<String>(),
        wide = wide,
        narrow = narrow,
        lines = lines.collect::<String>(),
        more_lines = left_out(story.lines_left_out, "more below, left out", last),
        style = include_str!("assets/page.css"),
        script = include_str!("assets/page.js"),
    )
}

fn left_out(count: usize, what: &str, step: usize) -> String {
    match count {
        0 => String::new(),
        _ => format!(
            "<small data-from=\"{step}\">and {} {what}</small>",
            grouped(count)
        ),
    }
}
