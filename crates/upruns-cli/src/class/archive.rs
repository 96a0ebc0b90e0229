//! Listing a zip, and the zips inside it.
//!
//! Code is read into memory and nothing is written, so no name in a zip can reach the disk here.

use super::entry::{self, Entry, Kind, OUTSIDE, Place};
use super::file_kinds;
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use zip::ZipArchive;
use zip::read::ZipFileEntry;

/// The reason for refusing both of two files that have one path.
pub const NAME_TAKEN_TWICE: &str = "its zip holds two different files of this name";

/// The largest zip within a zip. It leaves room for a project with its editor's caches.
const MOST_ZIP_MIB: u64 = 256;

/// How many zips may lie within each other: a student's in the class's, and two to spare.
const MOST_NESTING: usize = 4;

/// How much a zip may hold. Skipped entries do not count, nor the bytes of files that are not read.
#[derive(Clone, Copy, PartialEq)]
pub struct Limits {
    entries: usize,
    mib: u64,
}

/// For a zip that the user names.
pub const CLASS_LIMITS: Limits = Limits {
    entries: 100_000,
    mib: 2048,
};

/// For a zip in that one or in a folder, together with the zips inside it.
pub const STUDENT_LIMITS: Limits = Limits {
    entries: 10_000,
    mib: 64,
};

/// What has been taken out of a zip so far.
struct Usage {
    limits: Limits,
    entries: usize,
    bytes: u64,
}

impl Usage {
    fn new(limits: Limits) -> Self {
        Usage {
            limits,
            entries: 0,
            bytes: 0,
        }
    }

    /// Counts one more entry, of which so many bytes were read.
    fn add(&mut self, bytes: usize) -> Result<()> {
        let Limits { entries, mib } = self.limits;
        self.entries += 1;
        self.bytes += bytes as u64;
        ensure!(
            self.entries <= entries,
            "it has more than {entries} entries"
        );
        ensure!(self.bytes <= mib << 20, "it unpacks to more than {mib} MiB");
        Ok(())
    }
}

/// The entries of the zip at `place`, itself included. It fails if the zip as a whole is refused.
pub fn list(zip: impl Read + Seek, place: &Place, limits: Limits) -> Result<Vec<Entry>> {
    list_nested(zip, place, 1, &mut Usage::new(limits))
}

/// `nesting` counts this zip and those around it.
fn list_nested(
    zip: impl Read + Seek,
    place: &Place,
    nesting: usize,
    usage: &mut Usage,
) -> Result<Vec<Entry>> {
    ensure!(
        nesting <= MOST_NESTING,
        "it lies within {MOST_NESTING} other zips"
    );
    let mut zip = ZipArchive::new(zip).context("it is damaged, or is not a zip")?;
    let mut taken_twice = BTreeSet::new();
    if zip.has_duplicate_names() {
        let start = zip.central_directory_start();
        let mut bytes = zip.into_inner();
        taken_twice = names_taken_twice(&mut bytes, start)?;
        zip = ZipArchive::new(bytes)?;
    }
    let mut entries = vec![Entry::new(place.clone(), Kind::Folder)];
    for index in 0..zip.len() {
        let header = zip.by_index_data(index)?;
        let (place, target) = locate(&header, place)?;
        let entry = match target {
            Target::Skipped if entries.last().is_some_and(|last| last.place == place) => continue,
            // What is skipped may be all that shows a student's folder to exist.
            Target::Skipped | Target::Folder => Entry::new(place, Kind::Folder),
            Target::Outside => Entry::refused(place, "its path leads out of the zip"),
            Target::File if header.is_symlink() => Entry::of_link(place),
            Target::File if header.encrypted() => Entry::refused(place, "it needs a password"),
            Target::File if taken_twice.contains(header.name_raw()) => {
                Entry::refused(place, NAME_TAKEN_TWICE)
            }
            Target::File if file_kinds::is_zip(place.name()) => match read_file(&mut zip, index) {
                Ok(bytes) => {
                    usage.add(bytes.len())?;
                    entries.extend(list_inner(bytes, place, nesting + 1, usage));
                    continue;
                }
                Err(error) => Entry::refused(place, error),
            },
            Target::File => Entry::of_file(place, || Ok(zip.by_index(index)?)),
        };
        usage.add(entry.code().map_or(0, |code| code.bytes.len()))?;
        entries.push(entry);
    }
    Ok(entries)
}

/// Unpacks the file with this index into memory.
fn read_file(zip: &mut ZipArchive<impl Read + Seek>, index: usize) -> io::Result<Vec<u8>> {
    let file = zip.by_index(index)?;
    if file.size() > MOST_ZIP_MIB << 20 {
        return Err(io::Error::other(entry::too_large(MOST_ZIP_MIB)));
    }
    entry::read_at_most(file, MOST_ZIP_MIB)
}

/// The names that stand for different contents in the zip's central directory, which is at `start`.
/// The library shows only the last file of a name. The offsets are those of APPNOTE.TXT, 4.3.12.
fn names_taken_twice(zip: &mut (impl Read + Seek), start: u64) -> io::Result<BTreeSet<Vec<u8>>> {
    let mut checksums = BTreeMap::new();
    let mut taken_twice = BTreeSet::new();
    let mut header = [0; 46];
    zip.seek(SeekFrom::Start(start))?;
    while zip.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        let length_at = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
        let mut name = vec![0; length_at(28).into()];
        zip.read_exact(&mut name)?;
        let (extra_field, comment) = (length_at(30), length_at(32));
        zip.seek_relative(i64::from(extra_field) + i64::from(comment))?;

        let checksum = header[16..20].to_vec();
        if *checksums.entry(name.clone()).or_insert(checksum.clone()) != checksum {
            taken_twice.insert(name);
        }
    }
    Ok(taken_twice)
}

/// The entries of a zip within a zip. Each student's has limits of its own, so that one which is
/// refused costs the class nothing.
fn list_inner(bytes: Vec<u8>, place: Place, nesting: usize, outer: &mut Usage) -> Vec<Entry> {
    let mut own = Usage::new(STUDENT_LIMITS);
    let usage = if outer.limits == CLASS_LIMITS {
        &mut own
    } else {
        outer
    };
    match list_nested(Cursor::new(bytes), &place, nesting, usage) {
        Ok(entries) => entries,
        Err(error) => vec![Entry::refused(place, error)],
    }
}

/// What a path in a zip leads to.
enum Target {
    File,
    Folder,
    /// Something hidden or made by a tool.
    Skipped,
    /// It starts at the root or a drive, or goes up a folder.
    Outside,
}

/// Follows an entry's path from the zip's place. If it is skipped, the place is the last folder
/// before that. If it leads outside, the place is in the last folder that it does not leave.
fn locate(header: &ZipFileEntry, zip: &Place) -> Result<(Place, Target)> {
    let names = split_path(header)?;
    let outside = |folder: &Place| Place {
        shown: zip.join(&names.join("/")).shown,
        ..folder.join(OUTSIDE)
    };
    let is_drive = names[0].len() == 2 && names[0].ends_with(':');
    let is_absolute = names[0].is_empty() && names.iter().any(|name| !name.is_empty());
    if is_drive || is_absolute {
        return Ok((outside(zip), Target::Outside));
    }
    let mut place = zip.clone();
    for name in &names {
        match name.as_str() {
            "" | "." => {}
            ".." => return Ok((outside(&place), Target::Outside)),
            name if file_kinds::is_hidden_or_generated(name) => {
                return Ok((place, Target::Skipped));
            }
            name => place = place.join(name),
        }
    }
    match names.last().map(String::as_str) {
        Some("" | ".") => Ok((place, Target::Folder)),
        _ => Ok((place, Target::File)),
    }
}

/// The names in an entry's path. A folder's last one is empty.
///
/// A name that is not UTF-8 is read as code page 437, as the format says. That may look wrong, but
/// keeps different names apart. Each name is decoded alone, so that a folder's does not depend on
/// those of its files.
fn split_path(header: &ZipFileEntry) -> Result<Vec<String>> {
    let whole = header.name()?;
    let raw_names = header.name_raw().split(|&byte| byte == b'/');
    let mut names = Vec::new();
    for (raw, decoded) in raw_names.zip(whole.split('/')) {
        match str::from_utf8(raw) {
            // Some tools on Windows put a backslash between names.
            Ok(name) => names.extend(name.split('\\').map(String::from)),
            // In Shift JIS and GBK, a backslash's byte may be half of a character.
            Err(_) => names.push(decoded.into()),
        }
    }
    Ok(names)
}
