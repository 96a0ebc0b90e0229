//! Running compilers on behalf of one source, and picking out their first error.

use super::installation::Installation;
use super::jobs::Jobs;
use super::kernel_support::Confinement;
use super::limits::Limits;
use super::policy::{Policy, Rights, Role};
use super::private_folder::PrivateFolder;
use super::run::{run, run_compiler};
use super::source::SourceFile;
use crate::system::output::shown;
use anyhow::{Context, Result, anyhow};
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fmt, io};
use upruns_core::program::{CompileError, Exit, Run, Source};
use upruns_core::syntax;
use upruns_text::clipped;

/// A compiler's limits: far more than one file needs, unless its templates or includes never end.
const LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory: 4 << 30,
    stack: 64 << 20,
    stdout: 1 << 20,
    trace_signal: None,
};

/// How much of a compiler's message is shown: enough for one error with its quoted source. An error
/// in a template could fill screens.
const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 240;

/// The linker's words for a variable that lies beyond the reach of the program's code.
const TOO_FAR: &str = "relocation truncated to fit";

/// The words of GCC and Clang for a file that is not there, and of any tool for one that is denied.
const FILE_ERRORS: [&str; 2] = ["No such file", "file not found"];
const DENIED: &str = "Permission denied";

const ONLY_OWN_FILES: &str = "A program is built only from its own files of code, in its folder or \
    below it. Copy what it needs into the program, since a judge takes one file.";

/// What is needed to build one source, and to run what is built.
#[derive(Clone)]
pub struct Builder {
    pub jobs: Arc<Jobs>,
    pub source: Arc<SourceFile>,
    /// The folder for all that is built. A compiler can write nowhere else.
    pub folder: PathBuf,
    /// The bytes that the program may use, its stack included.
    pub memory: u64,
    /// The tools of the source's language, once they have been found.
    pub toolchain: Arc<Installation>,
    confinement: Option<Confinement>,
    private_folder: Arc<PrivateFolder>,
    /// Set once this builder's work is no longer wanted, which stops its compiler.
    is_cancelled: Arc<AtomicBool>,
}

/// The error for a compiler or an interpreter that is not there.
#[derive(Debug)]
struct MissingTool {
    source_name: String,
    tool: String,
}

impl Builder {
    /// Copies the submission of `source` to a new private folder.
    pub fn new(
        jobs: Arc<Jobs>,
        source: &Source,
        memory: u64,
        confinement: Option<Confinement>,
    ) -> Result<Self> {
        let private_folder = PrivateFolder::new()?;
        Ok(Builder {
            jobs,
            source: Arc::new(SourceFile::new(source, private_folder.files())?),
            folder: private_folder.build(),
            memory,
            toolchain: Arc::default(),
            confinement,
            private_folder: Arc::new(private_folder),
            is_cancelled: Arc::default(),
        })
    }

    /// A builder whose compilers write in `folder`, and not with the submission's other products.
    pub fn writing_in(&self, folder: &Path) -> Self {
        Builder {
            folder: folder.into(),
            ..self.clone()
        }
    }

    /// Runs a compiler once a job is free. It is no error if the compiler reports one.
    pub fn run_compiler(&self, command: Command) -> Result<Run> {
        let policy = self.policy(Role::Compiler, &self.folder);
        self.run_tool(command, &policy, b"")
    }

    /// Runs something that was built, in a scratch folder of its own. The caller holds a job for it.
    pub fn run_program(&self, command: Command, input: &[u8], limits: Limits) -> Result<Run> {
        let program = shown(command.get_program().as_ref());
        let scratch = self.private_folder.scratch()?;
        let policy = self.policy(Role::Program, scratch.path());
        run(command, &policy, input, limits).with_context(|| format!("cannot run {program}"))
    }

    /// Asks a tool about itself, with all the user's rights. So nothing of the submission may be in
    /// `command` or `input`. Gives the run only if the tool is installed and succeeds.
    pub fn probe(&self, command: Command, input: &[u8]) -> Result<Option<Run>> {
        match self.run_tool(command, &Policy::Trusted, input) {
            Ok(run) => Ok((run.exit == Exit::Success).then_some(run)),
            Err(error) if error.is::<MissingTool>() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The policy of a process that reads the submission and its products, and writes in `folder`.
    fn policy<'a>(&'a self, role: Role, folder: &'a Path) -> Policy<'a> {
        Policy::Restricted(Rights {
            role,
            owner: self.source.original.submission.owner.as_deref(),
            toolchain: &self.toolchain,
            reads: [self.source.root(), &self.folder],
            folder,
            confinement: self.confinement,
        })
    }

    fn run_tool(&self, command: Command, policy: &Policy, input: &[u8]) -> Result<Run> {
        let tool = shown(command.get_program().as_ref());
        let job = self.jobs.take_unless(false, &self.is_cancelled);
        let _job = job.ok_or(io::Error::from(ErrorKind::Interrupted))?;
        match run_compiler(command, policy, input, LIMITS, &self.is_cancelled) {
            Err(error) if error.kind() == ErrorKind::NotFound => Err(self.missing(&tool)),
            run => run.with_context(|| format!("cannot run {tool}")),
        }
    }

    /// The error for a `tool` that the source needs, and that is not there.
    pub fn missing(&self, tool: &str) -> anyhow::Error {
        anyhow!(MissingTool {
            source_name: self.source.original.name.clone(),
            tool: tool.into(),
        })
    }

    /// The [`CompileError`] for a compiler's run that did not succeed.
    pub fn refusal(&self, run: &Run) -> anyhow::Error {
        let message = if run.stderr.contains(TOO_FAR) {
            "its global arrays take more than 2 GiB".into()
        } else if run.exit.status().is_some() {
            let error = first_error(&self.source.with_users_paths(&run.stderr));
            with_reason_for_denial(error, self.source.text())
        } else if let Exit::Crash(crash) = &run.exit {
            format!("the compiler ended with {}", crash.words)
        } else {
            "the compiler took too much time".into()
        };
        CompileError::new(&self.source.original, message).into()
    }

    /// Starts `work` on another thread. With only one job, it is put off until it is needed.
    pub fn in_background<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce(&Builder) -> T + Send + 'static,
    ) -> Background<T> {
        let builder = Builder {
            is_cancelled: Arc::default(),
            ..self.clone()
        };
        let workers_builder = builder.clone();
        let mut background = Background::lazy(move || work(&workers_builder));
        if self.jobs.count() > 1 {
            let result = Arc::clone(&background.result);
            let thread = thread::Builder::new().spawn(move || _ = LazyLock::force(&result));
            background.worker = thread.ok().map(|thread| (thread, builder));
        }
        background
    }
}

/// The result of a build that may still be under way. Dropping it ends the build.
pub struct Background<T> {
    result: Arc<LazyLock<T, Box<dyn FnOnce() -> T + Send>>>,
    worker: Option<(JoinHandle<()>, Builder)>,
}

impl<T: Send + 'static> Background<T> {
    pub fn ready(result: T) -> Self {
        Self::lazy(|| result)
    }

    fn lazy(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Background {
            result: Arc::new(LazyLock::new(Box::new(work))),
            worker: None,
        }
    }

    /// Waits for the result.
    pub fn get(&self) -> &T {
        &self.result
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        if let Some((thread, builder)) = self.worker.take() {
            builder.jobs.cancel(&builder.is_cancelled);
            let _ = thread.join();
        }
    }
}

impl fmt::Display for MissingTool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MissingTool { source_name, tool } = self;
        write!(
            f,
            "{source_name} needs {tool}, which is not installed or not on the PATH"
        )
    }
}

/// The command whose program is the first of `words`, and whose arguments are the rest.
pub fn command(words: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

/// The words of a command line in which nothing is quoted.
pub fn split(line: &str) -> Vec<String> {
    line.split_whitespace().map(String::from).collect()
}

/// Adds the reason to a compiler's `error`, if it is about a file that is not the submission's.
fn with_reason_for_denial(error: String, source: &str) -> String {
    let cause = error.lines().next().unwrap_or_default();
    let is_about_file = FILE_ERRORS.iter().any(|words| cause.contains(words));
    let names_it = |path: &&str| !path.is_empty() && cause.contains(path);
    let is_included = syntax::quoted_includes(source).iter().any(names_it);
    if cause.contains(DENIED) || is_about_file && is_included {
        format!("{error}\n{ONLY_OWN_FILES}")
    } else {
        error
    }
}

/// The first error among a compiler's messages. The later ones mostly follow from it.
fn first_error(messages: &str) -> String {
    let lines: Vec<&str> = messages.lines().collect();
    let start = lines
        .iter()
        .position(|line| CompileError::is_error_line(line));
    let (before, from_error) = lines.split_at(start.unwrap_or(0));

    let mut kept = Vec::new();
    // An error in a template names a header, and an earlier line tells what led there.
    kept.extend(before.iter().rfind(|it| it.ends_with("required from here")));
    kept.extend(from_error.first());
    for line in from_error.iter().skip(1) {
        let is_summary = line.ends_with(" errors") || line.ends_with(" generated.");
        if CompileError::is_error_line(line) || line.is_empty() || is_summary {
            break;
        }
        kept.push(line);
    }
    kept.truncate(SHOWN_LINES);
    let fit = |line: &&str| clipped(&line.replace('\t', " "), SHOWN_COLUMNS);
    kept.into_iter().map(fit).collect::<Vec<_>>().join("\n")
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
