//! A report, laid out for a terminal.

use super::model::{Block, ChangedLine, GroupScore, Line, Listing, Medium, Report, Section, Tone};
use super::style::{self, INDENT, WIDTH, wrapped};
use super::{assessment, unscored};
use crate::judge::{Assessment, CheckedOutput};
use crate::repair::Side;
use std::path::Path;
use unicode_width::UnicodeWidthStr;

/// The report of `check`.
pub fn check(checked: &CheckedOutput) -> String {
    layout(&unscored::checked(checked))
}

/// The report of `test`. `saved` is a file that holds the failing input, if there is one. The way
/// to the answer is told only if the student asked to have it `explained`.
pub fn test(assessment: &Assessment, saved: Option<&Path>, explained: bool) -> String {
    let medium = Medium::Terminal { saved, explained };
    layout(&assessment::report(assessment, medium))
}

/// The whole report, styled for `anstream`.
pub fn layout(report: &Report) -> String {
    let headline = wrapped(&report.headline, WIDTH);
    let mut parts = vec![match report.tone {
        Tone::Neutral => headline,
        tone => style::coloured(headline, tone == Tone::Good),
    }];
    parts.extend(report.sections.iter().map(section));
    parts.join("\n\n") + "\n"
}

fn section(section: &Section) -> String {
    let Some(title) = &section.title else {
        return blocks(&section.blocks, WIDTH);
    };
    let mut title = style::bold(wrapped(title, WIDTH));
    if let Some(fold) = section.fold {
        title += &format!(": {}", style::verdict(fold.verdict));
    }
    let body = blocks(&section.blocks, WIDTH - INDENT.len());
    format!("{title}\n{}", indented(&body))
}

fn blocks(blocks: &[Block], width: usize) -> String {
    let mut lines = Vec::new();
    let mut previous = None;
    for current in blocks {
        let text = block(current, width);
        lines.push(match (previous, current) {
            (Some(&Block::Paragraph(_)), Block::Command(_)) => indented(&text),
            // Without a gap, sentences would pass for more of what stands above them.
            (Some(Block::Listings(_) | Block::Groups(_) | Block::Command(_)), Block::Note(_))
            | (Some(Block::Listings(_) | Block::Note(_)), Block::Paragraph(_)) => {
                format!("\n{text}")
            }
            _ => text,
        });
        previous = Some(current);
    }
    lines.join("\n")
}

fn block(block: &Block, width: usize) -> String {
    match block {
        Block::Paragraph(text) | Block::Note(text) => wrapped(text, width),
        Block::Source(line) => format!("{} | {}", line.number, style::bold(&line.text)),
        Block::Listings(listings) => Vec::from_iter(listings.iter().map(listing)).join("\n"),
        Block::Change(lines) => change(lines),
        Block::Command(command) => command.clone(),
        Block::Groups(groups) => Vec::from_iter(groups.iter().map(group)).join("\n"),
    }
}

fn listing(listing: &Listing) -> String {
    let lines = Vec::from_iter(listing.lines.iter().map(line)).join("\n");
    match listing.content.caption() {
        Some(caption) => format!("{}\n{}", style::bold(caption), indented(&lines)),
        None => lines,
    }
}

/// A line of a listing, with carets under its mark. Those survive a paste, as a colour would not.
fn line(line: &Line) -> String {
    if line.marked.is_empty() {
        return line.before.clone();
    }
    let text = [&line.before, &line.marked, &line.after].map(String::as_str);
    let spaces = " ".repeat(line.before.width());
    let carets = "^".repeat(line.marked.width().max(1));
    format!("{}\n{spaces}{}", text.concat(), style::bold(carets))
}

fn change(lines: &[ChangedLine]) -> String {
    let last_number = lines.iter().filter_map(|line| line.number).max();
    let width = last_number.unwrap_or(0).to_string().len();
    let rows = lines.iter().map(|line| {
        let number = line.number.map(|it| it.to_string()).unwrap_or_default();
        let row = format!("{number:>width$} | {}", line.text);
        match line.side {
            Side::Kept => format!("  {}", row.trim_end()),
            Side::Removed => style::coloured(format!("- {row}"), false),
            Side::Added => style::coloured(format!("+ {row}"), true),
        }
    });
    Vec::from_iter(rows).join("\n")
}

fn group(group: &GroupScore) -> String {
    let verdict = style::verdict(group.verdict);
    format!(
        "{:2} of {} points  {:18} {verdict}",
        group.earned, group.points, group.inputs
    )
}

fn indented(text: &str) -> String {
    textwrap::indent(text, INDENT)
}
