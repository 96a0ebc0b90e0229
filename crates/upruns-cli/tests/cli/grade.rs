mod doubts;
mod forms;
mod going_back;

use crate::test::solution;
use crate::{printed, upruns};
use serde_json::Value;
use std::fs;
use std::io::Write;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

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
file             score (N <= 20)  verdict        g1  g2  g3  g4  g5  look at
=1+1.rs                        0  compile-error   0   0   0   0   0  error[E0425]: cannot find value `oops` in this scope
late/答案, 2.rs                0  wrong-answer    0   0   0   0   0  last-run-only
right.RS                     100  accepted       15  30  10  14  31  same as upruns submission

"#]]);
    let csv = fs::read_to_string(folder.path().join("scores.csv")).unwrap();
    let rows = csv
        .strip_prefix('\u{feff}')
        .unwrap()
        .split_terminator("\r\n");
    snapbox::assert_data_eq!(
        Vec::from_iter(rows).join("\n"),
        snapbox::str![[r#"
"file","score","verdict","group 1: N <= 100","group 2: N <= 5000","group 3: values <= 2","group 4: values <= 10","group 5: no further limit","look at","details","max n","late","same as"
"'=1+1.rs",0,"compile-error",0,0,0,0,0,"error[E0425]: cannot find value `oops` in this scope","error[E0425]: cannot find value `oops` in this scope",20,"",""
"late/答案, 2.rs",0,"wrong-answer",0,0,0,0,0,"last-run-only","The program tries each value on the newest [..]",20,"",""
"right.RS",100,"accepted",15,30,10,14,31,"","",20,"","upruns submission"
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
    run.stdout_eq(
        "file [..]\ngone.rs  [..] not-judged [..]\nlate/a.rs      0  wrong-answer [..]  N = 1\n",
    )
    .stderr_eq(
        "note: refused gone.rs: [..]\nnote: skipped 4 [..]: .git, env/a.rs, env/pyvenv.cfg, up\n",
    );
    let csv = fs::read_to_string(at("a.csv")).unwrap();
    assert!(
        csv.ends_with("check that the function is called.\",100000,\"\",\"\"\r\n"),
        "{csv}"
    );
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
        (
            "class --csv class/right.RS",
            "class/right.RS is a source file[..]\nhint: [..]",
        ),
        (
            "class --gradebook a --csv a --force",
            "--csv and --gradebook both [..]",
        ),
        (
            "class --starter class/notes.txt",
            "--starter names no source file",
        ),
        ("class --csv none/a.csv", "[..]there is no such folder"),
        ("class --csv class", "[..]it is a folder"),
        ("class --reports class", "[..]class: it already exists"),
        ("class --reports none/a", "[..]there is no folder none"),
        ("class --csv a --reports a", "--csv and --reports both [..]"),
    ] {
        let run = upruns(&format!("grade meow {arguments}")).current_dir(folder.path());
        let run = run.assert().code(2).stdout_eq("");
        run.stderr_eq(format!("error: {message}\n"));
    }
}

/// A folder that holds a zip of these files, called `class.zip`.
fn download(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.path().join("class.zip")).unwrap());
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    folder
}

/// From Moodle: a student whose second attempt is right and has two files, one with a known
/// mistake, one whose program does not compile, and one with an essay.
fn from_moodle() -> TempDir {
    let right = printed("submission dictator").replace("fn main", "pub fn run");
    let wrong = fs::read_to_string(solution("chunks.rs")).unwrap();
    download(&[
        ("Student Å_1_assignsubmission_file/a.rs", "fn main() {}"),
        (
            "Student Å_1_assignsubmission_file/b.rs",
            "mod c; fn main() { c::run() }",
        ),
        ("Student Å_1_assignsubmission_file/c.rs", &right),
        ("<i>&#_2_assignsubmission_file_runs.rs.txt", &wrong),
        (
            "=C_3_assignsubmission_file_/a.rs",
            "fn main() { \"<i>\" + oops; }",
        ),
        ("Student Å_4_assignsubmission_file_/<i>.pdf", ""),
    ])
}

#[test]
fn a_download_gives_each_student_a_row_and_a_report() {
    let folder = from_moodle();
    let temporary = tempfile::tempdir().unwrap();
    upruns("grade dictator class.zip --max-n 20 --csv a.csv --reports back")
        .current_dir(&folder)
        .env("TMPDIR", temporary.path())
        .assert()
        .success()
        .stderr_eq("note: found 4 students, by Moodle's names\nnote: Moodle takes back/feedback.zip as feedback files\n")
        .stdout_eq(snapbox::str![[r#"
student    id  score (N <= 20)  verdict        g1  g2  g3  g4  g5  file         look at
<i>&#      2                 0  wrong-answer    0   0   0   0   0  runs.rs.txt  last-run-only
=C         3                 0  compile-error   0   0   0   0   0  a.rs         error[E0425]: [..]
Student Å  1               100  accepted       15  30  10  14  31  b.rs
Student Å  4                    not-judged                                      not in C, [..]: <i>.pdf

"#]]);
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);

    let read = |path: &str| fs::read_to_string(folder.path().join(path)).unwrap();
    snapbox::assert_data_eq!(
        read("a.csv"),
        snapbox::str![[r#"
[..]"student","id","file","score","verdict","group 1: N <= 100",[..],"details","max n","late","same as"
"<i>&#",2,"class.zip/<i>&#_2_assignsubmission_file_runs.rs.txt",0,"wrong-answer",[..],20,"",""
"'=C",3,"class.zip/=C_3_assignsubmission_file_/a.rs",0,"compile-error",0,0,0,0,0,[..],20,"",""
"Student Å",1,"class.zip/Student Å_1_assignsubmission_file/b.rs",100,"accepted",[..],20,"",""
"Student Å",4,"","","not-judged","","","","","","not in C, [..]: <i>.pdf",20,"",""

"#]]
    );

    let index = read("back/index.html");
    assert!(index.contains("href=\"i-%26%23_2_assignsubmission_file_/report.html\""));
    assert!(index.contains("N up to 20") && index.contains("though an earlier"));
    assert!(!index.contains("<i>"));
    for (subfolder, expected) in [
        ("i-&#_2", "<mark>"),
        ("=C_3", "cannot find value `oops`"),
        ("Student Å_1", "<code>b.rs</code>, the best of 2 files"),
        ("Student Å_4", "no score"),
    ] {
        let page = read(&format!(
            "back/{subfolder}_assignsubmission_file_/report.html"
        ));
        assert!(page.contains(expected), "{page}");
        for unwanted in [
            "<i>",
            "assignsubmission",
            ".upruns-",
            "last-run-only",
            "though an earlier",
        ] {
            assert!(!page.contains(unwanted), "{unwanted} in {page}");
        }
    }
}

#[test]
fn the_json_names_students_and_is_the_same_for_any_number_of_jobs() {
    let folder = from_moodle();
    let [alone, side_by_side] = [1, 4].map(|jobs| {
        let words = format!("grade dictator class.zip --by-student --max-n 5 --json --jobs {jobs}");
        let output = upruns(&words).current_dir(&folder).output().unwrap();
        let mut rows = Vec::new();
        for line in String::from_utf8(output.stdout).unwrap().lines() {
            let mut row: serde_json::Map<String, Value> = serde_json::from_str(line).unwrap();
            row.retain(|field, _| field != "time_ms" && field != "memory_kib");
            rows.push(row);
        }
        rows
    });
    assert_eq!(alone, side_by_side);
    let fields = ["student", "id", "score", "verdict"].map(|field| alone[3][field].to_string());
    assert_eq!(fields.join(","), r#""Student Å","4",null,"not-judged""#);
}

#[test]
fn without_the_flag_a_zip_gives_a_row_a_file() {
    let folder = download(&[("a/a.rs", "oops"), ("b/essay.pdf", ""), ("../b.rs", "")]);
    upruns("grade meow class.zip")
        .current_dir(&folder)
        .assert()
        .success()
        .stdout_eq("file [..]\nclass.zip/../b.rs [..] not-judged [..]\nclass.zip/a/a.rs       0  compile-error [..]\n")
        .stderr_eq(
            "note: refused class.zip/../b.rs: its path leads out of the zip\n\
             note: skipped 1 other file, [..]: class.zip/b/essay.pdf\n",
        );
}

#[test]
#[cfg(unix)]
fn a_missing_compiler_is_found_before_any_row_and_nothing_is_written() {
    let folder = download(&[("a/essay.pdf", ""), ("b/Main.java", "")]);
    upruns("grade meow class.zip --by-student --csv a.csv --reports back")
        .current_dir(&folder)
        .env("PATH", folder.path())
        .assert()
        .code(2)
        .stdout_eq("")
        .stderr_eq("note: [..]\nerror: cannot judge class.zip/b/Main.java: [..]javac[..]\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
#[ignore = "needs python3"]
fn a_hint_names_the_line_and_keeps_the_change_back() {
    let right = printed("submission meow --language python");
    let wrong = right.replace("1 if times[cat + 1] >", "1 if times[cat + 1] <");
    let line = 1 + wrong.lines().position(|it| it.contains("1 if")).unwrap();
    let folder = download(&[("a/cats.py", &wrong), ("b/essay.pdf", "")]);
    upruns("grade meow class.zip --by-student --max-n 4 --reports back --hints")
        .current_dir(&folder)
        .assert()
        .success();
    let page = fs::read_to_string(folder.path().join("back/a/report.html")).unwrap();
    let (_, hint) = page.split_once("<h2>Hint</h2>").unwrap();
    assert!(hint.contains(&format!(">{line}</span>")), "{hint}");
    assert!(!page.contains("times[cat + 1] &#62;"));
}

#[test]
#[ignore = "needs g++, python3 and a JDK"]
fn a_program_of_several_files_is_judged_with_its_neighbours() {
    let part = |language: &str, main: &str, renamed: &str| {
        printed(&format!("submission meow --language {language}")).replace(main, renamed)
    };
    let cpp = part("cpp", "int main()", "void run()");
    let python = part("python", "\"__main__\"", "\"never\"");
    let java = part("java", "main(String[] args)", "run()").replace("Main", "Cats");
    let java_main =
        "class Main { public static void main(String[] a) throws Exception { Cats.run(); } }";
    let folder = download(&[
        (
            "a_1_10_main.cpp",
            "#include \"cats.h\"\nint main() { run(); }",
        ),
        ("a_1_11_cats-1.h", "void run();"),
        ("a_1_12_cats.cpp", &cpp),
        ("b_2_20_main.py.txt", "import cats\ncats.main()"),
        ("b_2_21_cats-2.py", &python),
        ("c_3_30_Main.java", java_main),
        ("c_3_31_Cats.java", &java),
    ]);
    upruns("grade meow class.zip --by-student --max-n 2")
        .current_dir(&folder)
        .assert()
        .success()
        .stdout_eq(snapbox::str![[r#"
student  id  score [..]
a        1 [..] 100  accepted [..] main.cpp
b        2 [..] 100  accepted [..] main.py.txt
c        3 [..] 100  accepted [..] Main.java

"#]]);
}
