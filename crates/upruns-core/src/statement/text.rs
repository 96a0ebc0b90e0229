//! The statement for a terminal.

use super::content::{SCORING, Sample, Statement};
use super::math;
use anstyle::Style;

/// The least width that text is wrapped to, however narrow the terminal.
const SHORTEST_LINE: usize = 20;
/// The greatest width that text is wrapped to. Longer lines are hard to read.
const LONGEST_LINE: usize = 100;

/// The statement for a terminal of `width` columns, styled for `anstream`.
pub fn text(statement: &Statement, width: usize) -> String {
    let fill = |text: &str| wrap_paragraphs(text, width.clamp(SHORTEST_LINE, LONGEST_LINE));
    let mut sections = vec![
        section(statement.title, &fill(&statement.limits)),
        fill(statement.task),
        section("Input", &fill(&statement.input)),
        section("Output", &fill(statement.output)),
    ];
    // Inputs and answers stand one below the other, unindented, so that they can be copied.
    for (number, Sample { input, answer }) in (1..).zip(&statement.samples) {
        sections.push(section(&format!("Sample input {number}"), input));
        sections.push(section(&format!("Sample output {number}"), answer));
    }
    let rows = statement.groups.iter().map(|[group, points, limit]| {
        format!("{group:>5}  {points:>6}  {}\n", math::to_text(limit))
    });
    let credit = fill(&statement.credit) + statement.link + "\n";
    sections.extend([
        section("Scoring", &fill(SCORING)),
        rows.collect(),
        section("Origin", &credit),
    ]);
    sections.join("\n")
}

/// The paragraphs of `text`, with their math in ASCII and a blank line between each two.
fn wrap_paragraphs(text: &str, width: usize) -> String {
    let wrap = |paragraph| textwrap::fill(&math::to_text(paragraph), width) + "\n";
    let paragraphs: Vec<String> = text.split("\n\n").map(wrap).collect();
    paragraphs.join("\n")
}

fn section(heading: &str, body: &str) -> String {
    let bold = Style::new().bold();
    format!("{bold}{heading}{bold:#}\n{body}")
}
