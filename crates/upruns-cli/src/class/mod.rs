//! `upruns grade`: from a class's download to a mark and a report for each student.
//!
//! | step | modules |
//! |---|---|
//! | list each file as an `entry` | `download`, `archive`, `file_kinds`, `code` |
//! | tell whose it is | `layout`, `platforms`, `students` |
//! | find what to judge in each `hand_in` of the `roster` | `work`, `headers`, `starters`, `copies` |
//! | judge it | `judging`, `progress` |
//! | write what goes back | `reports`, `gradebook` |
//!
//! `zipped_program` takes the same steps for the zip that a student gives to `test` or `hint`.

mod archive;
mod code;
mod copies;
mod download;
mod entry;
mod file_kinds;
mod file_names;
mod gradebook;
mod hand_in;
mod headers;
mod judging;
mod layout;
mod listing;
mod platforms;
mod progress;
mod reports;
mod roster;
mod starters;
mod students;
#[cfg(test)]
mod tests;
mod work;
mod zipped_program;

pub use file_kinds::is_zip;
pub use layout::Layout;
pub use roster::Class;
pub use zipped_program::read_zipped_program;

use crate::system::overwrite::{Content, Overwrite};
use crate::system::{files, output};
use anyhow::{Context, Result, ensure};
use gradebook::Gradebook;
use judging::Judge;
use progress::ClassProgress;
use reports::Reports;
use roster::Roster;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use upruns_core::judge::Rules;
use upruns_core::parallel;
use upruns_core::program::Runner;
use upruns_core::report::grades::{self, Outcome, Row, Sheet};

/// What to grade, and what to make of the results.
pub struct Request {
    pub class: Class,
    pub rules: Rules<'static>,
    pub csv: Option<PathBuf>,
    /// The platform's sheet, which is written to `csv` with the marks filled in.
    pub gradebook: Option<PathBuf>,
    /// The title of the column in it, if it has several assignments.
    pub assignment: Option<String>,
    pub overwrite: Overwrite,
    /// The folder to create for the pages.
    pub reports: Option<PathBuf>,
    pub hints: bool,
    pub json: bool,
}

/// Prints text to standard output.
type Print<'a> = &'a dyn Fn(&str) -> Result<()>;

/// What has come of the hand-ins, in the roster's order.
#[derive(Default)]
struct Results {
    rows: Vec<Row>,
    /// The judge's notes, each with the names of the rows that drew it.
    notes: BTreeMap<String, Vec<String>>,
}

/// Grades a class, printing each row once those before it are done.
///
/// Grading takes minutes, so whatever can be known to fail is refused before it starts.
pub fn grade(request: &Request, runner: &dyn Runner, print: Print) -> Result<()> {
    if let Some(csv) = &request.csv {
        check_csv(csv, request)?;
    }
    let roster = Roster::read(&request.class, request.rules.suite.problem)?;
    let mut gradebook = read_gradebook(request, &roster)?;
    let reports = start_reports(request, &roster)?;
    let mut notes = roster.notes.clone();
    notes.extend(gradebook.iter().flat_map(|it| it.notes.clone()));
    notes.iter().for_each(output::note);
    judging::ensure_toolchains_work(runner, request.rules, &roster.hand_ins)?;

    let sheet = sheet_for(request, &roster);
    if !request.json {
        print(&sheet.table_header())?;
    }
    let results = judge_all(request, runner, &roster, &sheet, reports.as_ref(), print)?;

    let told = notes.len();
    for (note, names) in &results.notes {
        notes.push(format!("{}: {note}", listing::listed(names)));
    }
    notes.extend(roster.skipped.clone());
    if let Some(gradebook) = &mut gradebook {
        notes.extend(gradebook.fill(&Vec::from_iter(results.rows.iter().map(|row| row.score))));
    }
    notes[told..].iter().for_each(output::note);

    // Each is worth having even if the other cannot be written.
    let csv_written = match (&request.csv, &gradebook) {
        (Some(csv), Some(gradebook)) => output::write(Some(csv), |out| gradebook.write(out)),
        (Some(csv), None) => output::write(Some(csv), |out| sheet.write_csv(&results.rows, out)),
        (None, _) => Ok(()),
    };
    if let Some(reports) = &reports {
        let index = grades::index_page(&results.rows, &reports.pages, &notes, request.rules);
        reports
            .finish(&index)
            .with_context(|| cannot_write(reports.folder()))?;
        if reports.has_feedback_zip() {
            let zip = output::shown(&reports.folder().join(reports::FEEDBACK_ZIP));
            output::note(format_args!("Moodle takes {zip} as feedback files"));
        }
    }
    csv_written
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", output::shown(path))
}

/// Fails if the sheet cannot be written to `csv`, or would cost the coach a file.
fn check_csv(csv: &Path, request: &Request) -> Result<()> {
    let name = output::shown(csv);
    ensure!(
        name != "-",
        "--csv needs a file: standard output holds the table"
    );
    ensure!(!csv.is_dir(), "cannot write {name}: it is a folder");
    for (option, path) in [
        ("gradebook", &request.gradebook),
        ("reports", &request.reports),
    ] {
        ensure!(
            !path.as_ref().is_some_and(|it| files::is_same_file(csv, it)),
            "--csv and --{option} both name {name}"
        );
    }
    ensure!(
        files::folder(csv).is_dir(),
        "cannot write {name}: there is no such folder"
    );
    let starters = request.class.starters.iter().flatten();
    let reads = request.class.paths.iter().chain(starters);
    let reads = Vec::from_iter(reads.map(PathBuf::as_path));
    request.overwrite.check(csv, Content::Sheet, &reads)
}

fn read_gradebook(request: &Request, roster: &Roster) -> Result<Option<Gradebook>> {
    let Some(path) = &request.gradebook else {
        return Ok(None);
    };
    let students = roster.hand_ins.iter().map(|hand_in| gradebook::Student {
        owner: &hand_in.owner,
        has_program: !hand_in.candidates.is_empty(),
    });
    let assignment = request.assignment.as_deref();
    Gradebook::read(path, assignment, &Vec::from_iter(students)).map(Some)
}

fn start_reports(request: &Request, roster: &Roster) -> Result<Option<Reports>> {
    let Some(folder) = &request.reports else {
        return Ok(None);
    };
    ensure!(
        folder.as_os_str() != "-",
        "--reports needs a folder: standard output holds the table"
    );
    let reports = Reports::start(folder, &roster.hand_ins);
    reports.map(Some).with_context(|| cannot_write(folder))
}

/// An empty sheet whose columns are wide enough for every name and file of the roster.
fn sheet_for(request: &Request, roster: &Roster) -> Sheet {
    let mut sheet = Sheet::new(request.rules, roster.is_by_student);
    for hand_in in &roster.hand_ins {
        sheet.make_room_for_name(&hand_in.owner.name, &hand_in.owner.id);
        for candidate in &hand_in.candidates {
            sheet.make_room_for_file(&hand_in.main_file(candidate).unpacked_path());
        }
    }
    sheet
}

/// Judges as many hand-ins side by side as the runner has jobs.
fn judge_all(
    request: &Request,
    runner: &dyn Runner,
    roster: &Roster,
    sheet: &Sheet,
    reports: Option<&Reports>,
    print: Print,
) -> Result<Results> {
    let hand_ins = &roster.hand_ins;
    let side_by_side = runner.jobs().min(hand_ins.len());
    let judge = Judge::new(runner, side_by_side, request.rules, request.hints);
    let progress = ClassProgress::new(hand_ins);
    let grade_one = |index: usize| {
        let on_progress = |done, doing: &str| progress.show(index, done, doing);
        judge.grade(&hand_ins[index], &on_progress)
    };

    let mut results = Results::default();
    let mut indices = 0..hand_ins.len();
    parallel::with_workers(side_by_side, grade_one, |workers| {
        while let Some(grade) = workers.next_result(&mut indices) {
            let grade = grade?;
            let mut row = Row::new(&grade, request.rules);
            let line = if request.json {
                sheet.json_line(&row, &grade.name, &grade.id)
            } else {
                sheet.table_row(&row)
            };
            progress.hidden_during(|| print(&line))?;

            if let Some(reports) = reports {
                let page = grades::student_page(&grade, request.rules);
                let written = reports.add(results.rows.len(), &page);
                written.with_context(|| cannot_write(reports.folder()))?;
            }
            // It is most of a row's size, and has been printed.
            row.json.take();
            results.rows.push(row);
            if let Outcome::Judged(assessment) = grade.outcome {
                for note in assessment.notes {
                    let names = results.notes.entry(note).or_default();
                    names.push(grade.name.clone());
                }
            }
        }
        Ok(results)
    })
}
