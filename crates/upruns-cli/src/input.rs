//! Where a verb's list comes from. Every verb reads through the one reader.

use crate::system::progress::Progress;
use crate::system::{files, memory, output};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, IsTerminal, Seek};
use std::path::{Path, PathBuf};
use upruns_core::input::{NamedInput, OptionNames};
use upruns_text::{Column, Input, Layout, Machine, Origin, ReadError};

/// Without either option, an input is a count and then the values.
#[derive(clap::Args, Default)]
pub struct LayoutArgs {
    /// The input holds only the values, without their count
    #[arg(long)]
    no_count: bool,
    /// The input is a table, such as a CSV file: read this column, by name or by number from 1
    #[arg(long, value_name = "NAME|NUMBER", conflicts_with = "no_count")]
    column: Option<Column>,
}

impl LayoutArgs {
    pub fn get(&self) -> Layout<'_> {
        match &self.column {
            Some(column) => Layout::Column(column),
            None if self.no_count => Layout::Uncounted,
            None => Layout::Counted,
        }
    }
}

/// The arguments that name a list.
#[derive(clap::Args)]
pub struct ListArgs {
    /// The input; standard input if missing or `-`
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub layout: LayoutArgs,
}

impl ListArgs {
    /// A file, or standard input, with no options on how to read it.
    pub fn new(file: Option<PathBuf>) -> ListArgs {
        let layout = LayoutArgs::default();
        ListArgs { file, layout }
    }

    /// The input's name in messages and titles, with control characters escaped.
    pub fn name(&self) -> String {
        self.path().map_or("standard input".into(), output::shown)
    }

    /// The input's raw bytes, unbuffered.
    pub fn open(&self) -> Result<File> {
        let file = match self.path() {
            Some(path) => File::open(path),
            None => output::unbuffered(io::stdin()),
        };
        file.with_context(|| format!("cannot read {}", self.name()))
    }

    /// Hands the input to `reader`, with the prompt, progress bar, notes and
    /// error messages that go with that.
    pub fn read<T>(
        &self,
        reader: impl FnOnce(Machine, Input<'_>) -> Result<T, ReadError>,
    ) -> Result<T> {
        let file = self.open()?;
        let origin = origin(&file);
        let progress = match origin {
            Origin::File(len) => Progress::new("reading", Some(len)),
            Origin::Stream => Progress::new("reading", None),
            Origin::Terminal => {
                output::note(self.prompt());
                Progress::hidden()
            }
        };
        let named = NamedInput {
            name: &self.name(),
            layout: self.layout.get(),
            options: OptionNames::FLAGS,
        };
        let input = Input {
            bytes: &mut progress.watch(file),
            origin,
            layout: named.layout,
            on_note: &|note| output::note(named.note(&note)),
        };
        reader(memory::machine(), input).map_err(|error| named.error(error))
    }

    /// The file, or `-` for standard input.
    pub fn argument(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    /// The file, unless the input is standard input.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// What someone at a terminal is asked to type.
    fn prompt(&self) -> String {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        match self.layout.get() {
            Layout::Counted => "type the count, then that many values".into(),
            Layout::Uncounted => format!("type the values, then {end} on a line of its own"),
            Layout::Column(_) => format!("paste the table, then type {end} on a line of its own"),
        }
    }
}

fn origin(mut file: &File) -> Origin {
    match files::regular_metadata(file) {
        Some(metadata) => {
            let offset = file.stream_position().unwrap_or(0);
            Origin::File(metadata.len().saturating_sub(offset))
        }
        _ if file.is_terminal() => Origin::Terminal,
        _ => Origin::Stream,
    }
}
