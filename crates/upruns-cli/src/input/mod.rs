//! Where a verb's list comes from. Every verb reads through the library's one reader.

mod refusal;

use crate::system::progress::Progress;
use crate::system::{memory, output};
use anyhow::{Context, Result, anyhow};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::{Path, PathBuf};
use upruns_text::{Input, Machine, Origin, ReadError};

/// The arguments that name a list.
#[derive(clap::Args)]
pub struct Source {
    /// The input; standard input if missing or `-`
    pub file: Option<PathBuf>,
    /// The input holds only the values, without their count
    #[arg(long)]
    pub no_count: bool,
}

impl Source {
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

    /// Hands the input to one of the library's readers, with the prompt, progress bar, notes and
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
        let on_titles = &|lines, first: &str| {
            let which = match lines {
                1 => "the title line".into(),
                _ => format!("{lines} title lines, from"),
            };
            output::note(format_args!("{}: skipped {which} `{first}`", self.name()));
        };
        let input = Input {
            bytes,
            origin,
            counted: !self.no_count,
            on_titles,
        };
        reader(memory::machine(), input).map_err(|error| match error {
            ReadError::Io(error) => anyhow!(error).context(format!("cannot read {}", self.name())),
            ReadError::Refused(refused) => {
                anyhow!(refusal::message(
                    &self.name(),
                    &refused.0,
                    refused.1.as_ref()
                ))
            }
        })
    }

    /// The file, unless the input is standard input.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }

    fn prompt(&self) -> &'static str {
        match (self.no_count, cfg!(windows)) {
            (false, _) => "type the count, then that many values",
            (true, false) => "type the values, then Ctrl-D on a line of its own",
            (true, true) => "type the values, then Ctrl-Z on a line of its own",
        }
    }
}

fn origin(mut file: &File) -> Origin {
    match file.metadata() {
        Ok(metadata) if metadata.is_file() => Origin::File(
            metadata
                .len()
                .saturating_sub(file.stream_position().unwrap_or(0)),
        ),
        _ if file.is_terminal() => Origin::Terminal,
        _ => Origin::Stream,
    }
}
