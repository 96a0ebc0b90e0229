//! `--gradebook`: the coach's own sheet from Moodle or Canvas, written again with the marks in it.

mod canvas;
mod marks;
mod moodle;
mod people;
mod table;
#[cfg(test)]
mod tests;

use super::entry::read_at_most;
use super::listing::{all_listed, listed};
use super::platforms::Platform;
use super::students::Owner;
use crate::system::output::shown;
use anyhow::{Context, Result, bail, ensure};
use marks::{MarkColumn, number};
use people::{Person, letters};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use table::Table;
use upruns_text::escaped;

/// The largest sheet that is read. Moodle's holds each student's online text.
const MOST_SHEET_MIB: u64 = 64;

/// A platform's sheet, in which each student of the download has been found.
pub struct Gradebook {
    table: Table,
    marks: MarkColumn,
    people: Vec<Person>,
    /// For the row of each person who is in the download, the index of their student.
    students: BTreeMap<usize, usize>,
    /// What the coach should know about how the two were joined. Safe to print.
    pub notes: Vec<String>,
}

/// A row of the results, before it is judged.
pub struct Student<'a> {
    pub owner: &'a Owner,
    /// Whether there is anything to judge.
    pub has_program: bool,
}

impl Gradebook {
    /// Reads the sheet at `path`, and finds the students in it. It fails if any is missing.
    pub fn read(path: &Path, assignment: Option<&str>, students: &[Student]) -> Result<Self> {
        let bytes = File::open(path).and_then(|file| read_at_most(file, MOST_SHEET_MIB));
        let bytes = bytes.with_context(|| format!("cannot read {}", shown(path)))?;
        Gradebook::parse(&bytes, assignment, students)
            .with_context(|| format!("cannot fill in {}", shown(path)))
    }

    fn parse(bytes: &[u8], assignment: Option<&str>, students: &[Student]) -> Result<Self> {
        let table = Table::parse(bytes)?;
        let owners: Vec<&Owner> = students.iter().map(|student| student.owner).collect();
        let mut notes = Vec::new();
        let (people, marks, rows);
        if let Some(id_column) = canvas::id_column(&table) {
            ensure_from(Platform::Canvas, &owners)?;
            people = canvas::people(&table, id_column);
            marks = canvas::mark_column(&table, assignment)?;
            let found = Vec::from_iter(owners.iter().map(|it| canvas::person_of(&people, it)));
            notes.extend(under_other_names(&owners, &found));
            let found = found.into_iter().map(Vec::from_iter).collect();
            rows = student_by_row(students, found)?;
        } else if let Some(participants) = moodle::people(&table) {
            ensure_from(Platform::Moodle, &owners)?;
            ensure!(
                assignment.is_none(),
                "it is Moodle's worksheet of one assignment, so leave out --assignment"
            );
            people = participants;
            marks = moodle::mark_column(&table, &people)?;
            let found = moodle::people_of(&table, &people, &marks, &owners);
            rows = student_by_row(students, found)?;
        } else {
            bail!("it is neither Moodle's grading worksheet nor Canvas's gradebook export");
        }
        Ok(Gradebook {
            table,
            marks,
            people,
            students: rows,
            notes,
        })
    }

    /// Fills in the students' scores, and gives notes on those who did not get theirs. A mark that
    /// is already there stays: the coach may have set it by hand.
    pub fn fill(&mut self, scores: &[Option<u32>]) -> Vec<String> {
        let mut absent = Vec::new();
        let mut without_score = Vec::new();
        let mut kept = Vec::new();
        for person in &self.people {
            let name = format!("{} ({})", person.name, person.id);
            let Some(&student) = self.students.get(&person.row) else {
                absent.push(name);
                continue;
            };
            let Some(score) = scores[student] else {
                without_score.push(name);
                continue;
            };
            let mark = self.marks.mark(score);
            let old = self.table.cell(person.row, self.marks.index);
            if old.is_empty() {
                self.table.set(person.row, self.marks.index, mark);
            } else if number(old) != number(&mark) {
                kept.push(format!("{name} has {old} and would get {mark}"));
            }
        }
        let lists = [
            ("handed in nothing, so no mark is filled in", absent),
            ("without a score, so no mark is filled in", without_score),
            (
                "kept a different mark; empty its cell to have it replaced",
                kept,
            ),
        ];
        let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
        Vec::from_iter(lists.map(|(what, names)| format!("{what}: {}", all_listed(&names))))
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.table.write(out)
    }
}

/// Fails if the download is from another platform, whose numbers mean other people.
fn ensure_from(platform: Platform, owners: &[&Owner]) -> Result<()> {
    let mut platforms = owners.iter().filter_map(|owner| owner.platform);
    match platforms.find(|&other| other != platform) {
        Some(other) => bail!(
            "it is from {}, but the download is from {}",
            platform.name(),
            other.name()
        ),
        None => Ok(()),
    }
}

/// A note on the students whose number has another name in the sheet, as a team's does.
fn under_other_names(owners: &[&Owner], found: &[Option<&Person>]) -> Option<String> {
    let mut pairs = Vec::new();
    for (owner, person) in owners.iter().zip(found) {
        if let Some(person) = person
            && !owner.id.is_empty()
            && letters(&owner.name) != letters(&person.name)
        {
            pairs.push(format!("{} to {}", owner.name, person.name));
        }
    }
    let note = "a team's mark goes to the one member whose number the download has";
    (!pairs.is_empty()).then(|| format!("{note}: {}", all_listed(&pairs)))
}

/// Turns each student's people into each row's student. It fails unless that loses no mark.
fn student_by_row(
    students: &[Student],
    found: Vec<Vec<&Person>>,
) -> Result<BTreeMap<usize, usize>> {
    let mut by_row = BTreeMap::new();
    let mut missing = Vec::new();
    for (index, (student, people)) in students.iter().zip(found).enumerate() {
        // A folder of the coach's, with neither a number nor a program, is no student.
        if people.is_empty() && (student.has_program || student.owner.platform.is_some()) {
            missing.push(student.owner.label());
        }
        for person in people {
            if let Some(other) = by_row.insert(person.row, index) {
                bail!(
                    "the work of both {} and {} would be the mark of {}",
                    escaped(&students[other].owner.label()),
                    escaped(&student.owner.label()),
                    escaped(&person.name)
                );
            }
        }
    }
    ensure!(
        missing.is_empty(),
        "these are in the download, but the sheet has no row that is surely theirs: {}",
        listed(&missing)
    );
    Ok(by_row)
}
