//! Listing everything below the paths that the user gave, with the zips opened.

use super::archive::{self, CLASS_LIMITS, Limits, STUDENT_LIMITS};
use super::entry::{self, Entry, Kind, Place};
use crate::system::output::shown;
use anyhow::{Context, Result, bail};
use std::ffi::OsStr;
use std::fs::{self, File, FileType};
use std::io::{self, BufReader};
use std::path::{self, Component, Path, PathBuf};

/// The entries at and below `paths`, each once and in the order of their names. Hidden files and
/// those that tools make are left out.
pub fn list(paths: &[PathBuf]) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for path in paths {
        entries.extend(list_named(path, paths.len() == 1)?);
    }
    entries.sort_by(|one, other| one.place.names.cmp(&other.place.names));
    entries.dedup_by(|one, other| one.place.names == other.place.names && one.refusal.is_none());
    Ok(entries)
}

/// The entries at and below one path that the user gave. Its own comes first.
///
/// What cannot be read is an entry that says why, since it is likely one student's. But it is an
/// error if the path is missing, or if it is the whole download and is refused.
pub fn list_named(path: &Path, is_whole_download: bool) -> Result<Vec<Entry>> {
    let cannot_read = || format!("cannot read {}", shown(path));
    let file_type = path.metadata().with_context(cannot_read)?.file_type();
    let place = place_of(path).with_context(cannot_read)?;
    let entries = list_path(path, file_type, place, CLASS_LIMITS);
    match &entries[0].refusal {
        Some(reason) if is_whole_download => bail!("{}: {reason}", cannot_read()),
        _ => Ok(entries),
    }
}

/// Whether `path` is a file that is named as a zip.
pub fn is_zip(path: &Path) -> bool {
    path.is_file() && entry::is_zip(&path.to_string_lossy())
}

/// The entries at and below `path`. `zip_limits` hold for `path` itself, if it is a zip.
fn list_path(path: &Path, file_type: FileType, place: Place, zip_limits: Limits) -> Vec<Entry> {
    if file_type.is_symlink() {
        vec![Entry::of_link(place)]
    } else if file_type.is_dir() {
        list_folder(path, &place).unwrap_or_else(|error| {
            vec![Entry {
                kind: Kind::Folder,
                ..Entry::refused(place, error)
            }]
        })
    } else if !file_type.is_file() {
        // To open a FIFO would wait for its writer.
        vec![Entry::new(place, Kind::Other)]
    } else if entry::is_zip(place.name()) {
        list_zip(path, &place, zip_limits)
            .unwrap_or_else(|error| vec![Entry::refused(place, error)])
    } else {
        vec![Entry::of_file(place, || File::open(path))]
    }
}

/// The entries of a folder on the disk, itself included.
fn list_folder(folder: &Path, place: &Place) -> io::Result<Vec<Entry>> {
    let mut entries = vec![Entry::new(place.clone(), Kind::Folder)];
    for child in fs::read_dir(folder)? {
        let child = child?;
        let name = as_text(&child.file_name());
        if !entry::is_hidden_or_generated(&name) {
            let place = place.join(&name);
            entries.extend(list_path(
                &child.path(),
                child.file_type()?,
                place,
                STUDENT_LIMITS,
            ));
        }
    }
    Ok(entries)
}

fn list_zip(path: &Path, place: &Place, limits: Limits) -> Result<Vec<Entry>> {
    archive::list(BufReader::new(File::open(path)?), place, limits)
}

/// The place of a path that the user gave. Links in it are not resolved.
fn place_of(path: &Path) -> io::Result<Place> {
    let mut names = Vec::new();
    for component in path::absolute(path)?.components() {
        match component {
            Component::Normal(name) => names.push(as_text(name)),
            Component::ParentDir => drop(names.pop()),
            Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
        }
    }
    let shown = as_text(path.as_os_str());
    Ok(Place { names, shown })
}

/// A file's name as text. One that is not Unicode is spelt in escapes, since replacement characters
/// would make the names of different students equal.
fn as_text(name: &OsStr) -> String {
    match name.to_str() {
        Some(name) => name.into(),
        None => name.as_encoded_bytes().escape_ascii().to_string(),
    }
}
