//! A source file, and the places in it that compilers and traces name.

use super::language::Language;
use crate::system::output::shown;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Source {
    /// As the user gave it, except that no tool can take it for an option.
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    /// Whether the file holds just `text`, in UTF-8 without a byte order mark.
    pub is_plain: bool,
    /// What a trace calls the file.
    pub name_in_traces: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let (name, unreadable) = (shown(path), || format!("cannot read {}", shown(path)));
        let metadata = path.metadata().with_context(unreadable)?;
        ensure!(metadata.is_file(), "{name} is not a file");
        let language = Language::of_file(path).with_context(|| {
            format!(
                "{name} does not end in .c, .cpp, .rs, .py or .java; \
                 to test any other program, put its command after `--`"
            )
        })?;
        let bytes = fs::read(path).with_context(unreadable)?;
        let text = upruns_text::decode(&bytes).to_string();
        let is_like_option = path.to_string_lossy().starts_with(['-', '@']);
        Ok(Source {
            path: Path::new(if is_like_option { "." } else { "" }).join(path),
            language,
            is_plain: text.as_bytes() == bytes,
            text,
            name_in_traces: (path.file_name().unwrap_or_default().to_string_lossy()).into(),
        })
    }

    /// The text of a line, which counts from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The lines of this file that `message` names, as in `my.c:7` or `"my.py", line 7`.
    pub fn lines_named_in(&self, message: &str) -> impl Iterator<Item = usize> {
        let places = message.match_indices(&self.name_in_traces);
        places.filter_map(|(at, name)| {
            let (before, after) = (&message[..at], &message[at + name.len()..]);
            if before.ends_with(|c: char| c.is_alphanumeric() || c == '_') {
                return None;
            }
            let rest = (after.strip_prefix(':')).or(after.strip_prefix("\", line "))?;
            rest.split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_files_lines_are_found() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("x.cpp");
        fs::write(&path, "").unwrap();
        let trace = "asan_linux.cpp:69 /a/x.cpp:12:5 x.cpp: In main (x.cpp:3) \"x.cpp\", line 40";
        let source = Source::read(&path).unwrap();
        assert_eq!(Vec::from_iter(source.lines_named_in(trace)), [12, 3, 40]);
    }
}
