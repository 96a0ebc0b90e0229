//! `hint`: the written hints, and the line to change in each language.

use crate::{printed, upruns};
use serde_json::Value;
use std::fs;

/// The plain solution of `dictator` in a language.
fn plain(language: &str) -> String {
    printed(&format!("submission dictator --language {language}"))
}

/// What `hint --json` says of a source. It must leave the file and its folder as they were.
fn hint(name: &str, source: &str, options: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let command = upruns(&format!("hint dictator {name} --json {options}"));
    let run = command.current_dir(folder.path()).assert().success();
    assert_eq!(
        fs::read_to_string(folder.path().join(name)).unwrap(),
        source
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

/// Asserts that `hint` undoes the slip of writing `wrong` for `right`, and names its line.
fn assert_mends(name: &str, source: &str, right: &str, wrong: &str) {
    assert_eq!(source.matches(right).count(), 1);
    let report = hint(name, &source.replace(right, wrong), "--reveal --max-n 20");
    // The unchanged source must work in a batch, or only a few changes can be tried.
    assert_eq!(report["batched"], true);
    let fix = &report["fix"];
    let line = source.lines().position(|line| line.contains(right));
    assert_eq!(fix["line"], line.unwrap() + 1);
    assert_eq!(fix["source"], source);
}

#[test]
fn the_first_hint_is_the_default_and_a_step_past_the_last_is_refused() {
    assert_eq!(printed("hint meow"), printed("hint meow --step 1"));
    assert!(printed("hint meow").ends_with("upruns hint meow --step 2\n"));
    for step in [0, 6] {
        let refusal = format!("[..]there is no hint {step}: those for meow go from 1 to 5\n");
        upruns(&format!("hint meow --step {step}"))
            .assert()
            .code(2)
            .stderr_eq(refusal);
    }
    for arguments in ["my.py --step 2", "--reveal", "--json"] {
        upruns(&format!("hint meow {arguments}")).assert().code(2);
    }
}

#[test]
fn a_slip_in_rust_is_found() {
    let source = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut rows: Vec<Vec<u32>> = Vec::new();
    for word in text.split_whitespace().skip(1) {
        let value = word.parse().unwrap();
        match rows.iter_mut().find(|row| row[row.len() - 1] < value) {
            Some(row) => row.push(value),
            None => rows.push(vec![value]),
        }
    }
    for row in rows {
        for value in row {
            print!(\"{value} \");
        }
        println!();
    }
}
";
    assert_mends("my.rs", source, "< value", "<= value");
}

#[test]
fn a_source_that_does_not_compile_is_refused_as_by_test() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my.rs"), "fn main() { x }").unwrap();
    let run = upruns("hint meow my.rs")
        .current_dir(folder.path())
        .assert();
    run.code(2).stderr_eq("[..]my.rs does not compile:\n...");
}

#[test]
fn a_source_past_the_limit_is_refused_before_it_is_built() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my.rs"), "x".repeat(100_001)).unwrap();
    let run = upruns("hint meow my.rs")
        .current_dir(folder.path())
        .assert();
    let refusal = "[..]my.rs is too long to search: it has 101 kB, and the most is 100 kB. [..]\n";
    run.code(2).stderr_eq(refusal);
}

/// It has a template, macros, tabs and CRLF, and is valid as both C and C++.
const C_SOURCE: &str = "#include <stdio.h>\r
#define rep(i, n) for (int i = 0; i < (n); i++)\r
#define MOST 20\r
int unused(int a, int b) { return a < b ? a : b; }\r
int a[MOST], row[MOST], last[MOST], n, rows;\r
int main() {\r
\tscanf(\"%d\", &n);\r
\trep(i, n) {\r
\t\tscanf(\"%d\", &a[i]); // a[i] <= 1000000\r
\t\tint r = 0;\r
\t\twhile (r < rows && last[r] >= a[i]) r++;\r
\t\tif (r == rows) rows++;\r
\t\trow[i] = r;\r
\t\tlast[r] = a[i];\r
\t}\r
\trep(r, rows) {\r
\t\trep(i, n) if (row[i] == r) printf(\"%d \", a[i]);\r
\t\tputs(\"\");\r
\t}\r
}\r
";

#[test]
#[ignore = "needs cc and g++"]
fn slips_in_c_and_cpp_are_found_in_statements_declarations_and_macros() {
    assert_mends("my.cpp", C_SOURCE, ">= a[i]", "> a[i]");
    assert_mends("my.c", C_SOURCE, "int r = 0", "int r = 1");
    assert_mends("my.c", C_SOURCE, "MOST 20", "MOST 10");
}

#[test]
#[ignore = "needs cc"]
fn faults_that_lie_apart_get_the_same_lines_with_any_line_ends_and_any_number_of_jobs() {
    let source = C_SOURCE
        .replace(">= a[i]", "> a[i]")
        .replace("rep(r, rows)", "rep(r, rows - 1)");
    let report = hint("my.c", &source, "--max-n 20 --jobs 8");
    assert_eq!(
        report["fix"],
        serde_json::json!({ "line": 11, "lines": [11, 16] })
    );
    for line_end in ["\n", "\r"] {
        let source = source.replace("\r\n", line_end);
        assert_eq!(hint("my.c", &source, "--max-n 20 --jobs 1"), report);
    }
}

#[test]
#[ignore = "needs g++"]
fn global_variables_may_be_containers_read_the_input_or_print_at_the_end() {
    let source = "#include <cstdio>
#include <vector>
int next() { int value; scanf(\"%d\", &value); return value; }
std::vector<int> rows[21];
struct Printer {
    ~Printer() {
        for (int r = 0; !rows[r].empty(); r++, puts(\"\"))
            for (int value : rows[r]) printf(\"%d \", value);
    }
} printer;
int main() {
    int n = next();
    while (n--) {
        int value = next(), r = 0;
        while (!rows[r].empty() && rows[r].back() >= value) r++;
        rows[r].push_back(value);
    }
}
";
    assert_mends("my.cpp", source, ">= value", "> value");
    let reads_early = source.replace(
        "int main() {\n    int n = next();",
        "int n = next();\nint main() {",
    );
    assert_mends("my.cpp", &reads_early, ">= value", "> value");
}

#[test]
#[ignore = "needs cc"]
fn a_program_that_passes_in_spite_of_a_fault_is_shown_that_fault() {
    let folder = tempfile::tempdir().unwrap();
    let overflows = "int main() { volatile int most = 2147483647; most += 1;";
    let source = C_SOURCE.replace("int main() {", overflows);
    fs::write(folder.path().join("my.c"), source).unwrap();
    upruns("hint dictator my.c --max-n 2")
        .current_dir(folder.path())
        .assert()
        .success()
        .stdout_eq("The program passes every test, [..]\n...\n[..]: look at line 6 of my.c\n...");
}

#[test]
#[ignore = "needs python3"]
fn a_hang_in_python_is_mended_and_the_change_is_kept_back_unless_asked_for() {
    let source = "import sys
camp = list(map(int, open(0).read().split()))[1:]
while camp:
    kept, sent = [0], []
    for value in camp:
        (kept if value > kept[-1] else sent).append(value)
    sys.stdout.write(' '.join(map(str, kept[1:])) + '\\n')
    camp = sent
exit()
";
    assert_mends("my.py", source, "camp = sent", "camp = kept");
    let slip = source.replace("value >", "value >=");
    let report = hint("my.py", &slip, "--max-n 20");
    assert_eq!(
        report["fix"],
        serde_json::json!({ "line": 6, "lines": [6] })
    );
    assert_eq!(report, hint("my.py", &slip, "--max-n 20 --jobs 1"));
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_passes_gets_no_fix() {
    let report = hint("my.py", &plain("python"), "--max-n 20");
    assert_eq!(report["verdict"], "accepted");
    assert_eq!(report["fix"], Value::Null);
}

#[test]
#[ignore = "needs javac"]
fn a_slip_is_found_in_java_that_has_a_package_starts_a_thread_and_exits() {
    let source = "package school;
import java.util.*;
public class Passes implements Runnable {
    static List<StringBuilder> rows = new ArrayList<>();
    static int[] last = new int[20];
    public static void main(String[] args) { new Thread(new Passes()).start(); }
    public void run() {
        Scanner in = new Scanner(System.in);
        for (int n = in.nextInt(); n > 0; n--) {
            int value = in.nextInt(), r = 0;
            while (last[r] >= value) r++;
            if (r == rows.size()) rows.add(new StringBuilder());
            rows.get(r).append(value).append(' ');
            last[r] = value;
        }
        rows.forEach(System.out::println);
        System.exit(0);
    }
}
";
    assert_mends("my.java", source, ">= value", "> value");
}
