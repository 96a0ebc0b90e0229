//! Source files: reading one, and putting a source where a compiler can read it.

use crate::system::files;
use crate::system::output::shown;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use upruns_core::program::{Language, Source};

/// Reads a source file, whose extension tells its language.
pub fn read_source(path: &Path) -> Result<Source> {
    let name = shown(path);
    let unreadable = || format!("cannot read {name}");
    let metadata = path.metadata().with_context(unreadable)?;
    ensure!(metadata.is_file(), "{name} is not a file");
    let language = Language::of_file(path).with_context(|| {
        format!(
            "{name} does not end in .c, .cpp, .rs, .py or .java; \
             to test any other program, put its command after `--`"
        )
    })?;
    let bytes = fs::read(path).with_context(unreadable)?;
    Ok(Source {
        name,
        language,
        text: upruns_text::decode(&bytes),
        file: Some(path.to_owned()),
        companions: Vec::new(),
    })
}

/// A source as a file that a compiler can read.
pub struct SourceFile {
    pub original: Source,
    /// The user's own file, or else a copy of the text.
    pub path: PathBuf,
    pub is_copy: bool,
    pub encoding: Encoding,
    /// What messages and the replay command call the file.
    pub users_path: PathBuf,
    /// The start of the real paths that the user is not shown, if a whole folder was copied.
    hidden_prefix: Option<String>,
}

/// How the user's file is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8 without a byte order mark.
    Plain,
    /// UTF-8 with a mark, or a code page. Most compilers take these as they are.
    Narrow,
    /// UTF-16, which no judge takes.
    Wide,
}

impl SourceFile {
    /// The user's own file if a compiler would read the text from it, or else a copy in `folder`.
    pub fn new(source: &Source, folder: &Path) -> Result<Self> {
        let mut hidden_prefix = None;
        let users_path = match &source.file {
            Some(file) if shown(file) == source.name => unlike_an_option(file),
            Some(file) => {
                hidden_prefix = prefix_before(file, source.name.as_ref());
                unlike_an_option(source.name.as_ref())
            }
            None => unlike_an_option(source.name.as_ref()),
        };

        let bytes = source.file.as_ref().and_then(|file| fs::read(file).ok());
        let saved_text = bytes.as_deref().map(upruns_text::decode);
        let encoding = match (&bytes, &saved_text) {
            // Transcoding leaves all but UTF-16 as it is, less the mark.
            (Some(bytes), _) if !bytes.ends_with(&upruns_text::transcode(bytes)) => Encoding::Wide,
            (Some(bytes), Some(text)) if bytes != text.as_bytes() => Encoding::Narrow,
            _ => Encoding::Plain,
        };
        let is_copy = saved_text.as_ref() != Some(&source.text) || encoding == Encoding::Wide;
        let path = match &source.file {
            Some(file) if !is_copy => unlike_an_option(file),
            _ => write_copy(&source.text, &users_path, folder)
                .with_context(|| format!("cannot make a copy of {}", source.name))?,
        };
        Ok(SourceFile {
            original: source.clone(),
            path,
            is_copy,
            encoding,
            users_path,
            hidden_prefix,
        })
    }

    pub fn text(&self) -> &str {
        &self.original.text
    }

    /// Where its own headers and modules lie, if it came from a file.
    pub fn folder_of_neighbours(&self) -> Option<&Path> {
        self.original.file.as_deref().map(files::folder)
    }

    /// Its companions, as a compiler's arguments.
    pub fn companions(&self) -> Vec<PathBuf> {
        let companions = self.original.companions.iter();
        companions.map(|path| unlike_an_option(path)).collect()
    }

    /// A compiler's messages or a program's trace, with the paths that the user knows.
    pub fn with_users_paths(&self, text: &str) -> String {
        let path = self.path.to_string_lossy();
        let text = text.replace(&*path, &self.users_path.to_string_lossy());
        match &self.hidden_prefix {
            Some(prefix) => text.replace(prefix, ""),
            None => text,
        }
    }

    /// The path by which the user knows a file or a folder that lies near the source.
    pub fn users_path_of(&self, neighbour: &Path) -> PathBuf {
        let prefix = self.hidden_prefix.as_deref().unwrap_or_default();
        match neighbour.strip_prefix(prefix) {
            Ok(rest) if rest.as_os_str().is_empty() => ".".into(),
            Ok(rest) => unlike_an_option(rest),
            Err(_) => neighbour.into(),
        }
    }
}

fn write_copy(text: &str, name: &Path, folder: &Path) -> std::io::Result<PathBuf> {
    let folder = folder.join("source");
    fs::create_dir(&folder)?;
    let copy = folder.join(name.file_name().unwrap_or("source".as_ref()));
    fs::write(&copy, text)?;
    Ok(copy)
}

/// The same path, spelled so that no tool takes it for an option or for a file of options.
fn unlike_an_option(path: &Path) -> PathBuf {
    if path.to_string_lossy().starts_with(['-', '@']) {
        Path::new(".").join(path)
    } else {
        path.to_owned()
    }
}

/// What comes before `end` in `path`, with its last separator, if `path` ends that way.
fn prefix_before(path: &Path, end: &Path) -> Option<String> {
    let prefix = path.ancestors().nth(end.components().count())?;
    let is_prefix = path.ends_with(end) && !prefix.as_os_str().is_empty();
    is_prefix.then(|| prefix.join("").to_string_lossy().into())
}
