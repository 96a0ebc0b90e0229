//! Where a verb's list comes from. Every verb reads through the one reader.

mod layout;

pub use layout::LayoutArgs;

use crate::system::progress::Progress;
use crate::system::{files, memory, output};
use anyhow::{Context, Result, anyhow};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::{Path, PathBuf};
use upruns_core::input::{hints, refusal};
use upruns_text::{Input, Layout, Machine, Origin, ReadError};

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
        let file = self
            .path()
            .map_or_else(|| output::unbuffered(io::stdin()), File::open);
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
        let bytes: &mut (dyn Read + Send) = &mut progress.watch(file);
        let (name, layout) = (self.name(), self.layout.get());
        let input = Input {
            bytes,
            origin,
            layout,
            on_note: &|note| output::note(format_args!("{name}: {note}{}", hints::for_note(&note))),
        };
        reader(memory::machine(), input).map_err(|error| match error {
            ReadError::Io(error) => anyhow!(error).context(format!("cannot read {name}")),
            ReadError::Refused(refusal) => {
                let hints = hints::for_refusal(&refusal, matches!(layout, Layout::Column(_)));
                anyhow!(refusal::message(&name, &refusal, &hints))
            }
        })
    }

    /// The file, unless the input is standard input.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }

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
        Some(metadata) => Origin::File(
            metadata
                .len()
                .saturating_sub(file.stream_position().unwrap_or(0)),
        ),
        _ if file.is_terminal() => Origin::Terminal,
        _ => Origin::Stream,
    }
}
