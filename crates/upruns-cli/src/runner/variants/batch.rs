//! What the variants of all languages share: a folder, and starting a process.

use crate::runner::build::Build;
use crate::runner::compiler::Builder;
use crate::runner::limits;
use crate::system::temp_folder::TempFolder;
use anyhow::{Context, Result};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use upruns_core::program::{Exit, Group, Limits, Run, compile_together};

/// What sanitizers or a server may take besides the program's own memory.
const SPARE_MEMORY: u64 = 256 << 20;

pub const CANNOT_WRITE: &str = "cannot write to a temporary folder";

/// Where one batch of variants is built.
pub struct Batch<'a> {
    pub builder: &'a Builder,
    /// The build of the unchanged program.
    pub build: &'a Build,
    folder: TempFolder,
}

impl<'a> Batch<'a> {
    pub fn new(builder: &'a Builder, build: &'a Build) -> Result<Self> {
        Ok(Batch {
            builder,
            build,
            folder: TempFolder::inside(&builder.folder).context(CANNOT_WRITE)?,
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
            .context(CANNOT_WRITE)?;
        Ok(path)
    }

    /// Compiles as many of the variants at `indices` as will compile. `compile` is given some of
    /// them and the path for its output, which is a program or a folder of classes.
    pub fn compile_together(
        &self,
        indices: Vec<usize>,
        compile: impl Fn(&[usize], &Path) -> Result<Run>,
    ) -> Result<Vec<Group<PathBuf>>> {
        let mut round = 0;
        compile_together(indices, |indices| {
            round += 1;
            let name = format!("group{}-{round}{EXE_SUFFIX}", indices[0]);
            let output = self.folder().join(name);
            let run = compile(indices, &output)?;
            Ok(match run.exit {
                Exit::Success => Ok(output),
                _ => Err(run.stderr),
            })
        })
    }

    /// Runs a process in a scratch folder, once a job is free.
    pub fn start(&self, command: Command, input: &[u8], allowed: Limits) -> Result<Run> {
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
