//! What the name of a file or folder says about its kind.

use super::platforms::MOODLE_MARK;
use crate::forms::Form;
use crate::runner::HEADERS;
use std::path::Path;

/// The extensions of archives that students hand in, and that cannot be opened here.
const OTHER_ARCHIVES: [&str; 7] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz"];

/// The extensions of notes, test data and sheets of marks.
const COURSE_MATERIAL: [&str; 7] = ["ans", "csv", "in", "md", "out", "txt", "xlsx"];

/// Files and folders that tools make, and that no student could be named after.
const MADE_BY_TOOLS: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "node_modules",
    "site-packages",
    "desktop.ini",
    "Thumbs.db",
];

/// The form in which the file at this path may hold a source. Of web pages, only a platform's
/// online text does: any other is likely a statement or a report.
pub fn form(names: &[String]) -> Option<Form> {
    let name = names.last()?;
    let from_moodle = |name: &String| name.contains("onlinetext");
    let is_online_text = name.ends_with("_text.html") || names.iter().any(from_moodle);
    Form::of_name(name).filter(|&form| form != Form::OnlineText || is_online_text)
}

pub fn is_header(name: &str) -> bool {
    has_extension(name, &HEADERS)
}

/// Whether a file that lies among the students' is more likely the coach's than a submission.
pub fn is_course_material(name: &str) -> bool {
    has_extension(name, &COURSE_MATERIAL) && Form::of_name(name).is_none()
}

pub fn is_zip(name: &str) -> bool {
    has_extension(name, &["zip"])
}

/// Whether it may hold files. Packed test data, such as `big.in.xz`, does not.
pub fn is_archive(name: &str) -> bool {
    let (inner, _) = name.rsplit_once('.').unwrap_or_default();
    is_zip(name) || has_extension(name, &OTHER_ARCHIVES) && !is_course_material(inner)
}

/// A file's name without its extensions: `work` for `work.py`, `work.py.txt` and `work.tar.gz`.
pub fn stem(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((inner, _)) if Form::of_name(name) == Some(Form::WithTxt) => stem(inner),
        Some((inner, _)) if !inner.is_empty() => inner.trim_end_matches(".tar"),
        _ => name,
    }
}

/// Whether a file or folder is hidden or made by a tool, wherever it stands.
pub fn is_hidden_or_generated(name: &str) -> bool {
    // Moodle demands two names, so people with only one are often registered as ". Name".
    let is_moodle_student = name.contains(MOODLE_MARK) && !name.starts_with("._");
    let is_hidden = name.starts_with('.') && !is_moodle_student;
    is_hidden || name.starts_with("cmake-build-") || MADE_BY_TOOLS.contains(&name)
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let own = Path::new(name).extension().unwrap_or_default();
    extensions.iter().any(|it| own.eq_ignore_ascii_case(it))
}
