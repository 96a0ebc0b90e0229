//! A POSIX shell.

use std::ffi::OsStr;
use std::path::Path;

/// What a title above a command must add, for the user to pick the right shell.
pub const TITLE_SUFFIX: &str = "";

/// The file that a build by hand writes, and the command that runs it.
pub const BINARY: &str = "a.out";
pub const RUN_BINARY: &str = "./a.out";

/// One word that the shell reads back unchanged.
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let quoted = shlex::try_quote(&word).expect("an argument holds no NUL");
    quoted.into()
}

/// The command that prints two lines of numbers.
pub fn echo(first: usize, second: &str) -> String {
    format!("(echo {first}; echo {second})")
}

/// The command that copies `file` into a temporary folder as `name`, and the words for that folder
/// and for the copy.
pub fn copy_to_temporary(file: &Path, name: &str) -> [String; 3] {
    let file = quoted(file);
    let copy = format!("\"$d\"/{}", quoted(name));
    let command = format!("d=$(mktemp -d) && cp {file} {copy}");
    [command, "\"$d\"".into(), copy]
}
