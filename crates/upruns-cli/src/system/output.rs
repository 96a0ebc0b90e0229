//! Where results and messages go.

use super::files;
use super::progress::Progress;
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use terminal_size::{Width, terminal_size_of};

/// Writes a result to `path`, or to standard output if that is missing or `-`.
///
/// A file is replaced only once the whole result is written. A device or FIFO is written in place.
pub fn write(
    path: Option<&Path>,
    fill: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>,
) -> Result<()> {
    match path.filter(|path| path.as_os_str() != "-") {
        None => to_stdout(fill).context("cannot write to standard output"),
        Some(path) => files::replace(path, |file| buffered(file, fill))
            .with_context(|| format!("cannot write {}", shown(path))),
    }
}

fn to_stdout(fill: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>) -> io::Result<()> {
    let mut stdout = io::stdout();
    // A Windows console takes plain bytes to be in its code page, so the library converts them.
    if cfg!(windows) && stdout.is_terminal() {
        return fill(&mut stdout).and_then(|()| stdout.flush());
    }
    buffered(&unbuffered(stdout)?, fill)
}

fn buffered(
    file: &File,
    fill: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>,
) -> io::Result<()> {
    // On a terminal, the result shows its own progress.
    let progress = if file.is_terminal() {
        Progress::hidden()
    } else {
        Progress::new("writing", None)
    };
    let mut sink = BufWriter::new(progress.watch(file));
    fill(&mut sink)?;
    sink.flush()
}

/// A standard stream without the standard library's buffer, which scans and splits large writes.
#[cfg(not(windows))]
pub fn unbuffered(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

#[cfg(windows)]
pub fn unbuffered(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// Whether the reader of the output went away, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.root_cause().downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// `COLUMNS`, or else the width of the terminal on standard output, or else the customary 80.
pub fn terminal_width() -> usize {
    let asked = || std::env::var("COLUMNS").ok()?.parse().ok();
    let measured = || terminal_size_of(io::stdout()).map(|(Width(width), _)| width.into());
    asked().or_else(measured).unwrap_or(80)
}

/// A path as it may be printed.
pub fn shown(path: &Path) -> String {
    upruns_text::escaped(&path.to_string_lossy())
}

/// Tells the user something on standard error.
pub fn note(message: impl Display) {
    say("note", AnsiColor::Cyan, message);
}

/// Tells the user on standard error why the job could not be done.
pub fn error(message: impl Display) {
    say("error", AnsiColor::Red, message);
}

fn say(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // If standard error is gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
