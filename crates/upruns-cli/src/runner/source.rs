//! Source files: reading a submission from the disk, and making the private copy that is built.

use super::neighbours::{self, Neighbours};
use crate::forms::{self, Form};
use crate::system::files;
use crate::system::output::shown;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};
use upruns_core::program::{Source, Submission, SubmittedFile};

/// Reads a source in any of the [`forms`], with those of its `neighbours` that belong to it.
pub fn read_source(path: &Path, neighbours: Neighbours) -> Result<Source> {
    let name = shown(path);
    let unreadable = || format!("cannot read {name}");
    let metadata = path.metadata().with_context(unreadable)?;
    ensure!(metadata.is_file(), "{name} is not a file");
    let typed = path.to_string_lossy();
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    ensure!(
        Form::of_name(&file_name).is_some(),
        "{name} does not end in .c, .cpp, .rs, .py, .java or .ipynb; \
         to test any other program, put its command after `--`"
    );
    let bytes = fs::read(path).with_context(unreadable)?;
    let source = forms::source_in(&file_name, bytes).with_context(unreadable)?;
    let source = source.with_context(|| format!("{name} holds no program"))?;

    let language = source.language;
    let main = SubmittedFile::new(source.form.source_name(&file_name, language), source.bytes);
    let submission = Submission {
        owner: (neighbours == Neighbours::Classmates).then(|| typed.to_string()),
        prefix: typed.strip_suffix(&*file_name).unwrap_or_default().into(),
        others: neighbours::gather(path, &main, language, neighbours),
        main,
    };
    Ok(Source::of(submission, language))
}

/// A private copy of a source and the rest of its submission, for a compiler to read.
pub struct SourceFile {
    pub original: Source,
    /// The folder that holds the copy, and nothing else.
    root: PathBuf,
    /// The copy of the main file.
    pub path: PathBuf,
    pub encoding: Encoding,
    /// What messages and the replay command call the main file.
    pub users_path: PathBuf,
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
    /// Writes the files of `source` to the new folder `root`.
    pub fn new(source: &Source, root: PathBuf) -> Result<Self> {
        let submission = &source.submission;
        let main = &submission.main;
        let encoding = Encoding::of(&main.bytes);
        // A judge would get the bytes as they were saved, so the compiler does too if it can.
        let bytes = if source.text == main.text() && encoding != Encoding::Wide {
            &main.bytes
        } else {
            source.text.as_bytes()
        };
        let cannot_copy = || format!("cannot make a copy of {}", source.name);
        write_new(&root, &main.path, bytes).with_context(cannot_copy)?;
        for file in &submission.others {
            match write_new(&root, &file.path, &file.bytes) {
                Err(error) if is_name_taken(&error) => {}
                written => written.with_context(cannot_copy)?,
            }
        }
        Ok(SourceFile {
            original: source.clone(),
            path: below(&root, &main.path),
            root,
            encoding,
            users_path: unlike_an_option(submission.users_path(main).as_ref()),
        })
    }

    pub fn text(&self) -> &str {
        &self.original.text
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder of the main file's copy, in which its headers and modules are looked for.
    pub fn folder(&self) -> &Path {
        files::folder(&self.path)
    }

    /// The copies of its companions.
    pub fn companions(&self) -> Vec<PathBuf> {
        let companions = self.original.submission.companions();
        companions.map(|it| below(&self.root, &it.path)).collect()
    }

    /// A compiler's messages or a program's trace, with the paths that the user knows.
    pub fn with_users_paths(&self, text: &str) -> String {
        let root = format!("{}{MAIN_SEPARATOR}", self.root.to_string_lossy());
        text.replace(&root, &self.original.submission.prefix)
    }

    /// The path by which the user knows a file or a folder of the copy.
    pub fn users_path_of(&self, copy: &Path) -> PathBuf {
        let Ok(inner) = copy.strip_prefix(&self.root) else {
            return copy.into();
        };
        let prefix = &self.original.submission.prefix;
        match format!("{prefix}{}", inner.to_string_lossy()).as_str() {
            "" => ".".into(),
            path => unlike_an_option(path.as_ref()),
        }
    }
}

impl Encoding {
    fn of(bytes: &[u8]) -> Self {
        // Transcoding leaves all but UTF-16 as it is, less the mark.
        if !bytes.ends_with(&upruns_text::transcode(bytes)) {
            Encoding::Wide
        } else if bytes != upruns_text::decode(bytes).as_bytes() {
            Encoding::Narrow
        } else {
            Encoding::Plain
        }
    }
}

/// Where a submitted file with this `path` goes. Only plain names count, so it is below `root`.
fn below(root: &Path, path: &str) -> PathBuf {
    let mut copy = root.to_owned();
    let parts = Path::new(path).components();
    copy.extend(parts.filter(|part| matches!(part, Component::Normal(_))));
    copy
}

/// Writes a submitted file and the folders above it. It fails if the file exists.
fn write_new(root: &Path, path: &str, bytes: &[u8]) -> io::Result<()> {
    let copy = below(root, path);
    fs::create_dir_all(files::folder(&copy))?;
    File::create_new(copy)?.write_all(bytes)
}

fn is_name_taken(error: &io::Error) -> bool {
    use ErrorKind::{AlreadyExists, NotADirectory};
    matches!(error.kind(), AlreadyExists | NotADirectory)
}

/// The same path, spelled so that no tool takes it for an option or for a file of options.
fn unlike_an_option(path: &Path) -> PathBuf {
    if path.to_string_lossy().starts_with(['-', '@']) {
        Path::new(".").join(path)
    } else {
        path.to_owned()
    }
}
