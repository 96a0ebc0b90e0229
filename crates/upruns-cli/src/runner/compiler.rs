//! Running a compiler, and picking out its first error.

use super::limits::{Limits, Role};
use super::run::run;
use super::source::Source;
use crate::system::output::shown;
use anyhow::{Context, Result, bail};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use upruns_core::program::{CompileError, Exit, Run};
use upruns_text::clipped;

/// Far more than one file needs, unless its templates or includes never end.
const LIMITS: Limits = Limits {
    role: Role::Compiler,
    time: Duration::from_secs(60),
    memory: 4 << 30,
    stack: 64 << 20,
    stdout: 1 << 20,
    trace_signal: None,
};

/// Enough for one error with its quoted source, where a template's could fill screens.
const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 240;

/// The linker's words for a variable that lies beyond the reach of the program's code.
const TOO_FAR: &str = "relocation truncated to fit";

/// The first of `commands` that succeeds with the arguments `probe`. `tool` names them to the user.
pub fn first_working(
    tool: &str,
    commands: &[&'static str],
    probe: &str,
    source: &Source,
) -> Result<&'static str> {
    for candidate in commands {
        match run(command(&format!("{candidate} {probe}")), b"", LIMITS) {
            Ok(run) if run.exit == Exit::Success => return Ok(candidate),
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(error).with_context(|| format!("cannot run {tool}"));
            }
            _ => {}
        }
    }
    bail!(missing(tool, source))
}

/// From words of which none holds a space.
pub fn command(words: &str) -> Command {
    let mut words = words.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// Runs a compiler on behalf of `source`, with `folder` for its temporary files.
pub fn compile(mut command: Command, source: &Source, folder: &Path) -> Result<Run> {
    let tool = shown(command.get_program().as_ref());
    // A compiler that is stopped cannot remove its own temporary files.
    command.env("TMPDIR", folder).env("TMP", folder);
    let run = match run(command, b"", LIMITS) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(missing(&tool, source)),
        run => run.with_context(|| format!("cannot run {tool}"))?,
    };
    if run.exit == Exit::Success {
        return Ok(run);
    }
    // A copy in the folder stands for the user's file.
    let copy = folder.join(&source.name_in_traces);
    let messages = (run.stderr).replace(&*copy.to_string_lossy(), &source.path.to_string_lossy());
    let message = match run.exit {
        Exit::Crash(_) if messages.contains(TOO_FAR) => {
            "its global arrays take more than 2 GiB".into()
        }
        Exit::Crash(_) => first_error(&messages),
        _ => format!("{tool} took too much time or memory"),
    };
    Err(CompileError::new(&source.original, message).into())
}

fn missing(tool: &str, source: &Source) -> String {
    let file = shown(&source.path);
    format!("{file} needs {tool}, which is not installed or not on the PATH")
}

/// The later errors mostly follow from the first.
fn first_error(messages: &str) -> String {
    let lines: Vec<&str> = messages.lines().collect();
    let start = lines
        .iter()
        .position(|line| CompileError::is_error_line(line))
        .unwrap_or(0);
    let is_over = |line: &&&str| {
        CompileError::is_error_line(line) || line.is_empty() || line.ends_with(" errors")
    };
    let rest = lines.iter().skip(start + 1).take_while(|it| !is_over(it));
    // An error in a template names a header, and an earlier line tells what led there.
    let cause = (lines[..start].iter()).rfind(|line| line.ends_with("required from here"));
    let kept = cause.into_iter().chain(lines.get(start)).chain(rest);
    let shown = kept.map(|line| clipped(&line.replace('\t', " "), SHOWN_COLUMNS));
    Vec::from_iter(shown.take(SHOWN_LINES)).join("\n")
}

#[cfg(test)]
mod tests {
    use super::first_error;

    #[test]
    fn only_the_first_error_is_kept() {
        for (messages, first) in [
            (
                "a.c:1:1: warning: unused\na.c:2:3: error: oops\n  2 | x\na.c:3:1: error: more",
                "a.c:2:3: error: oops\n  2 | x",
            ),
            (
                "a.cc:9:1:   required from here\nin a header\nalgo.h:1:1: error: no <",
                "a.cc:9:1:   required from here\nalgo.h:1:1: error: no <",
            ),
            (
                "warning: w\n\nerror[E0425]: x\n --> a.rs:1:1\n\nerror: aborting",
                "error[E0425]: x\n --> a.rs:1:1",
            ),
            (
                "x.o: undefined reference to `main'\ncollect2: error: ld returned 1",
                "x.o: undefined reference to `main'",
            ),
            ("", ""),
        ] {
            assert_eq!(first_error(messages), first);
        }
    }
}
