//! Drafts in Java: a package each, which one javac compiles and `DraftServer.java` runs.

use super::batch::{Batch, name};
use super::server::Server;
use crate::runner::compiler::{command, split};
use crate::runner::toolchains::java::JAVAC;
use anyhow::{Context, Result};
use std::fs;
use upruns_core::program::{Draft, Drafts};

/// Makes javac report the errors of every draft, and go on to the later kinds of error.
const FLAGS: &str = "-nowarn -proc:none -Xmaxerrs 100000 -XDshould-stop.ifError=FLOW";

/// Calls that would end the server or bypass its streams, each with the text that replaces it.
const REPLACEMENTS: [(&str, &str); 3] = [
    ("System.exit(", "upruns.DraftServer.exit("),
    ("new FileInputStream(FileDescriptor.in)", "System.in"),
    ("new FileOutputStream(FileDescriptor.out)", "System.out"),
];

/// Builds the drafts. It gives `None` if none compiles, or if the program opens the standard
/// streams in a way that the server cannot redirect.
pub fn build<'a>(batch: Batch<'a>, drafts: &[Draft]) -> Result<Option<Box<dyn Drafts + 'a>>> {
    let unchanged = in_package(batch.builder.source.text(), "");
    if unchanged.contains("FileDescriptor.") || unchanged.contains("/dev/std") {
        return Ok(None);
    }
    let file_name = batch.build.name_in_traces.as_deref().unwrap_or("Main.java");
    let file_of = |index| format!("{}/{file_name}", name(index));
    for (index, draft) in drafts.iter().enumerate() {
        batch.write(&file_of(index), &in_package(&draft.text, &name(index)))?;
    }
    let server = batch.write("DraftServer.java", include_str!("DraftServer.java"))?;
    let mut launch = batch.build.judged.clone();
    let groups = batch.compile_together((0..drafts.len()).collect(), |indices, classes| {
        fs::create_dir(classes).context("cannot write to a temporary folder")?;
        let mut javac = command(&split(&format!("{JAVAC} {FLAGS}")));
        javac.current_dir(batch.folder());
        javac
            .arg("-cp")
            .arg(classes)
            .arg("-d")
            .arg(classes)
            .arg(&server);
        javac.args(indices.iter().map(|&index| file_of(index)));
        batch.builder.run_compiler(javac)
    })?;
    if groups.is_empty() {
        return Ok(None);
    }

    // The drafts are moved off the class path, so that each can be loaded afresh and then freed.
    let packages = batch.folder().join("packages");
    fs::create_dir(&packages).context("cannot write to a temporary folder")?;
    // The judged command ends with its class path and its main class.
    let main_class = launch.words.pop().unwrap_or_default();
    let main_class = main_class.to_string_lossy();
    let simple_name = main_class.rsplit('.').next().unwrap_or_default();
    let mut classes = vec![None; drafts.len()];
    for group in &groups {
        for &index in &group.indices {
            fs::rename(group.output.join(name(index)), packages.join(name(index)))
                .context("cannot write to a temporary folder")?;
            classes[index] = Some(format!("{}.{simple_name}", name(index)).into());
        }
    }
    launch.words.pop();
    launch.words.extend([
        groups[0].output.clone().into(),
        "upruns.DraftServer".into(),
        packages.into(),
    ]);
    Ok(Some(Box::new(Server {
        batch,
        launch,
        drafts: classes,
    })))
}

/// A source in this package and no other, and fit to run inside the server.
fn in_package(source: &str, package: &str) -> String {
    let mut text = format!("package {package};\n");
    for line in source.split_inclusive('\n') {
        text += match line.split_once(';') {
            Some((first, rest)) if first.trim_start().starts_with("package ") => rest,
            _ => line,
        };
    }
    for (call, replacement) in REPLACEMENTS {
        text = text.replace(call, replacement);
    }
    text
}
