//! The coach's page: how a whole class did, with a link to each student's page.

use super::faults::Fault;
use super::histogram::{self, Bar};
use super::row::Row;
use crate::judge::Rules;
use crate::render::template::render;
use crate::render::words::{counted, grouped, mebibytes, seconds};
use crate::report::score::inputs_within;
use askama::Template;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

/// All but the characters that mean nothing in a URL.
const ESCAPED_IN_LINKS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'_').remove(b'-');

#[derive(Template)]
#[template(path = "class.html", whitespace = "minimize")]
struct ClassPage<'a> {
    title: &'a str,
    /// What the marks depend on besides the programs.
    subtitle: String,
    /// The class in a few figures, each with its name.
    figures: Vec<(&'static str, String)>,
    /// Empty if nobody has a score.
    bars: Vec<Bar>,
    not_judged: Vec<&'a Student<'a>>,
    /// Each fault with those who have it, the commonest first.
    faults: Vec<(&'a Fault, Vec<&'a Student<'a>>)>,
    /// Which inputs each scoring group holds.
    groups: Vec<String>,
    students: &'a [Student<'a>],
    notes: &'a [String],
}

/// A row, as the page refers to it.
struct Student<'a> {
    row: &'a Row,
    /// The name, with what tells it from a namesake's if there is one.
    label: String,
    /// The address of the student's page.
    link: String,
}

/// A self-contained page. `pages` has each row's page, as a relative path with `/` between names.
pub fn index_page(rows: &[Row], pages: &[String], notes: &[String], rules: Rules) -> String {
    let facts = rules.suite.problem.facts();
    let students = students(rows, pages);
    let mut scores: Vec<u32> = rows.iter().filter_map(|row| row.score).collect();
    scores.sort();
    render(&ClassPage {
        title: facts.title,
        subtitle: limits(rules),
        figures: figures(&scores, rows.len()),
        bars: match scores.as_slice() {
            [] => Vec::new(),
            scores => histogram::bars(scores),
        },
        not_judged: Vec::from_iter(students.iter().filter(|it| it.row.score.is_none())),
        faults: shared_faults(&students),
        groups: Vec::from_iter(facts.groups.iter().map(|it| inputs_within(it.limit))),
        students: &students,
        notes,
    })
}

fn students<'a>(rows: &'a [Row], pages: &[String]) -> Vec<Student<'a>> {
    let mut bearers: HashMap<&str, usize> = HashMap::new();
    for row in rows {
        *bearers.entry(&row.name).or_default() += 1;
    }
    let student = |(row, page): (&'a Row, &String)| {
        let label = match (bearers[row.name.as_str()], row.id.as_str()) {
            (1, _) => row.name.clone(),
            (_, "") => format!("{} ({})", row.name, row.file),
            (_, id) => format!("{} ({id})", row.name),
        };
        let encoded = |name| utf8_percent_encode(name, ESCAPED_IN_LINKS).to_string();
        let link = Vec::from_iter(page.split('/').map(encoded)).join("/");
        Student { row, label, link }
    };
    rows.iter().zip(pages).map(student).collect()
}

fn limits(rules: Rules) -> String {
    let suite = rules.suite;
    let mut text = format!("Marks for N up to {}", grouped(suite.max_n));
    let usual_max_n = suite.problem.facts().max_n;
    if suite.max_n != usual_max_n {
        text += &format!(" (the contest has {})", grouped(usual_max_n));
    }
    if let Some(time_limit) = rules.time_limit {
        text += &format!(", {}", seconds(time_limit));
    }
    text + &format!(", {}, seed {}", mebibytes(rules.memory_limit), suite.seed)
}

/// `scores` are in order, and lack those who were not judged.
fn figures(scores: &[u32], rows: usize) -> Vec<(&'static str, String)> {
    let count = scores.len();
    let full_marks = scores.iter().filter(|&&score| score == 100).count();
    let mut figures = vec![
        ("scored", format!("{count} of {rows}")),
        ("full marks", full_marks.to_string()),
    ];
    if count > 0 {
        let median = f64::from(scores[(count - 1) / 2] + scores[count / 2]) / 2.0;
        let mean = f64::from(scores.iter().sum::<u32>()) / count as f64;
        figures.push(("median", median.to_string()));
        figures.push(("mean", format!("{mean:.0}")));
    }
    figures
}

fn shared_faults<'a>(students: &'a [Student<'a>]) -> Vec<(&'a Fault, Vec<&'a Student<'a>>)> {
    let mut students_by_fault: BTreeMap<&Fault, Vec<&Student>> = BTreeMap::new();
    for student in students {
        for fault in &student.row.faults {
            students_by_fault.entry(fault).or_default().push(student);
        }
    }
    let mut faults = Vec::from_iter(students_by_fault);
    faults.sort_by_key(|(_, students)| Reverse(students.len()));
    faults
}
