//! The precompiled `<bits/stdc++.h>`. A tiny header of that name stands in for the real one, which
//! takes seconds to make.

use super::{report_with_notes, test};
use snapbox::cmd::Command;
use std::fs::{self, File};
use std::path::PathBuf;
use tempfile::TempDir;
use walkdir::WalkDir;

const MAKING: &str = "note: precompiling <bits/stdc++.h>: [..]\n";

/// Right for a single cat, as long as the header's `answer` is 1.
const SOURCE: &str = "#include <bits/stdc++.h>\nint main() { printf(\"%d\\n\", answer); }\n";

struct Machine(TempDir);

impl Machine {
    fn new() -> Self {
        let machine = Machine(tempfile::tempdir().unwrap());
        fs::create_dir_all(machine.path("include/bits")).unwrap();
        machine.install_header("1");
        fs::write(machine.path("a.cpp"), SOURCE).unwrap();
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn install_header(&self, answer: &str) {
        let text = format!(
            "#pragma once\n#include <stdio.h>\n#ifdef WRONG\nconst int answer = 2;\n\
             #else\nconst int answer = {answer};\n#endif\n"
        );
        fs::write(self.path("include/bits/stdc++.h"), text).unwrap();
    }

    fn test(&self) -> Command {
        test("meow --max-n 1 a.cpp")
            .current_dir(self.0.path())
            .env("CPLUS_INCLUDE_PATH", self.path("include"))
            .env("UPRUNS_CACHE", self.path("cache"))
    }

    #[track_caller]
    fn assert_gives(&self, verdict: &str, notes: &str) {
        assert_eq!(report_with_notes(self.test(), notes)["verdict"], verdict);
    }

    fn precompiled_files(&self) -> Vec<PathBuf> {
        let files = WalkDir::new(self.0.path()).into_iter();
        let files = files.map(|entry| entry.unwrap().into_path());
        files.filter(|path| path.ends_with("all.h.gch")).collect()
    }
}

#[test]
#[ignore = "needs g++"]
fn it_is_made_once_and_again_when_it_is_cut_short_or_stale() {
    let machine = Machine::new();
    machine.assert_gives("accepted", MAKING);
    machine.assert_gives("accepted", "");

    let precompiled = machine.precompiled_files();
    assert_eq!(precompiled.len(), 2);
    for path in precompiled {
        let file = File::options().write(true).open(path).unwrap();
        file.set_len(file.metadata().unwrap().len() / 2).unwrap();
    }
    machine.assert_gives("accepted", MAKING);

    machine.install_header("1 + 1");
    machine.assert_gives("wrong-answer", MAKING);
}

#[test]
#[ignore = "needs g++"]
fn a_definition_before_the_include_still_counts() {
    let machine = Machine::new();
    fs::write(machine.path("a.cpp"), format!("#define WRONG\n{SOURCE}")).unwrap();
    machine.assert_gives("wrong-answer", "");
}

#[test]
#[ignore = "needs g++"]
fn it_can_be_off_or_impossible_to_write() {
    let machine = Machine::new();
    fs::write(machine.path("cache"), "a file, and no folder").unwrap();
    machine.assert_gives("accepted", "");

    let off = machine.test().env("UPRUNS_CACHE", "off");
    let off = off.envs([
        ("HOME", machine.0.path()),
        ("XDG_CACHE_HOME", machine.0.path()),
    ]);
    assert_eq!(report_with_notes(off, "")["verdict"], "accepted");
    assert!(machine.precompiled_files().is_empty());
}

#[test]
#[ignore = "needs g++"]
fn two_commands_may_make_it_at_once() {
    let machine = Machine::new();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| machine.test().assert().success());
        }
    });
    assert_eq!(machine.precompiled_files().len(), 2);
}
