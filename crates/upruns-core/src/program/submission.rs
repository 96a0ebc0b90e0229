//! What someone has handed in as one program.

use std::sync::Arc;

/// One program with all its files, held in memory.
///
/// It is sealed: a runner builds from a private copy of exactly these files. So nothing else that
/// lay beside them, such as a classmate's work, can become a part of the program.
#[derive(Clone, Debug)]
pub struct Submission {
    /// Whose it is. `None` for the user's own program, and for one of ours.
    pub owner: Option<String>,
    /// What the user puts before each file's path to reach it: a folder and its last separator, or
    /// nothing.
    pub prefix: String,
    /// The file that starts the program.
    pub main: SubmittedFile,
    /// Its headers, modules and classes. Of two with the same path, the first counts.
    pub others: Vec<SubmittedFile>,
}

/// One file of a submission.
#[derive(Clone, Debug)]
pub struct SubmittedFile {
    /// Its path among the submission's files, with the name that its author gave it, as in
    /// `lib/helper.py`. It is relative, has `/` between its names, and has no `..`.
    pub path: String,
    pub bytes: Arc<[u8]>,
    /// Whether it is compiled with the main file, if that does not build alone.
    pub is_companion: bool,
}

impl Submission {
    /// The user's own program of one file.
    pub fn of_one_file(main: SubmittedFile) -> Self {
        Submission {
            owner: None,
            prefix: String::new(),
            main,
            others: Vec::new(),
        }
    }

    /// The path by which the user knows one of its files. It is not escaped for printing.
    pub fn users_path(&self, file: &SubmittedFile) -> String {
        format!("{}{}", self.prefix, file.path)
    }

    pub fn companions(&self) -> impl Iterator<Item = &SubmittedFile> {
        self.others.iter().filter(|file| file.is_companion)
    }
}

impl SubmittedFile {
    /// A file that is no companion.
    pub fn new(path: impl Into<String>, bytes: impl Into<Arc<[u8]>>) -> Self {
        SubmittedFile {
            path: path.into(),
            bytes: bytes.into(),
            is_companion: false,
        }
    }

    /// Its text. A bare carriage return becomes a line feed, since compilers count it as a line end.
    pub fn text(&self) -> String {
        let text = upruns_text::decode(&self.bytes);
        let parts: Vec<String> = text
            .split("\r\n")
            .map(|part| part.replace('\r', "\n"))
            .collect();
        parts.join("\r\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_bare_carriage_return_is_changed() {
        let file = SubmittedFile::new("a.c", *b"a\rb\r\nc\n\r");
        assert_eq!(file.text(), "a\nb\r\nc\n\n");
    }
}
