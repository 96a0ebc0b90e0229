//! A report, laid out as a piece of HTML that has no style and no `h1`.

use super::model::{Block, Content, Report, Section, Tone};
use crate::judge::Verdict;
use crate::render::template::render;
use crate::repair::Side;
use askama::Template;

/// The whole report.
pub fn layout(report: &Report) -> String {
    let verdict = Some((report.headline.as_str(), report.tone));
    let sections = &report.sections;
    render(&Layout { verdict, sections })
}

/// Sections that add to a report which is shown already.
pub fn addition(sections: &[Section]) -> String {
    let verdict = None;
    render(&Layout { verdict, sections })
}

#[derive(Template)]
#[template(path = "report.html", whitespace = "minimize")]
struct Layout<'a> {
    verdict: Option<(&'a str, Tone)>,
    sections: &'a [Section],
}

/// A stretch of a sentence.
pub struct Span<'a> {
    pub text: &'a str,
    pub is_code: bool,
}

/// Sentences, cut where code starts and ends. A backtick without a partner stays as it is.
pub fn spans(sentences: &str) -> Vec<Span<'_>> {
    let span = |text, is_code| Span { text, is_code };
    let mut spans = Vec::new();
    let mut rest = sentences;
    while let Some((before, opened)) = rest.split_once('`')
        && let Some((code, after)) = opened.split_once('`')
    {
        spans.extend([span(before, false), span(code, true)]);
        rest = after;
    }
    spans.push(span(rest, false));
    spans
}

impl Tone {
    fn class(self) -> &'static str {
        match self {
            Tone::Good => "good",
            Tone::Bad => "bad",
            Tone::Neutral => "neutral",
        }
    }
}

impl Content {
    fn class(self) -> &'static str {
        match self {
            Content::Input => "input",
            Content::Expected => "expected",
            Content::Output => "output",
            Content::WholeOutput => "whole",
            Content::Errors | Content::CompilerMessage => "stderr",
            Content::Steps => "steps",
        }
    }
}

fn verdict_class(verdict: &Verdict) -> &'static str {
    Tone::from(*verdict).class()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::model::{ChangedLine, Line, Listing, SourceLine, Topic};

    #[test]
    fn text_stays_text_in_every_part_of_a_report() {
        let text = || "<x>".to_owned();
        let blocks = vec![
            Block::Paragraph("<x> `<x>` `".into()),
            Block::Note(text()),
            Block::Source(SourceLine {
                number: 1,
                text: text(),
                is_in_main_file: true,
            }),
            Block::Listings(vec![Listing {
                content: Content::Output,
                lines: vec![Line {
                    before: text(),
                    marked: text(),
                    after: text(),
                }],
            }]),
            Block::Change(vec![ChangedLine {
                side: Side::Added,
                number: None,
                text: text(),
            }]),
            Block::Command(text()),
        ];
        let html = layout(&Report {
            headline: text(),
            tone: Tone::Bad,
            sections: vec![Section::new(Topic::Run, text(), blocks)],
        });
        assert!(!html.contains("<x>"), "{html}");
        let html = html.replace("&#60;x&#62;", "X");
        assert_eq!(html.matches('X').count(), 11, "{html}");
        assert!(html.contains("<p>X <code>X</code> `</p>"), "{html}");
        assert!(html.contains("<pre>X<mark>X</mark>X</pre>"), "{html}");
    }
}
