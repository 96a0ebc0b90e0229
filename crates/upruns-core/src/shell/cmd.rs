//! Windows' `cmd.exe`, at its prompt. The PowerShell that comes with Windows has no `&&` or `<`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// What a title above a command must add, for the user to pick the right shell.
pub const TITLE_SUFFIX: &str = ", in cmd (from PowerShell, type `cmd` first)";

/// The file that a build by hand writes, and the command that runs it.
pub const BINARY: &str = "a.exe";
pub const RUN_BINARY: &str = r".\a.exe";

/// One word that passes unchanged through the shell, and then through the program's own splitting
/// of its command line. The shell has no way to spell a line break, so that becomes a space.
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = |c: char| c.is_alphanumeric() || r"\.:_-".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    let mut quoted = String::from('"');
    for c in word.chars() {
        match c {
            // Doubled, so that the shell never takes what follows to be outside the quotes.
            '"' => add_quote(&mut quoted, "\"\""),
            // Nothing escapes this sign, but no variable has a quote in its name.
            '%' => add_quote(&mut quoted, "\"%\""),
            '\n' | '\r' => quoted.push(' '),
            _ => quoted.push(c),
        }
    }
    add_quote(&mut quoted, "\"");
    quoted
}

/// Appends `quote` to `text`. Backslashes just before a quote are special, so they are doubled.
fn add_quote(text: &mut String, quote: &str) {
    let backslashes = text.len() - text.trim_end_matches('\\').len();
    *text += &r"\".repeat(backslashes);
    *text += quote;
}

/// The command that prints two lines of numbers. Wine's shell cannot pipe a group in parentheses.
pub fn echo(first: usize, second: &str) -> String {
    format!(r#"cmd /c "echo {first}& echo {second}""#)
}

/// The command that copies `file` into a temporary folder as `name`, and the words for that folder
/// and for the copy.
pub fn copy_to_temporary(file: &Path, name: &str) -> [String; 3] {
    let folder = r#""%TEMP%\upruns-replay""#;
    // `copy` takes a forward slash for an option.
    let file = quoted(PathBuf::from_iter(file.components()));
    let copy = format!(r#""%TEMP%\upruns-replay\{name}""#);
    let command = format!("mkdir {folder} 2>NUL & copy /y {file} {copy} >NUL");
    [command, folder.into(), copy]
}
