//! A confined program that reaches for something that is not its own.

use super::causes::quoted;
use super::finding::{Finding, Kind};
use super::traces;
use crate::program::{Description, Exit, Language, Run};
use crate::syntax::opened_files;

/// How the C library, Python, Java and Rust tell of a call that was denied.
const DENIALS: [&str; 4] = [
    "Permission denied",
    "Operation not permitted",
    "Function not implemented",
    "AccessDeniedException",
];

const RULE: &str = "Here, as on a judge, a program may not use other files, the network or other \
    running programs. It needs only to read standard input and to print its answer.";

/// The finding on a failed run that was denied something.
pub fn find(program: &Description, run: &Run) -> Option<Finding> {
    // A program that read its input, answered and ended well has got over whatever it was denied.
    let has_finished = run.has_read_stdin && !run.stdout.is_empty() && run.exit == Exit::Success;
    if !program.is_confined || has_finished {
        return None;
    }
    reported(program, run).or_else(|| silent(program))
}

/// A denial that standard error tells of.
fn reported(program: &Description, run: &Run) -> Option<Finding> {
    let tells_of_denial = |text: &str| DENIALS.iter().any(|words| text.contains(words));
    let mut lines = run.stderr.lines();
    let words = lines.find(|line| tells_of_denial(line))?;
    let message = format!(
        "The program tries something that it is not allowed to do: {}. {RULE}",
        quoted(words)
    );
    let mut finding = Finding::new(Kind::Denied, None, message);
    if let Some(fault) = traces::read(program, &run.stderr)
        && tells_of_denial(&fault.message)
    {
        finding.file = fault.file;
        finding.line = fault.line;
    }
    Some(finding)
}

/// A file outside the scratch folder. C and C++ go on in silence when they cannot open one.
fn silent(program: &Description) -> Option<Finding> {
    let source = program.source.as_ref()?;
    if !matches!(source.language, Language::C | Language::Cpp) {
        return None;
    }
    let mut files = opened_files(source);
    files.retain(|file| !file.is_guarded && !file.is_for_errors);
    files.iter().find_map(|file| {
        let mut strings = file.strings.iter();
        let path = strings.find(|it| it.starts_with('/') || it.starts_with("../"))?;
        let message = format!(
            "The program is not allowed to open {}. {RULE}",
            quoted(path)
        );
        Some(Finding::new(Kind::Denied, Some(file.line), message))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Source;

    fn confined(language: Language, text: &str) -> Description {
        Description {
            source: Some(Source::new("a", language, text)),
            name_in_traces: "a".into(),
            is_confined: true,
            ..Description::default()
        }
    }

    #[test]
    fn only_a_confined_program_that_did_not_get_over_it_is_told() {
        let mut program = confined(Language::Python, "");
        let mut run = Run {
            stderr: "mkdir: Permission denied".into(),
            has_read_stdin: true,
            ..Run::default()
        };
        assert!(find(&program, &run).unwrap().message.contains("mkdir"));
        program.is_confined = false;
        assert!(find(&program, &run).is_none());
        program.is_confined = true;
        run.stdout = b"2".into();
        assert!(find(&program, &run).is_none());
    }

    #[test]
    fn in_c_a_path_outside_is_blamed_unless_the_program_can_do_without_it() {
        for (statement, line) in [
            (r#"freopen("/home/a/out", "w", stdout);"#, Some(2)),
            (r#"ofstream out("../out");"#, Some(2)),
            (r#"freopen("out", "w", stdout);"#, None),
            (r#"freopen("/tmp/log", "w", stderr);"#, None),
            (r#"if (is_local) freopen("/in", "r", stdin);"#, None),
        ] {
            let program = confined(Language::Cpp, &format!("int main() {{\n{statement} }}"));
            let found = find(&program, &Run::default());
            assert_eq!(found.and_then(|it| it.line), line, "{statement}");
        }
    }
}
