//! A precompiled `<bits/stdc++.h>`, kept in the user's cache folder. With it, a typical contest
//! program builds in a seventh of the time.
//!
//! There is one folder for each compiler and set of flags, which holds:
//!
//! | file | what it is |
//! |---|---|
//! | `all.h` | one line that includes the header. The compiler is told to read this first |
//! | `all.h.gch` | the precompiled form, which GCC and Clang then read in its place |
//! | `stamp` | a digest of the size and time of both, and of each header read; then their paths |
//! | `broken` | a mark that the precompiled form could not be made or used |
//!
//! Each file appears whole, by a rename, and nothing is used that does not match its stamp. So the
//! cache needs no lock between commands, and whatever happens to it only costs time.

use super::compiler::{Builder, command};
use crate::system::temp_folder::TempFolder;
use crate::system::{files, output, progress};
use anyhow::{Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::time::{Duration, SystemTime};
use std::{cmp::Reverse, env};
use upruns_core::program::Exit;
use upruns_core::syntax;
use walkdir::WalkDir;

/// The environment variable that names another cache folder, or is `off`.
const VARIABLE: &str = "UPRUNS_CACHE";

/// The cache's largest size. It has room for the headers of `test` and `hint`, which take up to 140
/// MB each, in two dialects.
const MOST_BYTES: u64 = 1 << 30;

/// After this long, a header that was broken is tried again, and a partial file counts as abandoned.
const A_DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The header of GCC that includes the whole standard library.
pub const BITS_HEADER: &str = "bits/stdc++.h";

/// The cache's folders: of precompiled headers, and of a header for compilers that lack it.
const PRECOMPILED: &str = "headers";
pub const SUPPLIED: &str = "include";

/// The precompiled header for one compiler and one set of flags.
pub struct Header {
    folder: PathBuf,
}

/// The user's cache folder for this command, unless it is turned off. It may not exist yet.
pub fn cache_folder() -> Option<PathBuf> {
    match env::var_os(VARIABLE).filter(|value| !value.is_empty()) {
        Some(value) if value == "off" => None,
        Some(folder) => path::absolute(folder).ok(),
        None => Some(dirs::cache_dir()?.join("upruns")),
    }
}

/// The folders of the cache that compilers read. None may write there while it has a submission.
pub fn folders() -> Vec<PathBuf> {
    let below = |cache: PathBuf| vec![cache.join(PRECOMPILED), cache.join(SUPPLIED)];
    cache_folder().map(below).unwrap_or_default()
}

/// The header for a source with this `text`, which is made now if need be. `words` are the compiler
/// and its flags, and `identity` tells that compiler from others of the same name.
pub fn find(builder: &Builder, words: &[String], identity: &str, text: &str) -> Option<Header> {
    // A `#define` or a `#pragma` before the include can change what the header means, and after
    // another header a compiler cannot use a precompiled one.
    if !syntax::starts_by_including(text, BITS_HEADER) {
        return None;
    }
    let headers = cache_folder()?.join(PRECOMPILED);
    let key = digest((words, identity));
    let header = Header {
        folder: headers.join(&key),
    };
    // When a class is graded, one thread makes the header and the others wait for it.
    let maker = lock_for(key);
    let _maker = maker.lock().unwrap_or_else(PoisonError::into_inner);

    if age(&header.folder.join("broken")).is_some_and(|age| age < A_DAY) {
        return None;
    }
    if header.is_intact() {
        header.note_use();
        return Some(header);
    }
    match header.make(builder, words) {
        Ok(()) => {
            trim(&headers, MOST_BYTES);
            Some(header)
        }
        Err(error) => {
            let kind = error.downcast_ref().map(io::Error::kind);
            if kind != Some(ErrorKind::Interrupted) {
                header.mark_as_broken();
            }
            None
        }
    }
}

impl Header {
    /// The file for the compiler's `-include`.
    pub fn path(&self) -> PathBuf {
        self.folder.join("all.h")
    }

    fn precompiled(&self) -> PathBuf {
        self.folder.join("all.h.gch")
    }

    fn stamp(&self) -> PathBuf {
        self.folder.join("stamp")
    }

    /// Whether it is all there, and neither it nor the system's headers have changed since.
    pub fn is_intact(&self) -> bool {
        let Ok(stamp) = fs::read_to_string(self.stamp()) else {
            return false;
        };
        let mut lines = stamp.lines();
        let expected = lines.next();
        let found = self.digest_of_files(lines);
        found.is_ok_and(|found| Some(found.as_str()) == expected)
    }

    /// Keeps it from being used or made again for a day.
    pub fn mark_as_broken(&self) {
        let _ = fs::remove_file(self.precompiled());
        let _ = fs::write(self.folder.join("broken"), "broken\n");
    }

    /// Puts it last in the order in which headers are removed.
    fn note_use(&self) {
        if let Ok(stamp) = File::options().write(true).open(self.stamp()) {
            let _ = stamp.set_modified(SystemTime::now());
        }
    }

    /// Precompiles the header with the compiler and flags of `words`, and writes its stamp.
    fn make(&self, builder: &Builder, words: &[String]) -> Result<()> {
        static TOLD: Once = Once::new();
        write_if_different(&self.path(), &format!("#include <{BITS_HEADER}>\n"))?;
        let workplace = TempFolder::inside(files::folder(&self.folder))?;
        let partial = workplace.path().join("partial");
        TOLD.call_once(|| {
            let why = "precompiling <bits/stdc++.h>: this run is slower, and later ones faster";
            progress::with_bar_hidden(|| output::note(why));
        });

        let mut compiler = command(words);
        compiler.args(["-H", "-x", "c++-header"]).arg(self.path());
        compiler.arg("-o").arg(&partial);
        let run = builder
            .writing_in(workplace.path())
            .run_compiler(compiler)?;
        ensure!(run.exit == Exit::Success, "the header does not compile");
        // A power cut must not leave a file of the right size with the wrong bytes.
        File::options().write(true).open(&partial)?.sync_all()?;
        fs::rename(&partial, self.precompiled())?;

        // `-H` lists each header that is read, after a dot for each level of nesting.
        let listed = run.stderr.lines().filter(|line| line.starts_with('.'));
        let included: BTreeSet<&str> = listed
            .filter_map(|line| line.trim_start_matches('.').strip_prefix(' '))
            .filter(|path| Path::new(path).exists())
            .collect();
        let mut stamp = self.digest_of_files(included.iter().copied())?;
        for path in included {
            stamp = stamp + "\n" + path;
        }
        Ok(write_if_different(&self.stamp(), &stamp)?)
    }

    /// A digest of the size and the time of its own files, and of the `included` headers.
    fn digest_of_files<'a>(&self, included: impl Iterator<Item = &'a str>) -> io::Result<String> {
        let own = [self.path(), self.precompiled()];
        let mut facts = Vec::new();
        for path in own.into_iter().chain(included.map(PathBuf::from)) {
            let metadata = fs::metadata(path)?;
            facts.push((metadata.len(), metadata.modified()?));
        }
        Ok(digest(facts))
    }
}

/// Makes `path` hold `text`. A file that already does keeps its time, which a compiler may check.
pub fn write_if_different(path: &Path, text: &str) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    fs::create_dir_all(files::folder(path))?;
    files::replace(path, |mut file| file.write_all(text.as_bytes()))
}

/// Removes abandoned partial files, and the headers that were used longest ago beyond `most_bytes`.
fn trim(headers: &Path, most_bytes: u64) {
    let mut folders = Vec::new();
    for entry in fs::read_dir(headers).into_iter().flatten().flatten() {
        let folder = entry.path();
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(TempFolder::PREFIX) && age(&folder) > Some(A_DAY) {
            let _ = fs::remove_dir_all(folder);
        } else if name.len() == 16 && name.chars().all(|c| c.is_ascii_hexdigit()) {
            folders.push((last_use_and_size(&folder), folder));
        }
    }
    folders.sort_by_key(|((last_use, _), _)| Reverse(*last_use));
    let mut bytes = 0;
    for ((_, size), folder) in folders {
        bytes += size;
        if bytes > most_bytes {
            let _ = fs::remove_dir_all(folder);
        }
    }
}

/// The time of the newest file in `folder`, and the size of all.
fn last_use_and_size(folder: &Path) -> (Option<SystemTime>, u64) {
    let mut last_use = None;
    let mut size = 0;
    let files = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    for metadata in files.flat_map(|file| file.metadata()) {
        last_use = last_use.max(metadata.modified().ok());
        size += metadata.len();
    }
    (last_use, size)
}

fn age(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}

/// Sixteen hexadecimal digits. Another build of this command may give others, and miss the cache.
fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The lock that this process's threads take to make the header with this key.
fn lock_for(key: String) -> Arc<Mutex<()>> {
    static LOCKS: Mutex<BTreeMap<String, Arc<Mutex<()>>>> = Mutex::new(BTreeMap::new());
    let mut locks = LOCKS.lock().unwrap_or_else(PoisonError::into_inner);
    Arc::clone(locks.entry(key).or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_headers_that_were_used_longest_ago_go_first_and_strangers_stay() {
        let cache = tempfile::tempdir().unwrap();
        let names = [digest(1), digest(2), digest(3), "photos".into()];
        for (name, days_ago) in names.iter().zip([1, 3, 2, 9]) {
            let file = cache.path().join(name).join("all.h.gch");
            write_if_different(&file, "ten bytes.").unwrap();
            let file = File::options().write(true).open(file).unwrap();
            file.set_modified(SystemTime::now() - A_DAY * days_ago)
                .unwrap();
        }
        trim(cache.path(), 25);
        let is_left = names.map(|name| cache.path().join(name).exists());
        assert_eq!(is_left, [true, false, true, true]);
    }
}
