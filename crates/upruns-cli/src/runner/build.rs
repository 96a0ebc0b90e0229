//! Running a compiler in a temporary folder.

use super::{Limits, Role, shell};
use crate::system::output::shown;
use crate::system::temp_folder::TempFolder;
use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use upruns_text::escaped;

/// Far more than one file needs, unless its templates or includes never end.
const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory: 4 << 30,
    stdout: 1 << 20,
    stack: 64 << 20,
    role: Role::Compiler,
    trace_signal: None,
};

/// The first errors are the ones to mend; the rest mostly follow from them.
const SHOWN_LINES: usize = 40;

pub struct Workshop(TempFolder);

impl Workshop {
    pub fn open() -> Result<Self> {
        let folder = TempFolder::inside(&std::env::temp_dir());
        Ok(Workshop(folder.context("cannot make a temporary folder")?))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Runs the command `words` on behalf of `source`, and gives its standard output.
    pub fn build(&self, source: &Path, words: &[OsString]) -> Result<Vec<u8>> {
        let (source, tool) = (shown(source), shell::quoted(&words[0]));
        let mut command = Command::new(&words[0]);
        // A compiler that is stopped cannot remove its own temporary files.
        command.args(&words[1..]).env("TMPDIR", self.path());
        let run = match super::run::run(command, b"", COMPILER_LIMITS, || false) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                bail!("{source} needs {tool}, which is not installed or not on the PATH")
            }
            run => run.with_context(|| format!("cannot run {tool}"))?,
        };
        match run.status {
            Some(status) if status.success() => Ok(run.stdout),
            Some(_) => bail!("{source} does not compile:\n{}", first_lines(&run.stderr)),
            None => bail!("{tool} took too much time or memory over {source}"),
        }
    }
}

fn first_lines(messages: &str) -> String {
    let messages = messages.replace('\t', " ");
    let mut lines: Vec<String> = messages.lines().map(escaped).collect();
    if lines.len() > SHOWN_LINES {
        lines.splice(SHOWN_LINES.., ["...".into()]);
    }
    lines.join("\n")
}
