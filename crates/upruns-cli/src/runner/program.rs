//! The core's `Runner` and `Program`, made of this machine's compilers and processes.

use super::build::{Build, Launch};
use super::compiler::Builder;
use super::jobs::{self, Jobs};
use super::neighbours::Neighbours;
use super::run::run;
use super::source::{Encoding, SourceFile, read_source};
use super::{drafts, limits, toolchains};
use crate::system::output::shown;
use crate::system::temp_folder::TempFolder;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use upruns_core::program::{
    Description, Draft, Drafts, Language, Limits, Program, Run, Runner, Source,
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
}

/// The program under test: a source that has been built, or a command.
pub struct Process {
    description: Description,
    jobs: Arc<Jobs>,
    /// This is dropped before the folder, since a compiler may still be writing there.
    build: Build,
    /// What built it. A command has none, and runs in the current folder.
    builder: Option<Builder>,
    _folder: Option<TempFolder>,
}

impl ProcessRunner {
    /// A runner for programs that may use `memory` bytes. By default it has a job for each core.
    pub fn new(memory: u64, jobs: Option<usize>) -> Self {
        let count = jobs.unwrap_or_else(|| jobs::default_count(memory));
        ProcessRunner {
            memory,
            jobs: Arc::new(Jobs::new(count)),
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
            _folder: None,
        }
    }
}

impl Runner for ProcessRunner {
    fn jobs(&self) -> usize {
        self.jobs.count()
    }

    fn build(&self, source: &Source) -> Result<Box<dyn Program + '_>> {
        let folder = temporary_folder()?;
        let file = SourceFile::new(source, folder.path().join("source"))?;
        let jobs = Arc::clone(&self.jobs);
        let builder = Builder::new(jobs, file, folder.path().into(), self.memory);
        let mut build = toolchains::build(&builder)?;
        if builder.source.encoding == Encoding::Wide {
            build.notes.push(format!(
                "{} is not plain UTF-8 but UTF-16, so a copy was converted. \
                 Save it as UTF-8, or a judge will refuse it",
                source.name
            ));
        }
        let name_in_traces = build.name_in_traces.take();
        Ok(Box::new(Process {
            description: Description {
                language: Some(source.language),
                source: Some(source.clone()),
                name_in_traces: name_in_traces.unwrap_or(file_name(&builder.source.users_path)),
                dialect: build.dialect.clone(),
                build_command: build.build_command.clone(),
                run_command: build.run_command.clone(),
                shares_folder: false,
            },
            jobs: Arc::clone(&self.jobs),
            build,
            builder: Some(builder),
            _folder: Some(folder),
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

    fn build_drafts(
        &self,
        drafts: &[Draft],
        with_sanitizers: bool,
    ) -> Result<Option<Box<dyn Drafts + '_>>> {
        match &self.builder {
            Some(builder) => drafts::build(builder, &self.build, drafts, with_sanitizers),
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
        let scratch = match self.builder {
            Some(_) => Some(temporary_folder()?),
            None => None,
        };
        let mut run = run(
            launch.command(),
            input,
            limits,
            scratch.as_ref().map(|it| it.path()),
        )
        .with_context(|| format!("cannot run {}", shown(launch.words[0].as_ref())))?;
        run.had_company = job.had_company();
        if let Some(builder) = &self.builder {
            run.stderr = builder.source.with_users_paths(&run.stderr);
        }
        Ok(run)
    }
}

fn temporary_folder() -> Result<TempFolder> {
    TempFolder::inside(&std::env::temp_dir()).context("cannot make a temporary folder")
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}
