//! Listing everything below the paths that the user gave, with the zips opened.

use super::archive::{self, CLASS_LIMITS, Limits, STUDENT_LIMITS};
use super::entry::{self, Entry, Kind, Place};
use super::file_kinds;
use crate::system::output::shown;
use anyhow::{Context, Result, bail};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{self, Component, Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// All that the user gave to be graded.
pub struct Download {
    /// Each once, in the order of their names.
    pub entries: Vec<Entry>,
    /// The paths of what is hidden or made by a tool, and so has no entry.
    pub left_out: Vec<String>,
    /// How many of an entry's first names the user typed, if they gave one path. Otherwise 0.
    pub typed_depth: usize,
}

/// What becomes of a symbolic link below a path that the user gave.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    Refused,
    Followed,
}

impl Download {
    /// What cannot be read is an entry that says why, since it is likely one student's. But it is
    /// an error if a path is missing, or if it is the whole download and is refused.
    pub fn list(paths: &[PathBuf], links: Links) -> Result<Self> {
        let mut download = Download {
            entries: Vec::new(),
            left_out: Vec::new(),
            typed_depth: 0,
        };
        for path in paths {
            let cannot_read = || format!("cannot read {}", shown(path));
            path.metadata().with_context(cannot_read)?;
            download.add(path, links).with_context(cannot_read)?;
            if let ([_], [first, rest @ ..]) = (paths, download.entries.as_slice()) {
                let failed = rest.first().filter(|next| next.place == first.place);
                if let Some(reason) = &failed.unwrap_or(first).refusal {
                    bail!("{}: {reason}", cannot_read());
                }
                download.typed_depth = first.place.names.len();
            }
        }
        download.sort_and_merge();
        Ok(download)
    }

    /// The names of the innermost folder that holds all of the files.
    pub fn shared_folder(&self) -> &[String] {
        let entries = self.entries.iter();
        entries
            .filter(|entry| !entry.is_folder() || entry.refusal.is_some())
            .map(|entry| entry.place.folder())
            .reduce(entry::shared_start)
            .unwrap_or_default()
    }

    /// Whether a link on the disk was refused.
    pub fn has_links(&self) -> bool {
        let refused = self.entries.iter().filter(|entry| entry.refusal.is_some());
        let mut paths = refused.filter_map(|entry| entry.place.on_disk.as_deref());
        paths.any(Path::is_symlink)
    }

    /// Adds the entries at and below one path that the user gave. Its own comes first.
    fn add(&mut self, root: &Path, links: Links) -> io::Result<()> {
        let walk = WalkDir::new(root).follow_links(links == Links::Followed);
        let mut walk = walk.sort_by_file_name().into_iter();
        while let Some(found) = walk.next() {
            match found {
                Ok(found) if is_left_out(&found) => {
                    self.left_out.push(place_of(found.path())?.shown);
                    if found.file_type().is_dir() {
                        walk.skip_current_dir();
                    }
                }
                Ok(found) => self.entries.extend(entries_of(&found)?),
                Err(error) => {
                    let place = place_of(error.path().unwrap_or(root))?;
                    match error.into_io_error() {
                        Some(cause) => self.entries.push(Entry::refused(place, cause)),
                        // A link to a folder above it, whose files are listed already.
                        None => self.left_out.push(place.shown),
                    }
                }
            }
        }
        Ok(())
    }

    /// Leaves one entry for each path. Paths that overlap list a file twice, and a zip may spell one
    /// path in two ways.
    fn sort_and_merge(&mut self) {
        let entries = &mut self.entries;
        entries.sort_by(|one, other| one.place.names.cmp(&other.place.names));
        entries.dedup_by(|later, kept| {
            if later.place.names != kept.place.names || later.place.name() == entry::OUTSIDE {
                return false;
            }
            let bytes = |entry: &Entry| entry.code().map(|code| code.bytes.clone());
            if let Some(reason) = &later.refusal {
                *kept = Entry::refused(kept.place.clone(), reason);
            } else if kept.refusal.is_none() && bytes(kept) != bytes(later) {
                *kept = Entry::refused(kept.place.clone(), archive::NAME_TAKEN_TWICE);
            }
            true
        });
    }
}

/// Whether it is hidden or made by a tool. What the user named is taken, hidden or not.
fn is_left_out(found: &DirEntry) -> bool {
    let is_hidden = file_kinds::is_hidden_or_generated(&as_text(found.file_name()));
    // An archive from a Mac has a file that starts with `._` beside each other, for its attributes.
    let is_attributes = found.file_name().as_encoded_bytes().starts_with(b"._");
    is_attributes || found.depth() > 0 && is_hidden
}

/// The entry for something on the disk, and for a zip those of its contents.
fn entries_of(found: &DirEntry) -> io::Result<Vec<Entry>> {
    let path = found.path();
    let place = place_of(path)?;
    let is_typed = found.depth() == 0;
    let entry = if found.file_type().is_symlink() && !is_typed {
        Entry::of_link(place)
    } else if path.is_dir() {
        Entry::new(place, Kind::Folder)
    } else if !path.is_file() {
        // To open a FIFO would wait for its writer.
        Entry::new(place, Kind::Other)
    } else if file_kinds::is_zip(place.name()) {
        let limits = if is_typed {
            CLASS_LIMITS
        } else {
            STUDENT_LIMITS
        };
        match list_zip(path, &place, limits) {
            Ok(entries) => return Ok(entries),
            Err(error) => Entry::refused(place, error),
        }
    } else {
        Entry::of_file(place, || File::open(path))
    };
    Ok(vec![entry])
}

fn list_zip(path: &Path, place: &Place, limits: Limits) -> Result<Vec<Entry>> {
    archive::list(BufReader::new(File::open(path)?), place, limits)
}

/// The place of a path on the disk. Links in it are not resolved.
fn place_of(path: &Path) -> io::Result<Place> {
    let mut names = Vec::new();
    for component in path::absolute(path)?.components() {
        match component {
            Component::Normal(name) => names.push(as_text(name)),
            Component::ParentDir => drop(names.pop()),
            Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
        }
    }
    let path = match path.strip_prefix(".") {
        Ok(below) if !below.as_os_str().is_empty() => below,
        _ => path,
    };
    Ok(Place {
        names,
        shown: as_text(path.as_os_str()),
        on_disk: Some(path.to_owned()),
    })
}

/// A file's name as text. One that is not Unicode is spelt in escapes, since replacement characters
/// would make the names of different students equal.
fn as_text(name: &OsStr) -> String {
    match name.to_str() {
        Some(name) => name.into(),
        None => name.as_encoded_bytes().escape_ascii().to_string(),
    }
}
