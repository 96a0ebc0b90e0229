//! A program that uses files in place of the standard streams.

use super::causes::quoted;
use super::finding::{Finding, Kind};
use super::traces;
use crate::program::{Description, Language, Run};
use crate::syntax::{OpenedFile, opened_files};
use upruns_text::clipped;

/// How Python, Java and Rust say that there is no such file.
const NO_SUCH_FILE: [&str; 4] = [
    "FileNotFound",
    "NoSuchFile",
    "kind: NotFound",
    "No such file",
];

/// Enough of a file's name to know it by.
const NAME_CHARS: usize = 40;

/// The findings on a failed run that looked for its input in a file, or wrote its answer to one.
pub fn used(program: &Description, run: &Run) -> Vec<Finding> {
    let mut openers = program.source.as_ref().map_or(Vec::new(), opened_files);
    let writes = writes_a_file(run, &mut openers);
    let reads = reads_a_file(program, run, &openers);
    reads.into_iter().chain(writes).collect()
}

/// The finding for a run that wrote a file and printed nothing. The line that opens that file is
/// taken out of `openers`, so that it is not blamed for reading too.
fn writes_a_file(run: &Run, openers: &mut Vec<OpenedFile>) -> Option<Finding> {
    let file = run.written_file.as_ref()?;
    if !run.stdout.is_empty() {
        return None;
    }
    let names_it = |opener: &OpenedFile| opener.strings.iter().any(|it| it.contains(file));
    let line = match openers.iter().position(names_it) {
        // A log of standard error is no answer.
        Some(index) if openers[index].is_for_errors => return None,
        Some(index) => Some(openers.remove(index).line),
        None => openers.pop().map(|last| last.line),
    };
    let message = format!(
        "The program writes to the file {}, and prints nothing. A judge looks only at what is \
         printed, so print the answer instead.",
        quoted(&clipped(file, NAME_CHARS))
    );
    Some(Finding::new(Kind::UsesFiles, line, message))
}

/// The finding for a run that opened a file and never read standard input.
fn reads_a_file(program: &Description, run: &Run, openers: &[OpenedFile]) -> Option<Finding> {
    if run.has_read_stdin {
        return None;
    }
    // C and C++ go on in silence when a file is missing. The others end with an error that says so.
    let is_silent = matches!(program.language, None | Some(Language::C | Language::Cpp));
    let is_opener = |line| openers.iter().any(|it| Some(it.line) == line);
    let line = match traces::read(program, &run.stderr) {
        Some(fault) if NO_SUCH_FILE.iter().any(|it| fault.message.contains(it)) => {
            fault.main_line().or(openers.first().map(|it| it.line))?
        }
        Some(fault) if !is_silent && !is_opener(fault.main_line()) => return None,
        _ => openers.iter().find(|it| !it.is_guarded)?.line,
    };
    let message = "The program opens a file, and never reads standard input. A judge gives it no \
        file, so read the numbers as if they were typed at the keyboard.";
    Some(Finding::new(Kind::UsesFiles, Some(line), message))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Source;

    /// The line that is blamed for reading a file, in a run that never read standard input.
    fn blamed(language: Language, text: &str, stderr: &str) -> Option<usize> {
        let program = Description {
            language: Some(language),
            source: Some(Source::new("a", language, text)),
            name_in_traces: "a".into(),
            ..Description::default()
        };
        let run = Run {
            stderr: stderr.into(),
            ..Run::default()
        };
        used(&program, &run).first()?.line
    }

    #[test]
    fn a_guarded_line_is_not_blamed_in_c() {
        for (source, line) in [
            ("freopen(\"in\", \"r\", stdin);", Some(2)),
            ("if (!freopen(\"in\", \"r\", stdin)) return 1;", Some(2)),
            ("if (n) n++;\nifstream in(\"in\");", Some(3)),
            ("if (fopen(name, mode)) freopen(name, mode, stdin);", None),
            ("if (argc > 1)\n{\nfreopen(argv[1], mode, stdin);\n}", None),
        ] {
            let source = format!("int main() {{ int n;\n{source}\n}}");
            assert_eq!(blamed(Language::Cpp, &source, ""), line, "{source}");
        }
    }

    #[test]
    fn an_exception_tells_whether_the_file_was_opened() {
        let source = "if is_local:\n    sys.stdin = open('in')\nimport numpie";
        for (line, cause, expected) in [
            (2, "FileNotFoundError: 'in'", Some(2)),
            (3, "NameError: no such name", None),
            (3, "ModuleNotFoundError: No module named 'numpie'", None),
        ] {
            let trace =
                format!("Traceback (most recent call last):\n  \"a\", line {line}\n{cause}");
            assert_eq!(
                blamed(Language::Python, source, &trace),
                expected,
                "{cause}"
            );
        }
    }
}
