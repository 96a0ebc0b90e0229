//! The folder of `--reports`: `index.html`, and a subfolder with a page for each student.

use super::file_names::{is_device, portable};
use super::layout::{Layout, Owner};
use super::platforms::moodle_feedback_folder;
use super::roster::Roster;
use crate::system::destination;
use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

const INDEX: &str = "index.html";
const PAGE: &str = "report.html";

/// The path of each submission's page within the folder. No two are equal, even on a disk that
/// ignores the case of letters.
pub fn page_paths(roster: &Roster) -> Vec<String> {
    let mut taken = BTreeSet::from([INDEX.to_owned()]);
    let mut paths = Vec::new();
    for submission in &roster.submissions {
        let mut number = 1;
        let mut folder = subfolder(&submission.owner, roster.layout, number);
        while !taken.insert(folder.to_lowercase()) {
            number += 1;
            folder = subfolder(&submission.owner, roster.layout, number);
        }
        paths.push(format!("{folder}/{PAGE}"));
    }
    paths
}

/// The name of a student's subfolder, if it is the one with this `number` among those so named.
fn subfolder(owner: &Owner, layout: Option<Layout>, number: usize) -> String {
    // With one of these in front, it would be hidden, or look like an option or a home folder.
    let mut name = portable(&owner.name)
        .trim_start_matches(['.', '-', '~', ' '])
        .to_owned();
    if name.is_empty() || is_device(&name) {
        name.insert_str(0, "student-");
    }
    if number > 1 {
        name += &format!(" ({number})");
    }
    let id = portable(&owner.id);
    match layout {
        _ if id.is_empty() => name,
        Some(Layout::Moodle) => moodle_feedback_folder(&name, &id),
        _ => format!("{name}_{id}"),
    }
}

/// Creates `folder`, whole or not at all, with each of `pages` at its place in `paths`.
pub fn write(folder: &Path, index: &str, paths: &[String], pages: &[String]) -> io::Result<()> {
    destination::publish(folder, |draft| {
        fs::create_dir(draft)?;
        fs::write(draft.join(INDEX), index)?;
        for (path, page) in paths.iter().zip(pages) {
            let path = draft.join(path);
            fs::create_dir_all(path.parent().unwrap_or(draft))?;
            fs::write(path, page)?;
        }
        Ok(())
    })
}
