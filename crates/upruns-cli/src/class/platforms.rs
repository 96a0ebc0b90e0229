//! How learning platforms name what a student has handed in.
//!
//! The forms are those of Moodle's `mod/assign/classes/downloader.php` and of Canvas's
//! `lib/content_zipper.rb`. Blackboard's source is closed, so its form is from its users' scripts.

/// What every name in a download from Moodle holds, after the student's name and number.
pub const MOODLE_MARK: &str = "_assignsubmission_";

/// How Blackboard writes the time of an attempt, with a 0 for each digit.
const BLACKBOARD_TIME: &str = "_0000-00-00-00-00-00";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Platform {
    Moodle,
    Canvas,
    Blackboard,
}

impl Platform {
    pub fn name(self) -> &'static str {
        match self {
            Self::Moodle => "Moodle",
            Self::Canvas => "Canvas",
            Self::Blackboard => "Blackboard",
        }
    }
}

/// A file's or folder's name, taken apart.
#[derive(Clone, Debug, PartialEq)]
pub struct PlatformName {
    pub platform: Platform,
    pub student: String,
    pub id: String,
    /// What the student called the file. It is empty for what the platform has made.
    pub file: String,
    /// Higher for a later upload: Canvas's number for the file, or Blackboard's time. Otherwise 0.
    pub upload: u64,
    pub is_late: bool,
}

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
        platform: Platform::Moodle,
        student: student.into(),
        id: id.into(),
        file: file.into(),
        upload: 0,
        is_late: false,
    })
}

/// The name of a folder whose files Moodle hands to this student as feedback. Moodle cuts it at
/// the underscores and goes by the number. Versions before 4.1 need the last underscore.
pub fn moodle_feedback_folder(student: &str, id: &str) -> String {
    format!("{}_{id}{MOODLE_MARK}file_", student.replace('_', " "))
}

/// Reads `lastfirst_USER_FILE_main.py`, which may have `LATE_` after the name. Text and links are
/// `lastfirst_USER_text.html`. If grading is anonymous, `anon_CODE` stands for name and user.
///
/// A team's name may end in a number and a file's may start with one, so `red_1_55_903_a.py` has
/// two readings. The one with the shortest name comes first.
pub fn canvas(name: &str) -> Vec<PlatformName> {
    let words: Vec<&str> = name.split('_').collect();
    let readings = (1..words.len()).filter_map(|at| canvas_with_id_at(&words, at));
    readings.collect()
}

/// Reads a name from Canvas, cut at its underscores, supposing that the word at `at` is the user's
/// id.
fn canvas_with_id_at(words: &[&str], at: usize) -> Option<PlatformName> {
    // Canvas's numbers count from 1, unlike a month or a padded number of an exercise.
    let is_counter = |word: &str| is_number(word) && !word.starts_with('0');
    let id = words[at];
    let anonymous = || (!id.is_empty()).then(|| format!("anon_{id}"));
    let (student, is_late) = match &words[..at] {
        ["anon"] => (anonymous()?, false),
        ["LATE" | "late", "anon"] => (anonymous()?, true),
        _ if !is_counter(id) => return None,
        [name @ .., "LATE" | "late"] if !name.is_empty() => (name.join("_"), true),
        name => (name.join("_"), false),
    };
    let (upload, file) = match &words[at + 1..] {
        [page @ ("text.html" | "link.html")] => (0, page.to_string()),
        [upload, file @ ..] if is_counter(upload) && !file.is_empty() => {
            (upload.parse().ok()?, file.join("_"))
        }
        _ => return None,
    };
    Some(PlatformName {
        platform: Platform::Canvas,
        student,
        id: id.into(),
        file,
        upload,
        is_late,
    })
}

/// `helper.py` for `helper-1.py`. Canvas adds a number to a name that the student has uploaded
/// before, or a UUID after several, and the student's other files still use the old name.
pub fn before_canvas_renamed(file: &str) -> String {
    const UUID_LENGTH: usize = 36;
    let (stem, extension) = file.rsplit_once('.').unwrap_or_default();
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

/// A name from Blackboard, taken apart as far as it can be by itself.
pub struct Attempt<'a> {
    /// `Assignment_username`. Both may hold underscores.
    pub assignment_and_user: &'a str,
    /// `attempt`, or that in the language of the site.
    pub word: &'a str,
    /// The digits of its date and time.
    pub time: u64,
    /// What the student called the file. It is empty for the receipt.
    pub file: &'a str,
}

/// Reads `Assignment_username_attempt_2026-10-01-09-30-00_main.py`. Each attempt also has a
/// receipt, whose name ends in `.txt` after the time.
pub fn blackboard(name: &str) -> Option<Attempt<'_>> {
    let shape = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
    let is_time = |text: &[u8]| text.iter().copied().map(shape).eq(BLACKBOARD_TIME.bytes());
    let mut places = name.as_bytes().windows(BLACKBOARD_TIME.len());
    let (start, rest) = name.split_at(places.position(is_time)?);
    let (time, rest) = rest.split_at(BLACKBOARD_TIME.len());
    let (assignment_and_user, word) = start.rsplit_once('_')?;
    let file = match rest {
        ".txt" => "",
        _ => rest.strip_prefix('_')?,
    };
    assignment_and_user.contains('_').then_some(Attempt {
        assignment_and_user,
        word,
        time: time.replace(['_', '-'], "").parse().ok()?,
        file,
    })
}

pub fn is_blackboard_receipt(name: &str) -> bool {
    blackboard(name).is_some_and(|attempt| attempt.file.is_empty())
}

/// The username in a receipt's first line, which is `Name: Full Name (username)`.
pub fn user_in_receipt(first_line: &str) -> Option<&str> {
    let (_name, user) = first_line.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    Some(user)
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
            ("task_2026_01_a.py", "none"),
            ("my_task_1_final_a.py", "none"),
        ] {
            assert_eq!(parts(canvas(name).into_iter().next()), expected);
        }
        let readings = canvas("red_1_55_903_a.py").into_iter().map(Some).map(parts);
        assert!(readings.eq(["red|1|55|903_a.py", "red_1|55|903|a.py"]));
    }

    #[test]
    fn blackboard_names_are_taken_apart() {
        let attempt = blackboard("Cats 1_a_b_attempt_2026-10-01-09-30-00_my_a.py").unwrap();
        assert_eq!(attempt.assignment_and_user, "Cats 1_a_b");
        assert_eq!((attempt.time, attempt.file), (20261001093000, "my_a.py"));
        assert!(is_blackboard_receipt("Å_u_poging_2026-10-01-09-30-00.txt"));
        assert!(blackboard("cats_u_attempt_2026-10-01_a.py").is_none());
        assert_eq!(user_in_receipt("Name: A (B) C (u_1)\r"), Some("u_1"));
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
