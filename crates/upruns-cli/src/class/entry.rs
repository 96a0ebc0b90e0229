//! One file or folder of a class's download.

use super::code::Code;
use super::{file_kinds, platforms};
use crate::forms::{self, Form};
use anyhow::{Result, ensure};
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;

/// The largest source file that is read. Judges take a few hundred KiB at most.
const MOST_CODE_MIB: u64 = 4;

/// The largest notebook that is read. It also holds what its cells have printed and drawn.
const MOST_NOTEBOOK_MIB: u64 = 64;

/// The longest path of a source file, in bytes. With a temporary folder before it, it must stay
/// within the 1,024 that macOS allows.
const LONGEST_PATH: usize = 800;

/// The name of an entry whose path leads out of its zip. No real file has it.
pub const OUTSIDE: &str = "..";

/// A file or folder, on the disk or in a zip.
pub struct Entry {
    pub place: Place,
    pub kind: Kind,
    /// Why it was not read, if it should have been.
    pub refusal: Option<String>,
}

pub enum Kind {
    /// A folder, or an archive. What it holds has entries of its own.
    Folder,
    /// A source file or a header.
    Code(Arc<Code>),
    /// Blackboard's note on an attempt, with its first line.
    Receipt(String),
    /// Any other file.
    Other,
}

/// Where an entry is. A zip counts as a folder.
#[derive(Clone, PartialEq)]
pub struct Place {
    /// The names from the root of the disk down to the entry.
    pub names: Vec<String>,
    /// The path as the user knows it: what they typed, and the names below that.
    pub shown: String,
    /// Its path, unless it is in a zip.
    pub on_disk: Option<PathBuf>,
}

impl Place {
    /// The place of something in this zip, or in this folder of a zip.
    pub fn join(&self, name: &str) -> Place {
        Place {
            names: [self.names.as_slice(), &[name.to_owned()]].concat(),
            shown: format!("{}/{name}", self.shown),
            on_disk: None,
        }
    }

    /// The last name.
    pub fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    /// The names of the folder that holds it.
    pub fn folder(&self) -> &[String] {
        self.names.split_last().map_or(&[], |(_, folder)| folder)
    }
}

impl Entry {
    pub fn new(place: Place, kind: Kind) -> Self {
        Entry {
            place,
            kind,
            refusal: None,
        }
    }

    /// The entry for a file that is not a zip. It is opened only if its content matters.
    pub fn of_file<R: Read>(place: Place, open: impl FnOnce() -> io::Result<R>) -> Self {
        match read_kind(&place, |mib| read_at_most(open()?, mib)) {
            Ok(kind) => Entry::new(place, kind),
            Err(error) => Entry::refused(place, error),
        }
    }

    /// The entry for a symbolic link. It is not followed: it could lead to a classmate's work, or
    /// put one of the coach's files into a report.
    pub fn of_link(place: Place) -> Self {
        Entry::refused(place, "it is a link")
    }

    /// The entry for something that cannot be read. If it is named as an archive or a folder is,
    /// it counts as an empty folder, and so can still stand for a student.
    pub fn refused(place: Place, reason: impl ToString) -> Self {
        let name = place.name();
        let is_folder = file_kinds::is_archive(name) || !name.contains('.');
        Entry {
            place,
            kind: if is_folder { Kind::Folder } else { Kind::Other },
            refusal: Some(reason.to_string()),
        }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder)
    }

    /// Whether its name at `depth` is that of a folder or an archive.
    pub fn is_folder_at(&self, depth: usize) -> bool {
        depth + usize::from(!self.is_folder()) < self.place.names.len()
    }

    /// What it holds, if it is a source file or a header.
    pub fn code(&self) -> Option<&Arc<Code>> {
        match &self.kind {
            Kind::Code(code) => Some(code),
            _ => None,
        }
    }

    pub fn is_source(&self) -> bool {
        self.code().is_some_and(|code| code.language.is_some())
    }

    pub fn is_header(&self) -> bool {
        self.code().is_some() && !self.is_source()
    }

    /// Whether it was refused, and may be or hold code. No mark can be sure without it.
    pub fn is_unread_code(&self) -> bool {
        let name = self.place.name();
        let is_code = file_kinds::form(&self.place.names).is_some() || file_kinds::is_header(name);
        self.refusal.is_some() && (is_code || self.is_folder() || name == OUTSIDE)
    }

    /// Whether it must be in a row.
    pub fn needs_row(&self) -> bool {
        self.is_source() || self.is_unread_code()
    }
}

/// What a file is. `read` gives its bytes, unless they are more than so many MiB.
fn read_kind(place: &Place, read: impl FnOnce(u64) -> io::Result<Vec<u8>>) -> Result<Kind> {
    let name = place.name();
    ensure!(
        !file_kinds::is_archive(name),
        "only zip archives can be opened"
    );
    if platforms::is_blackboard_receipt(name) {
        let text = upruns_text::decode(&read(MOST_CODE_MIB)?);
        return Ok(Kind::Receipt(text.lines().next().unwrap_or("").into()));
    }
    let form = file_kinds::form(&place.names);
    if form.is_none() && !file_kinds::is_header(name) {
        return Ok(Kind::Other);
    }
    ensure!(
        place.shown.len() <= LONGEST_PATH,
        "its path is over {LONGEST_PATH} bytes long"
    );
    let bytes = match form {
        None => return Ok(Kind::Code(Code::header(read(MOST_CODE_MIB)?).into())),
        Some(Form::Notebook) => read(MOST_NOTEBOOK_MIB)?,
        Some(_) => read(MOST_CODE_MIB)?,
    };
    let Some(source) = forms::source_in(name, bytes)? else {
        return Ok(Kind::Other);
    };
    ensure!(
        source.bytes.len() as u64 <= MOST_CODE_MIB << 20,
        "its code is larger than {MOST_CODE_MIB} MiB"
    );
    Ok(Kind::Code(Code::source(source).into()))
}

/// The names with which two paths both start.
pub fn shared_start<'a>(one: &'a [String], other: &'a [String]) -> &'a [String] {
    let count = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    &one[..count]
}

/// Reads a whole file, unless it has more than so many MiB. A zip may lie about a file's size.
pub fn read_at_most(file: impl Read, mib: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take((mib << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > mib << 20 {
        return Err(io::Error::other(too_large(mib)));
    }
    Ok(bytes)
}

/// The reason for refusing a file of more than so many MiB.
pub fn too_large(mib: u64) -> String {
    format!("it is larger than {mib} MiB")
}
