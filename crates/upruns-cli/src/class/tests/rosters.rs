//! Who the students of a download are.

use super::*;

const AUTO: Option<Layout> = Some(Layout::Auto);

/// The same is found in a zip and in the folder that it unpacks to.
#[track_caller]
fn assert_students(files: &Files, layout: Option<Layout>, expected: &[&str]) {
    assert_eq!(lines(&read_zip(&zipped(files), layout).unwrap()), expected);
    assert_eq!(lines(&read_folder(files, layout).unwrap()), expected);
}

/// It is refused, and each reading that the refusal offers gives the students beside it.
#[track_caller]
fn assert_readings(files: &Files, readings: [(&str, &[&str]); 2]) {
    let refusal = by_student(files).err().unwrap().to_string();
    for (layout, expected) in readings {
        let offer = format!("--by-student={layout} finds {} student", expected.len());
        assert!(refusal.contains(&offer), "{refusal}");
        assert_students(files, Some(layout.parse().unwrap()), expected);
    }
}

#[test]
fn moodle_students_are_told_apart_by_number() {
    let inner = zipped(&with_code("work/a.c|__MACOSX/work/._a.c"));
    let mut files = with_code(
        "A_1_assignsubmission_file_/a.c|A_1_assignsubmission_onlinetext/onlinetext.html|\
         A_2_assignsubmission_file_my_a.py.txt|. B_3_assignsubmission_file/essay.pdf|\
         __MACOSX/Z_9_assignsubmission_file/._a.c|by mail/a.c|handout/cats.pdf|loose.c",
    );
    files.push(("C_4_assignsubmission_file_work.zip", &inner));
    let expected = [
        ". B#3: not in C, C++, Rust, Python or Java: essay.pdf",
        "A#1: a.c, onlinetext.html",
        "A#2: my_a.py.txt",
        "by mail#: a.c",
        "C#4: work.zip/work/a.c",
        "loose#: loose.c",
    ];
    assert_students(&files, None, &expected);
}

#[test]
fn a_platform_is_known_by_one_student_too() {
    let inner = zipped(&with_code("main.c"));
    for (name, bytes, expected) in [
        ("A_1_assignsubmission_file/a.c", CODE, "A#1: a.c"),
        ("a_11_901_x.c", CODE, "a#11: x.c"),
        ("a_11_901_x.zip", &inner, "a#11: x.zip/main.c"),
        (
            "My_Cats_u1_attempt_2026-10-01-09-30-00_a.c",
            CODE,
            "u1#u1: a.c",
        ),
    ] {
        assert_students(&[(name, bytes)], None, &[expected]);
    }
}

#[test]
fn canvas_attempts_are_one_students() {
    let files = with_code("7a/a_11_901_x.c|7a/a_LATE_11_905_y-1.c|7b/b_12_902_x.c");
    assert_students(&files, None, &["a#11: y.c, x.c", "b#12: x.c"]);
    let students = by_student(&files).unwrap().hand_ins;
    assert!(students[0].is_late && !students[1].is_late);
}

#[test]
fn a_number_in_a_teams_name_is_told_from_one_in_a_files() {
    for (names, expected) in [
        (
            "red_1_55_903_a.c|red_2_56_904_a.c",
            ["red_1#55: a.c", "red_2#56: a.c"],
        ),
        (
            "red_12_55_903_a.c|blue_13_56_904_a.c",
            ["blue_13#56: a.c", "red_12#55: a.c"],
        ),
        (
            "team_101_555_903_a.c|team_102_556_904_a.c",
            ["team_101#555: a.c", "team_102#556: a.c"],
        ),
        (
            "a_411_901_2026001_x.c|b_412_902_2026002_x.c",
            ["a#411: 2026001_x.c", "b#412: 2026002_x.c"],
        ),
        (
            "a_11_901_2026001_x.c|b_12_902_7_x.c",
            ["a#11: 2026001_x.c", "b#12: 7_x.c"],
        ),
        (
            "a_54_902_x.c|red_12_55_903_x.c",
            ["a#54: x.c", "red_12#55: x.c"],
        ),
        (
            "a_4_902_x.c|b_5_903_2026001_x.c",
            ["a#4: x.c", "b#5: 2026001_x.c"],
        ),
        (
            "a_10_55_902_x.c|a_10_55_903_y.c|b_6_904_x.c",
            ["a_10#55: y.c, x.c", "b#6: x.c"],
        ),
    ] {
        assert_students(&with_code(names), None, &expected);
    }
}

#[test]
fn blackboard_gives_a_row_to_each_username() {
    let name = |user: &str, rest: &str| format!("My_Cats_{user}_poging_2026-10-01-09-30-00{rest}");
    let files: [(&str, &[u8]); 3] = [
        (&name("s_a", ".txt"), b"Naam: Student A (s_a)\r\n"),
        (&name("s_a", "_a.c"), CODE),
        (&name("s_b", ".txt"), b"Naam: Student B (s_b)\r\n"),
    ];
    assert_students(
        &files,
        None,
        &["s_a#s_a: a.c", "s_b#s_b: no file was attached"],
    );
}

#[test]
fn names_that_only_look_like_canvas_merge_no_students() {
    let files = with_code("a/task_1_2_x.c|b/task_1_2_x.c");
    assert_students(&files, AUTO, &["a#: task_1_2_x.c", "b#: task_1_2_x.c"]);
    let files = with_code("a/a_2026_10_x.c|b/b_2026_10_x.c");
    assert_students(&files, AUTO, &["a#: a_2026_10_x.c", "b#: b_2026_10_x.c"]);

    let files = with_code("hw_3_101_a.c|hw_3_102_b.c");
    let apart = ["hw_3_101_a#: hw_3_101_a.c", "hw_3_102_b#: hw_3_102_b.c"];
    assert_readings(&files, [("1", &apart), ("canvas", &["hw#3: b.c, a.c"])]);
    assert!(!read_folder(&files, None).unwrap().is_by_student);

    let files = with_code("hw_3_101_a.c|hw_3_102_b.c|lab_4_103_c.c");
    assert!(by_student(&files).is_err());
}

#[test]
fn each_folder_archive_and_loose_source_is_a_student() {
    let inner = zipped(&with_code("src/main.c|tests/test.c"));
    let mut files = with_code(
        "7B/a/src/a.c|7B/a/build/b.c|7B/a/env/pyvenv.cfg|7B/a/env/bin/c.py|7B/build/a.c|\
         7B/c/.git/a.c|7B/d/|7B/e.tar.gz|7B/f.c|7B/f.cpp|7B/g.pdf|7B/cats.pdf|7B/marks.csv",
    );
    files.push(("7B/b.zip", &inner));
    let expected = [
        "a#: src/a.c",
        "b#: b.zip/src/main.c, b.zip/tests/test.c",
        "build#: a.c",
        "c#: there are no files, besides any in hidden or build folders",
        "d#: there are no files, besides any in hidden or build folders",
        "e#: e.tar.gz: only zip archives can be opened",
        "f#: f.c, f.cpp",
        "g#: not in C, C++, Rust, Python or Java: g.pdf",
    ];
    assert_students(&files, AUTO, &expected);
    let note = by_student(&files).unwrap().skipped.unwrap();
    assert!(note.starts_with("skipped 2 other files, of no student"));
}

#[test]
fn a_folder_that_may_be_a_section_is_refused() {
    let files = with_code("7A/a.c|7A/b.c|7B/a.c");
    let students = ["7A/a.c#: a.c", "7B/a.c#: a.c", "b#: b.c"];
    assert_readings(
        &files,
        [("1", &["7A#: a.c, b.c", "7B#: a.c"]), ("2", &students)],
    );

    let files: [(&str, &[u8]); 3] = [("7A/a.c", CODE), ("7A/b.c", b"int f();"), ("7B/c.c", CODE)];
    let students = ["a#: a.c", "b#: b.c", "c#: c.c"];
    assert_readings(&files, [("1", &["7A#: a.c", "7B#: c.c"]), ("2", &students)]);

    let files = with_code("a/main.c|a/old.c|late/b/main.c|late/c/main.c");
    let merged = ["a#: main.c, old.c", "late#: b/main.c, c/main.c"];
    let students = ["a#: main.c, old.c", "b#: main.c", "c#: main.c"];
    assert_readings(&files, [("1", &merged), ("2", &students)]);
}

#[test]
fn files_are_one_students_only_if_they_are_one_program() {
    let files: [(&str, &[u8]); 2] = [("a/src/main.py", b"import x"), ("a/src/x.py", b"y = 1")];
    assert_students(&files, AUTO, &["a#: src/main.py, src/x.py"]);
    let files: [(&str, &[u8]); 3] = [("a.c", CODE), ("b.c", b"int f();"), ("c.py", b"")];
    assert_students(&files, AUTO, &["a#: a.c", "b#: b.c", "c#: c.py"]);

    let files = with_code("a/old.c|a/zigzag.c");
    let apart = ["old#: old.c", "zigzag#: zigzag.c"];
    assert_readings(&files, [("1", &apart), ("0", &["a#: old.c, zigzag.c"])]);

    let files: [(&str, &[u8]); 2] = [("a.py", b"import b"), ("b.py", b"print(1)")];
    let whole = ["class_2026_10_cats#: a.py, b.py"];
    assert_readings(&files, [("1", &["a#: a.py", "b#: b.py"]), ("0", &whole)]);
}
