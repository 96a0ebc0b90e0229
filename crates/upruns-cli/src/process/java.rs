//! Building a Java source file, whatever it and its classes are called.

use super::build::Workshop;
use super::program::ByHand;
use super::shell;
use crate::output::shown;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

/// Keeps the JVM's statistics file out of the temporary folder, where a kill would leave it.
const NO_STATISTICS: &str = "-XX:-UsePerfData";

pub fn build(
    workshop: &Workshop,
    source: &Path,
    memory_limit_mib: u64,
) -> Result<(Vec<OsString>, ByHand)> {
    let text = fs::read(source).with_context(|| format!("cannot read {}", shown(source)))?;
    // javac insists that a public class is in a file of its name, where judges rename the file.
    let renamed = public_class(&String::from_utf8_lossy(&text))
        .filter(|&class| source.file_stem() != Some(class.as_ref()))
        .map(|class| workshop.path().join(class).with_extension("java"));
    if let Some(copy) = &renamed {
        fs::write(copy, text)?;
    }
    let classes = workshop.path().join("classes");
    fs::create_dir(&classes)?;
    let javac = words(&format!("javac -J{NO_STATISTICS} -encoding UTF-8 -d"));
    let files = [&classes, renamed.as_deref().unwrap_or(source)].map(OsString::from);
    workshop.build(source, &[javac, files.into()].concat())?;

    let main = main_class(&classes)?;
    let main = main.with_context(|| format!("{} has no main method", shown(source)))?;
    // Without a bound on the heap, garbage would pile up past the memory limit. The stack is as
    // large as a native program's commonly is.
    let java = format!("java {NO_STATISTICS} -XX:+UseSerialGC -Xss8m -Xmx{memory_limit_mib}m -cp");
    let source = shell::quoted(source);
    let (build, run) = match renamed {
        Some(_) => (None, format!("java {source}")),
        None => (
            Some(format!("javac -d . {source}")),
            format!("java -cp . {}", shell::quoted(&main)),
        ),
    };
    let command = [words(&java), vec![classes.into(), main.into()]].concat();
    Ok((command, ByHand { build, run }))
}

fn words(command: &str) -> Vec<OsString> {
    command.split(' ').map(OsString::from).collect()
}

/// The class that an unindented line declares public.
fn public_class(text: &str) -> Option<&str> {
    let mut declarations = text.lines().filter(|line| line.starts_with("public "));
    declarations.find_map(|line| {
        let words = line.split(|c: char| !c.is_alphanumeric() && !"_$".contains(c));
        let mut words = words.filter(|word| !word.is_empty());
        words.find(|&word| word == "class").and(words.next())
    })
}

/// The full name of the first compiled class below `folder` that has `main(String[])`.
fn main_class(folder: &Path) -> io::Result<Option<String>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    // An outer class comes before its inner ones.
    paths.sort_by_key(|path| path.with_extension(""));
    for path in paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if !path.is_dir() {
            let class = fs::read(&path)?;
            let holds = |constant: &[u8]| class.windows(constant.len()).any(|at| at == constant);
            if holds(b"\x01\x00\x04main") && holds(b"([Ljava/lang/String;)V") {
                return Ok(Some(name.into()));
            }
        } else if let Some(class) = main_class(&path)? {
            return Ok(Some(format!("{name}.{class}")));
        }
    }
    Ok(None)
}
