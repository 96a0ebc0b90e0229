//! The refusal of a download that has two readings.

use crate::class::listing::{MOST_NAMES, listed};
use crate::class::students::Student;
use anyhow::{Error, anyhow};
use std::collections::BTreeSet;
use upruns_core::render::words::counted;
use upruns_text::escaped;

/// One way to read a download, with the value of `--by-student` that asks for it.
pub struct Reading<'a> {
    pub layout: String,
    pub students: &'a [Student<'a>],
}

/// Whether two readings put the same sources together.
pub fn agree(one: &[Student], other: &[Student]) -> bool {
    rows(one) == rows(other)
}

/// The error that shows where two readings differ, and how to say which is meant.
pub fn refusal(one: &Reading, other: &Reading) -> Error {
    anyhow!(
        "this download has two readings, which give different marks, so nothing was judged\n\
         {}{}hint: run it again with the option that fits",
        differences(one, other),
        differences(other, one)
    )
}

/// The students of `reading` that `other` does not have, each on a line with their sources.
fn differences(reading: &Reading, other: &Reading) -> String {
    let count = counted(reading.students.len(), "student");
    let mut text = format!("  --by-student={} finds {count}:\n", reading.layout);
    let shared = rows(other.students);
    let mut shown = 0;
    for student in reading.students {
        let sources = sources(student);
        if shown < MOST_NAMES && !sources.is_empty() && !shared.contains(&sources) {
            let name = escaped(&student.owner.label());
            text += &format!("    {name}: {}\n", listed(&sources));
            shown += 1;
        }
    }
    if shown < reading.students.len() {
        text += &format!("    and {} more\n", reading.students.len() - shown);
    }
    text
}

fn rows<'a>(students: &[Student<'a>]) -> BTreeSet<Vec<&'a str>> {
    let rows = students.iter().map(sources);
    rows.filter(|sources| !sources.is_empty()).collect()
}

fn sources<'a>(student: &Student<'a>) -> Vec<&'a str> {
    let entries = student.handwritten().map(|upload| upload.entry);
    let sources = entries.filter(|entry| entry.needs_row());
    sources.map(|entry| entry.place.shown.as_str()).collect()
}
