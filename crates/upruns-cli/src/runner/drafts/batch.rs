//! What all languages' drafts share: a folder, weeding out those that do not compile, and starting
//! a process.

use crate::runner::build::{Build, Launch};
use crate::runner::compiler::Builder;
use crate::runner::limits;
use crate::system::temp_folder::TempFolder;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use upruns_core::program::{Drafts, Exit, Limits, Run};

/// The environment variable that tells a program of many drafts which one to be.
pub const CHOICE: &str = "UPRUNS_DRAFT";

/// What a draft is called in a compiler's messages, before its index.
const NAME: &str = "draft_";

/// How often the compiler is run for one batch. It reports errors in a few rounds: syntax, then
/// types, then flow. This leaves room for finding a few drafts whose errors it puts down to other
/// lines.
const MOST_COMPILER_RUNS: usize = 12;

/// What sanitizers or a server may take besides the program's own memory.
const SPARE_MEMORY: u64 = 256 << 20;

/// Where one batch of drafts is built.
pub struct Batch<'a> {
    pub builder: &'a Builder,
    /// The build of the unchanged program.
    pub build: &'a Build,
    folder: TempFolder,
}

/// Drafts that a compiler took together.
pub struct Group {
    pub indices: Vec<usize>,
    /// The program, or the folder of classes, that it made of them.
    pub output: PathBuf,
}

/// What the draft with this index is called, as a file, a module or a package.
pub fn name(index: usize) -> String {
    format!("{NAME}{index}")
}

impl<'a> Batch<'a> {
    pub fn new(builder: &'a Builder, build: &'a Build) -> Result<Self> {
        let folder =
            TempFolder::inside(&builder.folder).context("cannot make a temporary folder")?;
        Ok(Batch {
            builder,
            build,
            folder,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file below the folder, and gives its path.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder()))
            .and_then(|()| fs::write(&path, text))
            .context("cannot write to a temporary folder")?;
        Ok(path)
    }

    /// Compiles drafts together, leaving out those that the errors name. If they name none, each
    /// half is tried by itself. `compile` is given some drafts and the path for its output.
    pub fn compile_together(
        &self,
        indices: Vec<usize>,
        compile: impl Fn(&[usize], &Path) -> Result<Run>,
    ) -> Result<Vec<Group>> {
        let mut groups = Vec::new();
        let mut waiting = vec![indices];
        for round in 0..MOST_COMPILER_RUNS {
            let Some(mut indices) = waiting.pop() else {
                break;
            };
            let output = self
                .folder()
                .join(format!("group{round}{}", std::env::consts::EXE_SUFFIX));
            let run = compile(&indices, &output)?;
            if run.exit == Exit::Success {
                groups.push(Group { indices, output });
                continue;
            }
            let count = indices.len();
            let named = named_in(&run.stderr);
            indices.retain(|index| !named.contains(index));
            if indices.is_empty() || count == 1 {
                continue;
            }
            if indices.len() == count {
                waiting.push(indices.split_off(count / 2));
            }
            waiting.push(indices);
        }
        Ok(groups)
    }

    /// Runs a process in a scratch folder, once a job is free. `choice` is the value of [`CHOICE`].
    pub fn start(
        &self,
        launch: &Launch,
        choice: &str,
        input: &[u8],
        allowed: Limits,
    ) -> Result<Run> {
        let mut command = launch.command();
        command.env(CHOICE, choice);
        let limits = limits::Limits {
            time: allowed.time,
            memory: allowed.memory + SPARE_MEMORY,
            stack: allowed.memory,
            stdout: allowed.stdout,
            trace_signal: None,
        };
        let _job = self.builder.jobs.take(allowed.is_alone);
        self.builder.run_program(command, input, limits)
    }
}

/// The drafts that a compiler's messages name as the place of something.
fn named_in(messages: &str) -> BTreeSet<usize> {
    let after_names = messages.split(NAME).skip(1);
    let numbers = after_names.filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
    numbers.filter_map(|number| number.parse().ok()).collect()
}

/// Drafts that each run as a process of their own.
pub struct Processes<'a> {
    batch: Batch<'a>,
    /// For each draft that compiled, its command and the value of [`CHOICE`].
    launches: Vec<Option<(Launch, String)>>,
}

impl<'a> Processes<'a> {
    pub fn new(batch: Batch<'a>, launches: Vec<Option<(Launch, String)>>) -> Self {
        Processes { batch, launches }
    }
}

impl Drafts for Processes<'_> {
    fn run(&self, indices: &[usize], input: &[u8], limits: Limits) -> Result<Vec<Option<Run>>> {
        let run = |&index: &usize| match &self.launches[index] {
            Some((launch, choice)) => self.batch.start(launch, choice, input, limits).map(Some),
            None => Ok(None),
        };
        indices.iter().map(run).collect()
    }
}
