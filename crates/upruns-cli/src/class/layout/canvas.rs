//! Telling a download from Canvas from names that only look like its own.
//!
//! Two numbers between underscores are all that marks such a name, and `hw_3_20261001_main.py` has
//! them too. So the names of a download are weighed together.

use super::claims::{self, Claim};
use super::personal_names::PersonalNames;
use crate::class::download::Download;
use crate::class::entry::Entry;
use crate::class::file_kinds;
use crate::class::platforms::{self, PlatformName};
use std::collections::{BTreeMap, BTreeSet};

/// How well the names of a download fit Canvas.
#[derive(PartialEq)]
pub enum Fit {
    /// Canvas would not have written them.
    No,
    /// It could have, and so could a person.
    Maybe,
    Yes,
}

/// What each name claims, if the download is from Canvas.
pub fn claims<'a>(download: &'a Download) -> Vec<Claim<'a>> {
    let shared_depth = download.shared_folder().len();
    let mut found: Vec<(&Entry, usize, Vec<PlatformName>)> = Vec::new();
    for entry in &download.entries {
        for (depth, name) in entry.place.names.iter().enumerate() {
            // The class's own folder or zip may well be called `class_2026_10_cats`.
            let is_inner_archive = file_kinds::is_archive(name) && depth >= download.typed_depth;
            let readings = platforms::canvas(name);
            if (depth >= shared_depth || is_inner_archive) && !readings.is_empty() {
                found.push((entry, depth, readings));
                break;
            }
        }
    }
    let names = found
        .iter()
        .map(|(entry, depth, it)| (entry.place.names[*depth].as_str(), &it[..]));
    let choice = Choice::new(&names.collect());
    let claim = |(entry, depth, readings): &(&'a Entry, usize, Vec<PlatformName>)| Claim {
        entry,
        depth: *depth,
        name: choice.among(readings).clone(),
    };
    found.iter().map(claim).collect()
}

/// What a download shows about its names that have several readings, as `red_1_55_903_a.py` does:
/// the team `red_1`, or a student `red` with the file `903_a.py`.
struct Choice {
    /// For each student's name and number in a first reading, the numbers of their files.
    uploads: BTreeMap<(String, String), Vec<u64>>,
    /// The number of some file whose name leaves no doubt.
    sure_upload: Option<u64>,
    /// The first numbers that several names have. No two users share one.
    shared_ids: BTreeSet<String>,
    /// Whether the first numbers seem to count teams: they start low, or one name has several.
    has_teams: bool,
}

impl Choice {
    /// `names` has the readings of each different name.
    fn new(names: &BTreeMap<&str, &[PlatformName]>) -> Self {
        let mut uploads: BTreeMap<_, Vec<u64>> = BTreeMap::new();
        let mut sure_upload = None;
        for readings in names.values() {
            let first = &readings[0];
            let student = (first.student.clone(), first.id.clone());
            uploads.entry(student).or_default().push(first.upload);
            // A site has more files than users, so a file's number is above its user's.
            let is_sure = readings
                .get(1)
                .is_none_or(|team| (1..first.upload).contains(&team.upload));
            if is_sure && first.upload > 0 {
                sure_upload = Some(first.upload);
            }
        }

        let mut students = BTreeSet::new();
        let mut ids = BTreeSet::new();
        let mut shared_ids = BTreeSet::new();
        for (student, id) in uploads.keys() {
            students.insert(student);
            if !ids.insert(id) {
                shared_ids.insert(id.clone());
            }
        }
        let has_teams = students.len() < uploads.len() || ids.iter().any(|id| id.len() <= 2);
        Choice {
            uploads,
            sure_upload,
            shared_ids,
            has_teams,
        }
    }

    fn among<'a>(&self, readings: &'a [PlatformName]) -> &'a PlatformName {
        let (person, team) = match readings {
            [person, team, ..] => (person, team),
            _ => return &readings[0],
        };
        let uploads = &self.uploads[&(person.student.clone(), person.id.clone())];
        let is_team = if self.shared_ids.contains(&person.id) {
            true
        } else if uploads.len() > 1 {
            // Each file has a number of its own, so one that recurs is a user's.
            uploads.iter().filter(|&&it| it == person.upload).count() > 1
        } else if let Some(sure) = self.sure_upload {
            // Files that were handed in within weeks have numbers close to each other.
            ratio(team.upload, sure) < ratio(person.upload, sure)
        } else {
            self.has_teams
        };
        // Text has no number of a file.
        if is_team || team.upload == 0 {
            team
        } else {
            person
        }
    }
}

/// The larger number divided by the smaller.
fn ratio(one: u64, other: u64) -> f64 {
    one.max(other) as f64 / one.min(other) as f64
}

/// Whether Canvas wrote the names of these claims, of which there is at least one.
pub fn fit(claims: &[Claim], personal_names: &PersonalNames) -> Fit {
    let names = BTreeMap::from_iter(claims.iter().map(|it| (it.whole_name(), &it.name)));
    let users = BTreeSet::from_iter(names.values().map(|it| (&it.id, &it.student)));
    let ids = BTreeSet::from_iter(users.iter().map(|(id, _)| id));
    let student_names = BTreeSet::from_iter(users.iter().map(|(_, name)| name));
    let files = Vec::from_iter(names.values().filter(|it| it.upload > 0));
    let uploads = BTreeSet::from_iter(files.iter().map(|it| it.upload));
    let folders = BTreeSet::from_iter(claims.iter().map(Claim::folder));
    let has_own_mark = names.values().any(|it| it.is_late || it.upload == 0);

    // A user has one name and a file one number, and a download's files lie in one folder.
    let is_possible = ids.len() == users.len()
        && uploads.len() == files.len()
        && folders.len() <= student_names.len();
    if !is_possible {
        return if has_own_mark { Fit::Maybe } else { Fit::No };
    }
    // Canvas would have renamed a user's second file of one name.
    let file_names = BTreeSet::from_iter(files.iter().map(|it| (&it.id, &it.file)));
    let is_usual = file_names.len() == files.len() && !uploads.iter().all(|&it| is_date(it));
    // Several files of a student called `hw` are more likely those of several students.
    let merges_by_a_word = claims::students(claims).iter().any(|student| {
        !personal_names.is_personal(&student.owner.name) && student.work().standalone().len() > 1
    });
    let is_telling = !merges_by_a_word && (student_names.len() > 1 || has_one_program_each(claims));
    if has_own_mark || is_usual && is_telling {
        Fit::Yes
    } else {
        Fit::Maybe
    }
}

/// Whether no student has two programs, besides other attempts at one.
fn has_one_program_each(claims: &[Claim]) -> bool {
    claims::students(claims).iter().all(|student| {
        let work = student.work();
        let files = work.standalone();
        BTreeSet::from_iter(files.iter().map(|file| &file.given_names[0])).len() <= 1
    })
}

/// Whether a number reads as a day of this century, such as 20261001.
fn is_date(number: u64) -> bool {
    let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
    (2000..2100).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day)
}
