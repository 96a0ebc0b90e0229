//! `test`, `hint` and `grade` take a program in the same forms.

use super::download;
use crate::{printed, upruns};
use serde_json::{Value, json};
use std::fs;

#[test]
#[ignore = "needs python3"]
fn a_student_can_check_the_very_file_that_they_hand_in() {
    let right = printed("submission meow --language python");
    let wrong = right.replace("1 if times[cat + 1] >", "1 if times[cat + 1] <");
    let notebook = json!({ "cells": [{ "cell_type": "code", "source": wrong }] });
    let page = format!("<pre>{}</pre>", wrong.replace('<', "&lt;"));
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("cats.py.txt", &wrong),
        ("cats.ipynb", &notebook.to_string()),
        ("onlinetext.html", &page),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
        let report = |verb: &str| -> Value {
            let run = upruns(&format!("{verb} meow {name} --max-n 3 --json")).current_dir(&folder);
            serde_json::from_slice(&run.output().unwrap().stdout).unwrap()
        };
        let tested = report("test");
        assert_eq!(tested["verdict"], "wrong-answer");
        assert_eq!(report("grade")["groups"], tested["groups"]);
        let replay = tested["failure"]["replay"].as_str().unwrap();
        assert!(replay.ends_with(&format!("| upruns test meow {name} --input -")));
        if name == "cats.ipynb" {
            assert!(report("hint")["fix"]["line"].is_number());
        }
    }
}

#[test]
fn a_file_without_a_program_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (name, message) in [
        ("a.html", "a.html holds no program"),
        ("a.ipynb", "cannot read a.ipynb: it is not a notebook: [..]"),
    ] {
        fs::write(folder.path().join(name), "<p>See my file.</p>").unwrap();
        let run = upruns(&format!("test meow {name}")).current_dir(&folder);
        run.assert()
            .code(2)
            .stderr_eq(format!("error: {message}\n"));
    }
}

#[test]
fn a_zip_is_tested_if_it_holds_one_program() {
    let right = printed("submission meow").replace("fn main", "pub fn run");
    let main = ("cats/main.rs", "mod queue; fn main() { queue::run() }");
    let test = |files: &[(&str, &str)]| {
        let folder = download(files);
        let run = upruns("test meow class.zip --samples").current_dir(&folder);
        run.assert()
    };
    test(&[main, ("cats/queue.rs", &right)]).success();
    test(&[main, ("old.rs", "fn main() {}")])
        .code(2)
        .stderr_eq("error: class.zip holds several programs: old.rs, cats/main.rs\nhint: [..]\n");
    test(&[("essay.pdf", "")])
        .code(2)
        .stderr_eq("error: class.zip holds no program: [..]: essay.pdf\n");
}
