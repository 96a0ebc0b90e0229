//! What each program of a student consists of, and whose it is.

use super::*;
use crate::class::hand_in::Candidate;

/// Something about each program of each student.
fn of_programs<T>(files: &Files, fact: fn(&Candidate) -> T) -> Vec<Vec<T>> {
    let students = by_student(files).unwrap().hand_ins;
    Vec::from_iter(
        students
            .iter()
            .map(|it| it.candidates.iter().map(fact).collect()),
    )
}

#[test]
fn a_program_is_sealed_with_the_files_that_came_with_it() {
    let roster = by_student(&[
        ("a_1_10_main.c", CODE),
        ("a_1_11_list.c", b"old"),
        ("a_1_50_main-1.c.txt", CODE),
        ("a_1_51_list-1.c", b"new"),
        ("b_2_20_other.c", CODE),
    ]);
    let student = &roster.unwrap().hand_ins[0];
    assert_eq!(student.candidates.len(), 2);
    for (candidate, list) in student.candidates.iter().zip(["new", "old"]) {
        let sealed = student.work.sealed(candidate.main);
        assert_eq!(sealed.main.path, "main.c");
        let companions = sealed.companions().map(|it| (it.path.as_str(), it.text()));
        assert_eq!(Vec::from_iter(companions), [("list.c", list.into())]);
        assert!(sealed.others.iter().all(|it| it.path != "other.c"));
    }
}

#[test]
fn a_program_from_a_zip_has_the_paths_that_the_student_knows() {
    let inner = zipped(&[("cats/main.c", CODE), ("cats/list.h", b"")]);
    let roster = by_student(&[("A_1_assignsubmission_file/work.zip", &inner)]).unwrap();
    let student = &roster.hand_ins[0];
    let sealed = student.work.sealed(student.candidates[0].main);
    assert_eq!(sealed.main.path, "cats/main.c");
    assert_eq!(sealed.others[0].path, "cats/list.h");
}

#[test]
fn a_loose_file_takes_only_the_headers_that_it_includes() {
    let zip = zipped(&[
        ("a.c", b"#include \"a.h\"\n#include \"b.c\"\nint main() {}"),
        ("a.h", b"#include \"lib/list.h\""),
        ("b.c", CODE),
        ("b.h", b""),
        ("lib/list.h", b"#include \"../a.h\""),
    ]);
    for layout in [None, Some(Layout::Auto)] {
        let student = &read_zip(&zip, layout).unwrap().hand_ins[0];
        let others = student.work.sealed(student.candidates[0].main).others;
        assert!(others.iter().map(|it| &it.path).eq(["a.h", "lib/list.h"]));
    }
}

#[test]
fn a_program_that_several_have_beside_their_own_may_be_a_starter() {
    let reference: &[u8] = b"print(0)";
    let files: [(&str, &[u8]); 6] = [
        ("a/main.py", b"print(1)"),
        ("a/reference.py", reference),
        ("b/main.py", b"print(2)"),
        ("b/reference.py", reference),
        ("c/reference.py", b"print(0)  # mine"),
        ("d/main.py", b"print(1)"),
    ];
    let expected = [
        vec![false, true],
        vec![false, true],
        vec![true],
        vec![false],
    ];
    assert_eq!(of_programs(&files, |it| it.may_be_starter), expected);

    let files = [files[0], files[1], files[5]];
    assert_eq!(
        of_programs(&files, |it| it.may_be_starter)[0],
        [false, true]
    );
}

#[test]
fn a_starter_is_suspected_beside_broken_work_and_under_other_line_ends() {
    let cases: [&Files; 3] = [
        &[
            ("a/main.c", b"int mian() {}"),
            ("a/x.py", b"print(0)\n"),
            ("b/main.py", b""),
            ("b/x.py", b"print(0)\r\n"),
        ],
        &[("a/reference.c", CODE), ("b/reference.c", CODE)],
        &[
            ("a/main.py", b"print(1)"),
            ("a/tests/x.py", b"print(2)"),
            ("b/main.py", b"print(3)"),
            ("b/examples/y.py", b"print(4)"),
        ],
    ];
    for files in cases {
        let students = of_programs(files, |it| it.may_be_starter);
        assert_eq!(students.len(), 2);
        for programs in students {
            assert_eq!(programs.into_iter().filter(|&it| it).count(), 1);
        }
    }
}

#[test]
fn a_starter_that_calls_a_students_code_makes_their_program() {
    let driver: &[u8] = b"void solve(); int main() { solve(); }";
    let files: [(&str, &[u8]); 6] = [
        ("a/main.c", driver),
        ("a/mine.c", b"void solve() { one(); }"),
        ("a/test.c", CODE),
        ("b/main.c", driver),
        ("b/mine.c", b"void solve() { other(); }"),
        ("b/test.c", CODE),
    ];
    assert_eq!(
        of_programs(&files, |it| it.may_be_starter),
        [[false, true]; 2]
    );
}

#[test]
fn copies_are_named_unless_they_are_short() {
    let ours = meow().facts().solutions.python;
    let changed = ours.replace("latest = 0", "latest = 1");
    let short = b"input()\nprint(*sorted(map(int, input().split())))";
    let [ours_renamed, changed_renamed] = [ours, &changed].map(|it| it.replace("times", "p"));
    let files: [(&str, &[u8]); 5] = [
        ("a.py", ours_renamed.as_bytes()),
        ("b.py", changed.as_bytes()),
        ("c.py", changed_renamed.as_bytes()),
        ("d.py", short),
        ("e.py", short),
    ];
    let found = of_programs(&files, |it| it.same_as.clone()).concat();
    assert_eq!(found, ["upruns submission", "c", "b", "", ""]);
}

#[test]
fn programs_past_the_limit_are_not_dropped_in_silence() {
    for (count, unjudged) in [
        (100, None),
        (101, Some("only 100 of 101 programs were judged")),
    ] {
        let names = (0..count).map(|number| format!("A_1_assignsubmission_file/{number}.c"));
        let roster = by_student(&with_code(&Vec::from_iter(names).join("|"))).unwrap();
        assert_eq!(roster.hand_ins[0].candidates.len(), 100);
        assert_eq!(roster.hand_ins[0].unjudged.as_deref(), unjudged);
    }
}
