//! The page that goes back to one student. It names nobody else, and gives no method away.

use super::row::{Grade, Outcome};
use crate::judge::{Assessment, Rules};
use crate::render::words::escape_html;
use crate::repair::{self, Search};
use crate::report::hint;
use crate::report::html::{self, section};
use crate::report::replay::replay;
use crate::shell;
use upruns_text::escaped;

/// A self-contained page with a student's result.
pub fn student_page(grade: &Grade, rules: Rules) -> String {
    let mut body = which_file(grade);
    match &grade.outcome {
        Outcome::Judged(assessment) => {
            body += &html::assessment(assessment);
            if let Some(search) = &grade.search {
                body += &line_to_change(assessment, search);
            }
            body += &how_to_replay(assessment);
        }
        Outcome::NotCompiled(error) => body += &html::compile_error(error),
        Outcome::NotJudged(reason) => {
            body += &format!(
                "<p class=\"verdict\"><strong>Nothing could be judged, so there is no score.\
                 </strong></p>\n<p>The reason: {}.</p>\n\
                 <p>A solution is a file that ends in .c, .cpp, .rs, .py or .java.</p>\n",
                escape_html(reason)
            );
        }
    }
    let mut subtitle = rules.suite.problem.facts().title.to_owned();
    if let Some(score) = grade.outcome.score() {
        subtitle += &format!(": {score} of 100");
    }
    page(&escaped(&grade.name), &subtitle, &body)
}

/// A whole page around `body`, which is HTML. It can load nothing and run no script.
pub fn page(title: &str, subtitle: &str, body: &str) -> String {
    format!(
        include_str!("assets/page.html"),
        title = escape_html(title),
        subtitle = escape_html(subtitle),
        base_style = include_str!("../../render/assets/base.css"),
        style = include_str!("assets/page.css"),
        body = body,
    )
}

/// The paragraph that says which of the student's files the page is about.
fn which_file(grade: &Grade) -> String {
    let file = escape_html(&escaped(&grade.own_file));
    match grade.programs {
        0 => String::new(),
        1 => format!("<p>This is about <code>{file}</code>.</p>\n"),
        count => format!("<p>This is about <code>{file}</code>, the best of {count} files.</p>\n"),
    }
}

/// The line that the search has found, if any, without the change.
fn line_to_change(assessment: &Assessment, search: &Search) -> String {
    let repair::Outcome::Lead(lead) = &search.outcome else {
        return String::new();
    };
    let summary = escape_html(&hint::summary(assessment, search));
    let line = html::source_line(&assessment.program, lead.line);
    section("hint", "Hint", &format!("<p>{summary}</p>\n{line}"))
}

fn how_to_replay(assessment: &Assessment) -> String {
    let Some(failure) = &assessment.failure else {
        return String::new();
    };
    let problem = assessment.rules.suite.problem;
    let command = replay(problem, &assessment.program, failure, None);
    let body = format!("<pre>{}</pre>\n", escape_html(&escaped(&command)));
    let title = format!("To see it fail yourself{}", shell::TITLE_SUFFIX);
    section("replay", &title, &body)
}
