//! Downloads, and the students and programs that are found in them. Nothing is built here.

mod generated;
mod programs;
mod rosters;
mod zips;

use super::layout::Layout;
use super::roster::{Class, Roster};
use anyhow::Result;
use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use upruns_core::judge::Problem;
use upruns_core::problems;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const CODE: &[u8] = b"int main() {}";

type Files<'a> = [(&'a str, &'a [u8])];

fn meow() -> &'static dyn Problem {
    let mut all = problems::ALL.into_iter();
    all.find(|it| it.facts().name == "meow").unwrap()
}

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        match name.split_once(" -> ") {
            Some((link, target)) => zip.add_symlink(link, target, options).unwrap(),
            None => {
                zip.start_file(name, options).unwrap();
                zip.write_all(bytes).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

/// Files of these names, which have `|` between them. Each is a program.
fn with_code(names: &str) -> Vec<(&str, &[u8])> {
    names.split('|').map(|name| (name, CODE)).collect()
}

fn read(path: PathBuf, layout: Option<Layout>) -> Result<Roster> {
    let class = Class {
        paths: vec![path],
        layout,
        starters: None,
    };
    Roster::read(&class, meow())
}

/// The roster of a zip, whose name looks like one from Canvas.
fn read_zip(zip: &[u8], layout: Option<Layout>) -> Result<Roster> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class_2026_10_cats.zip");
    fs::write(&path, zip).unwrap();
    read(path, layout)
}

fn read_folder(files: &Files, layout: Option<Layout>) -> Result<Roster> {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class_2026_10_cats");
    for (name, bytes) in files {
        let path = class.join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
    read(class, layout)
}

fn by_student(files: &Files) -> Result<Roster> {
    read_zip(&zipped(files), Some(Layout::Auto))
}

/// A line for each student, with their programs or why they have none.
fn lines(roster: &Roster) -> Vec<String> {
    let mut lines = Vec::new();
    for student in &roster.hand_ins {
        let programs = student.candidates.iter();
        let names = Vec::from_iter(programs.map(|it| student.main_file(it).given_path()));
        let work = if names.is_empty() {
            &student.why_none
        } else {
            &names.join(", ")
        };
        let owner = &student.owner;
        lines.push(format!("{}#{}: {work}", owner.name, owner.id));
    }
    lines
}
