//! The core's `Runner` and `Program`, made of this machine's compilers and processes.

use super::build::{Build, Launch};
use super::compiler::Builder;
use super::jobs::{self, Jobs};
use super::kernel_support::Confinement;
use super::neighbours::Neighbours;
use super::policy::Policy;
use super::run::run;
use super::source::{Encoding, read_source};
use super::{limits, toolchains, variants};
use crate::system::output::shown;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use upruns_core::program::{
    Description, Language, Limits, Program, Run, Runner, Source, Variant, Variants,
};
use upruns_core::shell;

/// The extra memory that a debug form may take, for the sanitizers' shadow memory and the blocks
/// that they hold back.
const DEBUG_MEMORY: u64 = 1 << 30;

/// Builds sources with this machine's compilers, and runs them as processes. However many threads
/// call it, no more compilers and programs run at once than it has jobs.
pub struct ProcessRunner {
    /// The bytes that a program may use.
    memory: u64,
    jobs: Arc<Jobs>,
    confinement: Option<Confinement>,
}

/// The program under test: a source that has been built, or a command.
pub struct Process {
    description: Description,
    jobs: Arc<Jobs>,
    /// This is dropped before the builder, since a compiler may still be writing in its folder.
    build: Build,
    /// What built it. A command has none, and runs in the current folder.
    builder: Option<Builder>,
}

impl ProcessRunner {
    /// A runner for programs that may use `memory` bytes. By default it has a job for each core.
    pub fn new(memory: u64, jobs: Option<usize>, confinement: Option<Confinement>) -> Self {
        let count = jobs.unwrap_or_else(|| jobs::default_count(memory));
        ProcessRunner {
            memory,
            jobs: Arc::new(Jobs::new(count)),
            confinement,
        }
    }

    /// A program that needs no building. `words` must hold at least its name.
    pub fn command(&self, words: Vec<OsString>) -> Process {
        let source = words
            .iter()
            .find_map(|it| read_source(it.as_ref(), Neighbours::Own).ok());
        let file_name = source.as_ref().map(|it| it.submission.main.path.clone());
        Process {
            description: Description {
                language: Language::of_interpreter(words[0].as_ref()),
                name_in_traces: file_name.unwrap_or_default(),
                source,
                run_command: shell::line(&words),
                shares_folder: true,
                ..Description::default()
            },
            jobs: Arc::clone(&self.jobs),
            build: Build {
                judged: Launch {
                    words,
                    ..Launch::default()
                },
                ..Build::default()
            },
            builder: None,
        }
    }
}

impl Runner for ProcessRunner {
    fn jobs(&self) -> usize {
        self.jobs.count()
    }

    fn build(&self, source: &Source) -> Result<Box<dyn Program + '_>> {
        let jobs = Arc::clone(&self.jobs);
        let mut builder = Builder::new(jobs, source, self.memory, self.confinement)?;
        builder.toolchain = toolchains::find(&builder)?;
        let mut build = toolchains::build(&builder)?;
        if builder.source.encoding == Encoding::Wide {
            build.notes.push(format!(
                "{} is not plain UTF-8 but UTF-16, so a copy was converted. \
                 Save it as UTF-8, or a judge will refuse it",
                source.name
            ));
        }
        let name_in_traces = build.name_in_traces.clone();
        Ok(Box::new(Process {
            description: Description {
                language: Some(source.language),
                source: Some(source.clone()),
                name_in_traces: name_in_traces.unwrap_or(file_name(&builder.source.users_path)),
                dialect: build.dialect.clone(),
                build_command: build.build_command.clone(),
                run_command: build.run_command.clone(),
                shares_folder: false,
                is_confined: self.confinement.is_some(),
            },
            jobs: Arc::clone(&self.jobs),
            build,
            builder: Some(builder),
        }))
    }
}

impl Program for Process {
    fn description(&self) -> &Description {
        &self.description
    }

    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.launch(&self.build.judged, input, limits)
    }

    fn debug(&self, input: &[u8], limits: Limits) -> Result<Option<Run>> {
        match self.build.debug_form() {
            Some(debug) => Ok(Some(self.start(
                &debug.launch,
                input,
                limits,
                DEBUG_MEMORY,
            )?)),
            None => Ok(None),
        }
    }

    fn is_sanitized(&self) -> bool {
        self.build.debug_form().is_some_and(|it| it.is_sanitized)
    }

    fn warnings(&self) -> String {
        let mut warnings = self.build.warnings.clone();
        if let Some(debug) = self.build.debug_form() {
            warnings += &debug.warnings;
        }
        warnings
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = self.build.notes.clone();
        // Only the build with sanitizers can fail by itself.
        if self.build.debug.is_some() && self.build.debug_form().is_none() {
            notes.push(format!(
                "{} cannot build with sanitizers here, so a bad index or an overflow gets no line",
                self.build.tool[0]
            ));
        }
        notes
    }

    fn build_variants(
        &self,
        base: &str,
        variants: &[Variant],
        with_sanitizers: bool,
    ) -> Result<Option<Box<dyn Variants + '_>>> {
        match &self.builder {
            Some(builder) => variants::build(builder, &self.build, base, variants, with_sanitizers),
            None => Ok(None),
        }
    }
}

impl Process {
    /// Runs any form of this program, once a job is free.
    pub fn launch(&self, launch: &Launch, input: &[u8], limits: Limits) -> Result<Run> {
        self.start(launch, input, limits, 0)
    }

    /// As [`Self::launch`], with `extra_memory` bytes that the stack does not get.
    fn start(
        &self,
        launch: &Launch,
        input: &[u8],
        allowed: Limits,
        extra_memory: u64,
    ) -> Result<Run> {
        let limits = limits::Limits {
            time: allowed.time,
            memory: allowed.memory + extra_memory,
            stack: allowed.memory,
            stdout: allowed.stdout,
            trace_signal: launch.trace_signal,
        };

        let job = self.jobs.take(allowed.is_alone);
        let mut run = match &self.builder {
            Some(builder) => {
                let mut run = builder.run_program(launch.command(), input, limits)?;
                run.stderr = builder.source.with_users_paths(&run.stderr);
                run
            }
            None => run_users_command(launch, input, limits)?,
        };
        run.had_company = job.had_company();
        Ok(run)
    }
}

/// Runs a command that the user gave, in the current folder and with all their rights.
fn run_users_command(launch: &Launch, input: &[u8], limits: limits::Limits) -> Result<Run> {
    let mut command = launch.command();
    // Judges do not set these, and each makes a program slower.
    command.env_remove("PYTHONUNBUFFERED");
    command.env_remove("RUST_BACKTRACE");
    // Under `FORCE_COLOR`, colours would hide the line numbers in a trace.
    command.env("PYTHON_COLORS", "0");
    run(command, &Policy::Trusted, input, limits)
        .with_context(|| format!("cannot run {}", shown(launch.words[0].as_ref())))
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}
