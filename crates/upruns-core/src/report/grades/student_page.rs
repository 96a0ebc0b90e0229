//! The page that goes back to one student. It names nobody else, and gives no method away.

use super::row::{Grade, Outcome};
use crate::judge::Rules;
use crate::program::Language;
use crate::render::template::render;
use crate::report::model::{Medium, Report, Topic};
use crate::report::{assessment, hint, html, unscored};
use askama::Template;
use std::path::Path;
use upruns_text::escaped;

#[derive(Template)]
#[template(path = "student.html", whitespace = "minimize")]
struct StudentPage<'a> {
    title: String,
    /// The problem.
    subtitle: &'a str,
    /// Which of the student's files the page is about.
    file: String,
    /// How many programs there were.
    programs: usize,
    /// The report, as HTML.
    report: String,
}

/// A self-contained page with a student's result.
pub fn student_page(grade: &Grade, rules: Rules) -> String {
    render(&StudentPage {
        title: escaped(&grade.name),
        subtitle: rules.suite.problem.facts().title,
        file: escaped(&grade.own_file),
        programs: grade.programs,
        report: html::layout(&report(grade)),
    })
}

fn report(grade: &Grade) -> Report {
    match &grade.outcome {
        Outcome::Judged(assessment) => {
            let mut report = assessment::report(assessment, Medium::Feedback);
            if let Some(search) = &grade.search {
                let sections = &mut report.sections;
                let after_faults = sections.iter().position(|it| it.topic == Topic::Run);
                let hint = hint::section(assessment, search);
                sections.insert(after_faults.unwrap_or(0), hint);
            }
            report
        }
        Outcome::NotCompiled(error) => {
            let language = Language::of_file(Path::new(&grade.own_file));
            let mut report = unscored::not_compiled(language, error);
            report.headline += " Score: 0 of 100.";
            report
        }
        Outcome::NotJudged(reason) => unscored::not_judged(reason),
    }
}
