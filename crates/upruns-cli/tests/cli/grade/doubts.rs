//! What `grade` does where it cannot be sure of a mark.

use super::download;
use crate::{printed, upruns};

#[test]
fn a_download_with_two_readings_is_refused_with_both() {
    let folder = download(&[("7A/a.py", "1"), ("7A/b.py", "2"), ("7B/c.py", "3")]);
    upruns("grade meow class.zip --by-student --csv a.csv --reports back")
        .current_dir(&folder)
        .assert()
        .code(2)
        .stdout_eq("")
        .stderr_eq(snapbox::str![[r#"
error: this download has two readings, which give different marks, so nothing was judged
  --by-student=1 finds 2 students:
    7A: class.zip/7A/a.py, class.zip/7A/b.py
    and 1 more
  --by-student=2 finds 3 students:
    a: class.zip/7A/a.py
    b: class.zip/7A/b.py
    and 1 more
hint: run it again with the option that fits

"#]]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
#[ignore = "needs python3"]
fn a_score_that_rests_on_a_starter_or_on_an_unread_file_is_left_empty() {
    let right = printed("submission meow --language python");
    let folder = download(&[
        ("a/main.py", "print(0)"),
        ("a/tests/reference.py", &right),
        ("b/main.py", &format!("{right}# mine")),
        ("b/tests/reference.py", &right),
        ("c/main.py", "print(-1)"),
        ("c/final.rar", ""),
    ]);
    let grade = |options: &str| {
        let run = upruns(&format!(
            "grade meow class.zip --by-student --max-n 2{options}"
        ));
        run.current_dir(&folder).assert().success()
    };
    grade("").stdout_eq(snapbox::str![[r#"
student [..]
a [..] not-judged [..] tests/reference.py scores 100, but may be a file that was handed out
b [..] 100  accepted [..] main.py [..]
c [..] not-judged [..] main.py scores 0, but there is more: final.rar: only zip archives can be opened

"#]]);
    grade(" --no-starter").stdout_eq("student [..]\na [..] 100  accepted [..]\n...\n");
    std::fs::write(folder.path().join("given.py"), right).unwrap();
    grade(" --starter given.py").stdout_eq(snapbox::str![[r#"
student [..]
a [..] 0  wrong-answer [..]
b [..] not-judged [..] there is no program but what was handed out
c [..]

"#]]);
}
