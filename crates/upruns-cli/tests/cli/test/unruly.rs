//! Programs that misbehave get their verdict, and leave nothing behind.

use super::{report, solution, test};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

/// Built aside and then renamed, since several test processes may want it at once.
static UNRULY: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let draft = folder.path().join("unruly");
    let binary = folder.path().with_file_name("unruly");
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition=2021", "-o"]).arg(&draft);
    assert!(rustc.arg(solution("unruly.rs")).status().unwrap().success());
    std::fs::rename(draft, &binary).unwrap();
    binary
});

/// The report on a habit, once every process that it started is known to be gone.
fn judged(options: &str, habit: &str) -> Value {
    let pids = tempfile::tempdir().unwrap();
    let command = test(&format!("meow {options} --")).arg(&*UNRULY).arg(habit);
    let report = report(command.env("PIDS", pids.path()));
    assert_all_gone(pids.path());
    report
}

fn assert_all_gone(pids: &Path) {
    assert_ne!(pids.read_dir().unwrap().count(), 0);
    for pid in pids.read_dir().unwrap() {
        let process = Path::new("/proc").join(pid.unwrap().file_name());
        // By now its id may belong to a stranger.
        let environment = std::fs::read(process.join("environ")).unwrap_or_default();
        let is_ours = String::from_utf8_lossy(&environment).contains(pids.to_str().unwrap());
        assert!(!is_ours, "{process:?}");
    }
}

#[test]
fn a_right_solution_passes_with_debug_text_and_is_charged_only_its_own_memory() {
    let report = judged("--memory-limit 8", "chats");
    assert_eq!(report["verdict"], "accepted");
    assert_eq!(report["score"], 100);
    assert_eq!(report["failure"], Value::Null);
    assert!((1_000..8_192).contains(&report["memory_kib"].as_u64().unwrap()));
}

#[test]
fn each_habit_gets_its_verdict_on_a_single_cat() {
    for (options, habit, verdict) in [
        ("--time-limit 0.1", "spins", "time-limit"),
        ("--time-limit 0.1", "sleeps", "time-limit"),
        ("--time-limit 0.1", "floods-stderr", "time-limit"),
        ("--time-limit 0.3", "escapes-and-sleeps", "time-limit"),
        ("", "floods", "output-limit"),
        ("--memory-limit 32", "eats", "memory-limit"),
        ("--memory-limit 32", "delegates", "memory-limit"),
        ("", "ignores-input", "wrong-answer"),
        ("", "aborts", "runtime-error"),
    ] {
        let report = judged(options, habit);
        assert_eq!(report["verdict"], verdict, "{habit}");
        assert_eq!(report["score"], 0, "{habit}");
        assert_eq!(report["failure"]["input"], "1\n1\n", "{habit}");
    }
}

#[test]
fn an_orphan_that_holds_the_output_open_is_ended() {
    assert_eq!(judged("--max-n 2", "escapes")["verdict"], "accepted");
}

#[test]
fn a_program_that_writes_files_without_end_is_stopped() {
    for habit in ["fills-a-file", "makes-files"] {
        let source = tempfile::NamedTempFile::with_suffix(".rs").unwrap();
        let text = std::fs::read_to_string(solution("unruly.rs")).unwrap();
        std::fs::write(&source, text.replace("\"none\"", &format!("{habit:?}"))).unwrap();
        let report = report(test("meow --max-n 1 --time-limit 60").arg(source.path()));
        assert_eq!(report["verdict"], "output-limit", "{habit}");
    }
}

/// The lines that `script` logs, which runs before each run of a right solution.
fn logged_by(options: &str, script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let command = test(&format!(
        "meow --max-n 3 --time-limit 20 {options} -- sh -c"
    ))
    .arg(format!("{{ {script}; }} >>log 2>&1; exec \"$0\""))
    .arg(&*UNRULY)
    .current_dir(folder.path());
    assert_eq!(report(command)["verdict"], "accepted");
    std::fs::read_to_string(folder.path().join("log")).unwrap()
}

#[test]
fn no_more_programs_run_at_once_than_there_are_jobs() {
    let count = "touch running.$$; sleep 0.02; ls running.* 2>/dev/null | wc -l; rm running.$$";
    for jobs in [1, 3] {
        let log = logged_by(&format!("--jobs {jobs}"), count);
        let most = log.lines().map(|line| line.parse().unwrap()).max();
        assert!((1..=jobs).contains(&most.unwrap()), "{log}");
    }
}

#[test]
fn the_end_of_one_run_spares_the_orphans_of_another() {
    // The second orphan has neither the process group nor the environment of its run.
    for start in ["setsid", "setsid env -i"] {
        let orphan = format!("{start} /bin/sh -c '/bin/sleep 0.05; echo spared'");
        let log = logged_by("--jobs 4", &format!("echo \"$( ({orphan} &) )\""));
        assert!(log.lines().count() > 4);
        assert!(log.lines().all(|line| line == "spared"), "{log}");
    }
}

#[test]
fn a_command_may_keep_a_file_in_the_current_folder() {
    let folder = tempfile::tempdir().unwrap();
    let command = test("meow --max-n 3 --time-limit 20 --jobs 4 -- sh -c")
        .arg("cat >input; sleep 0.02; \"$0\" <input")
        .arg(&*UNRULY)
        .current_dir(folder.path());
    assert_eq!(report(command)["verdict"], "accepted");
}

#[test]
fn a_runtime_error_comes_with_its_cause_and_the_end_of_standard_error() {
    assert_eq!(judged("", "aborts")["failure"]["signal"], 6);
    assert_eq!(judged("", "exits")["failure"]["status"], 3);
    let run = crate::upruns("test meow --")
        .arg(&*UNRULY)
        .arg("exits")
        .assert();
    let text = String::from_utf8_lossy(&run.get_output().stdout);
    assert!(text.contains(
        "  \\u{1b}[2Jlast words\n\n  The program ended with an error (exit status: 3).\n"
    ));
    assert!(text.lines().count() < 50);
}

#[test]
fn an_interrupt_leaves_no_process_no_file_and_no_message() {
    let [pids, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut upruns = Command::new(env!("CARGO_BIN_EXE_upruns"))
        .args(["test", "meow", "--time-limit", "100", "--"])
        .arg(&*UNRULY)
        .arg("escapes-and-sleeps")
        .envs([("PIDS", pids.path()), ("TMPDIR", temporary.path())])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    while pids.path().read_dir().unwrap().count() < 3 {
        assert_eq!(upruns.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    let kill = format!("kill -INT {}", upruns.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    let output = upruns.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(output.status.code(), Some(130));
    assert_all_gone(pids.path());
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}

#[test]
fn an_interrupt_is_quiet_while_several_runs_have_orphans() {
    let script = "for i in 1 2 3 4 5 6 7 8; do (setsid sleep 100 &); done; \
                  kill -INT $PPID; sleep 100";
    // The runs are ended one by one while their threads still watch them, in no fixed order.
    for _ in 0..8 {
        crate::upruns("test meow --jobs 8 --time-limit 100 -- sh -c")
            .arg(script)
            .assert()
            .code(130)
            .stderr_eq("");
    }
}

#[test]
fn a_hang_up_ends_it_unless_that_was_ignored() {
    for (start, then, status) in [
        ("--default-signal=HUP", "sleep 100", 130),
        ("--ignore-signal=HUP", "echo 1", 0),
    ] {
        snapbox::cmd::Command::new("env")
            .args([start, env!("CARGO_BIN_EXE_upruns")])
            .args("test meow --max-n 1 --time-limit 100 -- sh -c".split(' '))
            .arg(format!("kill -HUP $PPID; {then}"))
            .assert()
            .code(status);
    }
}

#[test]
fn a_pause_of_upruns_is_not_charged_to_the_program() {
    // The program ends at once, while a child of its own holds upruns for longer than the limit.
    let script = "upruns=$PPID; kill -STOP $upruns; echo 1; \
                  (sleep 2; kill -CONT $upruns) >/dev/null 2>&1 &";
    let report = report(test("meow --max-n 1 -- sh -c").arg(script));
    assert_eq!(report["verdict"], "accepted");
    assert!(report["time_ms"].as_u64().unwrap() < 1_000);
}

#[test]
#[ignore = "needs python3"]
fn pages_that_forked_children_share_count_once() {
    let script = "import os, time\n\
                  held = b'x' * (60 << 20)\n\
                  for _ in range(4):\n    os.fork() or (time.sleep(0.2), os._exit(0))\n\
                  for _ in range(4):\n    os.wait()\n\
                  print(1)";
    let options = "meow --max-n 1 --memory-limit 150 --time-limit 20 -- python3 -c";
    let report = report(test(options).arg(script));
    assert_eq!(report["verdict"], "accepted");
    assert!(report["memory_kib"].as_u64().unwrap() > 60 << 10);
}

#[test]
fn a_child_that_a_shell_handed_down_is_spared() {
    // The child speaks once upruns, which has the shell's id, is dead.
    let script = r#"(while grep -qs '^State:.[^Z]' /proc/$$/status; do sleep 0.01; done; echo spared) &
                    exec "$0" test meow -- true >/dev/null"#;
    snapbox::cmd::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_upruns")])
        .assert()
        .code(1)
        .stdout_eq("spared\n");
}
