//! Downloads, and the students and programs that are found in them. Nothing is built here.

use super::roster::{self, Candidate, Roster};
use std::fs;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const CODE: &[u8] = b"int main() {}";

type Files<'a> = [(&'a str, &'a [u8])];

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(1));
    for (name, bytes) in files {
        match name.split_once(" -> ") {
            Some((link, target)) => zip.add_symlink(link, target, options).unwrap(),
            None => {
                zip.start_file(name, options).unwrap();
                zip.write_all(bytes).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

fn with_code<'a>(names: &[&'a str]) -> Vec<(&'a str, &'a [u8])> {
    names.iter().map(|&name| (name, CODE)).collect()
}

/// The roster of a zip, whose name looks like one from Canvas.
fn of_zip(zip: &[u8]) -> anyhow::Result<Roster> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class_2026_01_cats.zip");
    fs::write(&path, zip).unwrap();
    roster::by_student(&[path])
}

/// A line for each student, with their programs or why they have none.
fn lines(roster: &Roster) -> Vec<String> {
    let mut lines = Vec::new();
    for student in &roster.submissions {
        let names: Vec<_> = student.candidates.iter().map(Candidate::own_name).collect();
        let work = if names.is_empty() {
            &student.why_none
        } else {
            &names.join(", ")
        };
        lines.push(format!(
            "{}#{}: {work}",
            student.owner.name, student.owner.id
        ));
    }
    lines
}

/// The same is found in a zip and in the folder that it unpacks to.
#[track_caller]
fn assert_students(files: &Files, expected: &[&str]) {
    assert_eq!(lines(&of_zip(&zipped(files)).unwrap()), expected);
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
    let roster = roster::by_student(&[folder.path().into()]).unwrap();
    assert_eq!(lines(&roster), expected);
}

#[test]
fn moodle_students_are_told_apart_by_number() {
    let inner = zipped(&with_code(&["work/a.c", "__MACOSX/work/._a.c"]));
    let mut files = with_code(&[
        "A_1_assignsubmission_file_/a.c",
        "A_1_assignsubmission_onlinetext/onlinetext.html",
        "A_2_assignsubmission_file_my_a.py.txt",
        ". B_3_assignsubmission_file/essay.pdf",
        "__MACOSX/Z_9_assignsubmission_file/._a.c",
        "by mail/a.c",
    ]);
    files.push(("C_4_assignsubmission_file_work.zip", &inner));
    assert_students(
        &files,
        &[
            ". B#3: not in C, C++, Rust, Python or Java: essay.pdf",
            "A#1: a.c",
            "A#2: my_a.py.txt",
            "by mail#: a.c",
            "C#4: work.zip/work/a.c",
        ],
    );
}

#[test]
fn canvas_attempts_are_one_students_with_the_latest_first() {
    let names = [
        "7a/a_11_901_x.c",
        "7a/a_LATE_11_905_x-1.c",
        "7b/b_12_902_x.c",
    ];
    assert_students(&with_code(&names), &["a#11: x-1.c, x.c", "b#12: x.c"]);
}

#[test]
fn names_that_only_look_like_canvas_merge_no_students() {
    let files = with_code(&["a/task_1_2_x.c", "b/task_1_2_x.c"]);
    assert_students(&files, &["a#: task_1_2_x.c", "b#: task_1_2_x.c"]);
    let files = with_code(&["a/a_2026_10_x.c", "b/b_2026_10_x.c"]);
    assert_students(&files, &["a#: a_2026_10_x.c", "b#: b_2026_10_x.c"]);
}

#[test]
fn every_folder_of_the_first_level_with_several_is_a_student() {
    let files = with_code(&[
        "7B/model.c",
        "7B/a/src/a.c",
        "7B/a/build/b.c",
        "7B/a/env/pyvenv.cfg",
        "7B/a/env/bin/c.py",
        "7B/build/a.c",
        "7B/c/.git/a.c",
        "7B/d/",
        "7B/e.tar.gz",
    ]);
    assert_students(
        &files,
        &[
            "a#: src/a.c",
            "build#: a.c",
            "c#: there are no files, besides any in hidden or build folders",
            "d#: there are no files, besides any in hidden or build folders",
            "e#: e.tar.gz: only zip archives can be opened",
        ],
    );
    let note = of_zip(&zipped(&files)).unwrap().skipped.unwrap();
    assert!(note.starts_with("skipped 1 other file, of no student") && note.ends_with("model.c"));
}

#[test]
fn without_folders_each_file_is_a_student_unless_they_are_one_program() {
    let inner = zipped(&with_code(&["src/a.c", "tests/b.c"]));
    assert_students(
        &[
            ("a.c", CODE),
            ("a.cpp", CODE),
            ("b.zip", &inner),
            ("marks.csv", b""),
        ],
        &["a#: a.c, a.cpp", "b#: b.zip/src/a.c, b.zip/tests/b.c"],
    );
    assert_students(
        &[
            ("a/src/main.py", b"import list"),
            ("a/src/list.py", b"x = 1"),
        ],
        &["a#: src/main.py, src/list.py"],
    );
}

#[test]
fn names_in_a_legacy_encoding_stay_apart() {
    let mut zip = zipped(&with_code(&["@1/a.c", "@1/@2.c", "@2/a.c", "@3/a.c"]));
    // Two names in GBK, and one in Shift JIS that ends in the byte of a backslash.
    for (name, bytes) in [
        (b"@1", b"\xd5\xc5"),
        (b"@2", b"\xcd\xf5"),
        (b"@3", b"\x95\\"),
    ] {
        for at in 0..zip.len() - 2 {
            if zip[at..].starts_with(name) && b"/.".contains(&zip[at + 2]) {
                zip[at..at + 2].copy_from_slice(bytes);
            }
        }
    }
    let students = of_zip(&zip).unwrap().submissions;
    let mut programs: Vec<_> = students.iter().map(|it| it.candidates.len()).collect();
    programs.sort();
    assert_eq!(programs, [1, 1, 2]);
}

#[test]
fn backslashes_separate_folders() {
    let zip = zipped(&with_code(&["7B\\a\\a.c", "7B\\b\\a.c"]));
    assert_eq!(lines(&of_zip(&zip).unwrap()), ["a#: a.c", "b#: a.c"]);
}

#[test]
fn what_is_refused_costs_only_its_own_student() {
    let nested = (0..4).fold(zipped(&[("a.c", CODE)]), |zip, _| {
        zipped(&[("z.zip", &zip)])
    });
    let names: Vec<String> = (0..10_001).map(|number| format!("{number}/")).collect();
    let mut many = ZipWriter::new(Cursor::new(Vec::new()));
    for name in names {
        many.add_directory(name, SimpleFileOptions::default())
            .unwrap();
    }
    let many = many.finish().unwrap().into_inner();
    let large = vec![b' '; (4 << 20) + 1];
    let roster = of_zip(&zipped(&[
        ("../a.c", CODE),
        ("/tmp/a.c", CODE),
        ("a/a.c", CODE),
        ("b/../../a.c", CODE),
        ("c/a.c -> ../a/a.c", b""),
        ("d/a.c", &large),
        ("e/a.zip", b"PK"),
        ("f/a.zip", &many),
        ("g/a.zip", &nested),
    ]));
    let roster = roster.unwrap();
    assert_eq!(
        lines(&roster),
        [
            "a#: a.c",
            "b#: ..: its path leads out of the zip",
            "c#: a.c: it is a link",
            "d#: a.c: it is larger than 4 MiB",
            "e#: a.zip: it is damaged, or is not a zip",
            "f#: a.zip: it has more than 10000 entries",
            "g#: a.zip/z.zip/z.zip/z.zip: it lies within 4 other zips",
        ]
    );
    assert_eq!(roster.notes.len(), 8);
    assert!(roster.notes[0].ends_with(".zip/../a.c: its path leads out of the zip"));
    assert!(of_zip(b"PK").is_err());
}

#[test]
fn a_program_is_copied_with_the_files_that_came_with_it() {
    let roster = of_zip(&zipped(&[
        ("a_1_10_main.c", CODE),
        ("a_1_11_list.c", b"old"),
        ("a_1_50_main-1.c.txt", CODE),
        ("a_1_51_list-1.c", b"new"),
        ("b_2_20_other.c", CODE),
    ]));
    let candidates = &roster.unwrap().submissions[0].candidates;
    assert_eq!(candidates.len(), 2);
    for (candidate, (name, list)) in candidates
        .iter()
        .zip([("main-1.c", "new"), ("main.c", "old")])
    {
        let Candidate::InWork(work, index) = candidate else {
            panic!("a zip's file is not on the disk");
        };
        let sealed = work.sealed(*index);
        assert_eq!(sealed.main.path, name);
        let companions = sealed.companions().map(|it| (it.path.as_str(), it.text()));
        assert_eq!(Vec::from_iter(companions), [("list.c", list.into())]);
        assert!(sealed.others.iter().all(|it| it.path != "other.c"));
    }
}
