//! The plain solutions, each with one fault put in. `@@` marks the line that must be named.

use super::{report, test};
use crate::{printed, upruns};
use serde_json::Value;
use std::fs;

/// The report on a plain solution with these edits, and the marked line.
fn judged(arguments: &str, file: &str, edits: &[(&str, &str)]) -> (Value, Option<usize>) {
    let problem = arguments.split(' ').next().unwrap();
    let language = match file.rsplit('.').next().unwrap() {
        "rs" => "rust",
        "py" => "python",
        extension => extension,
    };
    let mut text = printed(&format!("submission {problem} --language {language}"));
    for (old, new) in edits {
        assert_eq!(text.matches(old).count(), 1, "{old}");
        text = text.replace(old, new);
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), text.replace("@@", "")).unwrap();
    let report = report(test(arguments).arg(file).current_dir(folder.path()));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    let line = text.lines().position(|line| line.contains("@@"));
    (report, line.map(|index| index + 1))
}

#[track_caller]
fn assert_finds(kind: &str, arguments: &str, file: &str, edits: &[(&str, &str)]) -> Value {
    let (report, line) = judged(arguments, file, edits);
    let first = &report["findings"][0];
    assert_eq!(first["kind"], kind, "{}", report["findings"]);
    assert_eq!(first["line"], Value::from(line), "{first}");
    report
}

#[test]
#[ignore = "needs g++"]
fn sanitizers_name_the_line_even_where_the_answer_is_right() {
    let past_the_end = [
        ("int n;", "int n;\nstatic volatile int seen[20];"),
        ("const int step", "@@seen[n] = 1;\nconst int step"),
    ];
    assert_finds("out-of-bounds", "meow --max-n 20", "a.cpp", &past_the_end);
    let sum = "volatile int sum = 0;\n@@for (int value : values) sum = sum + value;\nusing Runs";
    let edits = [(
        "std::vector<Run> runs;",
        &*format!("{sum} = std::vector<Run>;\nRuns runs;"),
    )];
    let report = assert_finds("overflow", "dictator --max-n 3000", "a.cpp", &edits);
    assert_eq!(report["score"], 100);
}

#[test]
#[ignore = "needs g++"]
fn a_recursion_may_fill_the_memory_limit_and_no_more() {
    let dive = "@@int dive(long n) { volatile char pad[500] = {}; return n ? dive(n - 1) + pad[9] : 0; }\nint main() {";
    let deep = dive.replace("@@", "") + "if (dive(50'000)) return 1;";
    let (report, _) = judged("meow --max-n 1", "a.cpp", &[("int main() {", &deep)]);
    assert_eq!(report["score"], 100);
    assert_eq!(report["findings"], serde_json::json!([]));
    let endless = [("int main() {", &*format!("{dive} if (dive(-1)) return 1;"))];
    assert_finds(
        "stack-overflow",
        "meow --memory-limit 32",
        "a.cpp",
        &endless,
    );
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_outgrows_the_memory_is_shown_on_its_line() {
    let table = "int n;\n@@std::vector<std::vector<int>> table(100000, std::vector<int>(100000));";
    let options = "meow --memory-limit 32 --time-limit 20";
    assert_finds("too-large", options, "a.cpp", &[("int n;", table)]);
}

#[test]
#[ignore = "needs g++"]
fn a_few_warnings_are_findings_and_the_others_are_not() {
    let unset = [("int n;", "int n, unset;\n@@std::cerr << unset;")];
    assert_finds("uninitialised", "meow --max-n 20", "a.cpp", &unset);
    let show = [("int main() {", "@@int show() {}\nint main() { show();")];
    assert_finds("missing-return", "meow --max-n 20", "a.cpp", &show);
    let scanf = [("std::cin >> n;", "n = 0; @@scanf(\"%d\", n);")];
    let report = assert_finds("out-of-bounds", "meow", "a.cpp", &scanf);
    assert!(
        report["findings"][0]["message"]
            .to_string()
            .contains("expects argument")
    );
    let sloppy = [(
        "int n;",
        "int n, unused; new int[9]; long wide; sscanf(\"1\", \"%d\", &wide);",
    )];
    let (report, _) = judged("meow --max-n 20", "a.cpp", &sloppy);
    assert_eq!(report["findings"], serde_json::json!([]));
}

#[test]
fn a_panic_in_the_standard_library_is_traced_to_its_caller() {
    let sort = "fn main() {\n@@std::hint::black_box(Vec::<u8>::with_capacity(usize::MAX));";
    assert_finds("exception", "meow", "a.rs", &[("fn main() {", sort)]);
}

#[test]
#[ignore = "needs python3 and javac"]
fn an_exception_has_the_innermost_line_of_the_file() {
    let no_end = [(".split()), 0]", ".split())]"), ("step = 1", "@@step = 1")];
    let report = assert_finds("exception", "meow", "a.py", &no_end);
    assert_eq!(report["time_limit_ms"], 3_000);
    let throws = "static {\n@@Integer.parseInt(\"x\");\n}\npublic static void main";
    let edits = [("public static void main", throws)];
    let report = assert_finds("exception", "meow", "any name.java", &edits);
    assert_eq!(report["time_limit_ms"], 2_000);
}

#[test]
#[ignore = "needs python3, 3.11 or later"]
fn a_python_file_may_be_named_after_a_module_that_it_imports() {
    let (report, _) = judged("dictator --max-n 1", "bisect.py", &[]);
    assert_eq!(report["verdict"], "accepted");
}

#[test]
fn a_file_in_place_of_a_stream_is_named_and_not_left_behind() {
    let writes = "fn main() {\n@@std::fs::write(\"out.txt\", \"1\").unwrap();\nreturn;";
    assert_finds("uses-files", "meow", "a.rs", &[("fn main() {", writes)]);
    let reads = "fn main() {\n@@std::fs::File::open(\"in.txt\").unwrap();";
    assert_finds("uses-files", "meow", "a.rs", &[("fn main() {", reads)]);
}

#[test]
fn a_program_that_uses_files_is_not_told_to_call_its_main_function() {
    let folder = tempfile::tempdir().unwrap();
    let source = r#"fn main() { std::fs::write("out.txt", "1").unwrap(); }"#;
    fs::write(folder.path().join("a.rs"), source).unwrap();
    let run = upruns("test meow a.rs").current_dir(folder.path()).output();
    let text = String::from_utf8(run.unwrap().stdout).unwrap();
    assert!(text.contains("read nothing from standard input"), "{text}");
    assert!(!text.contains("function is called"), "{text}");
}

#[test]
fn a_failure_at_one_round_length_is_always_found() {
    let crash = [(
        "    let mut runs",
        "@@assert!(values.clone().count() != 8192);\nlet mut runs",
    )];
    let report = assert_finds("exception", "dictator --max-n 9000", "a.rs", &crash);
    assert_eq!(report["score"], 45);
}

#[test]
fn an_output_that_changes_is_unsteady() {
    let id = "fn main() {\nprint!(\"{}\", std::process::id());";
    assert_finds("unsteady", "meow", "a.rs", &[("fn main() {", id)]);
}

#[test]
#[ignore = "needs g++"]
fn a_fault_in_the_ties_alone_is_told_apart() {
    let ties = ("run.back() >= value", "run.back() > value");
    assert_finds("only-with-ties", "dictator --max-n 300", "a.cpp", &[ties]);
    let late = (
        "run->push_back(value);",
        "run->push_back(value + (n > 99));",
    );
    let (report, _) = judged("dictator --max-n 300", "a.cpp", &[ties, late]);
    assert_eq!(report["findings"], serde_json::json!([]));
}

#[test]
#[ignore = "needs python3"]
fn a_hang_is_shown_on_its_line() {
    let hangs = [(
        "    queue: list",
        "    @@while n == 3: pass\n    queue: list",
    )];
    let report = assert_finds("too-slow", "meow --max-n 3 --time-limit 1", "a.py", &hangs);
    let message = report["findings"][0]["message"].as_str().unwrap();
    assert!(message.contains("even on a list of 3 values"), "{message}");
}

#[test]
#[ignore = "needs g++"]
fn an_accepted_program_is_warned_of_its_origins_judge() {
    let a_column = [("? ' ' : '\\n'", "? '\\n' : '\\n'")];
    let report = assert_finds("layout", "meow --max-n 20", "a.cpp", &a_column);
    assert_eq!(report["score"], 100);
    let edits = [
        ("cat_at(n + 1)", "cat_at(100001)"),
        ("cat_at[times[cat]] =", "@@cat_at.at(times[cat]) ="),
    ];
    let report = assert_finds("larger-original", "meow", "a.cpp", &edits);
    assert_eq!(report["score"], 100);
    assert_eq!(report["max_n"], 100_000);
}

#[test]
#[ignore = "needs python3"]
fn a_slow_program_is_shown_its_loop_and_not_the_line_that_it_was_stopped_on() {
    let scan = "index = 0
        @@for last in negated_lasts:
            if last > -value:
                break
            index += 1";
    let edits = [("index = bisect_right(negated_lasts, -value)", scan)];
    let options = "dictator --max-n 40000 --time-limit 1";
    assert_finds("too-slow", options, "a.py", &edits);
}

#[test]
#[ignore = "needs g++, python3 and javac"]
fn reading_on_after_the_last_value_is_named_in_any_form() {
    let last_read = [("\n    main()", "\n    main()\n    @@input()")];
    assert_finds("reads-past-end", "meow", "a.py", &last_read);
    let reads = "for (int& value : values) std::cin >> value;";
    for endless in [
        "values.clear();\n@@for (int x; std::cin >> x, x != 0;) values.assign(1, x);",
        "values.clear();\n@@for (int x; !std::cin.eof(); values.push_back(x)) std::cin >> x;",
    ] {
        assert_finds("reads-past-end", "dictator", "a.cpp", &[(reads, endless)]);
    }
    let waits = "static {\nvar in = new java.util.Scanner(System.in);\n\
        @@while (in.nextInt() != 0) {}\n}\npublic static void main";
    let edits = [("public static void main", waits)];
    assert_finds("reads-past-end", "meow", "Main.java", &edits);
}

#[test]
#[ignore = "needs g++, python3 and javac"]
fn a_crash_in_a_helper_is_shown_in_that_file() {
    for [(main, main_text), (helper, helper_text)] in [
        [
            ("main.py", "from lib import helper\nhelper.fail()"),
            ("lib/helper.py", "\ndef fail():\n    return [][1]"),
        ],
        [
            (
                "main.cpp",
                "#include \"helper.h\"\nint main() { return fail(9); }",
            ),
            (
                "helper.h",
                "int a[2];\nint fail(volatile int i) {\nreturn 1 + a[i]; }",
            ),
        ],
        [
            (
                "Main.java",
                "class Main { public static void main(String[] a) { Helper.fail(); } }",
            ),
            (
                "Helper.java",
                "class Helper {\nstatic void fail() {\nthrow new Error(); } }",
            ),
        ],
        [
            ("main.rs", "mod helper;\nfn main() { helper::fail() }"),
            ("helper.rs", "\npub fn fail() {\npanic!() }"),
        ],
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("lib")).unwrap();
        fs::write(folder.path().join(main), main_text).unwrap();
        fs::write(folder.path().join(helper), helper_text).unwrap();
        // A note on standard error may say that a judge takes only one file.
        let command = test("meow --samples").arg(main);
        let output = command.current_dir(folder.path()).output().unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let finding = &report["findings"][0];
        assert_eq!(finding["file"], helper, "{finding}");
        assert_eq!(finding["line"], 3, "{finding}");
    }
}
