//! Building a Java source file, whatever it and its classes are called.

mod classes;

use super::build::Workshop;
use super::program::ByHand;
use super::shell;
use crate::system::output::shown;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

/// Keeps the JVM's statistics file out of the temporary folder, where a kill would leave it.
const NO_STATISTICS: &str = "-XX:-UsePerfData";

/// The stack is that of the common judges. A short trace keeps the exception's name within the end
/// of standard error.
const RUN: &str = "java -XX:+UseSerialGC -Xss64m -XX:MaxJavaStackTraceDepth=8";

pub fn build(
    workshop: &Workshop,
    source: &Path,
    memory_limit_mib: u64,
) -> Result<(Vec<OsString>, ByHand)> {
    let text = fs::read(source).with_context(|| format!("cannot read {}", shown(source)))?;
    // javac insists that a public class is in a file of its name, where judges rename the file.
    let public = classes::public(&String::from_utf8_lossy(&text));
    let new_name = (public.as_ref())
        .filter(|&class| source.file_stem() != Some(class.as_ref()))
        .map(|class| format!("{class}.java"));
    let copy = new_name.as_ref().map(|name| workshop.path().join(name));
    if let Some(copy) = &copy {
        fs::write(copy, text)?;
    }
    let folder = workshop.path().join("classes");
    fs::create_dir(&folder)?;
    let javac = words(&format!("javac -J{NO_STATISTICS} -encoding UTF-8 -d"));
    let files = [&folder, copy.as_deref().unwrap_or(source)].map(OsString::from);
    workshop.build(source, &[javac, files.into()].concat())?;

    let stem = source.file_stem().and_then(|stem| stem.to_str());
    let main = classes::main(&folder, &[public.as_deref(), stem, Some("Main")])?;
    let main = main.with_context(|| format!("{} has no main method", shown(source)))?;
    // Without a bound on the heap, garbage would pile up past the memory limit.
    let java = format!("{RUN} -Xmx{memory_limit_mib}m");
    let by_hand = by_hand(source, new_name.as_deref(), &java, &main);
    let java = words(&format!("{java} {NO_STATISTICS} -cp"));
    Ok(([java, vec![folder.into(), main.into()]].concat(), by_hand))
}

/// Builds in a new folder, where a copy under the class's name can overwrite nothing.
fn by_hand(source: &Path, new_name: Option<&str>, java: &str, main: &str) -> ByHand {
    let (mut build, mut file) = (String::from("d=$(mktemp -d)"), shell::quoted(source));
    if let Some(name) = new_name {
        let copy = format!("\"$d\"/{}", shell::quoted(name));
        build += &format!(" && cp {file} {copy}");
        file = copy;
    }
    ByHand {
        build: Some(format!("{build} && javac -encoding UTF-8 -d \"$d\" {file}")),
        run: format!("{java} -cp \"$d\" {}", shell::quoted(main)),
    }
}

fn words(command: &str) -> Vec<OsString> {
    command.split(' ').map(OsString::from).collect()
}
