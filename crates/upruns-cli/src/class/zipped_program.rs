//! The program in a zip that a student is about to hand in, found as `grade` will find it.

use super::download::{Download, Links};
use super::hand_in::HandIn;
use super::listing::listed;
use super::students::{Owner, Student, Upload};
use crate::system::output::shown;
use anyhow::{Result, bail, ensure};
use std::path::Path;
use upruns_core::program::Source;

/// It fails unless the zip holds exactly one program, which may have several files.
pub fn read_zipped_program(path: &Path) -> Result<Source> {
    let name = shown(path);
    let download = Download::list(&[path.to_owned()], Links::Refused)?;
    let entries = download.entries.iter();
    let uploads = entries.map(|entry| Upload::from_depth(entry, download.typed_depth));
    let hand_in = HandIn::of(&Student::new(Owner::called(&name), uploads.collect()));
    let Some(likeliest) = hand_in.candidates.first() else {
        bail!("{name} holds no program: {}", hand_in.why_none);
    };

    let mut programs = Vec::new();
    for candidate in &hand_in.candidates {
        if hand_in.work.is_main(candidate.main) {
            programs.push(hand_in.main_file(candidate).given_path());
        }
    }
    ensure!(
        programs.len() <= 1,
        "{name} holds several programs: {}\nhint: unpack it, and name one of them",
        listed(&programs)
    );
    let submission = hand_in.work.sealed(likeliest.main);
    Ok(Source::of(submission, hand_in.language(likeliest)))
}
