//! The program under test: a source file that has been built, or a command.

use super::build::Build;
use super::limits::{Limits, Role};
use super::run::run;
use super::source::{Source, read_source};
use super::toolchains;
use crate::system::output::shown;
use crate::system::temp_folder::TempFolder;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::process::Command;
use upruns_core::program::{self, Description, Language, Program, Run, Runner};
use upruns_core::shell;

/// What sanitizers may take besides, for their shadow memory and the blocks that they hold back.
const DEBUG_MEMORY: u64 = 1 << 30;

/// Builds sources with this machine's compilers, and runs them as processes.
pub struct ProcessRunner {
    /// The bytes that a program may use.
    memory: u64,
}

pub struct Process {
    description: Description,
    build: Build,
    /// Holds what was built. A command has none, and runs in the current folder.
    folder: Option<TempFolder>,
}

impl ProcessRunner {
    pub fn new(memory: u64, _jobs: Option<usize>) -> Self {
        ProcessRunner { memory }
    }

    /// A program that needs no building. `words` must hold at least its name.
    pub fn command(&self, words: Vec<OsString>) -> Process {
        let source = words.iter().find_map(|it| read_source(it.as_ref()).ok());
        let file_name = source.as_ref().and_then(|it| it.file.as_ref()?.file_name());
        Process {
            description: Description {
                language: Language::of_interpreter(words[0].as_ref()),
                name_in_traces: file_name.unwrap_or_default().to_string_lossy().into(),
                source,
                run_command: shell::line(&words),
                ..Description::default()
            },
            build: Build {
                words,
                ..Build::default()
            },
            folder: None,
        }
    }
}

impl Runner for ProcessRunner {
    fn jobs(&self) -> usize {
        1
    }

    fn build(&self, source: &program::Source) -> Result<Box<dyn Program + '_>> {
        let folder = temporary_folder()?;
        let mut file = Source::on_disk(source, folder.path())?;
        let build = toolchains::build(&mut file, folder.path(), self.memory)?;
        Ok(Box::new(Process {
            description: Description {
                language: Some(source.language),
                source: Some(source.clone()),
                name_in_traces: file.name_in_traces,
                dialect: None,
                build_command: build.by_hand.build.clone(),
                run_command: build.by_hand.run.clone(),
            },
            build,
            folder: Some(folder),
        }))
    }
}

impl Program for Process {
    fn description(&self) -> &Description {
        &self.description
    }

    fn run(&self, input: &[u8], allowance: program::Limits) -> Result<Run> {
        self.start(command(&self.build.words), input, limits(allowance))
    }

    fn debug(&self, input: &[u8], allowance: program::Limits) -> Result<Option<Run>> {
        let Some(debug) = &self.build.debug else {
            return Ok(None);
        };
        let mut command = command(&debug.words);
        command.envs(debug.variables.iter().copied());
        let limits = Limits {
            memory: allowance.memory + DEBUG_MEMORY,
            trace_signal: debug.trace_signal,
            ..limits(allowance)
        };
        self.start(command, input, limits).map(Some)
    }

    fn is_sanitized(&self) -> bool {
        (self.build.debug.as_ref()).is_some_and(|debug| debug.is_sanitized)
    }

    fn warnings(&self) -> String {
        self.build.warnings.clone()
    }

    fn notes(&self) -> Vec<String> {
        Vec::from_iter(self.build.note.clone())
    }
}

impl Process {
    fn start(&self, mut command: Command, input: &[u8], limits: Limits) -> Result<Run> {
        let scratch = self.folder.as_ref().map(|_| temporary_folder());
        let scratch = scratch.transpose()?;
        if let Some(scratch) = &scratch {
            command.current_dir(scratch.path());
        }
        let name = shown(command.get_program().as_ref());
        let mut run = run(command, input, limits).with_context(|| format!("cannot run {name}"))?;
        let files = scratch.iter().flat_map(|it| it.path().read_dir());
        let names = files.flatten().flatten().map(|file| file.file_name());
        run.written_file = names.min().map(|name| name.to_string_lossy().into());
        Ok(run)
    }
}

fn temporary_folder() -> Result<TempFolder> {
    TempFolder::inside(&std::env::temp_dir()).context("cannot make a temporary folder")
}

fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    // Judges do not set these, and each makes a program slower.
    command.env_remove("PYTHONUNBUFFERED");
    command.env_remove("RUST_BACKTRACE");
    command
}

fn limits(allowance: program::Limits) -> Limits {
    Limits {
        role: Role::Solution,
        time: allowance.time,
        memory: allowance.memory,
        stack: allowance.memory,
        stdout: allowance.stdout,
        trace_signal: None,
    }
}
