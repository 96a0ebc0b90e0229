//! Running a compiler in a temporary folder.

use super::{Limits, shell};
use crate::system::interrupt::{self, Guard};
use crate::system::output::shown;
use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};
use tempfile::TempDir;
use upruns_text::escaped;

/// Far more than one file needs, unless its templates or includes never end.
const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory: 4 << 30,
    stdout: 1 << 20,
    stderr: 1 << 20,
};

/// The first errors are the ones to mend; the rest mostly follow from them.
const SHOWN_LINES: usize = 40;

/// A folder that is removed when dropped, and on Ctrl-C.
pub struct Workshop {
    folder: TempDir,
    _guard: Guard,
}

impl Workshop {
    pub fn open() -> Result<Self> {
        let opened = interrupt::guarded(|| {
            let folder = TempDir::with_prefix("upruns-")?;
            let path = folder.path().to_owned();
            io::Result::Ok((folder, move || drop(fs::remove_dir_all(path))))
        });
        let (folder, _guard) = opened.context("cannot make a temporary folder")?;
        Ok(Workshop { folder, _guard })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Runs the command `words` on behalf of `source`, and gives its standard output.
    pub fn build(&self, source: &Path, words: &[OsString]) -> Result<Vec<u8>> {
        let (source, tool) = (shown(source), shell::quoted(&words[0]));
        let mut command = Command::new(&words[0]);
        // A compiler that is stopped cannot remove its own temporary files.
        command.args(&words[1..]).env("TMPDIR", self.path());
        let run = match super::run(command, b"", COMPILER_LIMITS) {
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

fn first_lines(messages: &[u8]) -> String {
    let messages = String::from_utf8_lossy(messages).replace('\t', " ");
    let mut lines: Vec<String> = messages.lines().map(escaped).collect();
    if lines.len() > SHOWN_LINES {
        lines.splice(SHOWN_LINES.., ["...".into()]);
    }
    lines.join("\n")
}
