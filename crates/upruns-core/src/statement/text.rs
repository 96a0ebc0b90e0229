//! The statement for a terminal.

use super::content::{SCORING, Sample, Statement};
use super::math;
use anstyle::Style;

/// Longer lines are hard to read, however wide the terminal.
const LONGEST_LINE: usize = 100;

pub fn text(statement: &Statement, width: usize) -> String {
    let fill = |text: &str| {
        let paragraphs = text.split("\n\n").map(math::to_text);
        let filled =
            paragraphs.map(|text| textwrap::fill(&text, width.clamp(20, LONGEST_LINE)) + "\n");
        Vec::from_iter(filled).join("\n")
    };
    let mut sections = vec![
        section(statement.title, &fill(&statement.limits)),
        fill(statement.task),
        section("Input", &fill(&statement.input)),
        section("Output", &fill(statement.output)),
    ];
    // One below the other and not indented, so that an input can be copied.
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

fn section(heading: &str, body: &str) -> String {
    let bold = Style::new().bold();
    format!("{bold}{heading}{bold:#}\n{body}")
}
