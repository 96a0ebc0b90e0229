//! Students who are known only by the names of folders and files.

use super::personal_names::PersonalNames;
use crate::class::entry::{self, Entry, OUTSIDE};
use crate::class::students::{Owner, Student, Upload};
use crate::class::{file_kinds, headers};
use std::collections::{BTreeMap, BTreeSet};

/// Entries that lie in one folder, or below it.
#[derive(Clone)]
pub struct Folder<'a> {
    pub entries: Vec<&'a Entry>,
    /// The number of names in the folder's path.
    pub depth: usize,
}

impl<'a> Folder<'a> {
    /// The first folder on the way down that holds more than one other folder, or any source.
    pub fn of_class(entries: &'a [Entry]) -> Self {
        let mut folder = Folder {
            entries: entries.iter().collect(),
            depth: 0,
        };
        loop {
            let depth = folder.depth;
            let (inner, loose): (Vec<&Entry>, Vec<&Entry>) =
                folder.inside().partition(|entry| entry.is_folder_at(depth));
            let subfolders = BTreeSet::from_iter(inner.iter().map(|it| &it.place.names[depth]));
            let subfolder = Folder {
                entries: inner,
                depth: depth + 1,
            };
            let is_empty = subfolder.inside().next().is_none();
            if subfolders.len() > 1 || is_empty || loose.iter().any(|it| it.needs_row()) {
                return folder;
            }
            folder = subfolder;
        }
    }

    /// The entries, without that of the folder itself.
    fn inside(&self) -> impl Iterator<Item = &'a Entry> {
        let entries = self.entries.iter().copied();
        entries.filter(|entry| entry.place.names.len() > self.depth)
    }

    /// All of it as one student's work. They are named after the innermost folder that may be named
    /// after a person, up to the one at `typed_depth`.
    pub fn as_one_student(&self, typed_depth: usize, names: &PersonalNames) -> Student<'a> {
        let path = self.inside().next().map_or(&[][..], |it| &it.place.names);
        let mut depth = self.depth.min(path.len());
        while depth > typed_depth.max(1) && !names.is_personal(&path[depth - 1]) {
            depth -= 1;
        }
        let name = path[..depth]
            .last()
            .map_or("", |name| student_name(name, true));
        let uploads = self.inside().map(|entry| Upload::from_depth(entry, depth));
        Student::new(Owner::called(name), uploads.collect())
    }
}

/// Takes each folder, archive and loose file as a student.
pub struct ByFolders<'a> {
    /// All entries of the download, in the order of their names.
    pub all: &'a [Entry],
    pub names: &'a PersonalNames,
}

impl<'a> ByFolders<'a> {
    /// The students that stand so many `levels` down. A folder above that which is plainly one
    /// student's stays so, as those beside a folder `late` do.
    pub fn students(&self, folder: &Folder<'a>, levels: usize) -> Vec<Student<'a>> {
        let mut students = self.split(folder, 1, false);
        if levels > 1 {
            // If nothing looks like several people's, then only the user knows better.
            let splits_all = !students.iter().any(|it| self.may_be_several(it));
            students = self.split(folder, levels, splits_all);
        }
        tell_namesakes_apart(&mut students);
        students
    }

    /// Whether a student's programs may be several people's, as in the folder of a section.
    pub fn may_be_several(&self, student: &Student) -> bool {
        let work = student.work();
        let files = work.standalone();
        let paths = Vec::from_iter(files.iter().map(|file| file.given_names.as_slice()));
        student.owner.platform.is_none() && self.names.are_several(&student.owner.name, &paths)
    }

    fn split(&self, folder: &Folder<'a>, levels: usize, splits_all: bool) -> Vec<Student<'a>> {
        let depth = folder.depth;
        let mut students = Vec::new();
        for entries in self.groups(folder) {
            let student = self.student(&entries, depth);
            if levels == 1 || !(splits_all || self.may_be_section(&student)) {
                students.push(student);
                continue;
            }
            let (inner, loose): (Vec<&Entry>, Vec<&Entry>) = entries
                .into_iter()
                .partition(|it| it.is_folder_at(depth) && !is_unread_at(it, depth));
            let section = Folder {
                entries: inner,
                depth: depth + 1,
            };
            students.extend(self.split(&section, levels - 1, splits_all));
            if !loose.is_empty() {
                students.push(self.student(&loose, depth));
            }
        }
        students
    }

    /// Whether it may be several people's, or holds one program that is named after a person.
    fn may_be_section(&self, student: &Student) -> bool {
        let work = student.work();
        match work.standalone()[..] {
            [only] => self.names.is_personal(&only.given_names[0]),
            _ => self.may_be_several(student),
        }
    }

    /// The entries of each student in a folder. `a.py`, `a.zip` and `a/` are one student's, but
    /// `main.py` and `main.cpp` need not be.
    fn groups(&self, folder: &Folder<'a>) -> Vec<Vec<&'a Entry>> {
        let depth = folder.depth;
        let is_in_subfolder = |entry: &Entry| {
            entry.is_folder_at(depth) && !file_kinds::is_archive(&entry.place.names[depth])
        };
        // Where students hand in loose files, an essay is one student's. Elsewhere it is the coach's.
        let are_files_students = folder
            .inside()
            .any(|it| it.needs_row() && !is_in_subfolder(it));

        let mut groups: BTreeMap<&str, Vec<&Entry>> = BTreeMap::new();
        for entry in folder.inside() {
            let name = entry.place.names[depth].as_str();
            let student = student_name(name, entry.is_folder_at(depth));
            let is_personal = self.names.is_personal(student);
            let is_material = file_kinds::is_course_material(name) || entry.is_header();
            let is_essay = are_files_students && is_personal && !is_material;
            if entry.is_folder_at(depth) || entry.needs_row() || is_essay {
                let key = if is_personal { student } else { name };
                groups.entry(key).or_default().push(entry);
            }
        }
        groups.into_values().collect()
    }

    /// The student whose entries all have their name at `depth`.
    fn student(&self, entries: &[&'a Entry], depth: usize) -> Student<'a> {
        let mut uploads = Vec::new();
        for &entry in entries {
            let is_archive = file_kinds::is_archive(&entry.place.names[depth]);
            if entry.is_folder_at(depth) && !is_archive {
                uploads.push(Upload::from_depth(entry, depth + 1));
                continue;
            }
            uploads.push(Upload::from_depth(entry, depth));
            if !is_archive {
                let headers = headers::included(entry, self.all).into_iter();
                uploads.extend(headers.map(|header| Upload::from_depth(header, depth)));
            }
        }
        let first = entries[0];
        let name = student_name(&first.place.names[depth], first.is_folder_at(depth));
        Student::new(Owner::called(name), uploads)
    }
}

/// Whether it is a folder or an archive at `depth` that could not be opened.
fn is_unread_at(entry: &Entry, depth: usize) -> bool {
    entry.is_unread_code() && entry.place.names.len() == depth + 1
}

/// The name of the student whom a folder, an archive or a file stands for.
fn student_name(name: &str, is_folder: bool) -> &str {
    if name == OUTSIDE || is_folder && !file_kinds::is_archive(name) {
        name
    } else {
        file_kinds::stem(name)
    }
}

/// Calls those who share a name by their paths, from where these part: `7A/a.py` and `7B/a.py`.
fn tell_namesakes_apart(students: &mut [Student]) {
    let mut by_name: BTreeMap<String, Vec<&mut Student>> = BTreeMap::new();
    for student in students {
        let name = student.owner.name.clone();
        by_name.entry(name).or_default().push(student);
    }
    for namesakes in by_name.into_values().filter(|it| it.len() > 1) {
        let paths: Vec<&[String]> = namesakes.iter().map(|it| own_path(it)).collect();
        let shared = paths.iter().copied().reduce(entry::shared_start);
        let shared = shared.map_or(0, <[String]>::len);
        for (student, path) in namesakes.into_iter().zip(paths) {
            student.owner.name = path[shared.min(path.len() - 1)..].join("/");
        }
    }
}

/// The path of the folder, archive or file that stands for a student.
fn own_path<'a>(student: &Student<'a>) -> &'a [String] {
    let first = &student.uploads[0];
    let names = &first.entry.place.names;
    let folder = names.len() - first.names.len();
    let is_folder = folder > 0 && names[folder - 1] == student.owner.name;
    &names[..names.len().min(folder + usize::from(!is_folder))]
}
