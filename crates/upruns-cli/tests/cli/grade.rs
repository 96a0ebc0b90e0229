use crate::test::solution;
use crate::{printed, upruns};
use serde_json::Value;
use std::fs;
use tempfile::TempDir;

/// A folder that holds `class`, with a right, a wrong, an uncompilable and an oddly named file.
fn class() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    fs::create_dir_all(class.join("late")).unwrap();
    fs::write(class.join("right.RS"), printed("submission dictator")).unwrap();
    fs::copy(solution("chunks.rs"), class.join("late/答案, 2.rs")).unwrap();
    fs::write(class.join("=1+1.rs"), "fn main() { oops }").unwrap();
    fs::write(class.join("._right.RS"), "").unwrap();
    fs::write(class.join("notes.txt"), "").unwrap();
    folder
}

#[test]
#[cfg(unix)]
fn a_class_gets_a_table_and_a_spreadsheet() {
    let (folder, temporary) = (class(), tempfile::tempdir().unwrap());
    let run = upruns("grade dictator . --max-n 20 --csv ../scores.csv");
    let run = run.current_dir(folder.path().join("class"));
    run.env("TMPDIR", temporary.path())
        .assert()
        .success()
        .stderr_eq("note: skipped 2 other files, not in C, C++, Rust, Python or Java: ._right.RS, notes.txt\n")
        .stdout_eq(snapbox::str![[r#"
file             score  verdict        g1  g2  g3  g4  g5  look at
=1+1.rs              0  compile-error   0   0   0   0   0  error[E0425]: cannot find value `oops` in this scope
late/答案, 2.rs      0  wrong-answer    0   0   0   0   0  last-run-only
right.RS           100  accepted       15  30  10  14  31

"#]]);
    let csv = fs::read_to_string(folder.path().join("scores.csv")).unwrap();
    let rows = csv
        .strip_prefix('\u{feff}')
        .unwrap()
        .split_terminator("\r\n");
    snapbox::assert_data_eq!(
        Vec::from_iter(rows).join("\n"),
        snapbox::str![[r#"
"file","score","verdict","group 1: N <= 100","group 2: N <= 5000","group 3: values <= 2","group 4: values <= 10","group 5: no further limit","look at","details"
"'=1+1.rs",0,"compile-error",0,0,0,0,0,"error[E0425]: cannot find value `oops` in this scope","error[E0425]: cannot find value `oops` in this scope"
"late/答案, 2.rs",0,"wrong-answer",0,0,0,0,0,"last-run-only","tries each value on the newest run only; an earlier one may take it"
"right.RS",100,"accepted",15,30,10,14,31,"",""
"#]]
    );
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn links_are_followed_and_tools_folders_are_not() {
    let folder = tempfile::tempdir().unwrap();
    let at = |path: &str| folder.path().join(path);
    for path in ["elsewhere", "class/.git", "class/env"] {
        fs::create_dir_all(at(path)).unwrap();
        fs::write(at(path).join("a.rs"), "fn main() {}").unwrap();
    }
    fs::write(at("class/env/pyvenv.cfg"), "").unwrap();
    for (link, target) in [("late", "../elsewhere"), ("gone.rs", "none"), ("up", ".")] {
        std::os::unix::fs::symlink(target, at("class").join(link)).unwrap();
    }
    let run = upruns("grade meow . --csv ../a.csv").current_dir(at("class"));
    let run = run.assert().success();
    run.stdout_eq("file [..]\nlate/a.rs      0  wrong-answer [..]  N = 1\n")
        .stderr_eq("note: skipped 4 [..]: .git, env, gone.rs, up\n");
    let csv = fs::read_to_string(at("a.csv")).unwrap();
    assert!(csv.ends_with("\"it printed nothing\"\r\n"), "{csv}");
}

#[test]
fn a_line_of_json_says_what_test_says() {
    let folder = class();
    let json = |arguments: &str| -> Vec<Value> {
        let run = upruns(&format!("{arguments} --max-n 20 --json")).current_dir(folder.path());
        let text = String::from_utf8(run.output().unwrap().stdout).unwrap();
        Vec::from_iter(text.lines().map(|it| serde_json::from_str(it).unwrap()))
    };
    let rows = json("grade dictator class");
    let verdicts = Vec::from_iter(rows.iter().map(|row| &row["verdict"]));
    assert_eq!(verdicts, ["compile-error", "wrong-answer", "accepted"]);
    let alone = &json("test dictator class/right.RS")[0];
    for field in ["score", "groups", "tests", "findings"] {
        assert_eq!(rows[2][field], alone[field]);
    }
}

#[test]
fn what_cannot_work_is_refused_before_any_grading() {
    let folder = class();
    for (arguments, message) in [
        ("none", "cannot read none: [..]"),
        ("class/notes.txt", "found no file that ends in [..]"),
        ("class --csv class/right.RS", "--csv would overwrite [..]"),
        ("class --csv none/a.csv", "[..]there is no such folder"),
        ("class --csv class", "[..]it is a folder"),
    ] {
        let run = upruns(&format!("grade meow {arguments}")).current_dir(folder.path());
        let run = run.assert().code(2).stdout_eq("");
        run.stderr_eq(format!("error: {message}\n"));
    }
}
