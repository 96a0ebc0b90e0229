//! How learning platforms name what a student has handed in.
//!
//! The forms are those of Moodle's `mod/assign/classes/downloader.php` and of Canvas's
//! `lib/content_zipper.rb`.

use super::entry::{self, MOODLE_MARK};

/// A file's or folder's name, taken apart.
#[derive(Debug, PartialEq)]
pub struct PlatformName {
    pub student: String,
    pub id: String,
    /// What the student called the file. It is empty for a folder of the platform's making.
    pub file: String,
    /// Canvas's number for the file, which is higher for a later one. Otherwise 0.
    pub upload: u64,
}

/// [`moodle`] or [`canvas`].
pub type ReadName = fn(&str) -> Option<PlatformName>;

/// Reads `Full Name_12345_assignsubmission_file`, which may go on with `_` and a file's name.
pub fn moodle(name: &str) -> Option<PlatformName> {
    let (owner, rest) = name.split_once(MOODLE_MARK)?;
    let (student, id) = match owner.rsplit_once('_') {
        Some((student, id)) if is_number(id) => (student, id),
        // The team of those who are in no group has no number.
        _ => (owner, ""),
    };
    let (_plugin, file) = rest.split_once('_').unwrap_or_default();
    Some(PlatformName {
        student: student.into(),
        id: id.into(),
        file: file.into(),
        upload: 0,
    })
}

/// The name of a folder whose files Moodle hands to this student as feedback. Moodle cuts it at
/// the underscores and goes by the number. Versions before 4.1 need the last underscore.
pub fn moodle_feedback_folder(student: &str, id: &str) -> String {
    format!("{}_{id}{MOODLE_MARK}file_", student.replace('_', " "))
}

/// Reads `lastfirst_USER_FILE_main.py`, which may have `LATE_` after the name. Text and links are
/// `lastfirst_USER_text.html`. If grading is anonymous, `anon_CODE` stands for name and user.
pub fn canvas(name: &str) -> Option<PlatformName> {
    let words: Vec<&str> = name.split('_').collect();
    (1..words.len()).find_map(|at| canvas_with_id_at(&words, at))
}

/// Reads a name from Canvas, cut at its underscores, supposing that the word at `at` is the user's
/// id.
fn canvas_with_id_at(words: &[&str], at: usize) -> Option<PlatformName> {
    let id = words[at];
    let (student, is_id) = match &words[..at] {
        ["anon"] | ["LATE" | "late", "anon"] => (format!("anon_{id}"), !id.is_empty()),
        [name @ .., "LATE" | "late"] if !name.is_empty() => (name.join("_"), is_number(id)),
        name => (name.join("_"), is_number(id)),
    };
    let (upload, file) = match &words[at + 1..] {
        [page @ ("text.html" | "link.html")] => (0, page.to_string()),
        [upload, file @ ..] if !file.is_empty() => (upload.parse().ok()?, file.join("_")),
        _ => return None,
    };
    is_id.then(|| PlatformName {
        student,
        id: id.into(),
        file,
        upload,
    })
}

/// `helper.py` for `helper-1.py`. Canvas adds a number to a name that the student has uploaded
/// before, or a UUID after several, and the student's other files still use the old name.
pub fn before_canvas_renamed(file: &str) -> String {
    const UUID_LENGTH: usize = 36;
    let Some((stem, extension)) = entry::without_txt(file).rsplit_once('.') else {
        return file.into();
    };
    let is_suffix = |suffix: &str| {
        let is_uuid_char = |c: char| c.is_ascii_hexdigit() || c == '-';
        is_number(suffix) || (suffix.len() == UUID_LENGTH && suffix.chars().all(is_uuid_char))
    };
    let mut hyphens = stem.match_indices('-').map(|(at, _)| at);
    match hyphens.find(|&at| at > 0 && is_suffix(&stem[at + 1..])) {
        Some(at) => format!("{}.{extension}", &stem[..at]),
        None => file.into(),
    }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(name: Option<PlatformName>) -> String {
        name.map_or("none".into(), |it| {
            format!("{}|{}|{}|{}", it.student, it.id, it.upload, it.file)
        })
    }

    #[test]
    fn moodle_names_are_taken_apart() {
        for (name, expected) in [
            ("Student A_7_assignsubmission_file_", "Student A|7|0|"),
            ("Student A_7_assignsubmission_onlinetext", "Student A|7|0|"),
            ("A_7_assignsubmission_file_my_1_2.py", "A|7|0|my_1_2.py"),
            ("Default team_assignsubmission_file", "Default team||0|"),
            ("A_7_main.py", "none"),
        ] {
            assert_eq!(parts(moodle(name)), expected);
        }
    }

    #[test]
    fn canvas_names_are_taken_apart() {
        for (name, expected) in [
            ("astudent_11_901_my_1_2_a.py", "astudent|11|901|my_1_2_a.py"),
            ("a_student_LATE_11_901_a.py", "a_student|11|901|a.py"),
            ("late_11_901_a.py", "late|11|901|a.py"),
            ("2024_11_901_a.py", "2024|11|901|a.py"),
            ("astudent_late_11_text.html", "astudent|11|0|text.html"),
            ("LATE_anon_x7Qk2_901_a.py", "anon_x7Qk2|x7Qk2|901|a.py"),
            ("task_1_2.py", "none"),
            ("my_task_1_final_a.py", "none"),
        ] {
            assert_eq!(parts(canvas(name)), expected);
        }
    }

    #[test]
    fn what_canvas_adds_to_a_name_is_taken_off() {
        for (name, expected) in [
            ("my-list-12.h", "my-list.h"),
            ("a-123e4567-e89b-12d3-a456-426614174000.py", "a.py"),
            ("my-list.h", "my-list.h"),
            ("-1.py", "-1.py"),
        ] {
            assert_eq!(before_canvas_renamed(name), expected);
        }
    }
}
