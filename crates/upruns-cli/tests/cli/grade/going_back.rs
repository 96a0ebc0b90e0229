//! What goes back into the platform, and what stays with the coach.

use super::download;
use crate::{printed, upruns};
use std::fs::{self, File};
use std::io::read_to_string;
use zip::ZipArchive;

#[test]
fn moodle_gets_its_sheet_and_its_feedback_zip() {
    let right = printed("submission meow");
    let folder = download(&[("Student A_1_assignsubmission_file/a.rs", &right)]);
    let at = |name: &str| folder.path().join(name);
    let sheet = "Identifier,Full name,Status,Grade,Maximum Grade\n\
                 Participant 1,Student A,Submitted,,20.00\n\
                 Participant 2,Student B,No submission,,20.00\n";
    fs::write(at("sheet.csv"), sheet).unwrap();
    upruns("grade meow class.zip --max-n 2 --gradebook sheet.csv --csv filled.csv --reports back")
        .current_dir(&folder)
        .assert()
        .success()
        .stderr_eq("...\nnote: handed in nothing, [..]: Student B (2)\n...\n");
    let read = |name: &str| fs::read_to_string(at(name)).unwrap();
    assert_eq!(
        read("filled.csv"),
        sheet.replace("Submitted,", "Submitted,20.00")
    );
    assert_eq!(read("sheet.csv"), sheet);

    let mut zip = ZipArchive::new(File::open(at("back/feedback.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 1);
    let page = zip.by_name("Student A_1_assignsubmission_file_/report.html");
    let page = read_to_string(page.unwrap()).unwrap();
    assert!(page.contains("a.rs") && !page.contains("same as"));
    assert!(read("back/index.html").contains("same as upruns submission"));
}

#[test]
fn a_student_who_is_not_in_the_sheet_stops_the_grading() {
    let folder = download(&[("a_11_901_x.rs", ""), ("b_12_902_x.rs", "")]);
    let sheet = "Student,ID,Section,Cats (8)\nPoints Possible,,,10\nA,11,7B,\n";
    fs::write(folder.path().join("sheet.csv"), sheet).unwrap();
    upruns("grade meow class.zip --gradebook sheet.csv --assignment Cats --csv filled.csv")
        .current_dir(&folder)
        .assert()
        .code(2)
        .stdout_eq("")
        .stderr_eq("error: cannot fill in sheet.csv: [..]: b (12)\n");
    assert!(!folder.path().join("filled.csv").exists());
}

#[test]
fn late_work_is_marked_in_each_form_of_the_row() {
    let folder = download(&[("a_LATE_11_901_essay.pdf", ""), ("b_12_902_essay.pdf", "")]);
    let grade =
        |option: &str| upruns(&format!("grade meow class.zip {option}")).current_dir(&folder);
    let table = "student [..]\na [..] essay.pdf; late\nb [..] essay.pdf\n";
    grade("--csv a.csv").assert().stdout_eq(table);
    let csv = fs::read_to_string(folder.path().join("a.csv")).unwrap();
    assert_eq!(csv.matches(",100000,\"late\",").count(), 1);
    let lines = "[..]\"late\":true[..]\n[..]\"late\":false[..]\n";
    grade("--json").assert().stdout_eq(lines);
}
