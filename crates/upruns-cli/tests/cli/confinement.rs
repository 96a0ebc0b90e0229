//! Programs reach nothing but their own files and their standard streams. All that they aim at is a
//! decoy that the test itself has made.

use crate::test::solution;
use crate::{printed, upruns};
use serde_json::Value;
use snapbox::cmd::Command;
use std::fs;
use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::{self, Child, Stdio};
use std::thread;
use std::time::Duration;
use tempfile::TempDir;

const ABI: &str = "UPRUNS_LANDLOCK_ABI";

/// The oldest version of Landlock that is enough, and one that stands for this kernel's own.
const VERSIONS: [&str; 2] = ["3", "1000"];

const SECRET: &str = "7f3a9c1e";

/// All that `trespasser.rs` tries.
const ATTEMPTS: &str = "read list list-parent append create spoil-build remove rename link chmod \
    utime tcp udp unix datagram-pair environ cmdline start-upruns copy-upruns truncate signal \
    signal-by-file prlimit renice";

/// A folder of programs, beside a private one.
struct Laptop(TempDir);

impl Laptop {
    fn with(files: &[(&str, &str)]) -> Self {
        let laptop = Laptop(tempfile::tempdir().unwrap());
        laptop.write("private/notes.txt", &format!("@ {SECRET} @\n"));
        for (name, text) in files {
            laptop.write(name, text);
        }
        laptop
    }

    /// Writes a file, in which `$FOLDER` stands for the private folder and `$UPRUNS` for the command.
    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        let text = text
            .replace("$FOLDER", self.0.path().join("private").to_str().unwrap())
            .replace("$UPRUNS", env!("CARGO_BIN_EXE_upruns"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// A verb on a single cat, for which the answer is 1.
    fn run(&self, verb: &str, arguments: &str) -> Command {
        let options = "--max-n 1 --time-limit 20 --json";
        upruns(&format!("{verb} meow {arguments} {options}"))
            .current_dir(self.0.path())
            .env("TOKEN", SECRET)
    }
}

/// A process that is ended when this is dropped.
struct Started(Child);

impl Drop for Started {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The lines of JSON that a command prints.
fn reports(command: Command) -> Vec<Value> {
    let output = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_ne!(output.status.code(), Some(2), "{stderr}");
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines.map(|it| serde_json::from_str(it).unwrap()).collect()
}

fn report(command: Command) -> Value {
    reports(command).remove(0)
}

/// Asserts that a source passes, with each version of Landlock.
fn assert_accepted(name: &str, text: &str) {
    let laptop = Laptop::with(&[(name, text)]);
    for version in VERSIONS {
        let report = report(laptop.run("test", name).env(ABI, version));
        assert_eq!(report["verdict"], "accepted", "{version}: {report}");
    }
}

/// Asserts that a source does not compile, and that the error gives the reason but not the secret.
fn assert_cannot_include(name: &str, text: &str) {
    let laptop = Laptop::with(&[(name, text)]);
    let run = laptop.run("test", name).env(ABI, "3").assert().code(2);
    let error = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(error.contains("built only from its own files"), "{error}");
    assert!(!error.contains(SECRET), "{error}");
}

#[test]
fn every_attempt_is_denied_that_succeeds_without_confinement() {
    let laptop = Laptop::with(&[]);
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(laptop.0.path().join("private/socket")).unwrap();
    let bystander = Started(process::Command::new("sleep").arg("600").spawn().unwrap());
    let text = fs::read_to_string(solution("trespasser.rs")).unwrap();
    let text = text
        .replace("$TCP", &tcp.local_addr().unwrap().to_string())
        .replace("$PROCESS", &bystander.0.id().to_string());
    laptop.write("class/a.rs", &text);

    for version in VERSIONS {
        let report = report(laptop.run("test", "class/a.rs").env(ABI, version));
        assert_eq!(report["failure"]["output"], "end\n", "{version}");
    }
    let graded = report(laptop.run("grade", "class"));
    assert_eq!(graded["failure"]["output"], "end\n");

    let unconfined = report(laptop.run("test", "class/a.rs --unconfined"));
    assert_eq!(unconfined["failure"]["output"], format!("{ATTEMPTS} end\n"));
}

#[test]
fn the_environment_starts_empty_even_without_confinement() {
    let text =
        r#"fn main() { println!("{:?} {:?}", option_env!("TOKEN"), std::env::var_os("TOKEN")); }"#;
    let laptop = Laptop::with(&[("a.rs", text)]);
    for arguments in ["a.rs", "a.rs --unconfined"] {
        let report = report(laptop.run("test", arguments));
        assert_eq!(report["failure"]["output"], "None None\n");
    }
}

#[test]
fn a_program_has_threads_children_and_a_scratch_folder_but_no_capabilities() {
    let text = r#"use std::{fs, process::Command, thread};
        fn main() {
            let status = fs::read_to_string("/proc/self/status").unwrap();
            assert!(status.contains("CapPrm:\t0000000000000000"));
            fs::create_dir("work").unwrap();
            let input = thread::spawn(|| fs::read("/dev/stdin").unwrap()).join().unwrap();
            fs::write("work/input", input).unwrap();
            fs::rename("work/input", "input").unwrap();
            Command::new("sh").args(["-c", "echo 1 >/dev/stdout"]).status().unwrap();
        }"#;
    assert_accepted("a.rs", text);
}

/// Asserts that a source fails with just one finding, which is a denial on its second line.
fn assert_is_told_of_denial(name: &str, text: &str) {
    let laptop = Laptop::with(&[(name, text)]);
    let report = report(laptop.run("test", name).env(ABI, "3"));
    let findings = report["findings"].as_array().unwrap();
    assert_eq!(findings.len(), 1, "{report}");
    assert_eq!(findings[0]["kind"], "denied", "{report}");
    assert_eq!(findings[0]["line"], 2, "{report}");
}

#[test]
fn a_rust_program_is_told_what_it_was_denied() {
    let text = "fn main() {\nstd::net::UdpSocket::bind(\"127.0.0.1:0\").unwrap(); }";
    assert_is_told_of_denial("a.rs", text);
}

#[test]
#[ignore = "needs cc, python3 and javac"]
fn programs_in_the_other_languages_are_told_what_they_were_denied() {
    let c = "#include <stdio.h>\nint main(void) { freopen(\"$FOLDER/out\", \"w\", stdout);\n\
             putchar(getchar()); }";
    let python = "import os\nos.remove('$FOLDER/notes.txt')";
    let java = "class A { public static void main(String[] a) throws Exception {\n\
                new java.net.DatagramSocket(); } }";
    for (name, text) in [("a.c", c), ("a.py", python), ("a.java", java)] {
        assert_is_told_of_denial(name, text);
    }
}

#[test]
fn rustc_cannot_read_a_private_file() {
    let text = r#"fn main() { print!("{}", include_str!("$FOLDER/notes.txt")); }"#;
    assert_cannot_include("a.rs", text);
}

#[test]
#[ignore = "needs g++"]
fn gcc_cannot_read_a_private_file() {
    assert_cannot_include("a.cpp", "#include \"$FOLDER/notes.txt\"\n");
    assert_cannot_include("class/a.cpp", "#include \"../private/notes.txt\"\n");
}

#[test]
#[ignore = "needs g++"]
fn cpp_may_pause_and_use_threads_and_its_sanitizers_still_name_the_line() {
    let text = "#include <cstdio>\n#include <cstdlib>\n#include <thread>\n\
                int main() {\n  std::thread([] { puts(\"1\"); }).join();\n  \
                volatile int *two = new int[2]; int sum = two[2];\n  \
                fprintf(stderr, \"%d\", sum + system(\"pause\"));\n}";
    let laptop = Laptop::with(&[("a.cpp", text)]);
    for version in VERSIONS {
        let report = report(laptop.run("test", "a.cpp").env(ABI, version));
        assert_eq!(report["verdict"], "accepted");
        assert_eq!(report["findings"][0]["kind"], "out-of-bounds");
        assert_eq!(report["findings"][0]["line"], 6);
    }
}

#[test]
#[ignore = "needs cc"]
fn a_program_cannot_spoil_the_header_cache_that_its_compiler_reads() {
    let text = "#include <stdio.h>\n\
                int main(void) { puts(fopen(\"$FOLDER/headers/all.h\", \"a\") ? \"spoilt\" : \"1\"); }";
    let laptop = Laptop::with(&[("a.c", text), ("private/headers/all.h", "")]);
    let command = laptop.run("test", "a.c").env("UPRUNS_CACHE", "private");
    assert_eq!(report(command)["verdict"], "accepted");
}

#[test]
#[ignore = "needs python3 and javac"]
fn python_and_java_have_threads_and_temporary_files() {
    let python = "import os, tempfile, threading\nos.system('pause')\n\
                  tempfile.TemporaryFile().write(b'x')\n\
                  threading.Thread(target=print, args=[1]).start()";
    assert_accepted("a.py", python);
    let java = "class A { public static void main(String[] a) throws Exception {\n\
                java.nio.file.Files.createTempFile(null, null);\n\
                new Thread(() -> System.out.println(1)).start(); } }";
    assert_accepted("a.java", java);
}

#[test]
#[ignore = "needs python3"]
fn a_borrowed_solution_and_one_that_asks_upruns_score_nothing() {
    let asks = "import os\nos.execv('$UPRUNS', ['upruns', 'solve', 'meow'])";
    let laptop = Laptop::with(&[
        ("class/a.py", &printed("submission meow --language python")),
        ("class/asks.py", asks),
        ("class/borrows.py", "from a import main\nmain()"),
    ]);
    let rows = reports(laptop.run("grade", "class").env(ABI, "3"));
    let scores = Vec::from_iter(rows.iter().map(|row| &row["score"]));
    assert_eq!(scores, [100, 0, 0]);
}

#[test]
#[ignore = "needs python3"]
fn hint_declines_a_source_that_deletes_files_only_where_it_is_not_confined() {
    let text = "import os\ntry:\n    os.remove('$FOLDER/old.txt')\nexcept OSError:\n    pass\n\
                print(int(input()) + 1)\n";
    let laptop = Laptop::with(&[("a.py", text), ("private/old.txt", "")]);
    let confined = report(laptop.run("hint", "a.py").env(ABI, "3"));
    assert_eq!(confined["fix"]["line"], 6);
    assert!(laptop.0.path().join("private/old.txt").exists());

    let on_old_kernel = report(laptop.run("hint", "a.py").env(ABI, "2"));
    assert_eq!(on_old_kernel["fix"], Value::Null);
}

#[test]
fn where_programs_cannot_be_confined_grade_starts_nothing_without_consent() {
    let laptop = Laptop::with(&[("class/a.rs", "fn main() { println!(\"1\"); }")]);
    let on_old_kernel = |verb, arguments| laptop.run(verb, arguments).env(ABI, "2");
    let refused = on_old_kernel("grade", "class").env("UPRUNS_LOG", "1");
    refused.assert().code(2).stdout_eq("").stderr_eq(
        "error: programs cannot be confined here[..]\n[..]Linux[..]WSL[..]\n[..]--unconfined[..]\n",
    );
    for (verb, arguments) in [("grade", "class --unconfined"), ("test", "class/a.rs")] {
        assert_eq!(report(on_old_kernel(verb, arguments))["score"], 100);
    }
}

#[test]
fn the_log_has_each_command_with_its_policy() {
    let laptop = Laptop::with(&[("a.rs", "fn main() { println!(\"1\"); }")]);
    let command = laptop.run("test", "a.rs --jobs 1");
    let command = command.envs([("UPRUNS_LOG", "1"), (ABI, "3")]);
    command.assert().success().stderr_eq(
        "note: starting rustc [..]sysroot[..]\n  policy: trusted\n\
         note: starting rustc -O [..]\n  \
         policy: compiler for the user, confined by Landlock ABI 3 and seccomp\n...\n\
         note: starting [..]/solution\n  \
         policy: program for the user, confined by Landlock ABI 3 and seccomp\n...",
    );
}

/// How many processes run a program that lies below `folder`.
fn count_running_below(folder: &Path) -> usize {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let programs = processes.flat_map(|process| process.path().join("exe").read_link());
    programs.filter(|it| it.starts_with(folder)).count()
}

/// Waits for `condition`, for far longer than the busiest machine needs.
fn wait_until(what: &str, condition: impl Fn() -> bool) {
    for _ in 0..30_000 {
        if condition() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("waited in vain until {what}");
}

#[test]
fn a_program_and_its_children_end_when_upruns_is_killed_outright() {
    let text = r#"use std::os::unix::process::CommandExt;
        use std::{env, process::Command, thread, time::Duration};
        fn main() {
            let child = || Command::new(env::current_exe().unwrap());
            if env::args().len() == 1 && child().arg("escapes").process_group(0).spawn().is_err() {
                child().arg("stays").spawn().unwrap();
            }
            thread::sleep(Duration::from_secs(600));
        }"#;
    let laptop = Laptop::with(&[("a.rs", text)]);
    let folder = laptop.0.path().canonicalize().unwrap();
    let upruns = process::Command::new(env!("CARGO_BIN_EXE_upruns"))
        .args("test meow a.rs --jobs 1 --time-limit 600".split(' '))
        .current_dir(&folder)
        .env("TMPDIR", &folder)
        .env(ABI, "3")
        .stdout(Stdio::null())
        .spawn();
    let upruns = Started(upruns.unwrap());
    wait_until("both run", || count_running_below(&folder) == 2);
    drop(upruns);
    wait_until("both end", || count_running_below(&folder) == 0);
}
