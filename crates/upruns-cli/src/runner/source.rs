//! Source files.

use crate::system::output::shown;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use upruns_core::program::{self, Language};

/// Reads a source file, whose extension tells its language.
pub fn read_source(path: &Path) -> Result<program::Source> {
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
    Ok(program::Source {
        name,
        language,
        text: upruns_text::decode(&bytes).to_string(),
        file: Some(path.to_owned()),
    })
}

/// A source as a file that a compiler can read.
pub struct Source {
    pub original: program::Source,
    /// As the user gave it, except that no tool can take it for an option.
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    /// Whether the user's file holds just `text`, in UTF-8 without a byte order mark.
    pub is_plain: bool,
    /// What a trace calls the file.
    pub name_in_traces: String,
}

impl Source {
    /// The user's own file if it still holds the text, and otherwise a copy in `folder`.
    pub fn on_disk(source: &program::Source, folder: &Path) -> Result<Self> {
        let own = source.file.clone().unwrap_or(source.name.clone().into());
        let bytes = source.file.as_ref().and_then(|file| fs::read(file).ok());
        let name = own.file_name().unwrap_or_default();
        let path = match &bytes {
            Some(bytes) if upruns_text::decode(bytes) == source.text => {
                let is_like_option = own.to_string_lossy().starts_with(['-', '@']);
                Path::new(if is_like_option { "." } else { "" }).join(&own)
            }
            _ => {
                fs::write(folder.join(name), &source.text)?;
                folder.join(name)
            }
        };
        Ok(Source {
            original: source.clone(),
            path,
            language: source.language,
            is_plain: bytes.is_none_or(|bytes| bytes == source.text.as_bytes()),
            text: source.text.clone(),
            name_in_traces: name.to_string_lossy().into(),
        })
    }
}
