//! The manual: its examples print what it shows, its links lead somewhere, and it has every option.

#[cfg(unix)]
mod examples;
mod links;
mod options;
#[cfg(unix)]
mod picture;

use std::fs;
use std::path::{Path, PathBuf};

/// The repository's root.
fn root() -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    root.canonicalize().unwrap()
}

/// Every file of the manual, as the archives and wheels carry it.
fn files() -> Vec<PathBuf> {
    let parts = [
        "README.md",
        "CHANGELOG.md",
        "LICENSE-APACHE",
        "LICENSE-MIT",
        "docs",
        "crates/upruns/README.md",
    ];
    let entries = parts
        .iter()
        .flat_map(|it| walkdir::WalkDir::new(root().join(it)));
    let paths = entries.map(|entry| entry.unwrap().path().canonicalize().unwrap());
    paths.filter(|path| path.is_file()).collect()
}

/// Each Markdown file of the manual, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let mut pages = Vec::new();
    for path in files() {
        if path.extension().is_some_and(|it| it == "md") {
            let text = fs::read_to_string(&path).unwrap();
            pages.push((path, text));
        }
    }
    pages
}
