//! The program under test: a source file that has been built, or a command.

use super::build::{Build, ByHand};
use super::language::Language;
use super::limits::{Limits, Role};
use super::run::{Run, run};
use super::source::Source;
use super::{shell, toolchains};
use crate::system::output::shown;
use crate::system::temp_folder::TempFolder;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// What sanitizers may take besides, for their shadow memory and the blocks that they hold back.
const DEBUG_MEMORY: u64 = 1 << 30;

pub struct Program {
    pub language: Option<Language>,
    /// For a command, the first source file among its words.
    pub source: Option<Source>,
    pub build: Build,
    /// Holds what was built. A command has none, and runs in the current folder.
    folder: Option<TempFolder>,
}

/// What one run may use. Sizes are in bytes, and the stack may take all of the memory.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    pub memory: u64,
    pub stdout: usize,
}

impl Program {
    /// `words` must hold at least the program's name.
    pub fn from_command(words: Vec<OsString>) -> Self {
        let (build, run) = (None, shell::line(&words));
        Program {
            language: Language::of_interpreter(words[0].as_ref()),
            source: words.iter().find_map(|it| Source::read(it.as_ref()).ok()),
            build: Build {
                words,
                by_hand: ByHand { build, run },
                ..Build::default()
            },
            folder: None,
        }
    }

    /// Builds a file for runs with so many bytes of `memory`.
    pub fn from_source(path: &Path, memory: u64) -> Result<Self> {
        let mut source = Source::read(path)?;
        let folder = temporary_folder()?;
        Ok(Program {
            build: toolchains::build(&mut source, folder.path(), memory)?,
            language: Some(source.language),
            source: Some(source),
            folder: Some(folder),
        })
    }

    pub fn run(&self, input: &[u8], allowance: Allowance) -> Result<Run> {
        self.start(command(&self.build.words), input, limits(allowance))
    }

    /// Runs the debug build, if there is one. Stopped at a limit, it may print where it was.
    pub fn debug(&self, input: &[u8], allowance: Allowance) -> Result<Option<Run>> {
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

    pub fn is_sanitized(&self) -> bool {
        (self.build.debug.as_ref()).is_some_and(|debug| debug.is_sanitized)
    }

    /// The lines of the source that a compiler's message or a trace names, in its order.
    pub fn lines_named_in(&self, message: &str) -> impl Iterator<Item = usize> {
        (self.source.iter()).flat_map(move |source| source.lines_named_in(message))
    }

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

fn limits(allowance: Allowance) -> Limits {
    Limits {
        role: Role::Solution,
        time: allowance.time,
        memory: allowance.memory,
        stack: allowance.memory,
        stdout: allowance.stdout,
        trace_signal: None,
    }
}
