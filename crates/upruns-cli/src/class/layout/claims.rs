//! Entries that a platform's name gives to a student.

use crate::class::entry::{Entry, Kind};
use crate::class::platforms::{self, Attempt, Platform, PlatformName};
use crate::class::students::{Owner, Student, Upload};
use std::collections::{BTreeMap, BTreeSet};

/// An entry with a platform's name in its path.
pub struct Claim<'a> {
    pub entry: &'a Entry,
    /// Where in the path that name stands.
    pub depth: usize,
    pub name: PlatformName,
}

impl<'a> Claim<'a> {
    /// The path of the folder into which the platform put it.
    pub fn folder(&self) -> &'a [String] {
        &self.entry.place.names[..self.depth]
    }

    /// The name as the platform wrote it.
    pub fn whole_name(&self) -> &'a str {
        &self.entry.place.names[self.depth]
    }
}

/// The claims of Moodle's and Blackboard's names, which nobody would write by chance. The outermost
/// name in a path counts.
pub fn unmistakable(entries: &[Entry]) -> Vec<Claim<'_>> {
    let usernames = blackboard_usernames(entries);
    let blackboard = |name: &str| {
        let attempt = platforms::blackboard(name)?;
        let username = usernames.get(attempt.assignment_and_user)?;
        Some(PlatformName {
            platform: Platform::Blackboard,
            student: username.to_string(),
            id: username.to_string(),
            file: attempt.file.into(),
            upload: attempt.time,
            is_late: false,
        })
    };
    let mut claims = Vec::new();
    for entry in entries {
        let mut names = entry.place.names.iter().enumerate();
        let claim = names.find_map(|(depth, name)| {
            let name = platforms::moodle(name).or_else(|| blackboard(name))?;
            Some(Claim { entry, depth, name })
        });
        claims.extend(claim);
    }
    claims
}

/// The username in each `Assignment_username` of a download from Blackboard. The receipt tells it.
/// Without one, the assignment is what all names start with.
fn blackboard_usernames(entries: &[Entry]) -> BTreeMap<&str, &str> {
    let mut starts = BTreeSet::new();
    let mut from_receipts = BTreeMap::new();
    for entry in entries {
        let mut names = entry.place.names.iter();
        let Some(attempt) = names.find_map(|name| platforms::blackboard(name)) else {
            continue;
        };
        let Attempt {
            assignment_and_user: start,
            word,
            ..
        } = attempt;
        // In another language, only a receipt tells an attempt from a backup with a date.
        if word == "attempt" || attempt.file.is_empty() {
            starts.insert(start);
        }
        if let Kind::Receipt(first_line) = &entry.kind
            && let Some(username) = platforms::user_in_receipt(first_line)
            && start.ends_with(&format!("_{username}"))
        {
            from_receipts.insert(start, username);
        }
    }
    let first = starts.first().copied().unwrap_or_default();
    let mut assignments = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let assignment = assignments.find(|it| starts.iter().all(|start| start.starts_with(it)));

    let mut usernames = BTreeMap::new();
    for start in starts {
        let after_assignment = &start[assignment.map_or(0, str::len)..];
        usernames.insert(
            start,
            *from_receipts.get(start).unwrap_or(&after_assignment),
        );
    }
    usernames
}

/// The students that the claims name.
pub fn students<'a>(claims: &[Claim<'a>]) -> Vec<Student<'a>> {
    let mut students: BTreeMap<Owner, Student> = BTreeMap::new();
    for Claim { entry, depth, name } in claims {
        let owner = Owner {
            name: name.student.clone(),
            id: name.id.clone(),
            platform: Some(name.platform),
        };
        let mut upload = Upload::from_depth(entry, depth + 1);
        upload.number = name.upload;
        if !name.file.is_empty() {
            upload.names.insert(0, name.file.clone());
        }
        let student = students.entry(owner.clone());
        let student = student.or_insert_with(|| Student::new(owner, Vec::new()));
        student.uploads.push(upload);
        student.is_late |= name.is_late;
    }
    students.into_values().collect()
}
