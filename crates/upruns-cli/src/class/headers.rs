//! The headers that a file takes along when its neighbours are classmates'.

use super::entry::Entry;
use std::collections::BTreeSet;

/// The headers that `source` includes, directly or not, from its folder or below. `entries` are in
/// the order of their names.
pub fn included<'a>(source: &'a Entry, entries: &'a [Entry]) -> Vec<&'a Entry> {
    let mut found = Vec::new();
    let mut seen = BTreeSet::new();
    let mut unread = vec![source];
    while let Some(file) = unread.pop() {
        let paths = file
            .code()
            .into_iter()
            .flat_map(|code| &code.links().includes);
        for path in paths {
            let names = resolved(file.place.folder(), path);
            if let Ok(index) = entries.binary_search_by(|entry| entry.place.names.cmp(&names))
                && entries[index].is_header()
                && names.starts_with(source.place.folder())
                && seen.insert(index)
            {
                found.push(&entries[index]);
                unread.push(&entries[index]);
            }
        }
    }
    found
}

/// The names of what `path` leads to from `folder`.
fn resolved(folder: &[String], path: &str) -> Vec<String> {
    let mut names = folder.to_vec();
    for name in path.split(['/', '\\']) {
        match name {
            "." => {}
            ".." => drop(names.pop()),
            name => names.push(name.into()),
        }
    }
    names
}
