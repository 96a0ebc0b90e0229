//! A line in one of a program's own files, and the lines that a trace names.

use crate::program::{Description, Language, Source, SubmittedFile, line_number};
use crate::syntax::Code;
use std::cmp::Reverse;
use std::fmt;
use upruns_text::escaped;

/// A line in one of the program's own files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// What reports call the file, unless it is the main file.
    pub file: Option<String>,
    /// Counts from 1.
    pub line: usize,
}

impl Place {
    /// The places that a trace or a compiler's message names, in its order.
    pub fn all_in(program: &Description, message: &str) -> Vec<Place> {
        let Some(source) = &program.source else {
            return Vec::new();
        };
        let mut files = vec![(program.name_in_traces.as_str(), None)];
        for file in &source.submission.others {
            // Java's traces leave out the folders.
            let name = match (source.language, file.path.rsplit_once('/')) {
                (Language::Java, Some((_, name))) => name,
                _ => &file.path,
            };
            files.push((name, Some(name_in_reports(source, file))));
        }
        // `lib/main.py` must be tried before `main.py`.
        files.sort_by_key(|(name, _)| Reverse(name.len()));

        let mut places = Vec::new();
        // A class of Java's library may have the same name as one of the program's.
        for text in message.lines().filter(|it| !it.contains("java.base")) {
            let text = text.replace('\\', "/");
            places.extend(files.iter().find_map(|(name, file)| {
                let line = line_after(name, &text)?;
                let file = file.clone();
                Some(Place { file, line })
            }));
        }
        places
    }

    /// What `read` finds in the syntax of its file.
    pub fn in_code<T>(&self, program: &Description, read: impl FnOnce(&Code) -> T) -> Option<T> {
        let source = program.source.as_ref()?;
        let text = text_of(source, self.file.as_deref())?;
        Some(read(&Code::parse(&text, source.language)))
    }
}

/// The text of the program's file with this name in reports, or else of its main file.
pub fn text_of(source: &Source, name: Option<&str>) -> Option<String> {
    let Some(name) = name else {
        return Some(source.text.clone());
    };
    let mut files = source.submission.others.iter();
    let file = files.find(|file| name_in_reports(source, file) == name)?;
    Some(file.text())
}

fn name_in_reports(source: &Source, file: &SubmittedFile) -> String {
    escaped(&source.submission.users_path(file))
}

/// The line number that follows a file's `name` in `text`, as in `my.c:7` or `"my.py", line 7`.
fn line_after(name: &str, text: &str) -> Option<usize> {
    text.match_indices(name).find_map(|(start, _)| {
        let is_part_of_longer_name =
            text[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        line_number(&text[start + name.len()..]).filter(|_| !is_part_of_longer_name)
    })
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        match &self.file {
            Some(file) => write!(f, " of {file}"),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Submission;

    /// The places in `trace`, for a program of these files, of which the first is the main one.
    fn places(language: Language, paths: &[&str], trace: &str) -> Vec<String> {
        let file = |path: &&str| SubmittedFile::new(*path, *b"");
        let submission = Submission {
            others: paths[1..].iter().map(file).collect(),
            ..Submission::of_one_file(file(&paths[0]))
        };
        let program = Description {
            source: Some(Source::of(submission, language)),
            name_in_traces: paths[0].into(),
            ..Description::default()
        };
        let places = Place::all_in(&program, trace);
        places.iter().map(Place::to_string).collect()
    }

    #[test]
    fn a_trace_names_the_programs_own_files_and_no_others() {
        let trace = r#"File "main.py", line 4
            File "C:\work\lib\main.py", line 2
            File "/usr/lib/python3/json/__init__.py", line 9
            File "domain.py", line 1
            File "lib/__init__.py", line 7"#;
        let paths = ["main.py", "lib/main.py", "lib/__init__.py"];
        assert_eq!(
            places(Language::Python, &paths, trace),
            [
                "line 4",
                "line 2 of lib/main.py",
                "line 7 of lib/__init__.py"
            ]
        );

        let trace = "at java.base/java.util.Stack.peek(Stack.java:101)
            at lib.Stack.top(Stack.java:5)
            at Main.main(Main.java:3)";
        assert_eq!(
            places(Language::Java, &["Main.java", "lib/Stack.java"], trace),
            ["line 5 of lib/Stack.java", "line 3"]
        );
    }
}
