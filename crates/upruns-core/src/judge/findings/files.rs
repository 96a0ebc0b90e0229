//! A program that uses files in place of the standard streams.

use super::finding::{Finding, Kind};
use crate::program::{Description, Run};
use upruns_text::clipped;

/// How the five languages open a file.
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

/// Enough of a file's name to know it by.
const NAME_CHARS: usize = 40;

/// What shows that a `failed` program wrote its answer to a file, or looked for its input in one.
pub fn used(program: &Description, run: &Run) -> Vec<Finding> {
    let mut openers = openers(program.text());
    let mut findings = Vec::new();
    if let Some(file) = run.written_file.as_ref().filter(|_| run.stdout.is_empty()) {
        let writer = openers.iter().position(|(_, line)| line.contains(file));
        // A log of standard error is no answer.
        if writer.is_none_or(|at| !openers[at].1.contains("stderr")) {
            let line = (writer.or(openers.len().checked_sub(1))).map(|at| openers.remove(at).0);
            let file = clipped(file, NAME_CHARS);
            let message = format!("it writes the file {file}; a judge reads only standard output");
            findings.push(Finding::new(Kind::UsesFiles, line, message));
        }
    }
    if let Some(&(line, _)) = openers.first().filter(|_| !run.has_read_stdin) {
        let message =
            "it opens a file, and never reads standard input, where a judge puts the list";
        findings.insert(0, Finding::new(Kind::UsesFiles, Some(line), message));
    }
    findings
}

/// The numbered lines that open a file, less those that a judge's build leaves out.
fn openers(source: &str) -> Vec<(usize, &str)> {
    let mut is_left_out = false;
    let lines = (1..).zip(source.lines().map(str::trim));
    let openers = lines.filter(|&(_, line)| {
        if line.starts_with("#if") {
            // `ONLINE_JUDGE` is the one name that is defined.
            let is_negated = line.starts_with("#ifndef") || line.contains('!');
            is_left_out = line.contains("ONLINE_JUDGE") == is_negated;
        }
        is_left_out = (is_left_out != line.starts_with("#else")) && !line.starts_with("#endif");
        let is_code = !line.starts_with(['#', '/', '*']) && !line.starts_with("use ");
        let is_stream = ["open(0", "open(1", "/dev/", "FileDescriptor"];
        let holds = |words: &[&str]| words.iter().any(|it| line.contains(it));
        !is_left_out && is_code && holds(&OPENERS) && !holds(&is_stream)
    });
    openers.collect()
}

#[cfg(test)]
mod tests {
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
        let lines = super::openers(source).into_iter().map(|(line, _)| line);
        assert_eq!(Vec::from_iter(lines), [6, 12]);
    }
}
