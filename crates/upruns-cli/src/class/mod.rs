//! `upruns grade`: from a class's download to a mark and a report for each student.
//!
//! `download` and `archive` list each file as an `entry`. `layout` tells whose it is, by the names
//! that the `platforms` give, and `programs` finds what to judge among a student's files. That makes
//! the `roster`, whose submissions go through `judging`. `reports` writes what goes back.

mod archive;
mod download;
mod entry;
mod file_names;
mod judging;
mod layout;
mod platforms;
mod programs;
mod progress;
mod reports;
mod roster;
#[cfg(test)]
mod roster_tests;

use crate::system::{destination, files, output};
use anyhow::{Context, Result, ensure};
use judging::Judge;
use progress::ClassProgress;
use roster::{Candidate, Roster};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use upruns_core::judge::Rules;
use upruns_core::parallel;
use upruns_core::program::Runner;
use upruns_core::render::words::counted;
use upruns_core::report::grades::{self, Outcome, Row, Sheet};

/// What to grade, and what to make of the results.
pub struct Request {
    pub paths: Vec<PathBuf>,
    pub rules: Rules<'static>,
    /// Whether a row is a student, and not a file.
    pub by_student: bool,
    pub csv: Option<PathBuf>,
    /// The folder to create for the pages.
    pub reports: Option<PathBuf>,
    pub hints: bool,
    pub json: bool,
}

/// Prints text to standard output.
type Print<'a> = &'a dyn Fn(&str) -> Result<()>;

/// What has come of the submissions, in the roster's order.
#[derive(Default)]
struct Results {
    rows: Vec<Row>,
    /// Each row's page, if reports are wanted.
    pages: Vec<String>,
    /// The judge's notes, each with the names of the rows that drew it.
    notes: BTreeMap<String, Vec<String>>,
}

/// Grades a class, printing each row once those before it are done.
///
/// Grading takes minutes, so whatever can be known to fail is refused before it starts.
pub fn grade(request: &Request, runner: &dyn Runner, print: Print) -> Result<()> {
    let roster = read_roster(request)?;
    if let Some(csv) = &request.csv {
        check_csv(csv, request, &roster)?;
    }
    if let Some(folder) = &request.reports {
        check_reports(folder)?;
    }
    judging::ensure_toolchains_work(runner, request.rules, &roster.submissions)?;

    let sheet = sheet_for(request, &roster);
    if !request.json {
        print(&sheet.table_header())?;
    }
    let results = judge_all(request, runner, &roster, &sheet, print)?;

    let mut last_notes = Vec::new();
    for (note, names) in &results.notes {
        last_notes.push(format!("{}: {note}", roster::listed(names)));
    }
    last_notes.extend(roster.skipped.clone());
    last_notes.iter().for_each(output::note);

    // Each is worth having even if the other cannot be written.
    let csv_written = match &request.csv {
        Some(csv) => output::write(Some(csv), |out| sheet.write_csv(&results.rows, out)),
        None => Ok(()),
    };
    if let Some(folder) = &request.reports {
        let notes = [roster.notes.as_slice(), &last_notes].concat();
        let paths = reports::page_paths(&roster);
        let index = grades::index_page(&results.rows, &paths, &notes, request.rules);
        reports::write(folder, &index, &paths, &results.pages)
            .with_context(|| format!("cannot write {}", output::shown(folder)))?;
    }
    csv_written
}

/// Finds what is to be graded, and says what was found and what was refused.
fn read_roster(request: &Request) -> Result<Roster> {
    let roster = if request.by_student {
        roster::by_student(&request.paths)?
    } else {
        roster::by_file(&request.paths)?
    };
    roster.notes.iter().for_each(output::note);
    ensure!(
        !roster.submissions.is_empty(),
        "found no file that ends in .c, .cpp, .rs, .py or .java"
    );
    if let Some(layout) = roster.layout {
        let students = counted(roster.submissions.len(), "student");
        output::note(format_args!("found {students}, {}", layout.description()));
    }
    Ok(roster)
}

/// Fails if the sheet cannot be written to `csv`, or would overwrite something that is graded.
fn check_csv(csv: &Path, request: &Request, roster: &Roster) -> Result<()> {
    let name = output::shown(csv);
    ensure!(
        name != "-",
        "--csv needs a file: standard output holds the table"
    );
    ensure!(!csv.is_dir(), "cannot write {name}: it is a folder");
    let mut candidates = roster.submissions.iter().flat_map(|it| &it.candidates);
    let is_judged = |it: &Candidate| files::is_same_file(csv, Path::new(&it.shown()));
    ensure!(
        !(roster::is_source(csv) || candidates.any(is_judged)),
        "--csv would overwrite the solution {name}"
    );
    ensure!(
        !download::is_zip(csv),
        "--csv would overwrite the archive {name}"
    );
    if let Some(reports) = &request.reports {
        ensure!(
            !files::is_same_file(csv, reports),
            "--csv and --reports both name {name}"
        );
    }
    ensure!(
        files::folder(csv).is_dir(),
        "cannot write {name}: there is no such folder"
    );
    Ok(())
}

/// Fails if the folder for the reports cannot be created.
fn check_reports(folder: &Path) -> Result<()> {
    let name = output::shown(folder);
    ensure!(
        name != "-",
        "--reports needs a folder: standard output holds the table"
    );
    destination::ensure_free(folder).with_context(|| format!("cannot write {name}"))
}

/// An empty sheet whose columns are wide enough for every name and file of the roster.
fn sheet_for(request: &Request, roster: &Roster) -> Sheet {
    let mut sheet = Sheet::new(request.rules, request.by_student);
    for submission in &roster.submissions {
        sheet.make_room_for_name(&submission.owner.name, &submission.owner.id);
        for candidate in &submission.candidates {
            sheet.make_room_for_file(&candidate.own_name());
        }
    }
    sheet
}

/// Judges as many submissions side by side as the runner has jobs.
fn judge_all(
    request: &Request,
    runner: &dyn Runner,
    roster: &Roster,
    sheet: &Sheet,
    print: Print,
) -> Result<Results> {
    let submissions = &roster.submissions;
    let side_by_side = runner.jobs().min(submissions.len());
    let judge = Judge::new(runner, side_by_side, request.rules, request.hints);
    let progress = ClassProgress::new(submissions);
    let grade_one = |index: usize| {
        let on_progress = |done, doing: &str| progress.show(index, done, doing);
        judge.grade(&submissions[index], &on_progress)
    };

    let mut results = Results::default();
    let mut indices = 0..submissions.len();
    parallel::with_workers(side_by_side, grade_one, |workers| {
        while let Some(grade) = workers.next_result(&mut indices) {
            let grade = grade?;
            let row = Row::new(&grade, request.rules);
            let line = if request.json {
                sheet.json_line(&row, &grade.name, &grade.id)
            } else {
                sheet.table_row(&row)
            };
            progress.hidden_during(|| print(&line))?;

            results.rows.push(row);
            if request.reports.is_some() {
                results
                    .pages
                    .push(grades::student_page(&grade, request.rules));
            }
            if let Outcome::Judged(assessment) = grade.outcome {
                for note in assessment.notes {
                    results
                        .notes
                        .entry(note)
                        .or_default()
                        .push(grade.name.clone());
                }
            }
        }
        Ok(results)
    })
}
