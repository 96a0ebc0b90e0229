//! The statement as a handout: one page that needs no other file, and prints well.

use super::content::{SCORING, Sample, Statement};
use super::math;
use crate::render::words::escape_html;

/// The whole page. It has the table of scoring groups if `is_scored`.
pub fn html(statement: &Statement, is_scored: bool) -> String {
    let scoring = if is_scored { &scoring(statement) } else { "" };
    format!(
        include_str!("handout.html"),
        style = include_str!("handout.css"),
        title = escape_html(statement.title),
        limits = escape_html(&statement.limits),
        task = paragraphs(statement.task),
        input = paragraphs(&statement.input),
        output = paragraphs(statement.output),
        samples = samples(&statement.samples),
        scoring = scoring,
        credit = escape_html(&statement.credit),
        link = escape_html(statement.link),
    )
}

/// Each paragraph of `text` as an element, with its math set.
fn paragraphs(text: &str) -> String {
    let paragraph = |text| format!("<p>{}</p>\n", math::to_html(text));
    text.split("\n\n").map(paragraph).collect()
}

fn samples(samples: &[Sample]) -> String {
    if samples.is_empty() {
        return String::new();
    }
    let mut rows = row("th", ["Input", "Output"].map(String::from));
    for Sample { input, answer } in samples {
        let cells = [input, answer].map(|text| format!("<pre>{}</pre>", text.trim_end()));
        rows += &row("td", cells);
    }
    format!("<section>\n<h2>Samples</h2>\n<table class=\"samples\">\n{rows}</table>\n</section>\n")
}

fn scoring(statement: &Statement) -> String {
    let rows = statement.groups.iter().enumerate().map(|(index, cells)| {
        let tag = if index == 0 { "th" } else { "td" };
        row(tag, cells.iter().map(|cell| math::to_html(cell)))
    });
    let rows: String = rows.collect();
    format!("<section>\n<h2>Scoring</h2>\n<p>{SCORING}</p>\n<table>\n{rows}</table>\n</section>\n")
}

/// A row of a table, whose cells have this `tag` and are already HTML.
fn row(tag: &str, cells: impl IntoIterator<Item = String>) -> String {
    let cells = cells
        .into_iter()
        .map(|cell| format!("<{tag}>{cell}</{tag}>"));
    format!("<tr>{}</tr>\n", cells.collect::<String>())
}
