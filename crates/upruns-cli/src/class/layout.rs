//! Working out which student each entry of a download belongs to.

use super::entry::{self, Entry, OUTSIDE};
use super::platforms::{self, PlatformName, ReadName};
use std::collections::{BTreeMap, BTreeSet};

/// How a download shows which student a file belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// Names as Moodle gives them.
    Moodle,
    /// Names as Canvas gives them.
    Canvas,
    /// A folder for each student.
    Folders,
    /// A file or archive for each student.
    Files,
    /// The whole download is one student's.
    OneStudent,
}

impl Layout {
    /// Completes "found 12 students, ...".
    pub fn description(self) -> &'static str {
        match self {
            Self::Moodle => "by Moodle's names",
            Self::Canvas => "by Canvas's names",
            Self::Folders => "with a folder each",
            Self::Files => "with a file each",
            Self::OneStudent => "since there are not several folders",
        }
    }
}

/// A student. Two of one name differ in their `id`, which is empty unless a platform gave one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    pub id: String,
}

/// An entry that is a student's.
pub struct Upload<'a> {
    pub entry: &'a Entry,
    /// Its path among the student's own files, without what the platform has added.
    pub names: Vec<String>,
    /// Higher for a later upload, where the platform tells.
    pub number: u64,
}

/// A download's entries, grouped by student.
pub struct Owners<'a> {
    pub layout: Layout,
    pub students: BTreeMap<Owner, Vec<Upload<'a>>>,
    /// The entries that belong to no student.
    pub strays: Vec<&'a Entry>,
}

impl<'a> Owners<'a> {
    /// Groups the entries by the student that `claim` gives each to.
    fn new(
        layout: Layout,
        entries: &'a [Entry],
        claim: impl Fn(&'a Entry) -> Option<(Owner, Upload<'a>)>,
    ) -> Self {
        let mut students: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut strays = Vec::new();
        for entry in entries {
            match claim(entry) {
                Some((owner, upload)) => students.entry(owner).or_default().push(upload),
                None => strays.push(entry),
            }
        }
        Owners {
            layout,
            students,
            strays,
        }
    }

    /// Takes the whole download as the work of one student, named after its folder.
    pub fn one_student(entries: &'a [Entry]) -> Self {
        let mut folder = shared_folder(entries);
        if folder.last().is_some_and(|name| name == "src") {
            folder = &folder[..folder.len() - 1];
        }
        Owners::new(Layout::OneStudent, entries, |entry| {
            claim_by_name(entry, folder.len().checked_sub(1)?)
                .filter(|_| entry.place.names.starts_with(folder))
        })
    }
}

/// Groups the entries by student. It goes by a platform's names if most of the download has them,
/// and otherwise by its folders.
pub fn find_owners(entries: &[Entry]) -> Owners<'_> {
    // A class's own folder may well look like a name from Canvas: `class_2026_01_cats`.
    let below_class = shared_folder(entries).len();
    by_platform(entries, Layout::Moodle, platforms::moodle, 0)
        .or_else(|| by_platform(entries, Layout::Canvas, platforms::canvas, below_class))
        .unwrap_or_else(|| by_folders(entries))
}

/// The names of the innermost folder that holds all of the files.
fn shared_folder(entries: &[Entry]) -> &[String] {
    entries
        .iter()
        .filter(|entry| !entry.is_folder() || entry.refusal.is_some())
        .filter_map(|entry| entry.place.names.split_last())
        .map(|(_name, folder)| folder)
        .reduce(entry::shared_start)
        .unwrap_or_default()
}

/// The owners by a platform's names at `least_depth` or below, unless the download is not from it.
fn by_platform(
    entries: &[Entry],
    layout: Layout,
    read_name: ReadName,
    least_depth: usize,
) -> Option<Owners<'_>> {
    // The outermost name in an entry's path that has the platform's form, with its depth.
    let first_name = |entry: &Entry| {
        let mut names = entry.place.names.iter().enumerate().skip(least_depth);
        names.find_map(|(depth, name)| Some((depth, read_name(name)?)))
    };
    let mut owners = BTreeSet::new();
    let mut folders_of_owners = BTreeSet::new();
    let mut other_code = BTreeSet::new();
    let below_class = shared_folder(entries).len();
    for entry in entries {
        match first_name(entry) {
            Some((depth, name)) => {
                owners.insert((name.id, name.student));
                folders_of_owners.insert(&entry.place.names[..depth]);
            }
            None if entry.code().is_some() => {
                other_code.insert(&entry.place.names[below_class]);
            }
            None => {}
        }
    }
    // Students' own names can look like Canvas's, as `task_1_2_final.py` and `name_2026_10_a.py`
    // do. Then one supposed name turns up in many folders, or one user under many names.
    let ids: BTreeSet<_> = owners.iter().map(|(id, _)| id).collect();
    let names: BTreeSet<_> = owners.iter().map(|(_, name)| name).collect();
    let is_by_chance = names.len() < folders_of_owners.len() || ids.len() < owners.len();
    if owners.len() <= other_code.len() || (layout == Layout::Canvas && is_by_chance) {
        return None;
    }

    let level = folders_of_owners.iter().map(|folder| folder.len()).min()?;
    Some(Owners::new(layout, entries, |entry| {
        match first_name(entry) {
            Some((depth, name)) => Some(claim_by_platform(entry, depth, name)),
            // A folder that the coach has added, as for work that came by mail.
            None if entry.code().is_some() && is_in_folder(entry, level) => {
                claim_by_name(entry, level)
            }
            None => None,
        }
    }))
}

/// Gives an entry to the student in `name`, which was read from its path at `depth`.
fn claim_by_platform(entry: &Entry, depth: usize, name: PlatformName) -> (Owner, Upload<'_>) {
    let mut names = entry.place.names[depth + 1..].to_vec();
    if !name.file.is_empty() {
        names.insert(0, name.file);
    }
    let owner = Owner {
        name: name.student,
        id: name.id,
    };
    let upload = Upload {
        entry,
        names,
        number: name.upload,
    };
    (owner, upload)
}

/// The owners by the first level that has several folders, or else several source files.
fn by_folders(entries: &[Entry]) -> Owners<'_> {
    let mut parent: Vec<String> = Vec::new();
    loop {
        let depth = parent.len();
        let is_here = |entry: &Entry| {
            entry.place.names.len() > depth && entry.place.names.starts_with(&parent)
        };
        let mut folders = BTreeSet::new();
        let mut source_files = 0;
        for entry in entries.iter().filter(|entry| is_here(entry)) {
            if is_in_folder(entry, depth) {
                folders.insert(&entry.place.names[depth]);
            } else if entry::language(entry.place.name()).is_some() {
                source_files += 1;
            }
        }
        // Beside real folders, a loose file is the coach's. Beside archives, it is a student's.
        let real_folders = folders.iter().filter(|name| !entry::is_archive(name));
        if real_folders.count() > 1 {
            let belongs_to_student = |entry| is_here(entry) && is_in_folder(entry, depth);
            return Owners::new(Layout::Folders, entries, |entry| {
                claim_by_name(entry, depth).filter(|_| belongs_to_student(entry))
            });
        }
        if folders.len() > 1 || source_files > 1 {
            let belongs_to_student = |entry: &Entry| {
                let is_material = entry::is_course_material(entry.place.name());
                is_here(entry) && (is_in_folder(entry, depth) || !is_material)
            };
            return Owners::new(Layout::Files, entries, |entry| {
                claim_by_name(entry, depth).filter(|_| belongs_to_student(entry))
            });
        }
        match folders.first() {
            Some(only) => parent.push(only.to_string()),
            None => return Owners::one_student(entries),
        }
    }
}

/// Whether an entry's name at `depth` is that of a folder or an archive.
fn is_in_folder(entry: &Entry, depth: usize) -> bool {
    let folder_names = entry.place.names.len() - usize::from(!entry.is_folder());
    depth < folder_names
}

/// Gives an entry to the student that its folder, archive or file at `depth` is named after.
fn claim_by_name(entry: &Entry, depth: usize) -> Option<(Owner, Upload<'_>)> {
    let names = &entry.place.names;
    let name = names.get(depth).filter(|name| *name != OUTSIDE)?;
    let stem = entry::without_archive_extension(name);
    let (student, own_names) = if entry::is_archive(name) {
        (stem, &names[depth..])
    } else if is_in_folder(entry, depth) {
        (stem, &names[depth + 1..])
    } else {
        let name = entry::without_txt(name);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        (stem, &names[depth..])
    };
    let owner = Owner {
        name: student.into(),
        id: String::new(),
    };
    let upload = Upload {
        entry,
        names: own_names.to_vec(),
        number: 0,
    };
    Some((owner, upload))
}
