//! Java, whatever the file and its classes are called.

use super::java_classes;
use crate::runner::build::{Build, ByHand, DebugBuild, words};
use crate::runner::compiler::compile;
use crate::runner::limits::TraceSignal;
use crate::runner::source::Source;
use crate::system::output::shown;
use anyhow::Result;
use std::fs;
use std::path::Path;
use std::process::Command;
use upruns_core::program::CompileError;
use upruns_core::shell;

/// Leaves no statistics file behind after a kill, and keeps a trace short enough to show whole.
const QUIET: &str = "-XX:-UsePerfData -XX:MaxJavaStackTraceDepth=32";

/// The JVM refuses a larger stack.
const MOST_STACK_MIB: u64 = 1024;

pub fn build(source: &mut Source, folder: &Path, memory: u64) -> Result<Build> {
    // javac insists that a public class is in a file of its name, where judges rename the file.
    let public = java_classes::public(&source.text);
    source.name_in_traces = format!("{}.java", public.as_deref().unwrap_or("Main"));
    let (copy, classes) = (folder.join(&source.name_in_traces), folder.join("classes"));
    fs::write(&copy, &source.text)?;
    fs::create_dir(&classes)?;
    let mut javac = Command::new("javac");
    javac.args(["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d"]);
    javac.arg(&classes).arg(copy);
    compile(javac, source, folder)?;

    let stem = source.path.file_stem().and_then(|stem| stem.to_str());
    let main = java_classes::main(&classes, &[public.as_deref(), stem, Some("Main")])?;
    let main =
        main.ok_or_else(|| CompileError::new(&source.original, "no class has a main method"))?;
    // Without a bound on the heap, garbage would pile up past the memory limit.
    let (heap, stack) = (memory >> 20, MOST_STACK_MIB.min(memory >> 20));
    let java = format!("java -XX:+UseSerialGC -Xmx{heap}m -Xss{stack}m -DONLINE_JUDGE=true");
    let by_hand = by_hand(source, &java, &main);
    let mut words = words(&format!("{java} {QUIET} -cp"));
    words.extend([classes.into(), main.into()]);
    let note = (!source.is_plain).then(|| {
        let file = shown(&source.path);
        format!("{file} is not plain UTF-8, so a copy was converted; javac may refuse the file")
    });
    Ok(Build {
        debug: Some(DebugBuild {
            words: words.clone(),
            variables: &[],
            trace_signal: Some(TraceSignal::Quit),
            is_sanitized: false,
        }),
        words,
        by_hand,
        note,
        ..Build::default()
    })
}

/// Builds in a temporary folder, where a copy under the class's name can do no harm.
fn by_hand(source: &Source, java: &str, main: &str) -> ByHand {
    let [copying, folder, copy] = shell::copy_to_temporary(&source.path, &source.name_in_traces);
    ByHand {
        build: Some(format!(
            "{copying} && javac -encoding UTF-8 -d {folder} {copy}"
        )),
        run: format!("{java} -cp {folder} {}", shell::quoted(main)),
    }
}
