//! A program that is right where it was written is right here too. Each is tested on a single cat,
//! for which the answer is 1.

use super::{report, report_with_notes, test};
use snapbox::cmd::Command;
use std::fs;
use tempfile::TempDir;

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn on_one_cat(folder: &TempDir, source: &str) -> Command {
    test(&format!("meow --max-n 1 --time-limit 10 {source}")).current_dir(folder.path())
}

fn in_utf_16(text: &str) -> Vec<u8> {
    let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}

#[test]
#[ignore = "needs g++"]
fn a_source_is_built_in_the_dialect_that_takes_it_and_the_replay_says_which() {
    let cpp = "#include <cstdio>\n#include <vector>\nusing namespace std;\n\
               int size = 2;\nint main() { printf(\"%d\\n\", size); }";
    let c = "#include <stdio.h>\nint main(void) { [[maybe_unused]] int a; \
             printf(\"%d\\n\", 2'0 / 10); }";
    let rust = "fn main() { let async = 2; println!(\"{}\", async); }";
    let folder = folder_with(&[("a.cpp", cpp), ("a.c", c), ("a.rs", rust)]);
    for (source, dialect, flag) in [
        ("a.cpp", "C++14", "-std=gnu++14"),
        ("a.c", "C23", "-std=gnu2x"),
        ("a.rs", "Rust 2015", "--edition=2015"),
    ] {
        let report = report(on_one_cat(&folder, source));
        assert_eq!(report["dialect"], dialect);
        assert_eq!(report["failure"]["output"], "2\n");
        assert!(report["failure"]["replay"].as_str().unwrap().contains(flag));
    }
}

#[test]
#[ignore = "needs g++"]
fn a_source_that_builds_in_no_dialect_gets_the_usual_ones_error() {
    let folder = folder_with(&[("a.cpp", "consteval int f() { return 1; }\nint x = oops;")]);
    let run = on_one_cat(&folder, "a.cpp").assert().code(2);
    run.stderr_eq("error: a.cpp does not compile:\na.cpp:2:[..]oops[..]\n...");
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_source_in_utf_16_is_converted_and_still_finds_its_neighbours() {
    let folder = folder_with(&[
        ("one.h", "#include <cstdio>\nconst char *one = \"1\";"),
        ("one.py", "ONE = 1"),
        ("one.rs", "pub const ONE: u8 = 1;"),
    ]);
    for (source, text) in [
        ("a.cpp", "#include \"one.h\"\nint main() { puts(one); }"),
        ("a.py", "from one import ONE\nprint(ONE)"),
        ("a.rs", "mod one;\nfn main() { print!(\"{}\", one::ONE); }"),
    ] {
        fs::write(folder.path().join(source), in_utf_16(text)).unwrap();
        let notes = "...\nnote: [..] UTF-16, so a copy was converted[..]\n";
        let report = report_with_notes(on_one_cat(&folder, source), notes);
        assert_eq!(report["verdict"], "accepted", "{source}");
    }
    fs::write(folder.path().join("a.cpp"), in_utf_16("\nint x = 1 2;")).unwrap();
    let run = on_one_cat(&folder, "a.cpp").assert().code(2);
    run.stderr_eq("error: a.cpp does not compile:\na.cpp:2:[..]\n...");
}

#[test]
#[ignore = "needs javac"]
fn java_runs_the_main_that_reads_the_input_whatever_the_users_options() {
    let main = "public static void main(String[] arguments) throws Exception";
    let text = format!(
        "class Generator {{ {main} {{ System.out.println(7); }} }}\n\
         class Queue {{ {main} {{ System.in.read(); System.out.println(Cats.COUNT); }} }}"
    );
    let cats = "class Cats { static int COUNT = 1; }";
    let folder = folder_with(&[("a.java", &text), ("Cats.java", cats)]);
    let command = on_one_cat(&folder, "a.java").env("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
    let notes = "note: [..] A judge takes one file[..]\nnote: [..] that of Queue was run\n";
    assert_eq!(report_with_notes(command, notes)["verdict"], "accepted");
}

#[test]
#[ignore = "needs python3"]
fn python_imports_its_own_module_but_no_neighbour_hides_the_library() {
    let folder = folder_with(&[
        ("a.py", "import cats, json\nprint(json.dumps(cats.COUNT))"),
        ("cats.py", "COUNT = 1"),
        ("json.py", "raise SystemExit(3)"),
        ("ast.py", "raise SystemExit(3)"),
    ]);
    let note = "note: a.py needs the module cats. A judge takes one file[..]\n";
    let report = report_with_notes(on_one_cat(&folder, "a.py"), note);
    assert_eq!(report["verdict"], "accepted");
    assert_eq!(folder.path().read_dir().unwrap().count(), 4);
}

#[test]
#[cfg(unix)]
#[ignore = "needs python3"]
fn python_sees_and_ends_as_it_does_by_hand() {
    let shows_its_world = "import sys, __main__\n\
        def depth():\n    try: return depth() + 1\n    except RecursionError: return 0\n\
        print(__name__, [__file__] == sys.argv, __doc__, sys.prefix, sorted(globals()))\n\
        print(vars(__main__) is globals(), exit, quit, sys.getrecursionlimit(), depth())\n\
        sys.setrecursionlimit(50)\nprint(sys.getrecursionlimit(), depth())";
    for text in [
        shows_its_world,
        "def f():\n    return 1 // 0\nf()",
        "exit('gave up')",
        "import atexit\natexit.register(print, 'last')\nquit(7)",
        "out = open(1, 'w')\nout.write('never flushed')",
    ] {
        let folder = folder_with(&[("a.py", text)]);
        let path = folder.path().join("a.py").canonicalize().unwrap();
        let by_hand = Command::new("python3").arg(&path).output().unwrap();
        let failure = &report(test("meow --max-n 1 --time-limit 10").arg(path))["failure"];
        assert_eq!(failure["output"], *String::from_utf8_lossy(&by_hand.stdout));
        assert_eq!(failure["stderr"], *String::from_utf8_lossy(&by_hand.stderr));
        assert_eq!(failure["status"], by_hand.status.code().unwrap());
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs python3"]
fn python_finds_packages_that_are_installed_in_any_way() {
    let folder = folder_with(&[("a.py", "import plain, hooked\nprint(plain.N + hooked.N)")]);
    let python = || Command::new("python3").current_dir(folder.path());
    let venv = python().args(["-m", "venv", "--without-pip", "venv"]);
    venv.assert().success();
    let library = folder.path().join("venv/lib").read_dir().unwrap().next();
    let packages = library.unwrap().unwrap().path().join("site-packages");
    // An editable installation is found only through a finder that its hook adds.
    let finder = "import sys, importlib.util as util\n\
        class Finder:\n    def find_spec(self, name, *_):\n        if name == 'hooked':\n            \
        return util.spec_from_file_location(name, __file__)\n\
        sys.meta_path.append(Finder())\nN = 1";
    for (name, text) in [
        ("plain.py", "N = 0"),
        ("finder.py", finder),
        ("hook.pth", "import finder"),
    ] {
        fs::write(packages.join(name), text).unwrap();
    }
    let command = on_one_cat(&folder, "a.py").env("PATH", folder.path().join("venv/bin"));
    assert_eq!(report(command)["verdict"], "accepted");
}
