//! A program that uses files in place of the standard streams.

use super::causes::quoted;
use super::finding::{Finding, Kind};
use super::traces;
use crate::program::{Description, Language, Run};
use crate::syntax::is_line_unused;
use upruns_text::clipped;

/// Text that shows a line to open a file, in any of the five languages.
const OPENERS: [&str; 9] = [
    "open(",
    "fstream ",
    "new File",
    "Files.",
    "File::",
    "fs::read",
    "fs::write",
    "read_text(",
    "new PrintWriter(\"",
];

/// What shows that a line opens a standard stream, and not a file.
const STREAMS: [&str; 4] = ["open(0", "open(1", "/dev/", "FileDescriptor"];

/// How Python, Java and Rust say that there is no such file.
const NO_SUCH_FILE: [&str; 4] = [
    "FileNotFound",
    "NoSuchFile",
    "kind: NotFound",
    "No such file",
];

/// Enough of a file's name to know it by.
const NAME_CHARS: usize = 40;

/// A line of the source that opens a file.
struct Opener<'a> {
    number: usize,
    text: &'a str,
    /// Whether it is part of an `if` or a `try`, and so may never have run or mattered.
    is_guarded: bool,
}

/// The findings on a failed run that looked for its input in a file, or wrote its answer to one.
pub fn used(program: &Description, run: &Run) -> Vec<Finding> {
    let mut openers = openers(program.text());
    if let Some(source) = &program.source {
        openers.retain(|opener| !is_line_unused(source, opener.number));
    }
    let writes = writes_a_file(run, &mut openers);
    let reads = reads_a_file(program, run, &openers);
    reads.into_iter().chain(writes).collect()
}

/// The finding for a run that wrote a file and printed nothing. The line that opens that file is
/// taken out of `openers`, so that it is not blamed for reading too.
fn writes_a_file(run: &Run, openers: &mut Vec<Opener>) -> Option<Finding> {
    let file = run.written_file.as_ref()?;
    if !run.stdout.is_empty() {
        return None;
    }
    let line = match openers.iter().position(|it| it.text.contains(file)) {
        // A log of standard error is no answer.
        Some(index) if openers[index].text.contains("stderr") => return None,
        Some(index) => Some(openers.remove(index).number),
        None => openers.pop().map(|last| last.number),
    };
    let message = format!(
        "The program writes to the file {}, and prints nothing. A judge looks only at what is \
         printed, so print the answer instead.",
        quoted(&clipped(file, NAME_CHARS))
    );
    Some(Finding::new(Kind::UsesFiles, line, message))
}

/// The finding for a run that opened a file and never read standard input.
fn reads_a_file(program: &Description, run: &Run, openers: &[Opener]) -> Option<Finding> {
    if run.has_read_stdin {
        return None;
    }
    // C and C++ go on in silence when a file is missing. The others end with an error that says so.
    let is_silent = matches!(program.language, None | Some(Language::C | Language::Cpp));
    let is_opener = |line| openers.iter().any(|it| Some(it.number) == line);
    let line = match traces::read(program, &run.stderr) {
        Some(fault) if NO_SUCH_FILE.iter().any(|it| fault.message.contains(it)) => {
            fault.main_line().or(openers.first().map(|it| it.number))?
        }
        Some(fault) if !is_silent && !is_opener(fault.main_line()) => return None,
        _ => openers.iter().find(|it| !it.is_guarded)?.number,
    };
    let message = "The program opens a file, and never reads standard input. A judge gives it no \
        file, so read the numbers as if they were typed at the keyboard.";
    Some(Finding::new(Kind::UsesFiles, Some(line), message))
}

/// The lines of a judge's build that open a file.
fn openers(source: &str) -> Vec<Opener<'_>> {
    let mut openers = Vec::new();
    let mut previous = "";
    for (number, text) in lines_on_a_judge(source) {
        let holds_any = |words: &[&str]| words.iter().any(|word| text.contains(word));
        if holds_any(&OPENERS) && !holds_any(&STREAMS) {
            openers.push(Opener {
                number,
                text,
                is_guarded: is_guard(text) || is_guard(previous) && !previous.ends_with([';', '}']),
            });
        }
        previous = text;
    }
    openers
}

/// Whether what follows the start of this line is optional. `if (!freopen(...))` is no guard, but
/// the way to give up when a file is missing.
fn is_guard(line: &str) -> bool {
    let keyword = line.split(|c: char| !c.is_alphanumeric()).next();
    let gives_up = line.contains("return") || line.contains("exit(");
    matches!(keyword, Some("if" | "try")) && !gives_up
}

/// The numbered lines of code, less those that the C preprocessor leaves out of a judge's build.
fn lines_on_a_judge(source: &str) -> Vec<(usize, &str)> {
    let mut lines = Vec::new();
    let mut is_left_out = false;
    for (number, line) in (1..).zip(source.lines().map(str::trim)) {
        if line.starts_with("#if") {
            // `ONLINE_JUDGE` is the one name that is defined.
            let is_negated = line.starts_with("#ifndef") || line.contains('!');
            is_left_out = line.contains("ONLINE_JUDGE") == is_negated;
        } else if line.starts_with("#else") {
            is_left_out = !is_left_out;
        } else if line.starts_with("#endif") {
            is_left_out = false;
        }
        let is_code = !line.starts_with(['#', '/', '*']) && !line.starts_with("use ");
        if is_code && !is_left_out && !matches!(line, "" | "{") {
            lines.push((number, line));
        }
    }
    lines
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
    fn only_the_lines_that_a_judge_would_run_count() {
        let source = r#"#include <fstream>
            // freopen("a", "r", stdin);
            #ifndef ONLINE_JUDGE
            freopen("b", "r", stdin);
            #else
            freopen("c", "r", stdin);
            #endif
            #ifdef LOCAL
            ifstream in("d");
            #endif
            data = open(0).read()
            ifstream in("e");"#;
        let lines = openers(source).into_iter().map(|opener| opener.number);
        assert_eq!(Vec::from_iter(lines), [6, 12]);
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
